"""Chapter 3: a flat sheet in three dimensions."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen

TEMPTING = ((0.0, 1.0, 1.0), (1.0, 0.0, 2.0))


@dataclass(frozen=True, eq=False)
class Sheet(Frozen):
    """Points on the plane z = 2x + y."""

    n: int
    """The number of points on the sheet."""
    points: Array
    """The points."""
    mean: Array
    """Their mean."""
    eigenvalues: Array
    """The variance along each of the sheet's three components."""
    spreads: Array
    """The standard deviation along each."""
    ratios: Array
    """Each component's share of the sheet's variance."""
    components: Array
    """The sheet's components as rows. The third is perpendicular to it."""
    rank: int
    """The number of directions in which the sheet has any variance."""
    scores: Array
    """The points' scores on the first two components."""
    two_share: float
    """The share of the variance that those two hold."""
    tempting: Array
    """Two vectors in the sheet that are not its components."""
    tempting_angle: float
    """The angle between them, in degrees."""
    first_centred: Array
    """The first point, less the mean."""
    tempting_in_sheet: Array
    """The two tempting vectors at length 1, measured along PC1 and PC2."""
    tempting_offsets: Array
    """The angle of the first from PC1 and of the second from PC2, in degrees."""


@cache
def sheet() -> Sheet:
    """Work the example out."""
    table = datasets.sheet()
    pca = pm.fit(table.values)
    return Sheet(
        n=table.n,
        points=table.values,
        mean=pca.mean,
        eigenvalues=pca.eigenvalues,
        spreads=np.sqrt(pca.eigenvalues),
        ratios=pca.ratios,
        components=pca.components,
        rank=pm.rank(pca),
        scores=pca.transform(table.values, 2),
        two_share=pca.cumulative[1],
        tempting=np.array(TEMPTING),
        tempting_angle=pm.angle_between_lines(*TEMPTING),
        first_centred=pm.centre(table.values)[0],
        tempting_in_sheet=pm.scores_along(pm.unit(TEMPTING), pca.components[:2]),
        tempting_offsets=pm.angle_between_lines(TEMPTING, pca.components[:2]),
    )
