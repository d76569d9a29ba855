"""Tables of the kinds that people bring to `explain`."""

import numpy as np

from pca_math import Recipe, Table
from tests.scenes.clouds import LONG_NAMES

AWKWARD = (*LONG_NAMES, "花瓣长度", "Ширина", "<b>#a $x$</b>", '*{{ 1 }}_" \\ ]', "Égypte (Åg)")


def table(n, d, names=(), classes=(), unit=1.0, shift=0.0):
    random = np.random.default_rng(n)
    values = random.normal(size=(n, 3)) @ random.normal(size=(3, d)) + random.normal(size=(n, d))
    names = [*names, *(f"column {j}" for j in range(len(names), d))]
    labels = random.choice(classes, n) if len(classes) else None
    return Table(values * unit + shift, names, labels, label_name=names[0])


def with_constant_column():
    source = table(30, 4)
    return Table(source.values * (0, 1, 1, 1) + 7, source.names)


def rising_together():
    source = table(400, 14, [f"Égypte ({j}) jq" for j in range(14)])
    return Table(source.values + 9 * source.values[:, :1], source.names)


RECIPES = {
    "three-by-two": lambda: Recipe(table(3, 2)),
    "wide": lambda: Recipe(table(20, 20_000, classes=["ill", "well"])),
    "tall-with-many-classes": lambda: Recipe(table(30_000, 15, classes=range(40)), keep=5),
    "huge-with-awkward-names": lambda: Recipe(
        *table(90, 13, AWKWARD, AWKWARD, unit=1e9, shift=5e12).split(), standardize=False
    ),
    "tiny-keeping-one": lambda: Recipe(table(40, 3, unit=1e-11), standardize=False, keep=1),
    "every-name-on-one-side": lambda: Recipe(rising_together()),
    "constant-column": lambda: Recipe(with_constant_column()),
}
