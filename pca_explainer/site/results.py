"""Results by name: the worked examples of `pca_math`, each field backed by a check."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pca_explainer.errors import UserError
from pca_explainer.site.page import Page
from pca_explainer.site.store import stored
from pca_math import formatting
from pca_math.examples import EXAMPLES


@cache
def example(topic: str) -> Any:
    """`EXAMPLES[topic]()`, from the cache."""
    return stored(EXAMPLES[topic], "example", topic)


@cache
def checks() -> list[Any]:
    """The outcome of every independent check, from the cache."""

    def run() -> list[Any]:
        from pca_explainer.checks import run_checks

        return list(run_checks())

    return stored(run, "checks")


@cache
def checked_names() -> frozenset[str]:
    def read() -> frozenset[str]:
        from pca_explainer import checks

        return frozenset(checks.checked_names())

    return stored(read, "checked names")


class Topic:
    """One worked example in a template. It gives out only the fields that have a check."""

    def __init__(self, topic: str, page: Page) -> None:
        self._topic, self._page = topic, page

    def __getattr__(self, field: str) -> Any:
        value = getattr(example(self._topic), field)
        name = f"{self._topic}.{field}"
        if name not in checked_names():
            raise UserError(f"{name} is quoted but has no check in pca_explainer/checks")
        self._page.quoted.add(name)
        return value


def topics(page: Page) -> dict[str, Topic]:
    return {topic: Topic(topic, page) for topic in EXAMPLES}


def matrix(values: ArrayLike, places: int = 2) -> str:
    """LaTeX for a matrix, its digits in line. A vector becomes a column."""
    array = np.asarray(values)
    rows = [[formatting.number(x, places) for x in row] for row in array.reshape(len(array), -1)]
    body = r" \\ ".join(" & ".join(row) for row in rows)
    return rf"\left[\begin{{array}}{{{'r' * len(rows[0])}}} {body} \end{{array}}\right]"


def _defined(format_: Callable[..., str], value: Any, *args: Any, **options: Any) -> str:
    str(value)  # A misspelt name raises here, by name, and not deep inside NumPy.
    return format_(value, *args, **options)


FILTERS = {
    format_.__name__: partial(_defined, format_)
    for format_ in (
        formatting.number,
        formatting.significant,
        formatting.percent,
        formatting.degrees,
        formatting.vector,
        formatting.count,
        matrix,
    )
}
