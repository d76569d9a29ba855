"""Clouds of the kinds that lecturers bring."""

import numpy as np

from pca_math import Cloud


def cloud(n, spreads, degrees, names=("length", "width"), unit=1.0, shift=0.0):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    points = np.random.default_rng(n).normal(size=(n, 2)) * spreads @ [[cos, sin], [-sin, cos]]
    return Cloud.from_columns(points * unit + shift, names)


LONG_NAMES = ("Gross domestic product per head, at constant prices of 2015", "W" * 70)
CLOUDS = {
    "negative-with-markup": lambda: cloud(60, (3, 1), -40, ("<b>#a $x$</b>", '*{{ 1 }}_" \\ ]')),
    "nearly-round": lambda: cloud(2000, (1.02, 1), 10),
    "nearly-collinear": lambda: cloud(80, (5, 0.002), 30),
    "huge-with-long-names": lambda: cloud(90, (3, 1), 88, LONG_NAMES, unit=1e9, shift=5e10),
    "tiny-and-non-latin": lambda: cloud(70, (2, 1), 178, ("花瓣长度", "Ширина"), unit=1e-11),
    "uncorrelated-grid": lambda: Cloud.from_columns(
        np.array(list(np.ndindex(4, 5))) * (0.1, 0.13) + (0.3, 7), ("dose", "time")
    ),
    "five-points": lambda: cloud(5, (30, 12), 120, shift=100),
    "many-standardised": lambda: cloud(100_000, (2, 1), 25, unit=np.array([1, 500])),
}
