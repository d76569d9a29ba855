"""Chapter 2: ways out of too many dimensions."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen, Labels

QUERY = (2.6, 4.2)


@dataclass(frozen=True, eq=False)
class WaysOut(Frozen):
    """Two assumptions on nine points, then selection against extraction on the wine."""

    points: Array
    """Nine points."""
    labels: Labels
    """Their classes, counted from 0."""
    class_means: Array
    """The mean of each class."""
    class_spreads: Array
    """The standard deviation of each column within each class."""
    query: Array
    """A new point to classify."""
    bayes_class: int
    """Its class according to naive Bayes."""
    neighbour_class: int
    """The class of its nearest neighbour."""
    d: int
    """The number of columns in the wine table."""
    k: int
    """How many columns or components are kept."""
    stored_share: float
    """The share of the table's numbers that this keeps."""
    dropped: Labels
    """The wine columns, counted from 0, in the order that backward selection drops them."""
    step_accuracies: Array
    """The nearest-mean accuracy on the training rows at each step, from all columns."""
    selected: Labels
    """The columns that backward selection keeps, counted from 0."""
    selected_names: tuple[str, ...]
    """Their names."""
    selected_share: float
    """The share of the standardised variance in those columns."""
    extracted_share: float
    """The share in as many principal components."""
    full_accuracy: float
    """The nearest-mean accuracy on the test wines with every column."""
    selected_accuracy: float
    """The same with the selected columns."""
    extracted_accuracy: float
    """The same with the principal components."""
    hindsight_names: tuple[str, ...]
    """As many columns, chosen from all possible sets for their accuracy on the test wines."""
    hindsight_accuracy: float
    """That accuracy, which no selection can beat."""
    subsets: int
    """The number of ways to keep at least one of the wine's columns."""
    trials: int
    """How many smaller subsets backward selection scores on its way down."""
    train_rows: int
    """The number of training wines."""
    test_rows: int
    """The number of test wines."""
    weights: Array
    """The weight of each standardised column in the two components, as rows."""
    selected_values: Array
    """The training wines' standardised values in the selected columns."""
    extracted_values: Array
    """Their scores on the two components."""


@cache
def ways_out() -> WaysOut:
    """Work the example out."""
    nine = datasets.nine_points()
    _, groups = pm.by_class(nine.values, nine.codes)
    train, test = datasets.wine_split()
    recipe = datasets.wine_recipe()
    X, held_out = recipe.prepare(train.values), recipe.prepare(test.values)

    def on_training_rows(columns: list[int]) -> float:
        guesses = pm.nearest_mean(X[:, columns], train.codes, X[:, columns])
        return pm.accuracy(guesses, train.codes)

    def on_test_rows(known: Array, new: Array) -> float:
        return pm.accuracy(pm.nearest_mean(known, train.codes, new), test.codes)

    def tested(columns: list[int]) -> float:
        return on_test_rows(X[:, columns], held_out[:, columns])

    hindsight = max((list(each) for each in combinations(range(train.d), recipe.k)), key=tested)
    steps = pm.backward_selection(train.d, on_training_rows, recipe.k)
    kept = list(steps[-1].columns)
    return WaysOut(
        points=nine.values,
        labels=nine.codes,
        class_means=np.array([pm.mean_of(group) for group in groups]),
        class_spreads=np.array([pm.spread(group) for group in groups]),
        query=np.array(QUERY),
        bayes_class=pm.naive_bayes(nine.values, nine.codes, QUERY)[0],
        neighbour_class=pm.nearest_neighbour(nine.values, nine.codes, QUERY)[0],
        d=train.d,
        k=recipe.k,
        stored_share=recipe.k / train.d,
        dropped=np.array([min(set(a.columns) - set(b.columns)) for a, b in pairwise(steps)]),
        step_accuracies=np.array([step.score for step in steps]),
        selected=np.array(kept),
        selected_names=tuple(train.names[column] for column in kept),
        selected_share=X[:, kept].var(axis=0).sum() / X.var(axis=0).sum(),
        extracted_share=recipe.share,
        full_accuracy=on_test_rows(X, held_out),
        selected_accuracy=tested(kept),
        extracted_accuracy=on_test_rows(recipe.scores, recipe.test_scores),
        hindsight_names=tuple(train.names[column] for column in hindsight),
        hindsight_accuracy=tested(hindsight),
        subsets=2**train.d - 1,
        trials=sum(len(step.columns) for step in steps[:-1]),
        train_rows=train.n,
        test_rows=test.n,
        weights=recipe.W.T,
        selected_values=X[:, kept],
        extracted_values=recipe.scores,
    )
