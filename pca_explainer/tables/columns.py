"""The rules applied to whole columns: which are measurements, and what to say about them."""

import numpy as np

from pca_explainer.errors import UserError
from pca_explainer.tables import rules
from pca_explainer.tables.grid import Column, Grid
from pca_explainer.tables.layout import Layout

_SAMPLE = 2_000
_OPENING_ROWS, _OPENING_CELLS = 1_000, 6_000_000


def judge(column: Column, place: int, layout: Layout, data: np.ndarray, asked: bool) -> str | None:
    """Why a column is not a measurement, or None. A column that was asked for is never an ID."""
    if column.texts is not None or column.words:
        rows = np.flatnonzero(data)
        sample = [column.text(row) for row in rows[:: len(rows) // _SAMPLE + 1].tolist()]
        if all(map(rules.is_gap, sample)):
            sample = [column.text(row) for row in rows.tolist()]
        if not rules.is_numeric(sample):
            return rules.text_kind(sample)
        if column.texts is not None:
            column.values = np.array([column.read(c, row) for row, c in enumerate(column.texts)])
    values = _at(column.values, data & ~np.isnan(column.values))
    words = any(data[row] for row in column.words)
    if not len(values):
        return None if words else "empty"
    if not words and data.sum() > 1 and values[0] == values[-1] and (values == values[0]).all():
        return f"constant: every value is {values[0]:.15g}"
    if not asked and _are_whole(values):
        return rules.identifier_kind(layout.header[place], values, layout.opening[place])
    return None


def _at(values: np.ndarray, mask: np.ndarray) -> np.ndarray:
    return values if mask.all() else values[mask]


def _are_whole(values: np.ndarray) -> bool:
    return values[0].is_integer() and bool((values == np.rint(values)).all())


def check_cells(
    used: dict[int, Column], layout: Layout, lines: np.ndarray, data: np.ndarray
) -> None:
    """Stop at the first cell in a used column that is neither a sure number nor a gap."""
    faults = []
    for place, column in used.items():
        faults += [(row, place, word) for row, word in column.words.items() if data[row]]
        if (infinite := np.isinf(column.values)).any():
            faults += [(row, place, "inf") for row in np.flatnonzero(infinite & data).tolist()]
    if faults:
        row, place, word = min(faults)
        others = f" ({len(faults):,} cells are not numbers)" if len(faults) > 1 else ""
        raise UserError(
            f"line {lines[row]}, column {rules.quote(used[place].name)}: {rules.quote(word)} "
            f"{_fault(word, used[place].mark)}, or leave the column out{others}"
        )
    for place, column in used.items():
        name = rules.quote(column.name)
        if doubt := layout.doubts.get(place):
            raise UserError(
                f"column {name}: {rules.quote(doubt)} could have a decimal mark or a thousands "
                "separator. Save the numbers without thousands separators, or as XLSX"
            )
        units = sorted(column.units)
        if len(units) > 1:
            raise UserError(f"column {name} mixes {rules.listing(units)}: use one unit")
        if "%" in units and column.units["%"] < np.count_nonzero(
            np.nan_to_num(column.values[data])
        ):
            raise UserError(f"column {name} has numbers with and without %: use one form")


def _fault(word: str, mark: str) -> str:
    if rules.is_bound(word):
        return "is a limit, not a value. Replace it with a number or a gap"
    if rules.is_number(word):
        usual = "point" if mark == "." else "comma"
        return f"does not fit the decimal {usual} of the other numbers. Correct it"
    return "is not a number. Correct it, empty the cell"


def whole_number_remark(names: list[str], values: np.ndarray) -> list[str]:
    """A year or a class code cannot be told from a count, so the user is asked to look."""
    opening = values[: min(_OPENING_ROWS, _OPENING_CELLS // len(names))]
    whole = np.flatnonzero((opening == np.rint(opening)).all(axis=0))
    if len(opening) < len(values):
        whole = whole[[_are_whole(values[:, place]) for place in whole]]
    if not len(whole):
        return []
    # Only the first few are named, so years come first, and then those with the fewest values.
    ordered = np.sort(opening[:, whole], axis=0)
    different = np.count_nonzero(ordered[1:] != ordered[:-1], axis=0)
    whole = whole[np.lexsort((different, ~rules.are_years(ordered[0], ordered[-1])))]
    return [
        f"Whole numbers count as measurements in {rules.listing([names[i] for i in whole])}. If "
        "one is a year or a class code, name it with --label, or leave it out with --skip or "
        "--columns."
    ]


def gap_code_remark(names: list[str], values: np.ndarray) -> list[str]:
    """A value that instruments write for a gap, where it is far from the rest of its column."""
    extremes = np.array([values.min(axis=0), values.max(axis=0)]).T
    coded = {
        place: names[place]
        for place, end in np.argwhere(np.isin(extremes, rules.GAP_CODES)).tolist()
        if _stands_apart(extremes[place, end], values[:, place])
    }
    if not coded:
        return []
    return [
        "A value such as −999 or 9999 lies far from the rest in "
        f"{rules.listing(list(coded.values()))}. It counts as a measurement: if it stands for a "
        "gap, empty those cells."
    ]


def _stands_apart(extreme: float, values: np.ndarray) -> bool:
    return bool(np.abs(values[values != extreme]).max() < abs(extreme) / 2)


def remarks(used: list[Column], grid: Grid, data: np.ndarray, kept: np.ndarray) -> list[str]:
    """What a reader should know about the columns that are used."""
    notes = []
    if signed := [column for column in used if column.units]:
        notes.append(
            f"Percent and currency signs were dropped in {_names(signed)}: 12% reads as 12."
        )
    if grouped := [column for column in used if column.grouped]:
        example = grouped[0].grouped
        value, _ = rules.read_number(example, grouped[0].mark) or (np.nan, "")
        notes.append(
            f"Thousands separators were dropped in {_names(grouped)}: {rules.quote(example)} "
            f"reads as {value:.15g}."
        )
    if grid.short and len(short := np.intersect1d(grid.short, kept)):
        notes.append(
            f"Rows with fewer cells than the header were read from the left: {len(short):,} in "
            f"all, starting on line {grid.lines[short[0]]}."
        )
    if len(kept) < 0.8 * data.sum():
        worst = max(used, key=lambda column: np.isnan(column.values[data]).sum())
        notes.append(
            f"Gaps cost {data.sum() - len(kept):,} of the {data.sum():,} rows. The most are in "
            f"{rules.quote(worst.name)}, which --skip can leave out."
        )
    return notes


def _names(columns: list[Column]) -> str:
    return rules.listing([column.name for column in columns])
