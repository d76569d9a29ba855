"""Find the checks, run them and compare."""

import ast
import importlib
import inspect
import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from pca_explainer.checks._claims import Claim
from pca_explainer.errors import UserError
from pca_math.examples import EXAMPLES

FOLDER = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Outcome:
    """One result of the course beside its independent confirmation."""

    name: str
    """The name by which it is quoted, `topic.field`."""
    description: str
    """The field's docstring."""
    value: Any
    """What the course quotes: a number, text or an array."""
    independent: Any
    """What the independent method gives, or None for a stated input."""
    method: str
    difference: float
    """The largest difference, relative to the largest independent entry unless that is zero."""
    tolerance: float
    stated: bool = False
    """Whether this is an input or data rather than a result."""

    @property
    def passed(self) -> bool:
        """Whether the two values agree."""
        return self.difference <= self.tolerance


def topics() -> list[str]:
    """The topics that have a module of checks, in the order of the course."""
    found = {path.stem for path in FOLDER.glob("[!_]*.py")}
    return [topic for topic in EXAMPLES if topic in found] + sorted(found - set(EXAMPLES))


def checked_names() -> set[str]:
    """Every "topic.field" that has a check. It reads the source and runs nothing."""
    names = set()
    for topic in topics():
        for node in ast.walk(ast.parse((FOLDER / f"{topic}.py").read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="by")):
                    names |= {f"{topic}.{keyword.arg}" for keyword in node.keywords}
                case ast.Call(func=ast.Name(id="stated")):
                    names |= {f"{topic}.{ast.literal_eval(field)}" for field in node.args}
    return names


def run_checks(topics: Iterable[str] | None = None) -> list[Outcome]:
    """Check these topics (by default all). A field that is confirmed twice has two outcomes."""
    return [outcome for topic in _chosen(topics) for outcome in _run_topic(topic)]


def _chosen(wanted: Iterable[str] | None) -> list[str]:
    chosen = topics() if wanted is None else list(wanted)
    for topic in chosen:
        if topic not in topics() or topic not in EXAMPLES:
            raise UserError(f"The topic {topic!r} needs both a worked example and its checks.")
    return chosen


def _run_topic(topic: str) -> list[Outcome]:
    module = importlib.import_module(f"{__package__}.{topic}")
    with threadpool_limits(1):  # on small matrices, threads only fight the renders for cores
        example = EXAMPLES[topic]()
        claims: list[Claim] = list(module.confirm(example))
    descriptions = _field_docstrings(type(example))
    if strays := {field for claim in claims for field in claim.values} - set(descriptions):
        raise UserError(f"{topic}.{min(strays)} has a check but is no documented field.")
    return [
        _compare(f"{topic}.{field}", description, getattr(example, field), claim, field)
        for field, description in descriptions.items()
        for claim in claims
        if field in claim.values
    ]


def _compare(name: str, description: str, value: Any, claim: Claim, field: str) -> Outcome:
    independent = claim.values[field]
    difference = 0.0
    if not claim.stated:
        if np.asarray(value).dtype.kind != "U":
            independent = np.asarray(independent, dtype=float)
            independent = independent.item() if independent.ndim == 0 else independent
        difference = _difference(np.asarray(value), np.asarray(independent))
    return Outcome(
        name,
        description,
        value,
        independent,
        claim.method,
        difference,
        claim.tolerance,
        claim.stated,
    )


def _difference(value: np.ndarray, independent: np.ndarray) -> float:
    if value.shape != independent.shape:
        return math.inf
    if value.dtype.kind == "U":
        return 0.0 if np.array_equal(value, independent) else math.inf
    size = np.abs(independent).max(initial=0) or 1.0
    return float(np.abs(value - independent).max(initial=0) / size)


def _field_docstrings(example: type) -> dict[str, str]:
    found = {}
    for field, after in pairwise(ast.parse(inspect.getsource(example)).body[0].body):  # type: ignore[attr-defined]
        match field, after:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                found[name] = " ".join(text.split())
    return found
