"""The API reference, from the source and its docstrings."""

import ast
import inspect
import re
from collections import defaultdict
from html import escape
from importlib import import_module
from itertools import pairwise
from typing import Any

from pca_explainer.site.markup import fenced
from pca_explainer.site.page import Page
from pca_explainer.site.store import stored


def api(page: Page, package: str) -> str:
    """The public functions and classes of a package or module, under a heading for each module."""
    return stored(lambda: _package(package), "api", package)


def _package(name: str) -> str:
    package = import_module(name)
    modules = defaultdict(list)
    for public in (each for each in vars(package) if not each.startswith("_")):
        item = inspect.unwrap(getattr(package, public))
        if (inspect.isfunction(item) or inspect.isclass(item)) and item.__module__.startswith(name):
            modules[item.__module__].append(item.__name__)
    parts = []
    for module in sorted(modules, key=lambda module: (module != "pca_math.pca", module)):
        tree = ast.parse(inspect.getsource(import_module(module)))
        parts += [f"## {module.removeprefix('pca_math.')}", _prose(tree)]
        parts += [
            _definition(node, name)
            for node in tree.body
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in modules[module]
        ]
    return "\n\n".join(parts)


def _definition(node: ast.FunctionDef | ast.ClassDef, package: str) -> str:
    heading = f'### `{node.name}` {{ id="{package}.{node.name}" }}'
    if isinstance(node, ast.FunctionDef):
        return f"{heading}\n\n`{package}.{_signature(node)}`\n{{.signature}}\n\n{_prose(node)}"
    members = [
        (ast.unparse(field.target), after.value.value)
        for field, after in pairwise(node.body)
        if isinstance(field, ast.AnnAssign)
        and isinstance(after, ast.Expr)
        and isinstance(after.value, ast.Constant)
    ] + [
        (_signature(method), ast.get_docstring(method) or "")
        for method in node.body
        if isinstance(method, ast.FunctionDef) and not method.name.startswith("_")
    ]
    terms = [_term(name, str(text).split("\n\n")[0]) for name, text in members]
    return "\n\n".join([heading, _prose(node), *terms])


def _signature(node: ast.FunctionDef) -> str:
    if any("property" in ast.unparse(decorator) for decorator in node.decorator_list):
        return node.name
    arguments = re.sub(r"^(self|cls)(, )?", "", ast.unparse(node.args)).replace("=", " = ")
    return f"{node.name}({arguments}) -> {ast.unparse(node.returns) if node.returns else None}"


def _prose(node: Any) -> str:
    """A docstring as Markdown: its paragraphs, its `Args:` and its examples."""
    parts = []
    for block in (ast.get_docstring(node) or "").split("\n\n"):
        if block.startswith(">>>"):
            parts.append(fenced(block, "pycon", ".no-copy"))
        elif block.startswith("Args:"):
            pieces = re.split(r"^    (\w+): ", block, flags=re.MULTILINE)
            parts += [_term(*pair) for pair in zip(pieces[1::2], pieces[2::2], strict=True)]
        else:
            parts.append(block if "`" in block else escape(block, quote=False))
    return "\n\n".join(parts)


def _term(name: str, meaning: str) -> str:
    return f"`{name}`\n:   {' '.join(meaning.split())}"
