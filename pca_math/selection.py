"""Selection: keep some of the original columns and discard the rest."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from pca_math.arrays import how_many


class Subset(NamedTuple):
    """Some columns, counted from 0, and how well they do."""

    columns: tuple[int, ...]
    score: float


def backward_selection(d: int, score: Callable[[list[int]], float], k: int = 1) -> list[Subset]:
    """Sequential backward selection: from d columns, keep dropping the one that is missed least.

    `score` says how well a list of columns does, higher being better. The result runs from all
    d columns down to k. Of equally dispensable columns, the last is dropped.

    >>> worth = [5, 1, 3]
    >>> steps = backward_selection(3, lambda columns: sum(worth[c] for c in columns))
    >>> [step.columns for step in steps]
    [(0, 1, 2), (0, 2), (0,)]
    """
    steps = [Subset(tuple(range(d)), score(list(range(d))))]
    for size in reversed(range(how_many(k, d), d)):
        choices = [
            Subset(kept, score(list(kept))) for kept in combinations(steps[-1].columns, size)
        ]
        steps.append(max(choices, key=lambda choice: choice.score))
    return steps
