"""Keeps on one line the short things that read badly when split."""

import re

# Code of this many characters still fits the narrowest box on a phone.
_SHORT_CODE = re.compile(r"<code>(?=[^<\n]{1,30}</code>)")
_VERBATIM_OR_PHRASE = re.compile(
    r"<(code|script|math)\b.*?</\1>|<[^>]*>"
    r"|(?P<phrase>\b[Cc]hapters?\s+\d|\(−?[\d.]+(?:, −?[\d.]+){1,3}\))",
    re.DOTALL,
)


def keep_together(page_html: str) -> str:
    """Forbid a line break inside "chapter 5", a short vector, or short code such as `--out`."""
    joined = _VERBATIM_OR_PHRASE.sub(
        lambda match: "\u00a0".join(match[0].split()) if match["phrase"] else match[0], page_html
    )
    return _SHORT_CODE.sub('<code class="short">', joined)
