"""Two columns of a user's table, as the cloud that the scenes draw."""

import sys
from pathlib import Path

from pca_explainer.errors import UserError
from pca_explainer.tables.reading import Choices, read_table
from pca_explainer.tables.rules import find_names
from pca_math import Cloud, DataError


def read_cloud(
    path: Path | str, columns: str, sheet: str | None = None, encoding: str | None = None
) -> Cloud:
    """The cloud in the two columns "A,B". Rows that are left out are reported on stderr."""
    reading = read_table(path, Choices(columns=columns, sheet=sheet, encoding=encoding))
    if (asked := len(find_names(columns, [*reading.names, *reading.left_out_columns]))) != 2:
        raise UserError(f"--columns needs exactly two columns, not {asked}")
    for line in (*reading.rows_report(), *reading.notes):
        print(line, file=sys.stderr)
    try:
        return Cloud.from_columns(reading.values, reading.names)
    except DataError as error:
        raise UserError(f"{Path(path).name}: {error}") from None
