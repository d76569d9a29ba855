"""Places part of the way along a path."""

from pca_math.arrays import Array


def walked(paths: Array, steps: float) -> Array:
    """Where a walker is after so many steps. The stops run along the last axis but one."""
    last = paths.shape[-2] - 1
    done = min(int(steps), last - 1)
    here, there = paths[..., done, :], paths[..., done + 1, :]
    return here + (min(steps, last) - done) * (there - here)
