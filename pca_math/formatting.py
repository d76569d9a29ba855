"""How numbers are written in narration, frames and prose."""

import math
from collections.abc import Iterable
from decimal import ROUND_FLOOR, Decimal

MINUS = "−"
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(x: float, places: int = 2) -> str:
    """A fixed number of decimal places, with a true minus sign and never a negative zero.

    >>> number(-1.5), number(-0.001), number(float("inf"))
    ('−1.50', '0.00', '∞')
    """
    return f"{float(x):z.{places}f}".replace("-", MINUS).replace("inf", "∞")


def significant(x: float, digits: int = 4) -> str:
    """A number of any size: plain from 0.001 up to a million, otherwise with a power of ten.

    >>> significant(16.55334), significant(0.5), significant(123456), significant(1.655e-11, 2)
    ('16.55', '0.5000', '123,500', '1.7×10⁻¹¹')
    """
    if x == 0 or not math.isfinite(x):
        return number(x, 0)
    rounded = f"{float(x):.{digits - 1}e}"
    mantissa, exponent = rounded.split("e")
    power = int(exponent)
    if -3 <= power < 6:
        grouping = "," if power >= 4 else ""
        return f"{float(rounded):{grouping}.{max(digits - 1 - power, 0)}f}".replace("-", MINUS)
    return f"{mantissa.replace('-', MINUS)}×10{str(power).translate(_SUPERSCRIPTS)}"


def percent(share: float, places: int = 1, below: float | None = None) -> str:
    """A share as a percentage that rounding has not carried on to 0%, 100% or a threshold.

    Places are added until the difference shows. If six are too few, it reads "<0.1%" or
    ">99.9%". A share within floating-point rounding of 0 or 1 counts as exactly that.

    >>> percent(0.28509), percent(0.99996), percent(0.949901, below=0.95), percent(1e-12)
    ('28.5%', '99.996%', '94.99%', '<0.1%')
    """
    share = float(share)
    edges = [0, *(ceiling for ceiling in (1, below) if ceiling is not None and share < ceiling)]
    barriers = [
        Decimal(str(float(edge))) * 100
        for edge in edges
        if abs(share - edge) > (1e-15 if edge else 1e-28)
    ]
    exact = Decimal(str(share)) * 100
    for shown in range(places, max(places, 6) + 1):
        text = Decimal(f"{100 * share:.{shown}f}")
        crossed = [edge for edge in barriers if (text - edge) * (exact - edge) <= 0]
        if not crossed:
            return number(100 * share, shown) + "%"
    step = Decimal(1).scaleb(-places)
    floor = exact.quantize(step, ROUND_FLOOR)
    sign, bound = (">", floor) if exact < crossed[0] else ("<", floor + step)
    return f"{sign}{number(float(bound), places)}%"


def degrees(x: float, places: int = 1) -> str:
    """An angle.

    >>> degrees(65.2559)
    '65.3°'
    """
    return number(x, places) + "°"


def vector(v: Iterable[float], places: int = 2) -> str:
    """A vector's entries in round brackets.

    >>> vector([0.4186, -0.9082])
    '(0.42, −0.91)'
    """
    return "(" + ", ".join(number(entry, places) for entry in v) + ")"


def count(n: float) -> str:
    """A whole number with commas between its thousands.

    >>> count(1797)
    '1,797'
    """
    return f"{round(n):,}".replace("-", MINUS)
