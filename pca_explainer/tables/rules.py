"""The rules for what a cell, a column or a name means. docs/manual/own-data.md states them.

Where the header is, and which rows are not data, is in `layout` and `rows`.
"""

import difflib
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from pca_explainer.errors import UserError
from pca_math.arrays import Numbers

# Gaps: a missing value in R, Python, SQL, SAS, Stata, Excel or a statistical yearbook.
GAPS = frozenset(
    {"", "na", "n/a", "n.a.", "n.a", "nan", "-nan", "<na>", "null", "\\n", "none", "missing"}
    | {"-", "--", "---", "—", ".", "..", "...", ":", "?"}
    | {"#n/a", "#nv", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"}
)
# Values that instruments and surveys write for a gap. They are pointed out, not removed.
GAP_CODES = (-9999.0, -999.0, -99.0, 999.0, 9999.0)

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\ufeff]")
_DASHES = str.maketrans("−–‐’", "---'")
_UNIT = r"[%‰$€£¥₹₩₽₺₪¢]"
_DRESSED = re.compile(
    rf"([+-]?) ?((?:US|[ACR])?{_UNIT})? ?([+-]?)([0-9.,][0-9.,' eE+-]*?) ?({_UNIT})?"
)
_DIGITS = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{group}' ][0-9]{{2,3}})*[{group}' ][0-9]{{3}})"
        rf"(?:[{mark}][0-9]*)?(?:[eE][+-]?[0-9]+)?"
    )
    for mark, group in (".,", ",.")
}
_BOUND = re.compile(
    r"[<>≤≥]=? ?-?[0-9.,]+(e[+-]?[0-9]+)?|[<>] ?lo[dq]|bdl|n\.?d\.?|[+-]?(inf|infinity|∞)"
)
_DATE = re.compile(
    r"\d{1,4}([-/.])\w{1,3}\1\d{1,4}(\b|T\d).*|[A-Z][a-z]{2}[- ]\d\d?[-, ]+\d{4}"
    r"|\d{4}[-Q]\d\d?|\d\d?:\d\d.*"
)
_ID_NAME = re.compile(
    r"(.* )?(id|identifier|uuid|barcode|zip|zipcode|postcode|fips)( no| number)?|id .*"
    r"|(row|record|case|sample|serial|subject|patient) ?(no|nr|num|number)|row ?names?|unnamed 0"
    r"|(s|sl|sr) no|lfd nr"
)
# A column with one of these names may also be a measurement, unless no value repeats.
_COUNTER_NAME = re.compile(r"|no|nr|row|index|obs|case|sample|subject|patient|participant|\w+id")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=I[dD]\b|Date\b)")
_WORD = re.compile(r"[^\W_]+")
_LEADING_ZERO = re.compile(r"\n\s*0[0-9]{2,}\s*\n")
_DATE_NAME = re.compile(r"(.* )?(date|datetime|timestamp|datum|fecha)( .*)?")


def clean(text: str) -> str:
    """Text without stray spaces, line breaks or control codes, and with accents composed."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def fold(text: str) -> str:
    """The form in which cells and names are compared, whatever their case or width."""
    return unicodedata.normalize("NFKC", clean(text)).casefold().translate(_DASHES)


@lru_cache(maxsize=4096)
def is_gap(text: str) -> bool:
    """Whether a cell says that its value is missing."""
    return fold(text) in GAPS


def is_comment(text: str) -> bool:
    """Whether a line starts as the notes do that instruments and archives put above a table."""
    return text.startswith(("# ", "##", "!"))


def is_bound(text: str) -> bool:
    """Whether a cell gives a limit such as "<0.1" or "inf", which is neither number nor gap."""
    return _BOUND.fullmatch(fold(text)) is not None


@lru_cache(maxsize=4096)
def read_number(text: str, mark: str) -> tuple[float, str] | None:
    """A cell's value and its percent or currency sign, given the decimal mark.

    >>> read_number("−1.234,5 €", ","), read_number("($20)", "."), read_number("2o.3", ".")
    ((-1234.5, '€'), (-20.0, '$'), None)
    """
    if not text.isascii():
        if any(unicodedata.category(letter) == "No" for letter in text):
            return None  # Folding would turn 10² into 102.
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    text = _INVISIBLE.sub("", text).strip()
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    if not (parts := _DRESSED.fullmatch(text)):
        return None
    sign, before, late_sign, digits, after = parts.groups("")
    if not _DIGITS[mark].fullmatch(digits):
        return None
    bare = "".join(letter for letter in digits if letter == mark or letter not in ".,' ")
    try:
        value = float(sign + late_sign + bare.replace(",", "."))
    except ValueError:
        return None
    return (value, before + after) if math.isfinite(value) else None


def is_number(text: str) -> bool:
    """Whether a cell is a number with either decimal mark."""
    return text.replace(".", "", 1).isdecimal() or any(read_number(text, mark) for mark in ".,")


def is_word(text: str) -> bool:
    """Whether a cell is neither a number nor a gap."""
    return not is_number(text) and not is_gap(text)


def is_numeric(cells: Iterable[str]) -> bool:
    """Typos: a column in which half or more of the values are numbers is a numeric column.

    Its other values are then mistakes, and never a reason to drop it. So is an empty column,
    until something else turns up in it.
    """
    lead = 0
    for cell in cells:
        if is_number(cell) or is_bound(cell):
            lead += 1
        elif not is_gap(cell):
            lead -= 1
    return lead >= 0


def mark_votes(cells: Iterable[str]) -> Counter[str]:
    """Decimal mark: 12,5 and 1.234,5 vote for the comma, and 1,234 fits both and votes "?"."""
    votes: Counter[str] = Counter()
    for cell in cells:
        point, comma = read_number(cell, "."), read_number(cell, ",")
        if point != comma:
            votes["?" if point and comma else "." if point else ","] += 1
    return votes


def winning_mark(votes: Counter[str]) -> str | None:
    """The decimal mark with more votes, if there is one."""
    return None if votes["."] == votes[","] else "." if votes["."] > votes[","] else ","


def text_kind(cells: Sequence[str]) -> str:
    """Why a column of words is not a measurement."""
    words = [clean(cell) for cell in cells if not is_gap(cell)]
    if words and all(_DATE.fullmatch(word) for word in words):
        return "dates or times"
    mostly = "mostly text" if any(map(is_number, words)) else "text"
    return f"{mostly}, such as {quote(next(filter(is_word, words), ''))}"


def identifier_kind(name: str, values: np.ndarray, written: Sequence[str]) -> str | None:
    """IDs: why a column of whole numbers is not a measurement, or None if it is one.

    A year or a class code is none of these, so it counts as a measurement.
    """
    words = " ".join(_WORD.findall(fold(_CAMEL_CASE.sub(" ", name))))
    low, high, count = float(values.min()), float(values.max()), len(values)
    years = are_years(low, high)
    if not years and count > 2 and high - low == count - 1 and (np.diff(values) == 1).all():
        return "a row counter"
    if _ID_NAME.fullmatch(words):
        return "an ID, by its name"
    if low >= 10_000 and (_DATE_NAME.fullmatch(words) or _are_compact_dates(values)):
        return "dates or times"
    padded = _LEADING_ZERO.search("\n".join(["", *written, ""]))
    if padded and len({len(cell.strip()) for cell in written if not is_gap(cell)}) == 1:
        return "an ID, by its leading zeros"
    shuffled_counter = count >= 20 and low in (0, 1) and high - low == count - 1
    named = _COUNTER_NAME.fullmatch(words) and (name.endswith("ID") or not words.endswith("id"))
    if (shuffled_counter or named) and not years and len(np.unique(values)) == count:
        return "an ID: whole numbers that never repeat"
    return None


def are_years(low: Numbers, high: Numbers) -> Numbers:
    """Whether whole numbers in this range, or in each of these ranges, could all be years."""
    return (low >= 1500) & (high <= 2200)


def _are_compact_dates(values: np.ndarray) -> bool:
    if values.min() < 19000101 or values.max() > 21001231:
        return False
    month, day = values // 100 % 100, values % 100
    return bool(((month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)).all())


def find_name(wanted: str, names: Sequence[str], kind: str = "column") -> int:
    """Where a name is. Letter case and stray spaces matter only if they tell two names apart."""
    if wanted.strip() in names:
        return names.index(wanted.strip())
    folded = [fold(name) for name in names]
    matches = [place for place, name in enumerate(folded) if name == fold(wanted)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UserError(f"{quote(wanted)} could be any of {listing([names[i] for i in matches])}")
    close = difflib.get_close_matches(fold(wanted), folded, 1)
    hint = f"did you mean {quote(names[folded.index(close[0])])}?" if close else ""
    raise UserError(f"there is no {kind} {quote(wanted)}: {hint or 'it has ' + listing(names, 12)}")


def find_names(wanted: str, names: Sequence[str]) -> list[int]:
    """Where the names in "A,B" are. A name may hold commas: the longest match wins."""
    pieces, places = wanted.split(","), []
    with_commas = {_squeezed(name): name for name in names if "," in name}
    longest = 1 + max((name.count(",") for name in with_commas), default=0)
    while pieces:
        sizes = range(min(longest, len(pieces)), 1, -1)
        size = next((n for n in sizes if _squeezed(",".join(pieces[:n])) in with_commas), 1)
        name, pieces = ",".join(pieces[:size]).strip(), pieces[size:]
        if size > 1:
            name = with_commas[_squeezed(name)]
        if name:
            places.append(find_name(name if name in names else name.strip('"'), names))
    if twice := [names[place] for place, count in Counter(places).items() if count > 1]:
        raise UserError(f"the column {quote(twice[0])} is named twice")
    return places


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "").strip('"')


def quote(text: str) -> str:
    """A user's text, cut to a length that fits in a message."""
    text = clean(text)
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def listing(names: Sequence[str], most: int = 6) -> str:
    """Names for a sentence: “a”, “b” and 3 more."""
    parts = [quote(name) for name in names[:most]]
    if len(names) > most:
        parts.append(f"{len(names) - most:,} more")
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
