"""Chapter 1: too many dimensions."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen, Labels

BINS = 3
INK = 128
TOSSES = (1, 4, 100, 10_000)


def _agreement(bitmaps: Labels, side: int) -> float:
    lines = bitmaps.reshape(-1, side)
    return float(np.mean(lines[:, 1:] == lines[:, :-1]))


@dataclass(frozen=True, eq=False)
class Dimensions(Frozen):
    """Redundant columns, the space of images, and cells that empty."""

    people: int
    """The number of people in the table of heights."""
    heights: Array
    """Their heights in inches, beside the mystery column, urefu."""
    slope: float
    """The slope of urefu against height: centimetres to the inch."""
    correlation: float
    """The correlation of height and urefu."""
    line_share: float
    """The share of the two columns' variance that lies along one line."""
    intrinsic_dimension: int
    """How many quantities the two columns really hold."""
    photo_pixels: int
    """The pixels in a small photograph, as an order of magnitude."""
    vocabulary: int
    """The words that a text is recorded with, as an order of magnitude."""
    side: int
    """The side of an MNIST image, in pixels."""
    pixels: int
    """The dimension of an MNIST image."""
    bitmaps_power: int
    """The largest power of ten below the number of black-and-white images of that size."""
    ink_share: float
    """The share of pixels that are inked in our MNIST images."""
    digit_agreement: float
    """How often a pixel matches its right-hand neighbour in those images."""
    noise_agreement: float
    """How often it does in random bitmaps."""
    observations: int
    """The number of observations shared among the cells."""
    points: Array
    """The observations, in the unit cube."""
    bins: int
    """The number of cells along each axis."""
    cells: Labels
    """The number of cells in one, two and three dimensions."""
    per_cell: Array
    """The mean number of observations in a cell, in one, two and three dimensions."""
    fewest: Labels
    """The count in the emptiest cell, in one, two and three dimensions."""
    empty_cells: Labels
    """The number of empty cells in one, two and three dimensions."""
    needed: Labels
    """The observations needed to keep cells as full as they are in one dimension."""
    cells_in_ten: int
    """The number of cells in ten dimensions."""
    tosses: Labels
    """Some numbers of tosses of a fair coin."""
    toss_errors: Array
    """The standard error of the share of heads after that many tosses."""
    needed_in_five: int
    """The observations needed to keep cells as full in five dimensions as in one."""
    needed_in_ten: int
    """The same in ten dimensions."""


@cache
def dimensions() -> Dimensions:
    """Work the example out."""
    heights, images = datasets.heights(), datasets.mnist()
    pca = pm.fit(heights.values)
    side = round(images.d**0.5)
    ink, noise = images.values >= INK, datasets.random_bitmaps(images.n, side)
    points = datasets.cube_points()
    counts = [pm.cell_counts(points[:, :d], BINS) for d in (1, 2, 3)]
    cells = np.array([count.size for count in counts])
    return Dimensions(
        people=heights.n,
        heights=heights.values,
        slope=pm.slope(pca.components[0]),
        correlation=pm.correlation(heights.values)[0, 1],
        line_share=pca.ratios[0],
        intrinsic_dimension=pm.rank(pca),
        photo_pixels=10**4,
        vocabulary=10**6,
        side=side,
        pixels=images.d,
        bitmaps_power=int(images.d * np.log10(2)),
        ink_share=ink.mean(),
        digit_agreement=_agreement(ink, side),
        noise_agreement=_agreement(noise, side),
        observations=len(points),
        points=points,
        bins=BINS,
        cells=cells,
        per_cell=len(points) / cells,
        fewest=np.array([count.min() for count in counts]),
        empty_cells=np.array([np.sum(count == 0) for count in counts]),
        needed=len(points) * cells // BINS,
        cells_in_ten=BINS**10,
        tosses=np.array(TOSSES),
        toss_errors=pm.spread([[0], [1]]) / np.sqrt(TOSSES),
        needed_in_five=len(points) * BINS**4,
        needed_in_ten=len(points) * BINS**9,
    )
