"""An independent camera, for the truth checks of scenes in three dimensions."""

import numpy as np
from scipy.spatial.distance import cdist
from scipy.spatial.transform import Rotation


def pictured(space, points, heights=0):
    """Where points belong on the screen. Those with two coordinates are given these heights."""
    points = np.atleast_2d(points)
    if points.shape[1] == 2:
        points = np.column_stack([points, np.broadcast_to(heights, len(points))])
    angles = [-space.value("azimuth"), space.value("elevation") - 90, space.value("roll")]
    turned = Rotation.from_euler("zxz", angles, degrees=True).apply(points - space.value("centre"))
    return space.value("scale") * turned[:, :2] + space.value("anchor")


def distances(shown, expected):
    """How far each shown point is from the nearest expected one."""
    assert len(shown)
    return cdist(shown, expected).min(axis=1)
