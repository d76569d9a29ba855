"""A user's names in matplotlib: any script, no markup, and a length that fits."""

import unicodedata
from collections.abc import Iterable
from typing import Any

import matplotlib as mpl
from matplotlib import font_manager


def settings_for(texts: Iterable[str]) -> dict[Any, Any]:
    """Settings that draw these texts literally, with system fonts for letters that ours lack."""
    families = list(mpl.rcParams["font.family"])
    missing = {ord(letter) for text in texts for letter in text if not letter.isascii()}
    upright = [
        f for f in font_manager.fontManager.ttflist if (f.style, f.weight) == ("normal", 400)
    ]
    # Matplotlib's Last Resort font claims every letter, and draws a box for each.
    others = {font.name for font in upright if "Last Resort" not in font.name} - set(families)
    ranked = sorted(others, key=lambda name: ("Sans" not in name, "Mono" in name, name))
    for family in [*families, *ranked]:
        if not missing:
            break
        try:
            font = font_manager.get_font(
                font_manager.findfont(font_manager.FontProperties(family=[family]))
            )
        except (OSError, RuntimeError):
            continue
        if font.scalable and (covered := {code for code in missing if font.get_char_index(code)}):
            missing -= covered
            families += [] if family in families else [family]
    return {"font.family": families, "text.parse_math": False}


def width(text: str) -> int:
    """The room that text takes, in Latin letters."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def shortened(text: str, most: int) -> str:
    """Text cut in the middle, since long names tend to differ at their ends."""
    if width(text) <= most:
        return text
    keep = max(2, (most - 1) * len(text) // width(text))
    return f"{text[: keep - keep // 2]}…{text[-(keep // 2) :]}"


def two_lines(text: str, most: int) -> str:
    """Text on one line or two, broken between words if that is possible."""
    if width(text) <= most:
        return text
    text = shortened(text, 2 * most - 2)
    breaks = [at + 1 for at, letter in enumerate(text) if letter in " _-./…"]
    fitting = [at for at in breaks if max(width(text[:at]), width(text[at:])) <= most + 1]
    at = min(fitting or [len(text) // 2], key=lambda at: abs(2 * at - len(text)))
    return f"{text[:at].rstrip()}\n{text[at:]}"
