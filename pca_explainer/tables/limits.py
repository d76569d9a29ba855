"""How large a table may be. Each limit is checked before the work that it bounds."""

from pca_explainer.errors import UserError

ROWS = 5_000_000
COLUMNS = 100_000
CELLS = 120_000_000
SHORTER_SIDE = 3_000  # The work of a PCA grows with the square of the shorter side.
TEXT_BYTES = 2_500_000_000
WORKBOOK_BYTES = 1_000_000_000  # Once unzipped. A sheet is held in memory whole.


def check_bytes(size: int, limit: int) -> None:
    """Refuse a file that is too large to open."""
    if size > limit:
        raise UserError(f"it holds {size / 1e6:,.0f} MB, and the limit is {limit / 1e6:,.0f} MB")


def check_shape(rows: int, columns: int) -> None:
    """Refuse a table that is too large to read."""
    for count, limit, unit in (
        (rows, ROWS, "rows"),
        (columns, COLUMNS, "columns"),
        (rows * columns, CELLS, "cells"),
    ):
        if count > limit:
            raise UserError(f"it has {count:,} {unit}, and the limit is {limit:,}")


def check_work(rows: int, columns: int) -> None:
    """Refuse a table that is too large to analyse."""
    if min(rows, columns) > SHORTER_SIDE:
        raise UserError(
            f"it has {rows:,} rows and {columns:,} numeric columns, and the limit for the "
            f"smaller of the two is {SHORTER_SIDE:,}"
        )
