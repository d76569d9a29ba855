"""Rows under the header that are not data: units, notes, repeated headers and totals."""

import re
from collections.abc import Sequence

import numpy as np

from pca_explainer.errors import UserError
from pca_explainer.tables import rules
from pca_explainer.tables.grid import Column, Grid

_TOTAL = r"(?:grand |sub-? ?)?totals?|sum|summe|gesamt|insgesamt|totale|totaal|итого|合计|合計"
_SUMMARY = re.compile(rf"(?:{_TOTAL}|mean|average|avg|median|mittelwert|moyenne)\W*")
# These count only beside a row that is surely a summary.
_STATISTIC = re.compile(
    r"(?:min|max|minimum|maximum|n|count|sd|se|sem|std|st\w*\.? ?dev\w*|var\w*)\W*"
)
_NAMED_TOTAL = re.compile(rf"\b(?:{_TOTAL}|all|world)\b")
_FOOTNOTE = re.compile(r"(?:(?:data )?sources?|notes?|quelle)\b.*:.*|[#*†].*")


def find_other_rows(grid: Grid, header: Sequence[str]) -> dict[int, str]:
    """Each row that is not data, with the reason."""
    numeric = [c for c in grid.columns if c.texts is None and _has_more_numbers(c)]
    counts = np.zeros(len(grid.lines), dtype=np.int32)
    for column in numeric:
        counts += np.isfinite(column.values)
    reasons = _wordy_rows(grid, header, numeric, counts) if counts.any() else {}
    for row, surplus in grid.long.items():
        if row not in reasons:
            raise UserError(
                f"line {grid.lines[row]} has {len(header) + len(surplus)} cells, but the header "
                f"has {len(header)}: name every column, and quote values that hold the separator"
            )
    counts[list(reasons)] = 0
    return reasons | _summary_rows(grid, numeric, np.flatnonzero(counts))


def _has_more_numbers(column: Column) -> bool:
    return not column.words or np.isfinite(column.values).sum() >= len(column.words) / 2


def _wordy_rows(
    grid: Grid, header: Sequence[str], numeric: list[Column], counts: np.ndarray
) -> dict[int, str]:
    """A row with no number in it is a units row, a note or the header again. Typos have digits."""
    first, last = np.flatnonzero(counts)[[0, -1]]
    words: dict[int, list[str]] = {}
    for column in numeric:
        for row, word in column.words.items():
            words.setdefault(row, []).append(word)
    reasons = {}
    for row in sorted({*np.flatnonzero(counts == 0).tolist(), *grid.long, int(last)}):
        cells = [rules.clean(column.text(row)) for column in grid.columns]
        filled = [cell for cell in cells if cell]
        said = rules.quote(", ".join(filled[:8]))
        if not filled or any(map(rules.is_bound, words.get(row, []))):
            continue
        if counts[row]:
            if row == last and counts[row] < len(numeric) and _FOOTNOTE.fullmatch(cells[0].lower()):
                reasons[row] = f"a note: {said}"
        elif cells == list(header):
            reasons[row] = "the header again"
        elif row < first and len(filled) > 1 and row in words:
            reasons[row] = f"units or a second header: {said}"
        elif row in words and (row > last or filled == cells[:1] or cells[0].startswith("#")):
            reasons[row] = f"a note: {said}"
        elif filled == cells[:1] or (row > last and row in grid.long):
            reasons[row] = f"no numbers, only {said}"
    return reasons


def _summary_rows(grid: Grid, numeric: list[Column], data: np.ndarray) -> dict[int, str]:
    """Rows at the foot named Total or Mean, and rows elsewhere that add up to what they claim."""
    foot: dict[int, str] = {}
    for row in data[:-13:-1].tolist():
        name = next(filter(rules.is_word, (c.text(row) for c in grid.columns[:3])), "")
        if not (_SUMMARY.fullmatch(rules.fold(name)) or _STATISTIC.fullmatch(rules.fold(name))):
            break
        # A true minimum or maximum repeats values from the rows above it.
        repeats = [column.values[row] in column.values[:row] for column in numeric[:50]]
        if rules.fold(name) in ("min", "max") and not all(repeats):
            break
        foot[row] = name
    sure = any(_SUMMARY.fullmatch(rules.fold(name)) for name in foot.values())
    if not sure or len(foot) > len(data) / 2 or len(set(foot.values())) < len(foot):
        foot = {}
    reasons = {row: f"a summary row: {rules.quote(name)}" for row, name in foot.items()}
    data = data[: len(data) - len(foot)]
    measured = [column for column in numeric[:16] if np.isfinite(column.values[data[-5:]]).any()]
    named = np.isin(data, _named_totals(grid))
    if len(data) > 4:
        named[-1] = True  # A sum in the last row needs no name.
    ends = np.flatnonzero(named).tolist()[:2000]
    settled = -1
    for begin, end, after in zip([-1, *ends], ends, [*ends[1:], len(data)], strict=False):
        blocks = [data[begin + 1 : end], data[end + 1 : after]]
        if settled < begin and end - settled < 1000:
            blocks.append(data[settled + 1 : end])  # The name in between was no total.
        if end in (0, len(data) - 1):
            blocks += [data[~named], np.delete(data, end)] if len(ends) > 1 else []
        if any(_adds_up(measured, data[end], block) for block in blocks):
            reasons[int(data[end])] = "a total of other rows"
            settled = end
    return reasons


def _named_totals(grid: Grid) -> list[int]:
    rows = []
    for column in grid.columns[:3]:
        texts = column.words.values() if column.texts is None else column.texts
        joined = "\n".join(texts).lower()
        # Plain searches first: the pattern is slow on a million row names.
        if any(part in joined for part in ("tota", "sum", "gesamt", "all", "world", "ито", "合")):
            numbered = column.words.items() if column.texts is None else enumerate(column.texts)
            rows += [row for row, text in numbered if _NAMED_TOTAL.search(text.lower())]
    return rows


def _adds_up(columns: list[Column], row: int, block: np.ndarray) -> bool:
    """Whether a row is the sum of a block, to rounding, in at least half of its columns."""
    given = [column for column in columns if np.isfinite(column.values[row]) and column.values[row]]
    spare = len(given) - max(2, len(given) / 2)  # How many columns may fail to match.
    for column in given:
        parts = column.values[block]
        total = column.values[row]
        close = abs(np.nansum(parts) - total) <= 1e-3 * abs(total)
        # A lone large value would otherwise match by chance.
        spare -= not (close and np.count_nonzero(np.nan_to_num(parts)) > 1)
        if spare < 0:
            break
    return spare >= 0
