"""The unused columns that still say something about a row: its group and its name."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pca_explainer.tables import rules
from pca_explainer.tables.grid import Column

MOST_GROUPS = 10
BLANK = "(blank)"
_USUAL_NAMES = {"label", "class", "group", "species", "treatment", "condition", "category", "type"}


def label_texts(column: Column, rows: np.ndarray) -> list[str]:
    """A column's text in these rows. Only an empty cell is blank: "NA" may be Namibia."""
    texts = [column.text(row) for row in rows.tolist()]
    cleaned = {text: _as_label(text) for text in set(texts)}
    return [cleaned[text] for text in texts]


def _as_label(text: str) -> str:
    return rules.clean(text) or BLANK


def _group_sizes(column: Column, rows: np.ndarray) -> Counter[str]:
    """Few rows are left out as a rule, so it is quickest to count all and take those away."""
    if column.texts is None:
        return Counter(label_texts(column, rows))
    others = np.delete(np.arange(len(column.texts)), rows).tolist()
    sizes: Counter[str] = Counter()
    for text, size in (Counter(column.texts) - Counter(map(column.text, others))).items():
        sizes[_as_label(text)] += size
    return sizes


def choose_label(columns: Sequence[Column], rows: np.ndarray) -> Column | None:
    """A text column that sorts nearly all rows into a few groups: by its name, or the first."""
    for column in sorted(columns, key=lambda column: rules.fold(column.name) not in _USUAL_NAMES):
        if column.texts is None or len(set(column.texts[:500])) > 5 * MOST_GROUPS:
            continue
        sizes = _group_sizes(column, rows)
        blank = sizes.pop(BLANK, 0)
        if 2 <= len(sizes) <= min(MOST_GROUPS, 2 * len(rows) / 3) and blank <= len(rows) / 5:
            return column
    return None


def look_alike_remark(column: Column | None, rows: np.ndarray) -> list[str]:
    """Labels such as "north" and "North" stay apart, as "AA" and "Aa" must, but are pointed out."""
    spellings: dict[str, list[str]] = {}
    for text in sorted(_group_sizes(column, rows) if column else ()):
        spellings.setdefault(rules.fold(text).rstrip("."), []).append(text)
    alike = [texts for texts in spellings.values() if len(texts) > 1]
    return [f"The labels {rules.listing(texts)} count as different groups." for texts in alike[:3]]


def choose_row_names(columns: Sequence[Column], rows: np.ndarray) -> Column | None:
    """The first text column, or else ID, that tells the opening rows apart, or else most."""
    opening = rows[:1000]
    nearly = None
    for column in sorted(columns[:50], key=lambda column: column.texts is None):
        values = column.values[opening] if column.texts is None else np.zeros(1)
        if (values != np.rint(values)).any():
            continue
        different = len(set(label_texts(column, opening)))
        if different == len(opening):
            return column
        if column.texts is not None and different > 2 * len(opening) / 3:
            nearly = nearly or column
    return nearly
