"""Results by name: the worked examples of `pca_math`, each field backed by a check."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pca_explainer.checks import Outcome, run_checks
from pca_explainer.errors import UserError
from pca_explainer.site.store import stored
from pca_math import formatting
from pca_math.examples import EXAMPLES


@cache
def example(topic: str) -> Any:
    """`EXAMPLES[topic]()`, from the cache."""
    return stored(EXAMPLES[topic], "example", topic)


@cache
def checks(topic: str) -> list[Outcome]:
    """The outcomes of a topic's independent checks, from the cache. A failure stops the build."""
    outcomes = stored(lambda: run_checks([topic]), "checks", topic)
    if failed := next((outcome for outcome in outcomes if not outcome.passed), None):
        raise UserError(
            f"the check of {failed.name} failed: it differs by {failed.difference:.2g} from "
            f"“{failed.method}”, and {failed.tolerance:g} is allowed"
        )
    return outcomes


class Topic:
    """One worked example in a template. It gives out only the fields that have a check."""

    def __init__(self, topic: str) -> None:
        self._topic = topic

    def __getattr__(self, field: str) -> Any:
        value = getattr(example(self._topic), field)
        name = f"{self._topic}.{field}"
        if not any(outcome.name == name for outcome in checks(self._topic)):
            raise UserError(f"{name} is quoted but has no check in pca_explainer/checks")
        return value


TOPICS = {topic: Topic(topic) for topic in EXAMPLES}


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
