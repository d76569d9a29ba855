"""The truth check of a `PointTable`, for the scenes that show one."""


def check_table(see, table, points, size):
    """Returns the rows that the table should hold."""
    rows = points[table.picks]
    for cell, value in zip(table.rows, rows.ravel(), strict=True):
        see.reads(cell, value)
    if see(table.marks):
        see.equal("marked points", table.marks.centres(), rows, size)
    return rows
