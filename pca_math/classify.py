"""Very simple classifiers, to measure how much of a task survives a reduction."""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, Labels, as_labels, as_new_rows, as_rows, floats
from pca_math.errors import DataError
from pca_math.moments import mean_of, spread


def squared_distances(A: ArrayLike, B: ArrayLike) -> Array:
    """‖a − b‖² for each row a of A (down) and each row b of B (across).

    >>> squared_distances([[0, 0]], [[3, 4], [1, 0]])
    array([[25.,  1.]])
    """
    B = floats(as_rows(B, at_least=1))
    A = np.atleast_2d(floats(as_new_rows(A, B.shape[1])))
    total = np.zeros((len(A), len(B)))
    for a, b in zip(A.T, B.T, strict=True):
        total += np.subtract.outer(a, b) ** 2
    return total


def by_class(X: ArrayLike, labels: ArrayLike) -> tuple[Labels, list[Array]]:
    """The distinct labels in sorted order, and the rows that carry each.

    >>> classes, groups = by_class([[1], [5], [3]], ["a", "b", "a"])
    >>> classes.tolist(), [group.tolist() for group in groups]
    (['a', 'b'], [[[1.0], [3.0]], [[5.0]]])
    """
    X = floats(as_rows(X, at_least=1))
    classes, codes = np.unique(as_labels(labels, len(X)), return_inverse=True)
    return classes, [X[codes == code] for code in range(len(classes))]


def nearest_neighbour(X: ArrayLike, labels: ArrayLike, new: ArrayLike) -> Labels:
    """Smoothness: give each new row the label of the closest known row.

    >>> nearest_neighbour([[0], [10]], ["a", "b"], [[2], [7]]).tolist()
    ['a', 'b']
    """
    distances = squared_distances(new, X)
    return as_labels(labels, distances.shape[1])[distances.argmin(axis=1)]


def nearest_mean(X: ArrayLike, labels: ArrayLike, new: ArrayLike) -> Labels:
    """Give each new row the label of the class whose mean is closest.

    >>> nearest_mean([[0], [6], [10]], ["a", "a", "b"], [[7]]).tolist()
    ['b']
    """
    classes, groups = by_class(X, labels)
    return nearest_neighbour([mean_of(group) for group in groups], classes, new)


def naive_bayes(X: ArrayLike, labels: ArrayLike, new: ArrayLike) -> Labels:
    """Independence: within a class, treat each column as a bell curve of its own.

    >>> naive_bayes([[-1], [1], [0], [20]], ["a", "a", "b", "b"], [[0.5], [-9]]).tolist()
    ['a', 'b']
    """
    classes, groups = by_class(X, labels)
    new = np.atleast_2d(as_new_rows(new, groups[0].shape[1]))
    log_chances = []
    for name, group in zip(classes, groups, strict=True):
        widths = spread(group)
        if not widths.all():
            raise DataError(f"Column {widths.argmin() + 1} does not vary within class {name}.")
        per_column = -(((new - mean_of(group)) / widths) ** 2) / 2 - np.log(widths)
        log_chances.append(np.log(len(group)) + per_column.sum(axis=1))
    return classes[np.argmax(log_chances, axis=0)]


def accuracy(predicted: ArrayLike, labels: ArrayLike) -> float:
    """The share of predictions that are right.

    >>> accuracy([1, 1, 0, 0], [1, 1, 0, 1])
    0.75
    """
    return float(np.mean(np.asarray(predicted) == as_labels(labels, np.size(predicted))))


def threshold_accuracy(scores: ArrayLike, labels: ArrayLike) -> float:
    """The best accuracy with which one cut through the scores can part two classes.

    >>> threshold_accuracy([1, 2, 3, 4], ["a", "b", "a", "b"])
    0.75
    """
    classes, groups = by_class(floats(scores)[:, None], labels)
    if len(classes) != 2:
        raise DataError(f"One cut parts exactly 2 classes, but the labels have {len(classes)}.")
    first, second = (np.sort(group[:, 0]) for group in groups)
    cuts = np.concatenate([first, second])
    right = np.searchsorted(first, cuts) + len(second) - np.searchsorted(second, cuts)
    return float(max(right.max(), len(cuts) - right.min()) / len(cuts))
