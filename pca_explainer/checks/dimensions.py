"""Independent confirmation of `pca_math.examples.dimensions`."""

import math
from collections import Counter
from itertools import product

import numpy as np
from scipy import constants, stats
from scipy.spatial import distance

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    SKLEARN,
    full_pca,
)
from pca_math import datasets
from pca_math.examples.dimensions import INK, Dimensions


def confirm(given: Dimensions) -> Claims:
    yield stated(
        "people", "heights", "photo_pixels", "vocabulary", "side", "points", "bins", "tosses"
    )
    line = stats.linregress(*given.heights.T)
    yield by("SciPy's linregress", slope=line.slope, correlation=line.rvalue)
    yield by("The definition of the inch", slope=constants.inch / constants.centi)
    yield by(SKLEARN, line_share=full_pca(given.heights).explained_variance_ratio_[0])
    yield by("NumPy's matrix_rank", intrinsic_dimension=np.linalg.matrix_rank(given.heights))

    pixels = given.side**2
    yield by(
        "Exact whole numbers",
        pixels=pixels,
        bitmaps_power=len(str(2**pixels)) - 1,
        cells_in_ten=math.prod([given.bins] * 10),
    )
    ink, noise = datasets.mnist().values >= INK, datasets.random_bitmaps()
    lines = [bitmaps.reshape(-1, given.side) for bitmaps in (ink, noise)]
    same = [1 - distance.hamming(rows[:, 1:].ravel(), rows[:, :-1].ravel()) for rows in lines]
    yield by(
        "SciPy's Hamming distance",
        ink_share=distance.hamming(ink.ravel(), np.zeros(ink.size)),
        digit_agreement=same[0],
        noise_agreement=same[1],
    )

    cell_of = [tuple(int(x * given.bins) for x in point) for point in given.points]
    tallies = [Counter(cell[:d] for cell in cell_of) for d in (1, 2, 3)]
    counts = [
        [tally[cell] for cell in product(range(given.bins), repeat=d)]
        for d, tally in enumerate(tallies, 1)
    ]
    yield by(
        "Counting, cell by cell",
        observations=sum(counts[0]),
        cells=[len(cells) for cells in counts],
        per_cell=[sum(cells) / len(cells) for cells in counts],
        fewest=[min(cells) for cells in counts],
        empty_cells=[cells.count(0) for cells in counts],
        needed=[np.mean(counts[0]) * len(cells) for cells in counts],
    )
    yield by(
        "SciPy's binomial distribution",
        toss_errors=stats.binom.std(given.tosses, 0.5) / given.tosses,
    )
    yield by(
        "Exact whole numbers",
        needed_in_five=sum(counts[0]) * math.prod([given.bins] * 5) // given.bins,
        needed_in_ten=sum(counts[0]) * math.prod([given.bins] * 10) // given.bins,
    )
