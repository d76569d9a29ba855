"""The quick way through a long text file: DuckDB, on every core."""

import csv
import glob
import re
from collections.abc import Sequence

import numpy as np

from pca_explainer.tables import rules
from pca_explainer.tables.layout import Layout
from pca_explainer.tables.sources import Row, Source, split_lines

_USUAL_GAPS = ["", "NA", "N/A", "n/a", "#N/A", "NULL", "null", "-", ".", "..", "?"]
_WORDS = re.compile(r"[:*#†]|[^\W\d]{2} +[^\W\d]{2}")  # No spelling of a number has these.
_FOOT_BYTES = 1 << 16
_FOOT_LINES = 50

Cells = np.ndarray | list[str]


def fetch_columns(source: Source, layout: Layout) -> tuple[list[Cells], list[Row]] | None:
    """Each column down to any footnotes, and the rows from there on.

    None unless every line above them is one full row of plain numbers, gaps and text.
    """
    if len(set(layout.marks.values())) != 1 or source.encoding != "utf_8_sig":
        return None
    try:
        foot = _foot(source, layout)
    except csv.Error:
        return None
    places = range(len(layout.names))
    if foot is None or (fetched := _fetch(source, layout, foot, places, _USUAL_GAPS)) is None:
        return None
    # DuckDB has one list of gaps for all columns, and "NA" in a text column must survive.
    if blanked := [p for p in places if p not in layout.marks and np.ma.is_masked(fetched[p])]:
        if (words := _fetch(source, layout, foot, blanked, [""])) is None:
            return None
        fetched |= words
    columns: list[Cells] = []
    for place in places:
        cells = fetched.pop(place)
        numeric = place in layout.marks
        columns.append(np.ma.filled(cells, np.nan) if numeric else np.ma.filled(cells, "").tolist())
    # DuckDB reads the typo "2_3" as 23, so every underscore must be in a name or in text.
    with source.path.open("rb") as file:
        underscores = sum(file.readline().count(b"_") for _ in range(layout.start - 1))
    texts = [cells for cells in columns if isinstance(cells, list)] + [cells for _, cells in foot]
    underscores += sum("".join(cells).count("_") for cells in texts)
    return (columns, foot) if underscores == source.underscores else None


def _foot(source: Source, layout: Layout) -> list[Row] | None:
    """The last rows, from the first that is not plain. None if that is the first one looked at."""
    with source.path.open("rb") as file:
        file.seek(max(0, source.path.stat().st_size - _FOOT_BYTES))
        lines = file.read().rstrip(b"\r\n").decode(errors="replace").split("\n")[1:]
    numbers = range(source.lines, layout.start - 1, -1)[:_FOOT_LINES]
    rows = [
        (number, next(split_lines([line], source.separator, strict=True), []))
        for number, line in zip(numbers, reversed(lines), strict=False)
    ][::-1]
    odd = next((at for at, row in enumerate(rows) if not _is_plain(row[1], layout)), len(rows))
    return rows[odd:] if odd else None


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


def _fetch(
    source: Source, layout: Layout, foot: list[Row], places: Sequence[int], gaps: list[str]
) -> dict[int, np.ndarray] | None:
    """These columns above the foot, if each line there gave one row."""
    import duckdb

    numeric = layout.marks.keys() & places
    kinds = {f"c{p}": "DOUBLE" if p in numeric else "VARCHAR" for p in range(len(layout.names))}
    offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    try:
        with duckdb.connect(config={**offline, "temp_directory": ""}) as database:
            database.execute("SET enable_progress_bar = false")
            table = database.read_csv(
                glob.escape(str(source.path.resolve())),
                auto_detect=False,
                header=False,
                skiprows=layout.start - 1,
                sep=source.separator,
                quotechar='"',
                escapechar='"',
                decimal=next(iter(layout.marks.values())),
                columns=kinds,
                na_values=gaps,
                ignore_errors=bool(foot),
                compression="none",
                hive_partitioning=False,
            )
            fetched = table.select(*(f"c{place}" for place in places)).fetchnumpy()
    except duckdb.Error:
        return None
    # DuckDB skips what it cannot read. The count shows whether that was only the footnotes.
    lines = source.lines + 1 - layout.start
    skipped = sum(_is_prose(cells, len(kinds), numeric) for _, cells in foot)
    if len(fetched[f"c{places[0]}"]) != lines - skipped:
        return None
    return {place: fetched[f"c{place}"][: lines - len(foot)] for place in places}


def _is_prose(cells: list[str], width: int, numeric: set[int]) -> bool:
    """Whether a line surely cannot be read as a row: it is short, or has words for a number."""
    return len(cells) < width or any(
        _WORDS.search(cells[place]) and not rules.is_gap(cells[place]) for place in numeric
    )
