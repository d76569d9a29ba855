"""Walk through PCA on your own table, as a small site or as JSON."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from pca_explainer.commands import options
from pca_explainer.errors import UserError

if TYPE_CHECKING:
    from pca_explainer.tables import Choices


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="your table: CSV, TSV or XLSX")
    add("--out", type=Path, metavar="DIR", help="default: the file's name, then -pca")
    add("--json", action="store_true", help="print the result and write nothing")
    add("--columns", metavar="A,B,...", help="use these columns (default: all measurements)")
    add("--skip", metavar="A,B,...", help="leave these columns out")
    add("--label", metavar="COLUMN", help="colour the points by this column")
    options.add_file_options(parser)
    add("--no-scale", action="store_true", help="centre the columns but keep their units")
    add("--no-video", action="store_true", help="leave out the seven-steps film")
    options.add_quality_option(parser, default="web")


def run(arguments: argparse.Namespace) -> None:
    from pca_explainer.tables import Choices
    from pca_math import DataError

    if arguments.json and arguments.out:
        raise UserError("--json writes no files, so it takes no --out")
    if arguments.out and arguments.out.suffix.lower() == ".html" and not arguments.out.is_dir():
        raise UserError(f"--out is the folder to write into, and {arguments.out} names a page")
    choices = Choices(
        arguments.columns, arguments.skip, arguments.label, arguments.sheet, arguments.encoding
    )
    try:
        (_print_json if arguments.json else _write_site)(arguments, choices)
    except DataError as error:
        raise UserError(f"{arguments.file.name}: {error}") from None


def _print_json(arguments: argparse.Namespace, choices: "Choices") -> None:
    from pca_explainer.explain.summary import as_json
    from pca_explainer.tables import read_table
    from pca_math import fit

    reading = read_table(arguments.file, choices)
    pca = fit(reading.values, standardize=not arguments.no_scale)
    for note in reading.notes:
        print(note, file=sys.stderr)
    sys.stdout.buffer.write(as_json(reading, pca, not arguments.no_scale))


def _write_site(arguments: argparse.Namespace, choices: "Choices") -> None:
    from pca_explainer.explain.page import write_site

    out = arguments.out or Path(f"{arguments.file.stem}-pca")
    quality = None if arguments.no_video else arguments.quality
    reading = write_site(arguments.file, choices, not arguments.no_scale, out, quality).reading
    rows, columns = reading.values.shape
    scaling = "centred" if arguments.no_scale else "standardised"
    used = f"Used {rows:,} rows and {columns:,} columns, {scaling}."
    for line in (used, *reading.columns_report(), *reading.rows_report(), *reading.notes):
        print(line, file=sys.stderr)
    print(out / "index.html")
