"""Chapter 8: a variance worked out by hand."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np

import pca_math as pm
from pca_math.arrays import Array, Frozen

POINTS = ((1.0, 3.0), (3.0, 2.0), (3.5, -2.0))
E = (1.0, 0.0)
EXERCISE_E = (0.6, 0.8)


@dataclass(frozen=True, eq=False)
class ThreePoints(Frozen):
    """Three points on a direction that is no eigenvector."""

    points: Array
    """The three points."""
    e: Array
    """The unit vector that they are projected on."""
    mean: Array
    """The mean of the three points."""
    scores: Array
    """Their scores before centring."""
    mean_score: float
    """The mean of those scores."""
    centred_scores: Array
    """Their scores after centring."""
    squares: Array
    """The squares of the centred scores."""
    sum_of_squares: float
    """The sum of those squares."""
    variance: float
    """The variance of the three scores."""
    variance_fraction: str
    """That variance as a fraction."""
    covariance: Array
    """The covariance matrix of the three points."""
    image: Array
    """Σe for the three points, which does not lie along e."""
    image_length: float
    """The length of that Σe."""
    eigenvalues: Array
    """The eigenvalues of the three points' covariance."""
    centred: Array
    """The three points, centred."""
    exercise_e: Array
    """Another unit vector, for the reader to try."""
    exercise_scores: Array
    """The centred scores along it."""
    exercise_variance: float
    """The variance of those scores."""


@cache
def three_points() -> ThreePoints:
    """Work the example out."""
    scores, centred = pm.scores_along(POINTS, E), pm.scores_along(pm.centre(POINTS), E)
    variance, S = pm.projected_variance(POINTS, E), pm.covariance(POINTS)
    return ThreePoints(
        points=np.array(POINTS),
        e=np.array(E),
        mean=pm.mean_of(POINTS),
        scores=scores,
        mean_score=scores.mean(),
        centred_scores=centred,
        squares=centred**2,
        sum_of_squares=np.sum(centred**2),
        variance=variance,
        variance_fraction=str(Fraction(variance).limit_denominator(1000)),
        covariance=S,
        image=S @ E,
        image_length=pm.length(S @ E),
        eigenvalues=pm.fit(POINTS).eigenvalues,
        centred=pm.centre(POINTS),
        exercise_e=np.array(EXERCISE_E),
        exercise_scores=pm.scores_along(pm.centre(POINTS), EXERCISE_E),
        exercise_variance=pm.projected_variance(POINTS, EXERCISE_E),
    )
