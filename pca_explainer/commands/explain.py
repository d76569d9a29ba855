"""Walk through PCA on your own table, as a small site or as JSON."""

import argparse
import io
import sys
from pathlib import Path

from pca_explainer.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="your table: CSV, TSV or XLSX")
    add("--json", action="store_true", help="print the result and write nothing")
    add("--columns", metavar="A,B,...", help="use these columns (default: all measurements)")
    add("--skip", metavar="A,B,...", help="leave these columns out")
    add("--label", metavar="COLUMN", help="colour the points by this column")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--encoding", type=_encoding, metavar="NAME", help="for text that is not Unicode: gbk…")
    add("--no-scale", action="store_true", help="centre the columns but keep their units")


def _encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"there is no text encoding {name!r}") from None
    return name


def run(arguments: argparse.Namespace) -> None:
    from pca_explainer.explain.summary import as_json
    from pca_explainer.tables import Choices, read_table
    from pca_math import DataError, fit

    choices = Choices(
        arguments.columns, arguments.skip, arguments.label, arguments.sheet, arguments.encoding
    )
    standardize = not arguments.no_scale
    try:
        reading = read_table(arguments.file, choices)
        for note in reading.notes:
            print(note, file=sys.stderr)
        pca = fit(reading.values, standardize=standardize)
        sys.stdout.buffer.write(as_json(reading, pca, standardize))
    except DataError as error:
        raise UserError(f"{arguments.file.name}: {error}") from None
