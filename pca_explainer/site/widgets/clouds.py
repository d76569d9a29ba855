"""Data for the figures about clouds of points. Each function is named after its figure."""

from typing import Any

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.examples.lagrange import GRADIENT
from pca_math.examples.turning import GENTLE_MATRIX, STARTS

WHOLE_DEGREES = pm.direction(np.arange(361))


def turn_the_line() -> dict[str, Any]:
    cloud = datasets.running_cloud()
    return {
        "points": cloud.centred,
        "radius": cloud.radius,
        "stops": _eigenvector_angles(cloud.covariance),
        "total": cloud.pca.eigenvalues.sum(),
    }


def drag_the_points() -> dict[str, Any]:
    """Few enough points that one of them matters, taken from the film on regression."""
    many = datasets.noisier_cloud().centred
    few = pm.centre(many[::7])
    pca = pm.fit(few)
    reach = 1.4 * np.abs(many).max()
    presets = {
        "few": few,
        "outlier": np.vstack([few, 0.92 * reach * np.array([-1, 1])]),
        "round": reach / 3 * pm.whiten(pca, few) @ pca.components,
        "many": many,
    }
    return {"presets": presets, "reach": reach}


def multiply_an_arrow() -> dict[str, Any]:
    cloud = datasets.running_cloud()
    matrices = [
        {"S": S, "components": pm.sorted_eigenpairs(S)[1], "stops": _eigenvector_angles(S)}
        for S in (cloud.covariance, np.array(GENTLE_MATRIX))
    ]
    return {"points": cloud.centred.round(3), "matrices": matrices, "start": STARTS[0]}


def trace_the_variance() -> dict[str, Any]:
    cloud = datasets.running_cloud()
    return turn_the_line() | {
        "variances": np.round(pm.projected_variance(cloud.points, WHOLE_DEGREES), 3),
        "extremes": cloud.pca.eigenvalues,
    }


def walk_the_constraint() -> dict[str, Any]:
    cloud = datasets.running_cloud()
    S = cloud.covariance

    def problem(found: tuple[pm.StationaryPoint, ...], values: Any, levels: Any) -> dict[str, Any]:
        return {
            "stops": [each.angle for each in found],
            "multipliers": [each.multiplier for each in found],
            "peaks": len(found) // 2,
            "values": np.round(values, 3),
            "levels": levels,
        }

    linear = problem(pm.linear_on_circle(GRADIENT), WHOLE_DEGREES @ GRADIENT, np.arange(-6, 7))
    levels = cloud.pca.eigenvalues[0] * np.arange(1, 8) / 2
    quadratic = problem(pm.quadratic_on_circle(S), pm.quadratic_form(S, WHOLE_DEGREES), levels)
    return {
        "gradient": GRADIENT,
        "S": S,
        "components": cloud.pca.components,
        "problems": [linear, quadratic],
    }


def orbit_the_sheet() -> dict[str, Any]:
    """The sheet, and two places for the camera: yaw, pitch and, to face the sheet, roll."""
    X = datasets.sheet().values
    pca = pm.fit(X)
    first, second, _ = pca.components
    normal = np.cross(first, second)
    yaw, pitch = _yaw_and_pitch(normal)
    level = np.append(pm.direction(yaw + 90), 0)
    roll = np.degrees(np.arctan2(first @ np.cross(normal, level), first @ level))
    points = pm.centre(X).round(3)
    return {
        "points": points,
        "components": pca.components,
        "corner": np.abs(points).max(axis=0),
        "halfSides": np.abs(pca.transform(X, 2)).max(axis=0) + 3,
        "total": pm.covariance(points).trace(),
        "edgeOn": _yaw_and_pitch(second * np.sign(second[2])),
        "faceOn": [yaw, pitch, roll],
    }


def _yaw_and_pitch(towards_viewer: pm.Array) -> tuple[float, float]:
    return float(pm.angle_of(towards_viewer[:2])), np.degrees(np.arcsin(towards_viewer[2]))


def _eigenvector_angles(S: pm.Array) -> list[float]:
    """The angles of e₁, −e₁, e₂ and −e₂."""
    return [found.angle for found in pm.quadratic_on_circle(S)]
