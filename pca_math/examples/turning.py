"""Chapter 5: the covariance turns vectors."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen
from pca_math.stretch import Stretch

STARTS = ((-0.4, 0.6), (0.85, -0.6), (0.05, -2.0))
STEPS = 4
FAR_START = 89.0
GENTLE_MATRIX = ((3.0, 1.0), (1.0, 2.0))
GENTLE_START = 80.0
GENTLE_STEPS = 6
ROUNDING = 1e-16


def _closing_angles(S: Array, start: float, steps: int) -> Array:
    _, vectors = pm.sorted_eigenpairs(S)
    arrows = pm.power_iteration(S, pm.direction(start) @ vectors, steps)
    return pm.angle_between_lines(arrows, vectors[0])


@dataclass(frozen=True, eq=False)
class Turning(Frozen):
    """Arrows multiplied by Σ again and again. Angles are in degrees."""

    starts: Array
    """The three starting arrows."""
    start_lengths: Array
    """Their lengths."""
    images: Array
    """The three arrows after one multiplication by Σ, at true scale."""
    lengths: Array
    """Their lengths after that multiplication."""
    iterates: Array
    """Each arrow, rescaled to length 1, after 0 to 4 multiplications."""
    slopes: Array
    """Each arrow's slope after 0 to 4 multiplications."""
    angles: Array
    """Each arrow's angle from the line of PC1 after 0 to 4 multiplications."""
    limit_slope: float
    """The slope that all three approach."""
    parts: Array
    """Each starting arrow's parts along e₁ and e₂."""
    end_signs: Array
    """Whether each arrow ends at +e₁ or at −e₁."""
    stretches: Array
    """How much Σ stretches the parts along e₁ and e₂."""
    shrink: float
    """The factor by which a step shrinks the tangent of an arrow's angle from PC1."""
    discriminant: float
    """The discriminant of the quadratic det(Σ − λI) = 0."""
    far_start: float
    """The angle from PC1 of an arrow that starts almost on PC2."""
    far_angles: Array
    """Its angle from PC1 after 0 to 4 multiplications."""
    gentle_matrix: Array
    """A gentler matrix, whose eigenvalues are closer together."""
    gentle_trace: float
    """Its trace."""
    gentle_determinant: float
    """Its determinant."""
    gentle_eigenvalues: Array
    """Its eigenvalues."""
    gentle_components: Array
    """Its unit eigenvectors, as rows."""
    gentle_shrink: float
    """The ratio of its eigenvalues."""
    gentle_start: float
    """The angle from its first eigenvector at which an arrow starts."""
    gentle_angles: Array
    """That angle after 0 to 6 multiplications by the gentler matrix."""
    gentle_discriminant: float
    """The discriminant of the gentler matrix's quadratic."""
    gentle_slopes: Array
    """The slopes of its two eigenvectors."""
    image_parts: Array
    """Each starting arrow's parts along e₁ and e₂ after one multiplication by Σ."""
    rounding: float
    """The size of a rounding error in a unit vector."""
    drift_steps: int
    """The steps after which a part that small along e₁ outgrows a unit part along e₂."""


@cache
def turning() -> Turning:
    """Work the example out."""
    cloud = datasets.running_cloud()
    S, values, vectors = cloud.covariance, cloud.pca.eigenvalues, cloud.pca.components
    starts, gentle = np.array(STARTS), np.array(GENTLE_MATRIX)
    iterates = np.array([pm.power_iteration(S, start, STEPS) for start in starts])
    gentle_values, gentle_vectors = pm.sorted_eigenpairs(gentle)
    return Turning(
        starts=starts,
        start_lengths=pm.length(starts),
        images=starts @ S,
        lengths=pm.length(starts @ S),
        iterates=iterates,
        slopes=pm.slope(iterates),
        angles=pm.angle_between_lines(iterates, vectors[0]),
        limit_slope=pm.slope(vectors[0]),
        parts=starts @ vectors.T,
        end_signs=np.sign(iterates[:, -1] @ vectors[0]),
        stretches=values,
        shrink=values[0] / values[1],
        discriminant=(values[0] - values[1]) ** 2,
        far_start=FAR_START,
        far_angles=_closing_angles(S, FAR_START, STEPS),
        gentle_matrix=gentle,
        gentle_trace=np.trace(gentle),
        gentle_determinant=gentle_values.prod(),
        gentle_eigenvalues=gentle_values,
        gentle_components=gentle_vectors,
        gentle_shrink=gentle_values[0] / gentle_values[1],
        gentle_start=GENTLE_START,
        gentle_angles=_closing_angles(gentle, GENTLE_START, GENTLE_STEPS),
        gentle_discriminant=(gentle_values[0] - gentle_values[1]) ** 2,
        gentle_slopes=pm.slope(gentle_vectors),
        image_parts=starts @ S @ vectors.T,
        rounding=ROUNDING,
        drift_steps=Stretch.of(S).steps_to_settle((ROUNDING, 1), within=45),
    )
