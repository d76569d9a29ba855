"""The CSV files beside the page. A user's text in them is never run by a spreadsheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import orjson

from pca_explainer.explain.analysis import Analysis
from pca_math import Array

FILES = ("scores.csv", "loadings.csv", "variance.csv", "left-out.csv")
_FEWEST_COMPONENTS = 10
_BLOCK_VALUES = 500_000
# Where semicolons separate cells, a spreadsheet starts a new cell after each one.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")


def exported_components(analysis: Analysis) -> int:
    """Enough for 95%, and at least ten if there are ten."""
    pca = analysis.pca
    return min(max(pca.components_for(0.95), _FEWEST_COMPONENTS), len(pca.eigenvalues))


def write_exports(analysis: Analysis, folder: Path) -> None:
    """Write each of `FILES`."""
    reading, pca, k = analysis.reading, analysis.pca, exported_components(analysis)
    components = [f"PC{number}" for number in range(1, len(pca.eigenvalues) + 1)]
    named = [(reading.row_names, analysis.row_names), (reading.label, analysis.labels)]
    texts = [(column.name, cells) for column, cells in named if column and cells]
    step = _BLOCK_VALUES // len(reading.names) + 1
    scores = (
        line
        for start in range(0, len(reading.values), step)
        for line in _numbers(pca.transform(reading.values[start : start + step], k))
    )
    _write(
        folder / "scores.csv",
        ["line", *(name for name, _ in texts), *components[:k]],
        [map(str, reading.lines.tolist()), *(map(inert, cells) for _, cells in texts), scores],
    )
    _write(
        folder / "loadings.csv",
        ["column", *components[:k]],
        [map(inert, reading.names), _numbers(pca.loadings[:, :k])],
    )
    _write(
        folder / "variance.csv",
        ["component", "eigenvalue", "ratio", "cumulative"],
        [components, _numbers(np.column_stack([pca.eigenvalues, pca.ratios, pca.cumulative]))],
    )
    columns, rows = reading.left_out_columns, reading.left_out_rows
    _write(
        folder / "left-out.csv",
        ["column", "line", "reason"],
        [
            [*map(inert, columns), *[""] * len(rows)],
            [*[""] * len(columns), *map(str, rows)],
            map(inert, [*columns.values(), *rows.values()]),
        ],
    )


def inert(text: str) -> str:
    """A quoted cell, with an apostrophe before anything that a spreadsheet would calculate."""
    text = text if _NUMBER.fullmatch(text) else _FORMULA.sub(r"\1'", text)
    return '"' + text.replace('"', '""') + '"'


def _numbers(matrix: Array) -> Iterator[str]:
    # A JSON row is a CSV row in brackets, and orjson writes it ten times as fast as csv does.
    text = orjson.dumps(np.ascontiguousarray(matrix), option=orjson.OPT_SERIALIZE_NUMPY).decode()
    return iter(text[2:-2].split("],["))


def _write(path: Path, header: Sequence[str], parts: Sequence[Iterable[str]]) -> None:
    # Without the byte-order mark, Excel does not read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="\r\n") as file:
        file.write(",".join(map(inert, header)) + "\n")
        file.writelines(",".join(cells) + "\n" for cells in zip(*parts, strict=True))
