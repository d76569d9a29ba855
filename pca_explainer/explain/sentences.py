"""Plain sentences about a user's components. Each is chosen by the numbers, so it stays true."""

from dataclasses import dataclass

import numpy as np

from pca_explainer.explain.analysis import Analysis, heaviest
from pca_explainer.tables.rules import listing, quote
from pca_math import PCA, Array
from pca_math.formatting import count, number, percent

_MOST_NAMED = 6
_NEAR_TIE = 0.9


@dataclass(frozen=True)
class Description:
    """One component in words."""

    name: str
    share: str
    mix: str
    ends: str
    caution: str


def describe_components(analysis: Analysis) -> list[Description]:
    """The leading components: those that reach 90%, but at least two and at most four."""
    pca = analysis.pca
    size = min(max(pca.components_for(0.9), 2), 4, analysis.real_components)
    scores = pca.transform(analysis.reading.values, size)
    return [
        Description(
            f"PC{at + 1}",
            percent(pca.ratios[at]),
            mixture(pca.components[at], analysis.reading.names),
            f"The highest score belongs to {analysis.row_name(int(scores[:, at].argmax()))}, "
            f"and the lowest to {analysis.row_name(int(scores[:, at].argmin()))}.",
            _near_tie(pca, at),
        )
        for at in range(size)
    ]


def mixture(weights: Array, names: list[str]) -> str:
    """What a component mixes: the columns with at least half the weight of its heaviest."""
    sizes = np.abs(weights).round(12)
    heavy = [at for at in heaviest(weights, _MOST_NAMED) if sizes[at] >= sizes.max() / 2]
    up = listing([names[at] for at in heavy if weights[at] > 0])
    down = listing([names[at] for at in heavy if weights[at] < 0])
    held = float(np.sum(weights[heavy] ** 2))
    moves = f"the score rises with {up}" + (f", and falls with {down}" if down else "")
    if held < 0.6:
        level = " All its weights are positive, so it acts as an overall level." * all(weights > 0)
        return f"It is spread over many columns.{level} Among the heaviest, {moves}."
    if len(heavy) == 1:
        return f"It is {'almost entirely' if held > 0.95 else 'mostly'} {up}."
    most = "" if len(heavy) == len(names) else " mostly"
    return f"It is{most} a {'contrast' if down else 'blend'}: {moves}."


def _near_tie(pca: PCA, at: int) -> str:
    values = pca.eigenvalues
    for other in (at + 1, at - 1):
        if 0 <= other < len(values) and values[max(at, other)] > _NEAR_TIE * values[min(at, other)]:
            return (
                f"PC{other + 1} holds nearly the same variance, so a slightly different sample "
                "could swap or blend the two. Read them together."
            )
    return ""


def scaling_effect(analysis: Analysis) -> str:
    """What standardising changed, or would change."""
    if analysis.otherwise is None:
        return "In their own units, the columns’ variances are beyond the range of floating point."
    pair = analysis.pca, analysis.otherwise
    scaled, unscaled = pair if analysis.standardize else pair[::-1]
    own, level = (_first_component(pca, analysis.reading.names) for pca in (unscaled, scaled))
    return f"In the columns’ own units, {own}. Standardised, {level}."


def _first_component(pca: PCA, names: list[str]) -> str:
    top = int(np.abs(pca.components[0]).round(12).argmax())
    return (
        f"PC1 holds {percent(pca.ratios[0])} of the variance, and its heaviest column, "
        f"{quote(names[top])}, has weight {number(pca.components[0, top])}"
    )


def strongest_pair(analysis: Analysis) -> str:
    """The two columns, among those drawn, that are most alike or most opposed."""
    matrix = analysis.correlations
    rows, columns = np.triu_indices(len(matrix), 1)
    at = np.abs(matrix[rows, columns]).argmax()
    pair = listing([analysis.reading.names[analysis.shown[i]] for i in (rows[at], columns[at])])
    value = matrix[rows[at], columns[at]]
    if abs(value) < 0.3:
        meaning = "which is weak, so these columns repeat little of each other"
    else:
        meaning = f"so when one is high the other tends to be {'high' if value > 0 else 'low'}"
    return f"The strongest correlation here is between {pair}: {number(value)}, {meaning}."


def counted(size: int, noun: str) -> str:
    """A count and its noun: 1 row, 2 rows."""
    return f"{count(size)} {noun}{'' if size == 1 else 's'}"
