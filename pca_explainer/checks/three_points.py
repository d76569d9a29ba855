"""Independent confirmation of `pca_math.examples.three_points`."""

import sympy

from pca_explainer.checks._claims import Claims, by, stated
from pca_math.examples.three_points import ThreePoints


def confirm(given: ThreePoints) -> Claims:
    yield stated("points", "e", "exercise_e")
    X, e = (sympy.Matrix(values).applyfunc(sympy.Rational) for values in (given.points, given.e))
    ones = sympy.ones(X.rows, 1)
    mean = ones.T * X / X.rows
    centred = X - ones * mean
    S = centred.T * centred / X.rows
    variance = e.dot(S * e)
    other = sympy.Matrix(given.exercise_e).applyfunc(sympy.Rational)
    yield by(
        "SymPy, in exact fractions",
        mean=list(mean),
        scores=list(X * e),
        mean_score=mean.dot(e),
        centred_scores=list(centred * e),
        squares=[score**2 for score in centred * e],
        sum_of_squares=X.rows * variance,
        variance=variance,
        variance_fraction=str(variance),
        covariance=S.tolist(),
        image=list(S * e),
        image_length=(S * e).norm(),
        eigenvalues=sorted(S.eigenvals(multiple=True), reverse=True),
        centred=centred.tolist(),
        exercise_scores=list(centred * other),
        exercise_variance=other.dot(S * other),
    )
