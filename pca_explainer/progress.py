"""A progress bar for work that is not rendering."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def track(steps: Iterable[T], description: str, total: int) -> Iterable[T]:
    """The same steps, counted on a bar if a terminal is watching."""
    if not sys.stderr.isatty():
        return steps
    from rich import console, progress

    return progress.track(steps, description, total, console=console.Console(stderr=True))
