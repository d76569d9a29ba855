"""No result is typed into narration or on to a frame."""

import ast
from pathlib import Path

import pytest

import scenes
from tests.typed_results import typed_results

FILES = sorted(Path(scenes.__file__).parent.rglob("*.py"))


def typed_in_strings(source):
    """Typed results in every string but docstrings, format specifications, lengths and licences."""
    tree = ast.parse(source)
    silent = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.FormattedValue) and node.format_spec:
            silent.update(ast.walk(node.format_spec))
    return [
        number
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in silent
        for number in typed_results(node.value)
        if f"{number}em" not in node.value and f"BY-SA {number}" not in node.value
    ]


def test_no_scene_types_a_result():
    found = {file.name: typed_in_strings(file.read_text(encoding="utf-8")) for file in FILES}
    assert {name: numbers for name, numbers in found.items() if numbers} == {}


@pytest.mark.parametrize(
    ("source", "typed"),
    [
        ('self.beat("Peak", f"V is 16.55, or {share} of 98%.")', ["16.55", "98%"]),
        ('self.beat("Peak", f"V is {variance:.2f}.")', []),
    ],
)
def test_a_typed_result_is_found(source, typed):
    assert typed_in_strings(source) == typed
