"""Small pieces of Markdown that macros share."""

import re
from textwrap import dedent


def box(selector: str, *parts: str) -> str:
    """An HTML element, such as `div.note[id="a"]`, around parts that are Markdown or HTML."""
    inside = "\n\n".join(dedent(part).strip("\n") for part in parts if part)
    # A fence must differ from every fence within it.
    fence = "/" + max(re.findall(r"^/{3,}", inside, re.MULTILINE), key=len, default="//")
    return f"\n\n{fence} html | {selector}\n\n{inside}\n\n{fence}\n\n"


def fenced(code: str, language: str = "python", options: str = "") -> str:
    fence = "`" + max(re.findall("`{3,}", code), key=len, default="``")
    return f"\n\n{fence}{{ .{language} {options} }}\n{code.rstrip()}\n{fence}\n\n"


def printed(text: str) -> str:
    """What a piece of code printed, styled to hang below it."""
    return fenced(text, "text", ".output .no-copy")
