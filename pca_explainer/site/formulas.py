"""Typesets LaTeX as MathML at build time, so that pages need no script to show a formula."""

import html
import re
from functools import cache

from math_core import LatexError, LatexToMathML

from pca_explainer.errors import UserError

COLOUR_MACROS = {
    "cData": "data",
    "cE": "e",
    "cSigmaE": "sigma-e",
    "cPcOne": "pc1",
    "cPcTwo": "pc2",
    "cResidual": "residual",
    "cMuted": "muted",
}
# Longer than this, a formula in a sentence may not fit a phone, and gets a box that can scroll.
_SHORT_FORMULA = 14

# math-core knows only fixed colours: each role is a shade of blue until `typeset` swaps it.
_CONVERTER = LatexToMathML(
    fancy_error=False,
    macros={"T": r"\mathsf{T}"}
    | {name: rf"{{\color[RGB]{{0,0,{n}}}#1}}" for n, name in enumerate(COLOUR_MACROS, 1)},
)
_MARKED = re.compile(
    r'<div class="arithmatex">\\\[(?P<display>.*?)\\\]</div>'
    r'|(?P<before>[(“‘]*)<span class="arithmatex">\\\((?P<inline>.*?)\\\)</span>'
    r"(?P<after>[.,;:?!)”’]*)",
    re.DOTALL,
)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")


@cache
def typeset(latex: str, display: bool = False) -> str:
    """A `<math>` element for the formula."""
    try:
        mathml = _CONVERTER.convert_with_local_state(_as_latex(latex), displaystyle=display)
    except LatexError as error:
        raise UserError(f"bad formula ${' '.join(latex.split())}$: {error}") from error
    for n, role in enumerate(COLOUR_MACROS.values(), 1):
        mathml = mathml.replace(f"color:#{n:06X};", f"color:var(--pca-{role});")
    # For \overline math-core gives a low line, which Chromium draws through the letters.
    low_line = '<mo stretchy="true">\u0332</mo></mover>'
    return mathml.replace(low_line, '<mspace class="overline"/></mover>')


def typeset_page(page_html: str) -> str:
    """Typeset every formula that pymdownx.arithmatex has marked."""
    prose = re.sub(r"<(code|script)\b.*?</\1>|<[^>]*>", "", _MARKED.sub("", page_html), flags=re.S)
    if stray := re.search(r".{0,30}\$.{0,30}", prose):
        raise UserError(
            f"a $ is not part of a formula, near “{stray[0].strip()}”. Put $$…$$ between blank "
            "lines, leave no space just inside $…$, and write a dollar sign as &#36;"
        )
    return _MARKED.sub(_typeset_match, page_html)


def typeset_title(title: str) -> str:
    """Typeset the formulas in a heading, as the table of contents holds it."""
    return re.sub(r"\\\((.*?)\\\)", lambda match: typeset(html.unescape(match[1])), title)


def _typeset_match(match: re.Match[str]) -> str:
    if match["display"] is not None:
        mathml = typeset(html.unescape(match["display"]), display=True)
        return f'<div class="formula" tabindex="0" data-search-exclude>{mathml}</div>'
    mathml = typeset(html.unescape(match["inline"]))
    is_long = len(re.sub("<[^>]*>", "", mathml)) > _SHORT_FORMULA
    # Punctuation goes inside, where it cannot be left alone on a line.
    kind = "inline-formula long" if is_long else "inline-formula"
    return f'<span class="{kind}">{match["before"]}{mathml}{match["after"]}</span>'


def _as_latex(text: str) -> str:
    """Let formatted results stand in a formula: 12.5%, 1,797 and 3 × 10⁻⁴."""
    text = re.sub(r"(?<!\\)%", r"\\%", text)
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", r"\\text{,}", text)
    return re.sub("(?<=10)[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda m: f"^{{{m[0].translate(_SUPERSCRIPTS)}}}", text)
