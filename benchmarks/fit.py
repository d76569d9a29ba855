"""`pca_math.fit` against scikit-learn's full solver on 200,000 × 50."""

import time
from collections.abc import Callable

import numpy as np
from sklearn.decomposition import PCA

import pca_math

SHAPE = (200_000, 50)
REPEATS = 5


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure() -> tuple[float, float]:
    """The best wall times, in seconds, of scikit-learn and of `fit`, taken in turns."""
    random = np.random.default_rng(0)
    X = random.standard_normal(SHAPE) @ random.standard_normal((SHAPE[1], SHAPE[1]))
    theirs = PCA(svd_solver="full")
    np.testing.assert_allclose(
        pca_math.fit(X, ddof=1).eigenvalues, theirs.fit(X).explained_variance_, rtol=1e-9
    )
    turns = [
        (_seconds(lambda: theirs.fit(X)), _seconds(lambda: pca_math.fit(X))) for _ in range(REPEATS)
    ]
    return min(turn[0] for turn in turns), min(turn[1] for turn in turns)


if __name__ == "__main__":
    baseline, ours = measure()
    print(f"scikit-learn {baseline:.3f} s, pca_math.fit {ours:.3f} s: {baseline / ours:.1f}×")
