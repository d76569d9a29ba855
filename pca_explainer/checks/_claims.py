"""The two things that a topic's `confirm` can say about a field."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias


class Claim(NamedTuple):
    """What some fields of an example should be, and how that was found."""

    method: str
    values: dict[str, Any]
    tolerance: float = 0.0
    stated: bool = False


Claims: TypeAlias = Iterator[Claim]


def by(method: str, tolerance: float = 1e-9, /, **values: Any) -> Claim:
    """Each keyword names a field and gives the value that an independent method finds for it."""
    return Claim(method, values, tolerance)


def stated(*fields: str) -> Claim:
    """These fields are inputs or data, so there is nothing to confirm."""
    return Claim("Stated input or data", dict.fromkeys(fields), stated=True)
