"""Values that are slow to compute, kept in the cache and keyed on all that lies behind them."""

import pickle
from collections.abc import Callable
from functools import cache as once
from pathlib import Path
from typing import TypeVar

from pca_explainer import cache
from pca_explainer.errors import UserError

T = TypeVar("T")

FIGURES = Path(__file__).with_name("figures")
_LIBRARIES = ("numpy", "scipy", "scikit-learn", "sympy", "matplotlib", "pillow")


def stored(make: Callable[[], T], *inputs: object) -> T:
    """What `make()` returns, computed again only if `inputs`, our code or a library has changed.

    The code in `FIGURES` counts only if it is among the inputs.
    """

    def write(folder: Path) -> None:
        (folder / "value.pickle").write_bytes(pickle.dumps(make()))
        require_unchanged_code()

    key = cache.fingerprint(_loaded_code()[0], cache.versions(*_LIBRARIES), *inputs)
    return pickle.loads((cache.entry(key, write) / "value.pickle").read_bytes())


def require_unchanged_code() -> None:
    """Refuse to go on with modules that have been edited since this process began to use them."""
    if _loaded_code() != _code_on_disk():
        raise UserError("the project's Python code has changed since this run began; run it again")


def _code_on_disk() -> tuple[str, str]:
    patterns = ("pca_math", "scenes/parts/palette.py", "pca_explainer/checks")
    code = [path for pattern in patterns for path in cache.PROJECT.glob(pattern)]
    code += sorted(set(FIGURES.parent.rglob("*.py")) - set(FIGURES.rglob("*.py")))
    return cache.fingerprint(*code), cache.fingerprint(FIGURES)


_loaded_code = once(_code_on_disk)
