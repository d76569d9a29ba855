"""One block of a long text file, parsed by Arrow, which lets other threads run meanwhile.

Arrow is never allowed to skip a line. A block that it might read differently is declined.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import compress

import numpy as np
import pyarrow as pa
from pyarrow import csv

from pca_explainer.errors import UserError
from pca_explainer.tables.layout import Layout
from pca_explainer.tables.sources import numbered_rows

_USUAL_GAPS = ["NA", "N/A", "n/a", "#N/A", "nan", "NaN", "NULL", "null", "-", ".", "..", "?"]
_SPACED_QUOTE = re.compile('\n +"')


@dataclass(frozen=True)
class Block:
    """Full rows from a run of lines."""

    starts: np.ndarray  # The line on which each row starts, counted from 0 in the block.
    places: list[int]  # The columns that hold only plain numbers and gaps here.
    numbers: np.ndarray  # A row for each of those columns.
    texts: dict[int, list[str]]  # Every other column.


class BlockParser:
    """Parses any block of one file. Threads may share it."""

    def __init__(self, separator: str, layout: Layout) -> None:
        self._separator = separator
        self._names = [str(place) for place in range(len(layout.names))]
        self._mark = Counter(layout.marks.values()).most_common(1)[0][0]
        self._numeric = [place for place, mark in layout.marks.items() if mark == self._mark]
        self._lapses: Counter[int] = Counter()  # How many blocks had words in each of those.
        # Arrow sees an empty cell between two spaces, where we see one separator.
        self._gaps = _USUAL_GAPS if separator == " " else ["", *_USUAL_GAPS]

    def parse(self, data: pa.Buffer, lines: int) -> Block | None:
        """The rows in so many lines of UTF-8, or None if they have to be read one by one."""
        try:
            places, batch = self._typed(data)
        except pa.ArrowInvalid:
            return None
        others = sorted(set(range(len(self._names))) - set(places))
        texts = {place: batch.column(place).to_pylist() for place in others}
        if not places or any(map(self._is_odd, texts.values())):
            return None
        plain = batch.select(places)
        numbers = np.asarray(plain.to_tensor(null_to_nan=True, row_major=False)).T
        gaps = np.isnan(numbers)
        if gaps.any() and gaps.sum() != sum(column.null_count for column in plain.columns):
            return None  # Arrow takes a typo such as nan(1) for a number.
        starts = np.arange(lines) if len(batch) == lines else self._starts(data, texts, len(batch))
        if starts is None:
            return None
        return self._without_blanks(Block(starts, places, numbers, texts), data, gaps.all(axis=0))

    def _typed(self, data: pa.Buffer) -> tuple[list[int], pa.RecordBatch]:
        """A column with anything but plain numbers stays text, and the others keep their speed."""
        hoped = [place for place in self._numeric if self._lapses.get(place, 0) < 3]
        try:
            return hoped, self._read(data, hoped, pa.float64())
        except pa.ArrowInvalid:
            # The guess is used for nothing else, as Arrow would take 0x1F for a whole number.
            guessed = self._read(data, hoped, None).schema.types
        places = [p for p in hoped if guessed[p] in (pa.float64(), pa.int64(), pa.null())]
        self._lapses.update(set(hoped) - set(places))
        return places, self._read(data, places, pa.float64())

    def _read(self, data: pa.Buffer, places: list[int], kind: pa.DataType | None) -> pa.RecordBatch:
        """These columns as one kind, or as Arrow sees fit, and the rest as text."""
        kinds = dict.fromkeys(self._names, pa.string()) | {self._names[p]: kind for p in places}
        table = csv.read_csv(
            data,
            csv.ReadOptions(use_threads=False, block_size=len(data) + 1, column_names=self._names),
            csv.ParseOptions(
                delimiter=self._separator, newlines_in_values=True, ignore_empty_lines=False
            ),
            csv.ConvertOptions(
                column_types={name: kind for name, kind in kinds.items() if kind is not None},
                null_values=self._gaps,
                decimal_point=self._mark,
            ),
        )
        return table.combine_chunks().to_batches()[0]

    def _is_odd(self, cells: list[str]) -> bool:
        """A cell may run on into the next block, or follow spaces, which Arrow does not skip."""
        return (
            cells[-1].endswith(("\n", "\r"))
            or (self._separator == " " and "" in cells)
            or _SPACED_QUOTE.search("\n".join(["", *cells])) is not None
        )

    def _starts(self, data: pa.Buffer, texts: dict[int, list[str]], rows: int) -> np.ndarray | None:
        """Where rows start when some take several lines. The row reader has to agree on those."""
        lines, spans = data.to_pybytes().splitlines(keepends=True), np.ones(rows, dtype=int)
        for cells in texts.values():
            for row in [row for row, cell in enumerate(cells) if "\n" in cell or "\r" in cell]:
                spans[row] += len(f"{cells[row]}.".encode().splitlines()) - 1
        starts = np.cumsum(spans) - spans
        long = list(map(bytes.decode, compress(lines, np.repeat(spans > 1, spans).tolist())))
        try:
            agreed = len(list(numbered_rows(long, self._separator, 1))) == np.sum(spans > 1)
        except UserError:
            return None
        return starts if agreed and spans.sum() == len(lines) else None

    def _without_blanks(self, block: Block, data: pa.Buffer, empty: np.ndarray) -> Block:
        """A row of gaps is skipped if blank and listed if it says NA. Its line tells which."""
        if not empty.any():
            return block
        lines, kept = data.to_pybytes().splitlines(), ~empty
        unsaid = str.maketrans("", "", self._separator + '"')
        for row, start in zip(np.flatnonzero(empty), block.starts[empty].tolist(), strict=True):
            if line := lines[start]:
                said = [line.decode().translate(unsaid), *(c[row] for c in block.texts.values())]
                kept[row] = any(map(str.strip, said))
        texts = {place: list(compress(c, kept.tolist())) for place, c in block.texts.items()}
        return Block(block.starts[kept], block.places, block.numbers[:, kept], texts)
