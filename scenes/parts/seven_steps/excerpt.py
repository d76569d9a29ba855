"""The part of a table that fits on the screen: its first columns and a sample of its rows."""

import numpy as np

from pca_math import Array, Recipe, Table
from pca_math.arrays import Labels
from pca_math.formatting import count
from scenes.parts.frame import SMALL, STAGE
from scenes.parts.text import Text, fitted

MOST_COLUMNS, MOST_ROWS, MOST_COLOURS = 13, 200, 6


class Excerpt:
    """Which rows, columns and classes of a recipe are drawn, and the words that own up to it."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe, train = recipe, recipe.train
        self.tables = [train] if recipe.test is None else [train, recipe.test]
        self.total = sum(table.n for table in self.tables)
        self.columns = min(train.d, MOST_COLUMNS)
        self.components = min(len(recipe.pca.eigenvalues), MOST_COLUMNS)
        self.picks = [self._sample(table) for table in self.tables]
        self.drawn = sum(map(len, self.picks))
        self.rows = train.values[self.picks[0]]
        commonest = np.argsort(-np.bincount(train.codes), kind="stable")[:MOST_COLOURS]
        self.classes = [train.classes[code] for code in sorted(commonest) if train.classes]
        self.codes = [self._codes(*pair) for pair in zip(self.tables, self.picks, strict=True)]
        self.palette: list[str | int] = [*range(len(self.classes))]
        self.palette.append("muted" if self.classes else "data")

    def _sample(self, table: Table) -> Labels:
        size = min(table.n, max(1, MOST_ROWS * table.n // self.total))
        return np.sort(np.random.default_rng(0).choice(table.n, size, replace=False))

    def _codes(self, table: Table, picks: Labels) -> Labels:
        known = {name: code for code, name in enumerate(self.classes)}
        names = [table.classes[code] if table.classes else None for code in table.codes[picks]]
        return np.array([known.get(name, len(known)) for name in names])

    def omissions(self) -> list[str]:
        """What is drawn, wherever that is less than there is."""
        d = self.recipe.train.d
        rows = [f"{self.drawn} of {count(self.total)} rows"] * (self.drawn < self.total)
        return rows + [f"the first {self.columns} of {count(d)} columns"] * (self.columns < d)

    def legend(self, y: float) -> Text:
        """The name of the labels, and of each class in its colour, across the screen."""
        if not self.classes:
            return Text("")
        others = ["$circle.filled$ others"] * any(len(self.classes) in c for c in self.codes)
        # Only the longest names are cut, and only as far as the whole line needs.
        for room in np.geomspace(5, 0.6, 16):
            entries = [f"{fitted(self.recipe.train.label_name, room)}:"] + [
                f"#group({code}, [$circle.filled$ {fitted(name, room)}])"
                for code, name in enumerate(self.classes)
            ]
            legend = Text(" #h(0.3em) ".join(entries + others), (0, y), "muted", SMALL)
            if legend.bounds().width < STAGE.width - 0.2:
                break
        return legend

    def running_scores(self, rows: Array) -> Array:
        """For each row, its first two scores as they add up, one drawn column at a time.

        The columns that are not drawn come as one last step.
        """
        W = padded(self.recipe.W)
        terms = self.recipe.prepare(rows)[:, : self.columns, None] * W[: self.columns]
        steps = [np.zeros((len(rows), 1, 2)), terms.cumsum(axis=1)]
        if self.columns < len(W):
            steps.append(padded(self.recipe.project(rows))[:, None])
        return np.concatenate(steps, axis=1)


def padded(scores: Array) -> Array:
    """The first two columns, with zeros for a second that is missing."""
    return np.c_[scores, np.zeros(len(scores))][:, :2]
