"""A number line for each column of a table, all on one scale."""

import numpy as np

from pca_math.arrays import Array
from pca_math.formatting import significant
from scenes.parts.frame import Box
from scenes.parts.plane import Chart, round_ticks


def strips(values: Array, box: Box, about_zero: bool) -> tuple[Chart, Array]:
    """A chart that holds these rows, and the screen places of their values, column by column."""
    low, high = values.min(), values.max()
    if about_zero:
        low, high = -max(-low, high), max(-low, high)
    margin = 0.04 * (high - low or abs(high) or 1)
    low, high, columns = low - margin, high + margin, values.shape[1]
    lines = {line + 0.5: "" for line in range(columns)}
    chart = Chart(box, (low, high), (columns, 0), _exact_ticks(low, high), lines)
    jitter = np.random.default_rng(0).uniform(-0.2, 0.2, len(values))
    points = np.c_[values.T.ravel(), np.add.outer(list(lines), jitter).ravel()]
    return chart, chart().to_screen(points)


def _exact_ticks(low: float, high: float) -> dict[float, str]:
    """Round values, each with just the digits that it needs. Long labels are thinned out."""
    values = round_ticks(low, high, 7)
    labels = {
        value: significant(value, len(f"{abs(value):.12e}".split("e")[0].rstrip("0")) - 1)
        for value in values
    }
    if max(map(len, labels.values())) <= 8:
        return labels
    inner = [value for value in values if 0.1 < (value - low) / (high - low) < 0.9]
    return {value: labels[value] for value in inner[::2]}
