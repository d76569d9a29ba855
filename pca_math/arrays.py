"""Array types, input checks and immutability, shared by every algorithm."""

from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pca_math.errors import DataError

Array: TypeAlias = NDArray[np.float64]
Labels: TypeAlias = NDArray[Any]
Numbers: TypeAlias = Any
"""A float when the argument is one vector, an array when it is a row of vectors."""

EPSILON = float(np.finfo(float).eps)


def floats(values: ArrayLike) -> Array:
    """The values in double precision, copied only if they are not already."""
    return np.asarray(values, dtype=float)


def as_rows(X: ArrayLike, *, at_least: int = 2) -> NDArray[Any]:
    """Check that X is a table of finite real numbers. A numeric array is not copied.

    >>> as_rows([[1, 2], [3, float("nan")]])
    Traceback (most recent call last):
    pca_math.errors.DataError: Row 2, column 2 is NaN (counting from 1): every value must be finite.
    """
    if np.ma.is_masked(X):
        X = np.ma.filled(np.ma.asarray(X, dtype=float), np.nan)
    try:
        table = np.asarray(X)
        if table.dtype.kind == "O":
            table = table.astype(float)
    except (TypeError, ValueError, OverflowError):
        raise DataError("The data must be rows of numbers, all of the same length.") from None
    if table.dtype.kind not in "biuf":
        raise DataError(f"The data must be real numbers, not {table.dtype.name}.")
    if table.ndim != 2 or table.shape[1] == 0:
        raise DataError(f"The data must have rows and columns, but its shape is {table.shape}.")
    if len(table) < at_least:
        raise DataError(f"At least {at_least} rows are needed, but the data has {len(table)}.")
    with np.errstate(all="ignore"):
        suspect = not np.isfinite(table.sum())  # one quick pass, with no temporary array
    if suspect and not (finite := np.isfinite(table)).all():
        row, column = np.unravel_index(finite.argmin(), table.shape)
        fault = "NaN" if np.isnan(table[row, column]) else "infinite"
        raise DataError(
            f"Row {row + 1}, column {column + 1} is {fault} (counting from 1): "
            "every value must be finite."
        )
    return table


def as_new_rows(X: ArrayLike, columns: int) -> NDArray[Any]:
    """Check one row, or a table of rows, against the number of columns that was fitted."""
    single = (
        np.asarray(X, dtype=object).ndim == 1 if isinstance(X, list | tuple) else np.ndim(X) == 1
    )
    rows = as_rows([X] if single else X, at_least=0)  # type: ignore[arg-type]
    if rows.shape[1] != columns:
        raise DataError(f"Expected {columns} columns, as in the fit, but got {rows.shape[1]}.")
    return rows[0] if single else rows


def as_labels(labels: ArrayLike, rows: int) -> Labels:
    """Check that there is one label for each row."""
    found = np.asarray(labels)
    if found.shape != (rows,):
        raise DataError(f"Expected one label for each of {rows} rows, but got shape {found.shape}.")
    if found.dtype.kind == "f" and np.isnan(found).any():
        raise DataError(f"The label of row {np.isnan(found).argmax() + 1} is NaN.")
    return found


def how_many(k: int | None, available: int) -> int:
    """Check a number of components to keep. None means all of them."""
    if k is None:
        return available
    if isinstance(k, bool) or not isinstance(k, Integral) or not 1 <= k <= available:
        raise DataError(f"k must be a whole number from 1 to {available}, not {k}.")
    return int(k)


def divisor(n: int, ddof: int) -> int:
    """What a sum of n squares is divided by: n for ddof=0, and n − 1 for ddof=1."""
    if not 0 <= ddof < n:
        raise DataError(f"ddof must be from 0 to {n - 1} for {n} rows, not {ddof}.")
    return n - ddof


def read_only(values: ArrayLike) -> NDArray[Any]:
    """An array that nobody can alter. It is a copy unless the values are read-only already."""
    if isinstance(values, np.ndarray) and values.flags.owndata and not values.flags.writeable:
        return values
    array = np.array(values, order="C")
    array.flags.writeable = False
    return array


@dataclass(frozen=True, eq=False)
class Frozen:
    """A dataclass whose arrays are read-only, and stay so when it is pickled."""

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if isinstance(value, np.ndarray):
                object.__setattr__(self, field.name, read_only(value))
            elif isinstance(value, np.generic):
                object.__setattr__(self, field.name, value.item())

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        # Fields only: equal objects give equal bytes, whatever they have cached.
        return type(self), tuple(getattr(self, field.name) for field in fields(self))
