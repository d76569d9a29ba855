import ast
import dataclasses
import math
from pathlib import Path

import pytest

from pca_explainer import checks
from pca_explainer.checks import checked_names, run_checks
from pca_explainer.errors import UserError
from pca_math.examples import EXAMPLES


@pytest.mark.parametrize("topic", EXAMPLES)
def test_every_field_is_documented_and_passes_its_check(topic):
    outcomes = run_checks([topic])
    assert [(each.name, each.difference) for each in outcomes if not each.passed] == []
    fields = {f"{topic}.{field.name}" for field in dataclasses.fields(EXAMPLES[topic]())}
    assert {each.name for each in outcomes} == fields
    assert {name for name in checked_names() if name.startswith(f"{topic}.")} == fields


@pytest.mark.parametrize(
    ("topic", "field", "spoil"),
    [
        ("cloud", "eigenvalues", lambda right: right * (1 + 1e-7)),
        ("cloud", "components", lambda right: -right),
        ("cloud", "covariance", lambda right: right[0]),
        ("cloud", "trace", lambda right: math.nan),
        ("wine", "k60", lambda right: right - 1),
        ("wine", "unscaled_heaviest", lambda right: "ash"),
        ("software", "small_by_svd", lambda right: 0.0),
    ],
)
def test_a_wrong_value_fails_its_check_and_no_other(monkeypatch, topic, field, spoil):
    right = EXAMPLES[topic]()
    wrong = dataclasses.replace(right, **{field: spoil(getattr(right, field))})
    monkeypatch.setitem(EXAMPLES, topic, lambda: wrong)
    assert [each.name for each in run_checks([topic]) if not each.passed] == [f"{topic}.{field}"]


def test_unknown_topic_is_refused():
    with pytest.raises(UserError, match="'clod'"):
        run_checks(["clod"])


def test_checks_take_only_data_and_examples_from_the_mathematics():
    imported = set()
    for path in Path(checks.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {prefix + alias.name for alias in node.names}
    allowed = ("pca_math.datasets", "pca_math.examples", "pca_math.Table")
    ours = {name for name in imported if name.startswith("pca_math")}
    assert ours and [name for name in ours if not name.startswith(allowed)] == []
