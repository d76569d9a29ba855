"""A table of measurements with named columns and, perhaps, a label for each row."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pca_math.arrays import Array, Frozen, Labels, as_labels, as_rows, floats, read_only
from pca_math.errors import DataError


@dataclass(frozen=True, eq=False)
class Table(Frozen):
    """An immutable table. A float array that is already read-only is kept without a copy.

    >>> table = Table([[1, 2], [3, 4], [5, 7]], ("a", "b"), labels=["y", "x", "y"])
    >>> table.n, table.d, table.classes, table.codes.tolist()
    (3, 2, ('x', 'y'), [1, 0, 1])
    """

    values: Array
    """n rows by d columns."""
    names: tuple[str, ...]
    """What each column is called."""
    labels: Labels | None = None
    """A class for each row, as numbers or text. PCA never sees them."""
    label_name: str = "class"
    """What the labels are called."""
    title: str = ""
    """What the table is called."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", floats(as_rows(self.values, at_least=1)))
        object.__setattr__(self, "names", tuple(self.names))
        if len(self.names) != self.d:
            raise DataError(f"The table has {self.d} columns but {len(self.names)} names.")
        if self.labels is not None:
            object.__setattr__(self, "labels", as_labels(self.labels, self.n))
        super().__post_init__()

    @property
    def n(self) -> int:
        """The number of rows."""
        return self.values.shape[0]

    @property
    def d(self) -> int:
        """The number of columns."""
        return self.values.shape[1]

    @cached_property
    def classes(self) -> tuple[str, ...]:
        """The distinct labels as text, in sorted order. There are none without labels."""
        return () if self.labels is None else tuple(str(name) for name in np.unique(self.labels))

    @cached_property
    def codes(self) -> NDArray[Any]:
        """Each row's position in `classes`, or 0 without labels."""
        if self.labels is None:
            return read_only(np.zeros(self.n, dtype=int))
        return read_only(np.unique(self.labels, return_inverse=True)[1])

    def take(self, rows: ArrayLike) -> "Table":
        """The table of just these rows."""
        rows = np.asarray(rows)
        labels = None if self.labels is None else self.labels[rows]
        return replace(self, values=self.values[rows], labels=labels)

    def split(self, test_share: float = 0.3, seed: int = 0) -> tuple["Table", "Table"]:
        """Training and test tables, with each class shared between them in proportion."""
        from sklearn.model_selection import train_test_split

        try:
            train, test = train_test_split(
                np.arange(self.n), test_size=test_share, stratify=self.labels, random_state=seed
            )
        except ValueError as error:
            raise DataError(f"The rows cannot be split: {' '.join(str(error).split())}") from None
        return self.take(train), self.take(test)
