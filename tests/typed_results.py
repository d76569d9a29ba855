"""Finds results that were typed in, where they should have come from `pca_math`."""

import re

# Numbers that the course chooses and does not compute.
STATED_INPUTS = {
    *("90%", "95%", "60%"),  # targets for the share of variance
    *("70%", "30%"),  # the split of the wine data
    "100%",
    "2.54",  # centimetres to the inch
    *("0.4", "0.6", "0.85", "0.05"),  # the starting arrows of chapter 5
    "3.5",  # a coordinate of the three points in chapter 8
}
_RESULT = re.compile(r"(?<![\d.])(?:\d*\.\d+(?!\.?\d)%?|\d+%)")
_PERCENT_SIGN = re.compile(r"(?<=\d)(?:\s|\\,)?(?:\\?%|per ?cent\b)")
_NOT_PROSE = re.compile(
    r"""<\#.*?\#> | ^[ ]*(`{3,}).*?^[ ]*\1 | `[^`\n]*` | \]\([^)]*\) | https?://\S+
    | CC[ ]BY(?:-SA)?[ ]\d\.\d | <%[ ]call[ ]run\(.*?<%[ ]endcall[ ]%>""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_TAG = re.compile(r"""(?:<<|<%)((?:"[^"]*"|'[^']*'|.)*?)(?:>>|%>)""", re.DOTALL)


def typed_results(text):
    """The decimals and percentages in plain text, such as narration, that are no stated input."""
    found = _RESULT.findall(_PERCENT_SIGN.sub("%", re.sub(r"(?<=[^\W\d])\.", ". ", text)))
    return [number for number in found if number not in STATED_INPUTS]


def typed_results_in_page(path):
    """The same for a page or a notebook. Alt text and captions count; code does not."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        text = "\n".join(re.findall(r"^# (?:%%)?(.*)", text, re.MULTILINE))
    return typed_results(_without_tags(_NOT_PROSE.sub(" ", text)))


def _without_tags(text):
    def quoted_words(tag):
        strings = re.findall(r"""\"[^"]*"|'[^']*'""", tag[1])
        typed_answer = re.findall(r"answer=\s*-?([\d.]+)", tag[1])
        return " ".join(["", *map(_without_tags, strings), *typed_answer, ""])

    return _TAG.sub(quoted_words, text)
