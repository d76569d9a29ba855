"""The shape of a table, judged from its opening rows: header, column kinds and decimal marks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high

from pca_explainer.errors import UserError
from pca_explainer.tables import limits, rules
from pca_explainer.tables.sources import Row, Source

_OPENING_ROWS = 300
_OPENING_CELLS = 60_000
_SURVEYED_COLUMNS = 200


@dataclass(frozen=True)
class Layout:
    """What the top of a file says about the rest."""

    header: list[str]  # As written, with "" for a missing name.
    names: list[str]  # Unique and never empty.
    start: int  # The first line after the header.
    opening: list[tuple[str, ...]]  # The first cells of each column.
    marks: dict[int, str]  # The decimal mark of each column that may be numeric.
    doubts: dict[int, str]  # A cell such as 1,234 that nothing in the file settles.
    notes: list[str]


def find_layout(source: Source) -> Layout:
    """Read the opening rows and judge them."""
    rows = _opening_rows(source)
    at, has_header = _find_header(rows)
    header = [rules.clean(cell) for cell in rows[at][1]] if has_header else []
    if all(len(name) > 2 and name[0] == name[-1] == "'" for name in header):
        header = [name[1:-1] for name in header]
    body = [cells for _, cells in rows[at + has_header :]]
    if not body:
        raise UserError("it has a header but no rows")
    notes = [] if has_header else ["There is no header row, so the columns are numbered."]
    width = median_high(len(cells) for cells in body)
    if header[:1] == ["#"] and len(header) > width and source.separator == " ":
        del header[0]  # NumPy and gnuplot write the header as a comment.
    if has_header and _lacks_first_name(header, body):
        header.insert(0, "")
    elif not has_header:
        header = [""] * width
    limits.check_shape(source.lines - rows[at][0], len(header))
    padded = (cells + [""] * (len(header) - len(cells)) for cells in body)
    opening = list(zip(*padded, strict=False))[: len(header)]
    numeric = {place: cells for place, cells in enumerate(opening) if _may_be_numeric(cells)}
    marks, doubts = _decimal_marks(numeric, source.separator)
    names = _unique_names(header, rows[at - 1][1] if has_header and at else [])
    if repeated := [name for name, count in Counter(header).items() if name and count > 1]:
        notes.append(f"The header repeats {rules.listing(repeated)}, so those columns are renamed.")
    if at:
        title = rules.quote(" ".join(rows[0][1]))
        notes.append(f"The table starts on line {rows[at][0]}, under {title}.")
    start = rows[at][0] + has_header
    return Layout(header, names, start, opening, marks, doubts, notes)


def _opening_rows(source: Source) -> list[Row]:
    rows: list[Row] = []
    size = 0
    for line, cells in source.rows():
        limits.check_shape(0, len(cells))
        if any(map(rules.clean, cells)):
            if len(rows) == 2 and all(rules.is_comment(c[0]) for c in (rows[1][1], cells)):
                size -= len(rows.pop()[1])  # The first is quoted, and the last may be the header.
            rows.append((line, cells))
            size += len(cells)
        if len(rows) >= _OPENING_ROWS or (size >= _OPENING_CELLS and len(rows) >= 12):
            break
    if not rows:
        raise UserError("it is empty")
    return rows


def _may_be_numeric(cells: Sequence[str]) -> bool:
    return rules.is_numeric(cells[-3:]) or rules.is_numeric(cells)


def _find_header(rows: list[Row]) -> tuple[int, bool]:
    """The header is the row above the data that names most of the numeric columns.

    Titles, merged group names and units all have fewer different words than it has. Returns the
    row where the table starts, and whether that row is a header.
    """
    width = min(_SURVEYED_COLUMNS, max(len(cells) for _, cells in rows))
    grid = [(cells + [""] * width)[:width] for _, cells in rows]
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in grid]
    usual = median_high(filled[len(grid) // 2 :])
    full = [at for at, count in enumerate(filled) if count >= usual]
    numeric = [
        place
        for place, cells in enumerate(zip(*(grid[at] for at in full[1:] or full), strict=True))
        if any(map(rules.is_number, cells)) and rules.is_numeric(cells[len(cells) // 4 :])
    ]
    cut = [[cells[place] for place in numeric] for cells in grid]
    numbers = [sum(rules.is_number(c) or rules.is_bound(c) for c in cells) for cells in cut]
    words = [{c for c in cells if rules.is_word(c) and not rules.is_bound(c)} for cells in cut]
    first = next((at for at in full if numbers[at] > len(words[at])), None)
    if first is None:
        return full[0], True
    wide = [at for at in range(first + 1) if 2 * filled[at] > usual or len(words[at]) > 1]
    # Under a row that names every numeric column in words, numbers can only be data.
    spelt_out = any(sum(map(rules.is_word, cut[at])) >= 0.8 * len(numeric) for at in wide[:-1])
    for at in [] if spelt_out else wide:
        if numbers[at] > len(words[at]) and _numbers_are_names(cut[at], cut[at + 1 :]):
            return at, True
    if named := [at for at in wide if at < first and words[at]]:
        return max(named, key=lambda at: (len(words[at]) + numbers[at], filled[at])), True
    # A name with no digit in it, such as "mass" beside "2020", is no mistyped number.
    return wide[0], any(not any(map(str.isdigit, word)) for word in words[wide[0]])


def _numbers_are_names(cells: list[str], below: list[list[str]]) -> bool:
    """Years, wavelengths and sample numbers are names if the rows below are unlike them."""
    below = [row for row in below[:20] if any(map(rules.is_number, row))]
    whole = len(set(cells)) == len(cells) > 1 and all(cell.strip().isdecimal() for cell in cells)
    fractions = [not value.is_integer() for row in below for value in _values(row)]
    if whole and len(below) > 2 and sum(fractions) > 0.8 * len(fractions):
        return True
    return bool(below) and any(
        test(_values(cells)) and 4 * sum(test(_values(row)) for row in below) <= len(below) - 1
        for test in (_are_years, _are_evenly_spaced, _are_long_and_sorted, _are_serial_numbers)
    )


def _values(cells: list[str]) -> list[float]:
    read = (rules.read_number(cell, ".") or rules.read_number(cell, ",") for cell in cells)
    return [number[0] for number in read if number]


def _are_years(values: list[float]) -> bool:
    return len(set(values)) > 1 and all(v.is_integer() and 1800 <= v <= 2100 for v in values)


def _are_evenly_spaced(values: list[float]) -> bool:
    steps = {round(b - a, 9) for a, b in pairwise(values)}
    return (
        len(steps) == 1 and steps != {0} and (len(values) > 3 or values in ([0, 1, 2], [1, 2, 3]))
    )


def _are_long_and_sorted(values: list[float]) -> bool:
    return len(set(values)) >= 7 and sorted(set(values)) in (values, values[::-1])


def _are_serial_numbers(values: list[float]) -> bool:
    return len(set(values)) == len(values) > 4 and all(v.is_integer() and v >= 100 for v in values)


def _lacks_first_name(header: list[str], body: list[list[str]]) -> bool:
    """R's write.table gives the column of row names no cell in the header."""
    return (
        all(len(cells) == len(header) + 1 for cells in body)
        and any(cells[-1].strip() for cells in body)
        and len({cells[0] for cells in body}) == len(body)
        and (rules.is_word(body[0][0]) or [c[0] for c in body[:3]] == ["1", "2", "3"])
    )


def _unique_names(header: list[str], above: list[str]) -> list[str]:
    """A repeated name takes the merged group name above it, or else its column's number."""
    counts, group, grouped = Counter(header), "", []
    groups = [rules.clean(cell) for cell in above]
    for place, name in enumerate(header):
        if sum(map(bool, groups[:50])) > 1 and place < len(groups):
            group = groups[place] or group
        grouped.append(f"{group} {name}".strip() if counts[name] > 1 and name else name)
    counts = Counter(grouped)
    return [
        f"column {number}"
        if not name
        else f"{name} (column {number})"
        if counts[name] > 1
        else name
        for number, name in enumerate(grouped, 1)
    ]


def _decimal_marks(
    columns: dict[int, tuple[str, ...]], separator: str
) -> tuple[dict[int, str], dict[int, str]]:
    """A column's own cells decide its mark, then the other columns, then the separator."""
    overall: Counter[str] = Counter()
    for cells in list(columns.values())[:_SURVEYED_COLUMNS]:
        overall.update(rules.mark_votes(cells[:100]))
    shared = rules.winning_mark(overall) or ("." if separator == "," else None)
    marks, doubts = {}, {}
    for place, cells in columns.items():
        joined = "".join(cells)
        if shared and {".": ",", ",": "."}[shared] not in joined:
            marks[place] = shared
            continue
        votes = rules.mark_votes(cells)
        mark = rules.winning_mark(votes) or shared
        if mark is None:
            mark = "," if separator == ";" and "." not in joined else "."
            # 1.234 beside 987 suggests thousands, as does 1,234 unless semicolons say otherwise.
            mixed = separator == ";" and any(cell.strip().isdecimal() for cell in cells)
            if votes["?"] and mark == "." and (mixed or "," in joined):
                doubts[place] = next(cell for cell in cells if rules.mark_votes([cell])["?"])
        marks[place] = mark
    return marks, doubts
