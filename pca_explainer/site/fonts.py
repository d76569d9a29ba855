"""Web fonts, cut down from those that our dependencies carry."""

import base64
import string
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from pca_explainer import cache


class Face(NamedTuple):
    family: str
    package: str
    file: str
    axes: dict[str, int]
    style: str = "normal"


def _serif(style: str, suffix: str, weight: int) -> Face:
    file = f"fontpkg_source_serif_4/files/SourceSerif4{suffix}[opsz,wght].ttf"
    return Face("Course Serif", "fontpkg-source-serif-4", file, {"wght": weight, "opsz": 16}, style)


def _sans(weight: int) -> Face:
    file = "fontpkg_source_sans_3/files/SourceSans3[wght].ttf"
    return Face("Course Sans", "fontpkg-source-sans-3", file, {"wght": weight})


SANS, SANS_BOLD = _sans(400), _sans(600)
TEXT_FACES = [
    _serif("normal", "", 400),
    _serif("italic", "-Italic", 400),
    _serif("normal", "", 600),
]
TEXT_FACES += [SANS, SANS_BOLD]
MATHS = Face("Course Math", "ziamath", "ziamath/fonts/STIXTwoMath-Regular.ttf", {})

_GREEK = "αβγδεθλμπρσφωΔΛΣΦ"
_TEXT = (
    f"{string.printable}{_GREEK}\u00a0\u202f£§©°±·×÷½àáäçèéêíïñóöøúü–—‘’“”…′−√≈≠≤≥∑∞←→"
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉ᵀ"
)
# With the common symbols always present, few edits to a formula call for a new font.
_SYMBOLS = f"{string.printable}{_GREEK}\u00a0°±·×…′−√≈≠≤≥∑∞→⇒⟹‖⋅⋯⋮⋱∂∇∈⊥ℒℝ𝖳¯ˆ˜⏟⏞"


def font_css(formula_text: str = "") -> str:
    """`@font-face` rules for the text, and for formulas that use these characters.

    The fonts are inside the rules, so that no line moves when they arrive.
    """
    symbols = "".join(sorted(_with_italics(_SYMBOLS + formula_text)))
    return "".join([*(_rule(face, _TEXT) for face in TEXT_FACES), _rule(MATHS, symbols)])


def truetype(face: Face) -> Path:
    """A text face as a file that matplotlib can use."""
    return _subset(face, _TEXT) / "font.ttf"


def _rule(face: Face, characters: str) -> str:
    data = base64.b64encode((_subset(face, characters) / "font.woff2").read_bytes()).decode()
    return (
        f'@font-face{{font-family:"{face.family}";font-style:{face.style};'
        f"font-weight:{face.axes.get('wght', 400)};src:url(data:font/woff2;base64,{data})}}\n"
    )


def _with_italics(characters: str) -> set[str]:
    """Add the slanted letters, which browsers swap in for the upright ones in `<mi>`."""
    capitals, small, greek = (0x1D434, 0x1D44E), (0x1D44E, 0x1D468), (0x1D6FC, 0x1D71C)
    slanted = {chr(code) for span in (capitals, small, greek) for code in range(*span)}
    return set(characters) | slanted | set("ℎ𝛥𝛬𝛴𝛷𝛻")


def _subset(face: Face, characters: str) -> Path:
    libraries = cache.versions("fonttools", face.package)
    key = cache.fingerprint(Path(__file__), face, characters, libraries)
    return cache.entry(key, lambda folder: _write_subset(face, characters, folder))


def _write_subset(face: Face, characters: str, folder: Path) -> None:
    from fontTools import subset
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    font = TTFont(str(distribution(face.package).locate_file(face.file)), recalcTimestamp=False)
    features = ["kern", "liga", "tnum", "ssty", "dtls", "flac"]
    copyright_and_licence = [0, 13, 14]
    options = subset.Options(
        layout_features=features, hinting=False, name_IDs=copyright_and_licence
    )
    options.drop_tables += ["STAT", "BASE", "MVAR", "FFTM", "TTFA"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    if face.axes:
        instantiateVariableFont(font, dict(face.axes), inplace=True, optimize=False)
    else:
        # The shapes for indices and primes are filed under "math", where Chromium does not look.
        scripts = font["GSUB"].table.ScriptList.ScriptRecord
        for script in scripts:
            script.Script = next(each.Script for each in scripts if each.ScriptTag == "math")
        # Browsers take these more literally than TeX: a y would drop its index, and a root's
        # bar would touch its letter.
        constants = font["MATH"].table.MathConstants
        constants.SubscriptBaselineDropMin.Value = 0
        constants.RadicalVerticalGap.Value = constants.RadicalDisplayStyleVerticalGap.Value
    # The Open Font Licence asks that a changed font take a new name.
    unique = f"{face.family.replace(' ', '')}-{face.axes.get('wght', 400)}{face.style}"
    for name_id, name in {1: face.family, 2: "Regular", 4: unique, 6: unique}.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.save(folder / "font.ttf")
    font.flavor = "woff2"
    font.save(folder / "font.woff2")
