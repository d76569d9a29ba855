"""The body of a table, read into columns. Nothing is judged or left out here."""

import math
from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import dropwhile

import numpy as np

from pca_explainer.tables import bulk, limits, rules
from pca_explainer.tables.layout import Layout
from pca_explainer.tables.sources import Row, Source

# DuckDB repays its start-up only on long files, and is slow on very wide ones.
BULK_CELLS = 500_000
BULK_COLUMNS = 1_000

# float() accepts "1_000", so underscores divert a row to the full rules, and so does this swap.
_TO_POINT = str.maketrans(",.", "._")


@dataclass
class Column:
    """A column holds `values` (NaN where a cell is no number) or `texts`, one for each row."""

    name: str
    mark: str = "."
    values: np.ndarray = field(default_factory=lambda: np.empty(0))
    texts: list[str] | None = None
    words: dict[int, str] = field(default_factory=dict)  # Neither numbers nor gaps, by row.
    units: Counter[str] = field(default_factory=Counter)  # Percent and currency signs.
    grouped: str = ""  # A cell that has a thousands separator.

    def read(self, cell: str, row: int) -> float:
        """One cell by the full rules, keeping a record of anything unusual."""
        if rules.is_gap(cell):
            return math.nan
        number = rules.read_number(cell, self.mark)
        if number is None:
            self.words[row] = cell
            return math.nan
        if number[1]:
            self.units[number[1]] += 1
        if ("," if self.mark == "." else ".") in cell:
            self.grouped = self.grouped or cell
        return number[0]

    def text(self, row: int) -> str:
        """One cell as text."""
        if self.texts is not None:
            return self.texts[row]
        value = float(self.values[row])
        return self.words.get(row, "") if math.isnan(value) else repr(value).removesuffix(".0")


@dataclass
class Grid:
    """Every row under the header that is not blank, and the line on which each starts."""

    columns: list[Column]
    lines: np.ndarray
    short: list[int] = field(default_factory=list)  # Rows with fewer cells than the header.
    long: dict[int, list[str]] = field(default_factory=dict)  # The surplus cells of a row.


def read_grid(source: Source, layout: Layout) -> Grid:
    """Read a long, regular file in bulk, and any other row by row, with the same result."""
    grid = None
    width = len(layout.names)
    if source.separator and source.lines * width >= BULK_CELLS and width <= BULK_COLUMNS:
        grid = _read_in_bulk(source, layout)
    return grid or _read_rows(dropwhile(lambda row: row[0] < layout.start, source.rows()), layout)


def _empty_columns(layout: Layout) -> list[Column]:
    return [
        Column(name, layout.marks[place]) if place in layout.marks else Column(name, texts=[])
        for place, name in enumerate(layout.names)
    ]


def _read_rows(rows: Iterable[Row], layout: Layout, first_row: int = 0) -> Grid:
    columns, width = _empty_columns(layout), len(layout.names)
    numeric = [columns[place] for place in layout.marks]
    texts = [(place, c.texts) for place, c in enumerate(columns) if c.texts is not None]
    marks = set(layout.marks.values())
    grid, lines, values = Grid(columns, np.empty(0)), array("q"), array("d")
    for line, cells in rows:
        if not any(map(rules.clean if len(cells) == 1 else str.strip, cells)):
            continue
        row = first_row + len(lines)
        if row % 4096 == 0:
            limits.check_shape(row, width)
        lines.append(line)
        if len(cells) < width:
            grid.short.append(row)
            cells = cells + [""] * (width - len(cells))
        elif len(cells) > width:
            if any(map(str.strip, cells[width:])):
                grid.long[row] = cells[width:]
            cells = cells[:width]
        for place, column_texts in texts:
            column_texts.append(cells[place])
        if texts:
            cells = [cells[place] for place in layout.marks]
        values.extend(_read_numbers(cells, numeric, marks, row))
    by_column = np.frombuffer(values).reshape(len(lines), len(numeric)).T
    for column, column_values in zip(numeric, by_column, strict=True):
        column.values = np.ascontiguousarray(column_values)
    grid.lines = np.array(lines, dtype=np.int64)
    return grid


def _read_numbers(
    cells: list[str], columns: list[Column], marks: set[str], row: int
) -> list[float]:
    """Plain numbers go straight to float(), and only the rest through the full rules."""
    joined = "\n".join(cells)
    if marks == {","}:
        joined = joined.translate(_TO_POINT)
    plain = joined.split("\n") if marks == {","} else cells
    if len(marks) > 1 or "_" in joined or len(plain) != len(cells):
        return [column.read(cell, row) for column, cell in zip(columns, cells, strict=True)]
    numbers: list[float] = []
    rest = iter(plain)
    while len(numbers) < len(cells):
        try:
            numbers.extend(map(float, rest))
        except ValueError:
            numbers.append(columns[len(numbers)].read(cells[len(numbers)], row))
    return numbers


def _read_in_bulk(source: Source, layout: Layout) -> Grid | None:
    if (fetched := bulk.fetch_columns(source, layout)) is None:
        return None
    body, foot = fetched
    lines = np.arange(layout.start, source.lines + 1 - len(foot))
    grid = _read_rows(foot, layout, len(lines))
    grid.lines = np.concatenate([lines, grid.lines])
    for column in reversed(grid.columns):
        cells = body.pop()
        if isinstance(cells, list):
            column.texts = cells + (column.texts or [])
        else:
            column.values = np.concatenate([cells, column.values]) if foot else cells
    return grid
