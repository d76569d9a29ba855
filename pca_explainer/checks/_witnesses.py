"""Other people's implementations, arranged for the checks to call."""

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA
from sklearn.metrics import roc_curve
from sklearn.model_selection import train_test_split
from sklearn.neighbors import NearestCentroid
from sklearn.preprocessing import StandardScaler

from pca_math import datasets

SKLEARN = "scikit-learn's PCA, with its full SVD solver"
CLOSED_FORM = "The quadratic formula for a 2×2 matrix, on NumPy's covariance"
ARITHMETIC = "Plain arithmetic"
CENTROID = "scikit-learn's NearestCentroid"


def full_pca(X: Any, k: float | None = None) -> PCA:
    """scikit-learn's PCA. Its default solver is not accurate far from the origin."""
    return PCA(k, svd_solver="full").fit(X)


def variances(pca: PCA) -> Any:
    """Its eigenvalues, dividing by n."""
    return pca.singular_values_**2 / pca.n_samples_


def signed(rows: Any) -> Any:
    """Each row with its largest entry made positive, the first of any that are tied."""
    return np.array([row * np.sign(row[np.abs(row).round(9).argmax()]) for row in rows])


def unit_rows(rows: Any) -> Any:
    """Each row over its length."""
    return rows / np.linalg.norm(rows, axis=-1, keepdims=True)


def heading(v: Any) -> float:
    """The angle of a vector in degrees, from 0 to 360."""
    return math.degrees(math.atan2(v[1], v[0])) % 360


def line_angle(u: Any, v: Any) -> float:
    """The angle between two lines in degrees, from the cosine rule."""
    return math.degrees(math.acos(abs(np.dot(u, v)) / math.hypot(*u) / math.hypot(*v)))


class Eigen2(NamedTuple):
    """A symmetric 2×2 matrix, solved with no linear algebra library."""

    matrix: Any
    values: Any
    vectors: Any
    angle: float
    """The angle of the first eigenvector's line, in degrees."""


def solve_2x2(matrix: Any) -> Eigen2:
    """The roots of λ² − (trace)λ + determinant, and the angle with tan 2θ = 2b/(a − c)."""
    (a, b), (_, c) = matrix
    root = math.hypot(a - c, 2 * b)
    theta = math.atan2(2 * b, a - c) / 2
    vectors = np.array([[math.cos(theta), math.sin(theta)], [-math.sin(theta), math.cos(theta)]])
    values = np.array([a + c + root, a + c - root]) / 2
    return Eigen2(np.array(matrix), values, signed(vectors), math.degrees(theta) % 180)


def solve_cloud(points: Any = None) -> Eigen2:
    """The closed form for a cloud's covariance: by default, the running cloud's."""
    points = datasets.running_cloud().points if points is None else points
    return solve_2x2(np.cov(np.transpose(points), bias=True))


def wave(solved: Eigen2, degrees: Any) -> Any:
    """V(θ) = a cos²θ + 2b cos θ sin θ + c sin²θ."""
    (a, b), (_, c) = solved.matrix
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return a * cos**2 + 2 * b * cos * sin + c * sin**2


def best_cut(scores: Any, labels: Any) -> float:
    """The best accuracy of one threshold, read off scikit-learn's ROC curve."""
    false_alarms, hits, _ = roc_curve(labels, scores, drop_intermediate=False)
    right = hits * np.mean(labels) + (1 - false_alarms) * (1 - np.mean(labels))
    return max(right.max(), 1 - right.min())


class Wine(NamedTuple):
    """The wine, split and standardised by scikit-learn alone."""

    raw: Any
    raw_test: Any
    labels: Any
    test_labels: Any
    scaler: StandardScaler
    train: Any
    test: Any

    def accuracy(self, train: Any, test: Any) -> float:
        """The nearest-mean accuracy on some reduction of the test rows."""
        return NearestCentroid().fit(train, self.labels).score(test, self.test_labels)

    def accuracy_after(self, reduction: Any) -> float:
        """The same after a fitted reduction of the standardised rows."""
        return self.accuracy(reduction.transform(self.train), reduction.transform(self.test))


@cache
def split_wine() -> Wine:
    """The stratified 70/30 split with seed 0."""
    X, y = load_wine(return_X_y=True)
    raw, raw_test, labels, test_labels = train_test_split(
        X, y, test_size=0.3, stratify=y, random_state=0
    )
    scaler = StandardScaler().fit(raw)
    return Wine(
        raw,
        raw_test,
        labels,
        test_labels,
        scaler,
        scaler.transform(raw),
        scaler.transform(raw_test),
    )
