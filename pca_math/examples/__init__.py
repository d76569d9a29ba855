"""The worked examples: every result that the course quotes, by name.

Each topic is a module with one cached function of the same name. It returns a frozen dataclass
whose fields are documented, and each field is confirmed in `pca_explainer.checks`.

>>> EXAMPLES["three_points"]().variance_fraction
'7/6'
"""

from collections.abc import Callable
from typing import Any

from pca_math.examples import (
    cloud,
    digits,
    dimensions,
    kernel,
    lagrange,
    lda,
    pitfalls,
    shadow,
    sheet,
    software,
    spectrum,
    sweep,
    three_points,
    turning,
    ways_out,
    wine,
)

EXAMPLES: dict[str, Callable[[], Any]] = {
    "dimensions": dimensions.dimensions,
    "ways_out": ways_out.ways_out,
    "sheet": sheet.sheet,
    "shadow": shadow.shadow,
    "cloud": cloud.cloud,
    "turning": turning.turning,
    "sweep": sweep.sweep,
    "lagrange": lagrange.lagrange,
    "three_points": three_points.three_points,
    "spectrum": spectrum.spectrum,
    "digits": digits.digits,
    "wine": wine.wine,
    "software": software.software,
    "pitfalls": pitfalls.pitfalls,
    "lda": lda.lda,
    "kernel": kernel.kernel,
}
