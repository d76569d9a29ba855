from itertools import combinations

import numpy as np
import pytest

from scenes.parts.palette import QUANTITIES, THEMES

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(code):
    rgb = np.array(list(bytes.fromhex(code[1:]))) / 255
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def lab(code, vision):
    xyz = TO_XYZ @ np.clip(VISION[vision] @ linear(code), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_colours_stay_apart_for_colour_blind_readers(theme, vision):
    for group in ([getattr(theme, role) for role in QUANTITIES], theme.classes):
        for a, b in combinations(group, 2):
            assert np.linalg.norm(lab(a, vision) - lab(b, vision)) > 14, (a, b)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_coloured_text_meets_the_wcag_contrast_ratio(theme):
    for role in (*QUANTITIES, "ink", "muted"):
        dark, light = sorted(
            TO_XYZ[1] @ linear(c) for c in (getattr(theme, role), theme.background)
        )
        assert (light + 0.05) / (dark + 0.05) >= 4.5, role
