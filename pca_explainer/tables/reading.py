"""From a file to measurements, with an account of everything that was left out."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from pca_explainer.errors import UserError
from pca_explainer.tables import limits, rules
from pca_explainer.tables.columns import (
    check_cells,
    gap_code_remark,
    judge,
    remarks,
    whole_number_remark,
)
from pca_explainer.tables.grid import Column, Grid, read_grid
from pca_explainer.tables.labels import (
    choose_label,
    choose_row_names,
    label_texts,
    look_alike_remark,
)
from pca_explainer.tables.layout import Layout, find_layout
from pca_explainer.tables.rows import find_other_rows
from pca_explainer.tables.sources import Source, open_source


@dataclass(frozen=True)
class Choices:
    """What the user said about a table. `columns` and `skip` are names joined by commas."""

    columns: str | None = None
    skip: str | None = None
    label: str | None = None
    sheet: str | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class Reading:
    """The measurements in a file. `lines` holds the line of the file behind each row."""

    names: list[str]
    values: np.ndarray
    lines: np.ndarray
    left_out_columns: dict[str, str]
    left_out_rows: dict[int, str]
    notes: list[str]
    label: Column | None
    row_names: Column | None
    kept: np.ndarray

    def texts(self, column: Column) -> list[str]:
        """The label's or row names' text in each row that is used."""
        return label_texts(column, self.kept)

    def rows_report(self) -> list[str]:
        """A sentence for each of the first rows that were left out, and a count of the rest."""
        return _report(self.left_out_rows, "line")

    def columns_report(self) -> list[str]:
        """The same for columns."""
        return _report({rules.quote(k): why for k, why in self.left_out_columns.items()}, "column")


def _report(reasons: dict, kind: str, most: int = 10) -> list[str]:
    report = [f"Left out {kind} {key}: {why}." for key, why in islice(reasons.items(), most)]
    if len(reasons) > most:
        report.append(f"In all, {len(reasons):,} {kind}s were left out.")
    return report


def read_table(path: Path | str, choices: Choices | None = None) -> Reading:
    """Read the measurements in a CSV, TSV or workbook, or raise a UserError that says why not."""
    path, choices = Path(path), choices or Choices()
    try:
        source = open_source(path, choices.sheet, choices.encoding)
        layout = find_layout(source)
        return _read(source, layout, choices)
    except UserError as error:
        raise UserError(f"{path.name or path}: {error}") from None
    except UnicodeError as error:
        advice = "save it as CSV UTF-8 or XLSX, or name its encoding with --encoding"
        raise UserError(f"{path.name}: it cannot be read as text ({error}): {advice}") from None


def _read(source: Source, layout: Layout, choices: Choices) -> Reading:
    names = layout.names
    asked = None if choices.columns is None else rules.find_names(choices.columns, names)
    if asked is not None and len(asked) < 2:
        raise UserError(f"--columns needs two names with a comma between, and has {len(asked)}")
    label = None if choices.label is None else rules.find_name(choices.label, names)
    skipped = set(rules.find_names(choices.skip or "", names))
    reasons = dict.fromkeys(skipped, "named in --skip")
    if label is not None:
        reasons[label] = "the label"
    if both := [place for place in asked or [] if place in reasons]:
        raise UserError(f"{rules.quote(names[both[0]])} is in --columns and is {reasons[both[0]]}")
    if asked is None:
        limits.check_work(source.lines - layout.start + 1, len(layout.marks) - len(reasons))

    grid = read_grid(source, layout)
    other_rows = find_other_rows(grid, layout.header)
    data = np.ones(len(grid.lines), dtype=bool)
    data[list(other_rows)] = False
    used: dict[int, Column] = {}
    for place in range(len(names)) if asked is None else asked:
        if place not in reasons:
            if reason := judge(grid.columns[place], place, layout, data, asked is not None):
                reasons[place] = reason
            else:
                used[place] = grid.columns[place]
    check_cells(used, layout, grid.lines, data)
    kept = _complete_rows(used, reasons, data)
    if asked is not None and (lost := [place for place in asked if place not in used]):
        why = reasons[lost[0]]
        if len(used) < 2 or not why.startswith("constant"):
            raise UserError(f"the column {rules.quote(names[lost[0]])} cannot be used: {why}")
    if len(used) < 2:
        why = "; ".join(f"{rules.quote(names[i])}: {reasons[i]}" for i in sorted(reasons)[:5])
        raise UserError(
            f"PCA needs two numeric columns that vary, and it has {len(used)}. {why}".strip()
        )
    limits.check_work(len(kept), len(used))

    guessable = [c for i, c in enumerate(grid.columns) if i not in used and i not in skipped]
    label_column = choose_label(guessable, kept) if label is None else grid.columns[label]
    left_out_columns = {
        names[place]: reasons.get(place, "not in --columns")
        for place in range(len(names))
        if place not in used and (layout.header[place] or reasons.get(place) != "empty")
    }
    if label_column is not None:
        left_out_columns[label_column.name] = "the label, which colours the points"
    left_out_rows = _left_out_rows(grid, other_rows, list(used.values()), data, kept)
    notes = [*source.notes, *layout.notes, *remarks(list(used.values()), grid, data, kept)]
    row_names = choose_row_names([c for c in guessable if c is not label_column], kept)
    used_names = [names[place] for place in used]
    values = grid.take(list(used), kept, spared=filter(None, (label_column, row_names)))
    notes += gap_code_remark(used_names, values)
    if asked is None:
        notes += whole_number_remark(used_names, values)
    if asked is None or label is not None:
        notes += look_alike_remark(label_column, kept)
    return Reading(
        used_names,
        values,
        grid.lines[kept],
        left_out_columns,
        left_out_rows,
        notes,
        label_column,
        row_names,
        kept,
    )


def _complete_rows(
    used: dict[int, Column], reasons: dict[int, str], data: np.ndarray
) -> np.ndarray:
    """The rows with no gap in a used column. A column that is constant in them is not used."""
    while True:
        complete = data.copy()
        for column in used.values():
            complete &= np.isfinite(column.values)
        kept = np.flatnonzero(complete)
        if len(kept) < 2 and used:
            gaps = Counter({c.name: int(np.isnan(c.values[data]).sum()) for c in used.values()})
            worst = rules.listing([name for name, count in gaps.most_common(3) if count])
            raise UserError(
                f"PCA needs two complete rows, and it has {len(kept)}"
                + (f": most gaps are in {worst}, which --skip leaves out" if worst else "")
            )
        if len(kept) == data.sum():
            return kept
        flat = [place for place, column in used.items() if not np.ptp(column.values[kept])]
        if not flat:
            return kept
        # One with gaps goes first: the rows that come back may make the others vary.
        for place in [p for p in flat if np.isnan(used[p].values[data]).any()][:1] or flat:
            del used[place]
            reasons[place] = "constant in the complete rows"


def _left_out_rows(
    grid: Grid,
    other_rows: dict[int, str],
    used: list[Column],
    data: np.ndarray,
    kept: np.ndarray,
) -> dict[int, str]:
    incomplete = data.copy()
    incomplete[kept] = False
    rows = np.flatnonzero(incomplete)
    gaps: dict[int, list[str]] = {}
    for column in used if len(rows) else []:
        for row in rows[np.isnan(column.values[rows])].tolist():
            gaps.setdefault(row, []).append(column.name)
    by_row = other_rows | {row: f"a gap in {rules.listing(gaps[row], 3)}" for row in gaps}
    return {int(grid.lines[row]): by_row[row] for row in sorted(by_row)}
