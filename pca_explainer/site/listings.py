"""Code on a page: the tested code itself, or a snippet beside what it really prints."""

import ast
import inspect
import io
import pkgutil
import re
from collections.abc import Callable
from contextlib import redirect_stdout
from textwrap import dedent

import numpy as np

from pca_explainer.site.markup import fenced, printed
from pca_explainer.site.page import Page
from pca_explainer.site.store import stored


def source(page: Page, name: str, docstring: bool = True) -> str:
    """The source of a function or class, by its dotted name."""
    code = dedent(inspect.getsource(pkgutil.resolve_name(name)))
    definition = ast.parse(code).body[0]
    assert isinstance(definition, ast.FunctionDef | ast.ClassDef)
    if not docstring and ast.get_docstring(definition):
        lines, node = code.splitlines(), definition.body[0]
        code = "\n".join(lines[: node.lineno - 1] + lines[node.end_lineno :])
    return fenced(code, options=f'title="{name}"')


def run(page: Page, *, caller: Callable[[], str], continues: bool = False) -> str:
    """A snippet and its output. With `continues`, it sees the names from the snippet before it."""
    code = re.sub(r"\A```\w*\n|\n```\Z", "", dedent(caller()).strip())
    page.snippets = [*page.snippets, code] if continues else [code]
    output = stored(lambda: _last_output(page.snippets), "snippets", page.snippets)
    return fenced(code) + (printed(output) if output else "")


def _last_output(snippets: list[str]) -> str:
    names: dict[str, object] = {}
    with np.printoptions():  # so that one page's print options do not reach another
        for code in snippets:
            with redirect_stdout(io.StringIO()) as output:
                exec(compile(code, "<snippet>", "exec"), names)
    return output.getvalue()
