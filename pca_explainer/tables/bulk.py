"""The quick way through a long text file: DuckDB, on every core.

DuckDB is never allowed to skip a line. Whatever it might read differently goes row by row.
"""

import csv
import glob
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import numpy as np

from pca_explainer.tables.layout import Layout
from pca_explainer.tables.sources import Row, Source, count_suspects, split_lines

_USUAL_GAPS = ["", "NA", "N/A", "n/a", "#N/A", "NULL", "null", "-", ".", "..", "?"]
_FOOT_BYTES = 1 << 16
_FOOT_LINES = 50

Cells = np.ndarray | list[str]


def fetch_columns(source: Source, layout: Layout) -> tuple[list[Cells], list[Row]] | None:
    """Each column down to any footnotes, and the rows from there on.

    None unless every line above them is one full row of plain numbers, gaps and text.
    """
    import duckdb

    if len(set(layout.marks.values())) != 1 or source.encoding != "utf_8_sig":
        return None
    try:
        foot, foot_offset = _foot(source, layout)
        with _cut_at(source.path, foot_offset) as body:
            columns = _columns(body, source.separator, layout)
    except (csv.Error, duckdb.Error):
        return None
    if len(columns[0]) != source.lines + 1 - layout.start - len(foot) or _has_empty_row(columns):
        return None
    if source.separator == " " and any(map(_has_gap, columns)):
        return None  # DuckDB sees an empty cell between two spaces, where we see one separator.
    # Every suspect mark in the file must turn up outside the numbers that DuckDB read.
    with source.path.open(encoding=source.encoding) as file:
        texts = [list(islice(file, layout.start - 1)), *(cells for _, cells in foot)]
    texts += [cells for cells in columns if isinstance(cells, list)]
    suspects = sum(count_suspects("\n".join(cells).encode()) for cells in texts)
    return (columns, foot) if suspects == source.suspects else None


def _foot(source: Source, layout: Layout) -> tuple[list[Row], int | None]:
    """The last rows, from the first that is not plain, and the byte at which they start."""
    with source.path.open("rb") as file:
        start = file.seek(max(0, source.path.stat().st_size - _FOOT_BYTES))
        tail = file.read().rstrip(b"\r\n")
    numbers = range(source.lines, layout.start - 1, -1)[:_FOOT_LINES]
    rows: list[Row] = []
    count, foot_offset, offset = 0, None, start + len(tail) + 1
    for number, line in zip(numbers, reversed(tail.split(b"\n")[1:]), strict=False):
        cells = next(split_lines([line.decode()], source.separator, strict=True), [])
        rows.append((number, cells))
        offset -= len(line) + 1
        if not _is_plain(cells, layout):
            count, foot_offset = len(rows), offset
    return rows[:count][::-1], foot_offset


def _is_plain(cells: list[str], layout: Layout) -> bool:
    if len(cells) != len(layout.names) or not any(map(str.strip, cells)):
        return False
    try:
        for place, mark in layout.marks.items():
            if cells[place] not in _USUAL_GAPS:
                float(cells[place].replace(mark, "."))
    except ValueError:
        return False
    return True


@contextmanager
def _cut_at(path: Path, size: int | None) -> Iterator[Path]:
    """The file, or a private copy of its first bytes, since DuckDB cannot be told where to stop."""
    if size is None:
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copyfile(path, Path(folder, "body.csv"))
        os.truncate(copy, size)
        yield copy


def _columns(path: Path, separator: str, layout: Layout) -> list[Cells]:
    places = range(len(layout.names))
    fetched = _fetch(path, separator, layout, places, _USUAL_GAPS)
    # DuckDB has one list of gaps for all columns, and "NA" in a text column must survive.
    if blanked := [p for p in places if p not in layout.marks and np.ma.is_masked(fetched[p])]:
        fetched |= _fetch(path, separator, layout, blanked, [""])
    return [
        np.ma.filled(fetched.pop(place), np.nan)
        if place in layout.marks
        else np.ma.filled(fetched.pop(place), "").tolist()
        for place in places
    ]


def _fetch(
    path: Path, separator: str, layout: Layout, places: Sequence[int], gaps: list[str]
) -> dict[int, np.ndarray]:
    import duckdb

    numeric = layout.marks.keys() & places
    kinds = {f"c{p}": "DOUBLE" if p in numeric else "VARCHAR" for p in range(len(layout.names))}
    offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    with duckdb.connect(config={**offline, "temp_directory": ""}) as database:
        database.execute("SET enable_progress_bar = false")
        table = database.read_csv(
            glob.escape(str(path.resolve())),
            auto_detect=False,
            header=False,
            skiprows=layout.start - 1,
            sep=separator,
            quotechar='"',
            escapechar='"',
            decimal=next(iter(layout.marks.values())),
            columns=kinds,
            na_values=gaps,
            compression="none",
            hive_partitioning=False,
        )
        fetched = table.select(*(f"c{place}" for place in places)).fetchnumpy()
    return {place: fetched[f"c{place}"] for place in places}


def _has_gap(cells: Cells) -> bool:
    return "" in cells if isinstance(cells, list) else bool(np.isnan(cells).any())


def _has_empty_row(columns: list[Cells]) -> bool:
    """Such a row is skipped if it is blank and listed if it says NA, and here they look alike."""
    first, *others = (cells for cells in columns if isinstance(cells, np.ndarray))
    rows = np.flatnonzero(np.isnan(first))
    for numbers in others:
        rows = rows[np.isnan(numbers[rows])]
    texts = [cells for cells in columns if isinstance(cells, list)]
    return any(not any(cells[row].strip() for cells in texts) for row in rows.tolist())
