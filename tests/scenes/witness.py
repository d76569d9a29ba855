"""What a truth check uses to compare the picture with independently computed values."""

import re

import numpy as np

from scenes.parts.plane import Tick
from scenes.parts.text import Readout

SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")


class Witness:
    """Passed to `check(scene, see)` at the end of each beat and in the middle of each animation."""

    def __init__(self, scene):
        self.scene = scene
        self.moving = False
        self.compared = []
        self.readouts_seen, self.readouts_checked = set(), set()

    @property
    def beat(self):
        return self.scene.beats[-1].name

    def __call__(self, *names):
        """Whether these parts, or the scene's attributes so named, are on show and fully grown."""
        parts = [getattr(self.scene, n, None) if isinstance(n, str) else n for n in names]
        present = self.scene.get_mobject_family_members()
        return all(p in present and p.visibility > 0 and p.value("growth") == 1 for p in parts)

    def equal(self, what, shown, expected, scale=1.0, tolerance=1e-6):
        """Assert agreement to `tolerance` of `scale`, the natural size of such values."""
        self.compared.append((self.beat, self.moving))
        shown, expected = np.squeeze(shown), np.squeeze(expected)
        np.testing.assert_allclose(
            shown, expected, rtol=0, atol=tolerance * scale, err_msg=f"{what} in {self.beat!r}"
        )

    def reads(self, readout, expected):
        """Assert that a readout on show, or one by name, has this value to its last digit."""
        if not self(readout):
            return
        readout = getattr(self.scene, readout) if isinstance(readout, str) else readout
        self.readouts_checked.add(readout)
        step = last_digit(readout.digits)
        self.equal(f"readout {readout.label!r}", readout.reading(), expected, step, 0.5001)

    def reads_slope(self, readout, direction):
        """As `reads`, for the slope of a direction, which may be upright."""
        run, rise = direction
        if abs(run) > 1e-12 * abs(rise):
            self.reads(readout, rise / run)
        elif self(readout):
            self.readouts_checked.add(readout)
            self.equal(f"upright {readout.label!r}", 1 / readout.reading(), 0, tolerance=1e-11)

    def note_readouts(self):
        for part in self.scene.get_mobject_family_members():
            if isinstance(part, Readout) and not isinstance(part, Tick) and self(part):
                self.readouts_seen.add(part)


def last_digit(digits):
    """The worth of the last digit shown. Zeros that only pad a large number do not count."""
    mantissa, _, power = digits.rstrip("%°").partition("×10")
    whole, _, decimals = re.sub(r"[^\d.]", "", mantissa).partition(".")
    places = len(decimals) or min(0, max(4, len(whole.rstrip("0"))) - len(whole))
    return 10.0 ** (int(power.translate(SUPERSCRIPTS) or 0) - places)


def independent_pca(points):
    """Centred points, Σ, eigenvalues and eigenvectors as rows, without `pca_math`."""
    centred = points - points.mean(axis=0)
    centred -= centred.mean(axis=0)
    _, singular, vectors = np.linalg.svd(centred, full_matrices=False)
    vectors *= np.sign(vectors[range(len(vectors)), np.abs(vectors).round(9).argmax(axis=1)])[
        :, None
    ]
    return centred, np.cov(centred.T, bias=True), singular**2 / len(points), vectors
