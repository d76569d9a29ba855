"""The quick way through a long text file: DuckDB, on every core."""

import glob

import numpy as np

from pca_explainer.tables.layout import Layout
from pca_explainer.tables.sources import Source

_USUAL_GAPS = ["", "NA", "N/A", "n/a", "#N/A", "NULL", "null", "-", ".", "..", "?"]


def fetch_columns(source: Source, layout: Layout) -> list[np.ndarray | list[str]] | None:
    """Each column, if every line is one full row of plain numbers, gaps and text. Else None."""
    if len(set(layout.marks.values())) != 1 or source.encoding != "utf_8_sig":
        return None
    places = range(len(layout.names))
    text = [place for place in places if place not in layout.marks]
    fetched = _fetch(source, layout, list(places), [""])
    if fetched is None:
        # DuckDB has one list of gaps for all columns, and "NA" in a text column must survive.
        numbers = _fetch(source, layout, list(layout.marks), _USUAL_GAPS)
        words = _fetch(source, layout, text, [""]) if numbers and text else {}
        if numbers is None or words is None:
            return None
        fetched = numbers | words
    if any(len(cells) != source.lines + 1 - layout.start for cells in fetched.values()):
        return None
    texts = {place: np.ma.filled(fetched[place], "").tolist() for place in text}
    # DuckDB reads the typo "2_3" as 23, so every underscore must be in a name or in text.
    with source.path.open("rb") as file:
        underscores = sum(file.readline().count(b"_") for _ in range(layout.start - 1))
    if source.underscores != underscores + sum("".join(t).count("_") for t in texts.values()):
        return None
    return [texts[p] if p in texts else np.ma.filled(fetched.pop(p), np.nan) for p in places]


def _fetch(
    source: Source, layout: Layout, places: list[int], gaps: list[str]
) -> dict[int, np.ndarray] | None:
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
                compression="none",
                hive_partitioning=False,
            )
            fetched = table.select(*(f"c{place}" for place in places)).fetchnumpy()
    except duckdb.Error:
        return None
    return {place: fetched[f"c{place}"] for place in places}
