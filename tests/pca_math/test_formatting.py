import numpy as np
import pytest

from pca_math.formatting import count, degrees, number, percent, significant, vector


@pytest.mark.parametrize(
    ("x", "digits", "text"),
    [
        (0.19459, 4, "0.1946"),
        (-2.5, 4, "−2.500"),
        (9.99996, 4, "10.00"),
        (1837.419, 4, "1837"),
        (999_999.9, 4, "1.000×10⁶"),
        (0.00099999, 3, "0.00100"),
        (1.655334e-11, 3, "1.66×10⁻¹¹"),
        (-3e200, 1, "−3×10²⁰⁰"),
        (-0.0, 4, "0"),
    ],
)
def test_significant_digits_at_any_magnitude(x, digits, text):
    assert significant(x, digits) == text


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((0.553864, 2), "55.39%"),
        ((0.99829, 0), "99.8%"),
        ((1 - 1e-12,), ">99.9%"),
        ((0.0004,), "0.04%"),
        ((1e-12, 0), "<1%"),
        ((0,), "0.0%"),
        ((5.8e-32,), "0.0%"),
        ((1 + 1e-14,), "100.0%"),
        ((0.949975, 1, 0.95), "94.998%"),
        ((0.899643, 0, 0.9), "89.96%"),
        ((0.95 - 1e-12, 1, 0.95), ">94.9%"),
        ((0.95, 1, 0.95), "95.0%"),
        ((0.9032, 0, 0.9), "90%"),
        ((-0.25,), "−25.0%"),
    ],
)
def test_percent_never_rounds_on_to_a_value_that_it_has_not_reached(arguments, text):
    assert percent(*arguments) == text


def test_numpy_values_are_written_like_plain_ones_with_no_negative_zero():
    tiny = np.float32(-0.004)
    assert (number(tiny), degrees(tiny), vector(np.array([tiny, -1]))) == (
        "0.00",
        "0.0°",
        "(0.00, −1.00)",
    )
    assert count(np.int64(1_000_000)) == count(np.float64(1e6)) == "1,000,000"
