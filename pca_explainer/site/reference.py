"""The tables of "How we know": each result beside its independent confirmation."""

from collections import defaultdict
from html import escape
from importlib import import_module
from typing import Any

import numpy as np

from pca_explainer.checks import Outcome, topics
from pca_explainer.site import results
from pca_explainer.site.page import Page
from pca_math import formatting

_ENTRIES_SHOWN = 4


def check_tables(page: Page) -> str:
    """A tally, then a table for each worked example."""
    outcomes = {topic: results.checks(topic) for topic in topics()}
    confirmed = [each for found in outcomes.values() for each in found if not each.stated]
    tally = (
        f"There are **{formatting.count(len(confirmed))} comparisons** on "
        f"{formatting.count(len({each.name for each in confirmed}))} results, and all agree."
    )
    return "\n\n".join([tally, *(_section(topic, found) for topic, found in outcomes.items())])


def _section(topic: str, outcomes: list[Outcome]) -> str:
    chapter, _, subject = str(import_module(f"pca_math.examples.{topic}").__doc__).partition(": ")
    subject = subject.splitlines()[0].removesuffix(".")
    by_method = defaultdict(list)
    for outcome in sorted(outcomes, key=lambda each: each.stated):
        by_method[outcome.method].append(outcome)
    groups = "".join(
        f'<tbody><tr><th colspan="3" scope="rowgroup">'
        f"{'' if group[0].stated else '<span>Confirmed by:</span> '}{escape(method)}</th></tr>"
        f"{''.join(map(_row, group))}</tbody>"
        for method, group in by_method.items()
    )
    return (
        f"## {subject[0].upper()}{subject[1:]} {{#{topic}}}\n\n{chapter}\n{{.eyebrow}}\n\n"
        '<table class="checks" data-search-exclude><thead><tr><th>Result</th><th>Value</th>'
        f"<th>Difference</th></tr></thead>{groups}</table>"
    )


def _row(outcome: Outcome) -> str:
    difference = "" if outcome.stated else formatting.significant(outcome.difference, 1)
    return (
        f"<tr><td>{escape(outcome.description.replace('`', ''))} <code>{outcome.name}</code></td>"
        f"<td>{escape(_brief(outcome.value))}</td><td>{difference}</td></tr>"
    )


def _brief(value: Any) -> str:
    """A value in full, or the first entries and the shape of a large one."""
    array = np.asarray(value)
    entries = [_entry(entry) for entry in array.ravel()[:_ENTRIES_SHOWN].tolist()]
    if array.size > _ENTRIES_SHOWN:
        shape = "×".join(map(str, array.shape))
        return f"{', '.join(entries[:2])}, … ({shape}{' in all' * (array.ndim == 1)})"
    rows = np.reshape(entries, (len(array), -1)) if array.ndim > 1 else [entries]
    return "; ".join(", ".join(row) for row in rows)


def _entry(value: Any) -> str:
    if isinstance(value, str):
        return value
    is_whole = abs(value) < 1e9 and value == round(value)
    return formatting.count(value) if is_whole else formatting.significant(value, 6)
