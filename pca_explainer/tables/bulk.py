"""One block of a long text file, parsed by Arrow, which lets other threads run meanwhile.

Arrow is never allowed to skip a line. A block that it might read differently is declined.
"""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from pyarrow import csv

from pca_explainer.tables.layout import Layout

_USUAL_GAPS = ["NA", "N/A", "n/a", "#N/A", "nan", "NaN", "NULL", "null", "-", ".", "..", "?"]
_SPACED_QUOTE = re.compile('\n +"')


@dataclass(frozen=True)
class Block:
    """Consecutive lines that are each one full row."""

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
        # Arrow sees an empty cell between two spaces, where we see one separator.
        self._gaps = _USUAL_GAPS if separator == " " else ["", *_USUAL_GAPS]
        self._usual = self._conversion(self._numeric, pa.float64())

    def parse(self, data: pa.Buffer, lines: int) -> Block | None:
        """The block's columns, or None if it has to be read row by row."""
        try:
            places, batch = self._typed(data)
        except pa.ArrowInvalid:
            return None
        if not places or len(batch) != lines:
            return None
        plain = batch.select(places)
        numbers = np.asarray(plain.to_tensor(null_to_nan=True, row_major=False)).T
        others = sorted(set(range(len(self._names))) - set(places))
        block = Block(places, numbers, {p: batch.column(p).to_pylist() for p in others})
        return None if _has_odd_gaps(block, plain) or self._has_odd_text(block) else block

    def _typed(self, data: pa.Buffer) -> tuple[list[int], pa.RecordBatch]:
        """A column with anything but plain numbers stays text, and the others keep their speed."""
        try:
            return self._numeric, self._read(data, self._usual)
        except pa.ArrowInvalid:
            # The guess is used for nothing else, as Arrow would take 0x1F for a whole number.
            guessed = self._read(data, self._conversion(self._numeric, None)).schema.types
        places = [p for p in self._numeric if guessed[p] in (pa.float64(), pa.int64(), pa.null())]
        return places, self._read(data, self._conversion(places, pa.float64()))

    def _conversion(self, places: list[int], kind: pa.DataType | None) -> csv.ConvertOptions:
        kinds = dict.fromkeys(self._names, pa.string()) | {self._names[p]: kind for p in places}
        return csv.ConvertOptions(
            column_types={name: kind for name, kind in kinds.items() if kind is not None},
            null_values=self._gaps,
            decimal_point=self._mark,
        )

    def _read(self, data: pa.Buffer, conversion: csv.ConvertOptions) -> pa.RecordBatch:
        table = csv.read_csv(
            data,
            csv.ReadOptions(use_threads=False, block_size=len(data) + 1, column_names=self._names),
            csv.ParseOptions(
                delimiter=self._separator, newlines_in_values=True, ignore_empty_lines=False
            ),
            conversion,
        )
        return table.combine_chunks().to_batches()[0]

    def _has_odd_text(self, block: Block) -> bool:
        """A cell that runs on into the next block, or one with spaces that Arrow does not skip."""
        columns = block.texts.values()
        if any(cells[-1].endswith(("\n", "\r")) for cells in columns):
            return True
        if self._separator == " ":
            return any("" in cells for cells in columns)
        return any(_SPACED_QUOTE.search("\n".join(["", *c])) for c in columns)


def _has_odd_gaps(block: Block, plain: pa.RecordBatch) -> bool:
    """A typo such as nan(1), or an empty row, which is skipped if blank but listed if NA."""
    gaps = np.isnan(block.numbers)
    count = np.count_nonzero(gaps)
    if count and count != sum(column.null_count for column in plain.columns):
        return True
    empty = np.flatnonzero(gaps.all(axis=0)).tolist() if count else []
    return any(not any(cells[row].strip() for cells in block.texts.values()) for row in empty)
