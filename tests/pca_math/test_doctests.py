import doctest
import importlib
import pkgutil

import pytest

import pca_math

MODULES = [
    importlib.import_module(found.name)
    for found in pkgutil.walk_packages(pca_math.__path__, "pca_math.")
]
EXAMPLES = [
    test for module in MODULES for test in doctest.DocTestFinder().find(module) if test.examples
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_docstring_example_runs_as_shown(example):
    assert doctest.DocTestRunner(verbose=False).run(example).failed == 0


def test_every_public_function_has_an_example():
    public = {name: getattr(pca_math, name) for name in pca_math.__all__}
    functions = {name: item for name, item in public.items() if hasattr(item, "__code__")}
    assert [name for name, item in functions.items() if ">>>" not in item.__doc__] == []
