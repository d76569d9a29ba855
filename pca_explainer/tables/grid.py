"""The body of a table, read into columns. Nothing is judged or left out here."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import TYPE_CHECKING

import numpy as np

from pca_explainer.errors import UserError
from pca_explainer.tables import rules
from pca_explainer.tables.layout import Layout
from pca_explainer.tables.sources import Row, Source

if TYPE_CHECKING:
    from pca_explainer.tables.bulk import Block

BULK_CELLS = 300_000  # Arrow repays its start-up only on a large file.
BULK_COLUMNS = 30_000  # It takes 9 kB for each column of a block, and beyond this saves little.

# float() accepts "1_000", and would misread 1.000 beside decimal commas. It must fail on both.
_FOR_FLOAT = {".": str.maketrans("_", "?"), ",": str.maketrans("_.,", "??.")}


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

    def read(self, cell: str, *rows: int) -> float:
        """What stands in these rows, by the full rules, keeping a record of anything unusual."""
        if rules.is_gap(cell):
            return math.nan
        number = rules.read_number(cell, self.mark)
        if number is None:
            self.words.update(dict.fromkeys(rows, cell))
            return math.nan
        if number[1]:
            self.units[number[1]] += len(rows)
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
    numbers: np.ndarray  # The memory behind the values, with a row for each numeric column.
    slots: dict[int, int]  # Which row that is, by the column's place.
    short: list[int] = field(default_factory=list)  # Rows with fewer cells than the header.
    long: dict[int, list[str]] = field(default_factory=dict)  # The surplus cells of a row.

    def take(self, places: Sequence[int], rows: np.ndarray, spared: Iterable[Column]) -> np.ndarray:
        """Move these columns into one matrix, in place if they fill most of the grid.

        Of the other columns, only the spared ones may be read afterwards.
        """
        slots = [self.slots.get(place, -1) for place in places]
        shape, size = (len(places), len(rows)), len(places) * len(rows)
        in_place = slots == sorted(slots) and slots[0] >= 0 and 2 * size > self.numbers.size
        taken = self.numbers.ravel()[:size].reshape(shape) if in_place else np.empty(shape)
        for column in spared:
            column.values = column.values.copy()
        for target, place in zip(taken, places, strict=True):
            values, self.columns[place].values = self.columns[place].values, np.empty(0)
            target[:] = values if len(rows) == len(values) else values[rows]
        return taken.T


def read_grid(source: Source, layout: Layout) -> Grid:
    """Read a large text file in blocks, and any other row by row, with the same result."""
    filler = _Filler(layout, source.lines - layout.start + 1)
    width = len(layout.names)
    in_bulk = source.lines * width >= BULK_CELLS and width <= BULK_COLUMNS
    if in_bulk and source.separator and layout.marks:
        from pca_explainer.tables.blocks import read_blocks

        for part in read_blocks(source, layout):
            if isinstance(part, list):
                filler.add_rows(part)
            else:
                filler.add_block(*part)
    else:
        filler.add_rows(dropwhile(lambda row: row[0] < layout.start, source.rows()))
    return filler.finish()


class _Filler:
    """Writes rows into a grid that has room for every line."""

    def __init__(self, layout: Layout, room: int) -> None:
        columns = [
            Column(name, layout.marks[place]) if place in layout.marks else Column(name, texts=[])
            for place, name in enumerate(layout.names)
        ]
        slots = {place: slot for slot, place in enumerate(layout.marks)}
        self._grid = Grid(columns, np.empty(room, np.int64), np.empty((len(slots), room)), slots)
        self._count = 0

    def finish(self) -> Grid:
        grid = self._grid
        grid.lines = grid.lines[: self._count]
        for place, slot in grid.slots.items():
            grid.columns[place].values = grid.numbers[slot, : self._count]
        return grid

    def _claim(self, lines: Sequence[int] | np.ndarray) -> slice:
        rows = slice(self._count, self._count + len(lines))
        if rows.stop > len(self._grid.lines):
            raise UserError("it grew while it was being read")
        self._grid.lines[rows], self._count = lines, rows.stop
        return rows

    def add_block(self, line: int, block: "Block") -> None:
        grid = self._grid
        rows = self._claim(line + block.starts)
        grid.numbers[[grid.slots[place] for place in block.places], rows] = block.numbers
        for place, cells in block.texts.items():
            if (texts := grid.columns[place].texts) is not None:
                texts += cells
            else:
                numbers = _read_down(grid.columns[place], cells, rows.start)
                grid.numbers[grid.slots[place], rows] = numbers

    def add_rows(self, rows: Iterable[Row]) -> None:
        grid, width = self._grid, len(self._grid.columns)
        numeric = [grid.columns[place] for place in grid.slots]
        texts = [(place, c.texts) for place, c in enumerate(grid.columns) if c.texts is not None]
        marks = {column.mark for column in numeric}
        lines, values = array("q"), array("d")
        for line, cells in rows:
            if not any(map(rules.clean if len(cells) == 1 else str.strip, cells)):
                continue
            row = self._count + len(lines)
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
                cells = [cells[place] for place in grid.slots]
            values.fromlist(_read_across(numeric, cells, marks, row))
        by_row = np.frombuffer(values).reshape(len(lines), len(numeric))
        grid.numbers[:, self._claim(lines)] = by_row.T


def _read_across(columns: list[Column], cells: list[str], marks: set[str], row: int) -> list[float]:
    if len(marks) == 1:
        plain = _for_float(cells, *marks)
    else:
        plain = [cell.translate(_FOR_FLOAT[c.mark]) for c, cell in zip(columns, cells, strict=True)]
    return _read_numbers(plain, lambda at: columns[at].read(cells[at], row))


def _read_down(column: Column, cells: list[str], first_row: int) -> list[float]:
    """Cells such as 12% repeat often, so each is read once."""
    rows: dict[str, list[int]] = defaultdict(list)
    for row, cell in enumerate(cells, first_row):
        rows[cell].append(row)
    different = list(rows)
    plain = _for_float(different, column.mark)
    numbers = _read_numbers(plain, lambda at: column.read(different[at], *rows[different[at]]))
    return list(map(dict(zip(different, numbers, strict=True)).__getitem__, cells))


def _for_float(cells: list[str], mark: str) -> list[str]:
    joined = "\n".join(cells)
    if mark == "." and "_" not in joined:
        return cells
    plain = joined.translate(_FOR_FLOAT[mark]).split("\n")
    return plain if len(plain) == len(cells) else [c.translate(_FOR_FLOAT[mark]) for c in cells]


def _read_numbers(plain: list[str], by_the_rules: Callable[[int], float]) -> list[float]:
    """Plain numbers go straight to float(), and only the rest through the full rules."""
    numbers: list[float] = []
    rest = iter(plain)
    while len(numbers) < len(plain):
        try:
            numbers.extend(map(float, rest))
        except ValueError:
            numbers.append(by_the_rules(len(numbers)))
    return numbers
