"""What the page shows of a table: the recipe, and the parts of it that fit on a screen."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from pca_explainer.tables import Reading
from pca_explainer.tables.labels import BLANK, MOST_GROUPS
from pca_math import PCA, Array, DataError, Recipe, Table, correlation, fit

MOST_COLUMNS = 13
MOST_POINTS = 2_000
_RANGES = 5


@dataclass(frozen=True)
class Analysis:
    """The seven steps on a user's table."""

    reading: Reading
    title: str
    standardize: bool = True

    @cached_property
    def labels(self) -> list[str] | None:
        """Each row's label, as the file has it."""
        return self.reading.texts(self.reading.label) if self.reading.label else None

    @cached_property
    def row_names(self) -> list[str] | None:
        return self.reading.texts(self.reading.row_names) if self.reading.row_names else None

    @cached_property
    def recipe(self) -> Recipe:
        values, label = self.reading.values, self.reading.label
        values.flags.writeable = False  # so that the table need not copy it
        groups = np.array(few_groups(self.labels)) if self.labels else None
        table = Table(
            values, tuple(self.reading.names), groups, label.name if label else "", self.title
        )
        return Recipe(table, standardize=self.standardize)

    @property
    def pca(self) -> PCA:
        return self.recipe.pca

    @cached_property
    def otherwise(self) -> PCA | None:
        """The result with the opposite choice about standardising, if floating point holds it."""
        try:
            return fit(self.reading.values, standardize=not self.standardize)
        except DataError:
            return None

    @property
    def spreads(self) -> Array:
        """Each column's standard deviation."""
        standardised = self.pca if self.standardize else self.otherwise
        assert standardised is not None  # Data that fits unscaled also fits scaled.
        return standardised.scale

    @property
    def real_components(self) -> int:
        """How many components hold more than rounding error."""
        return int(np.count_nonzero(self.pca.ratios > 1e-26))

    @cached_property
    def leading(self) -> list[int]:
        """The columns that weigh most, taken in turn from each of the first two components."""
        rankings = [heaviest(weights, MOST_COLUMNS) for weights in self.recipe.W.T]
        in_turn = chain.from_iterable(zip(*rankings, strict=True))
        return list(dict.fromkeys(in_turn))[:MOST_COLUMNS]

    @property
    def shown(self) -> list[int]:
        """The columns to draw, in the order of the table."""
        return sorted(self.leading)

    @cached_property
    def correlations(self) -> Array:
        """The correlation matrix of the columns drawn. The rest of it is never formed."""
        return correlation(self.reading.values[:, self.shown])

    @cached_property
    def drawn(self) -> np.ndarray:
        """The rows to draw: all of them, or a seeded sample."""
        count = len(self.reading.values)
        return np.sort(np.random.default_rng(0).choice(count, min(count, MOST_POINTS), False))

    def row_name(self, row: int) -> str:
        """A row as its owner knows it, with its line if another row has the same name."""
        line = f"line {self.reading.lines[row]:,}"
        if self.row_names is None:
            return line
        name = self.row_names[row]
        if name.isdecimal() or name == BLANK:
            return line
        return name if self.row_names.count(name) == 1 else f"{name} ({line})"


def heaviest(weights: Array, most: int) -> list[int]:
    """The heaviest columns. Of those with half the top weight or more, the signs take turns."""
    sizes = np.abs(weights).round(12)
    order = np.argsort(-sizes, kind="stable")
    heavy = order[sizes[order] >= sizes.max() / 2]
    rising = weights[heavy] > 0
    turn = np.where(rising, rising.cumsum(), (~rising).cumsum())
    return [*heavy[np.argsort(turn, kind="stable")].tolist(), *order[len(heavy) :].tolist()][:most]


def few_groups(labels: list[str]) -> list[str]:
    """At most ten groups, one for each colour: ranges of numbers, or the commonest and the rest."""
    counts = Counter(labels)
    if len(counts) <= MOST_GROUPS:
        return labels
    try:
        ordered = sorted(counts.keys() - {BLANK}, key=float)
    except ValueError:
        groups = {name: name for name, _ in counts.most_common(MOST_GROUPS - 1)}
        return [groups.get(label, "(others)") for label in labels]
    groups = {}
    for part in np.array_split(ordered, _RANGES):
        groups |= dict.fromkeys(part.tolist(), f"{part[0]} to {part[-1]}")
    return [groups.get(label, BLANK) for label in labels]
