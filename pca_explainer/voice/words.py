"""How a caption is read aloud.

>>> spoken("λ₁ = 16.55")
'lambda one equals sixteen point five five'
"""

import re
import unicodedata
from collections.abc import Callable

from num2words import num2words

_SIGNS = {
    "ᵀ": "transpose",
    "·": "dot",
    "⋅": "dot",
    "×": "times",
    "÷": "divided by",
    "/": "over",
    "+": "plus",
    "−": "minus",
    "±": "plus or minus",
    "=": "equals",
    "≠": "is not",
    "≈": "is about",
    "<": "less than",
    ">": "more than",
    "≤": "is at most",
    "≥": "is at least",
    "√": "the square root of",
    "∇": "grad",
    "∂": "partial",
    "∑": "the sum of",
    "∞": "infinity",
    "ℒ": "L",
    "′": "prime",
    "½": "a half",
    "%": "percent",
    "°": "degrees",
    "→": "to",
    "^": "to the power",
    "&": "and",
}
_RAISED, _LOWERED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵏᵈ", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₐₙ"
_POWERS = {"2": "squared", "3": "cubed"}
_SILENT = re.compile(r"[^A-Za-z\s.,:;?!'\"“”()-]")


def spoken(caption: str) -> str:
    """The caption in words and pauses alone."""
    # What has no reading is markup in a name. Piper would take [[this]] for phonemes.
    words = re.sub(r"[^\w.,:;?!'-]|_", " ", _read(caption))
    return re.sub(r" (?=[.,:;?!]|-\w)", "", " ".join(words.split())).strip(" ,")


def unspoken(caption: str) -> set[str]:
    """The symbols in a caption for which there are no English words here."""
    return set(_SILENT.findall(_read(caption)))


def _read(text: str) -> str:
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text


def _flat(scripts: str) -> str:
    return unicodedata.normalize("NFKC", scripts)


def _power(match: re.Match[str]) -> str:
    exponent = _flat(match[0])
    return f" {_POWERS.get(exponent, f'to the power {exponent}')} "


def _greek(match: re.Match[str]) -> str:
    if len(match[0]) > 1:  # a Greek word, as in a column's name
        return match[0]
    name = unicodedata.name(match[0], "letter").split()[-1].lower()
    return f" {name.replace('lamda', 'lambda')} "


def _number(match: re.Match[str]) -> str:
    whole, _, decimals = match[0].replace(",", "").partition(".")
    is_code = len(whole) > 15 or whole.startswith("0")
    words = _digits(whole) if is_code else num2words(int(whole)).replace(",", "")
    return f" {words} point {_digits(decimals)} " if decimals else f" {words} "


def _digits(digits: str) -> str:
    return " ".join(num2words(int(digit)) for digit in digits)


_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"‖([^‖]+)‖", r" the length of \1 "),
    (r"(?<!\w)([Vfgℒ])\(([^()]+)\)", r"\1 of \2 "),
    (r"(?<![\d.])(\d+|[ndk])×(?!10[⁻⁰¹²³⁴-⁹])(\d+|[ndk])\b(?!\.\d)", r"\1 by \2"),
    (r"(?<=\d)\)(?= \w)", ","),  # a pause after a vector
    (r"(?<![\d.])1°", "1 degree "),
    (r"(?<=\d)–(?=\d)", " to "),
    (r"(?<![\w-])-(?=\d)", "−"),
    (f"[{_RAISED}]+", _power),
    (f"[{_LOWERED}]+", lambda match: f" {' '.join(_flat(match[0]))} "),
    (r"\b(\d{1,9})(st|nd|rd|th)\b", lambda match: num2words(int(match[1]), to="ordinal")),
    (r"\d{1,3}(,\d{3})+(?!\d)(\.\d+)?|\d+(\.\d+)?", _number),
    (r"\b(cos|sin)\b", lambda match: {"cos": "cosine", "sin": "sine"}[match[0]]),
    ("[Α-ώ]{3,}|[Α-Ωα-ω]", _greek),
    (f"[{re.escape(''.join(_SIGNS))}]", lambda match: f" {_SIGNS[match[0]]} "),
    (r"[—–…]", ", "),
    ("’", "'"),
]
