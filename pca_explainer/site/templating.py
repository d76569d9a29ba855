"""Expands `<< >>` and `<% %>` in a page. Any unknown name or error stops the build."""

import re
import traceback
from typing import Any

import jinja2
import numpy as np

from pca_explainer.errors import UserError
from pca_explainer.site import (
    api,
    course,
    credits,
    exercises,
    listings,
    reference,
    results,
    stills,
    videos,
)
from pca_explainer.site.page import Macro, Page
from pca_explainer.site.widgets import widget

MACROS: list[Macro] = [
    api.api,
    course.course_map,
    course.turning_line,
    credits.data_credit,
    exercises.predict,
    exercises.prove,
    exercises.solution,
    exercises.work_out,
    listings.run,
    listings.source,
    reference.check_tables,
    stills.figure,
    videos.gallery,
    videos.video,
    widget,
]


def expand(markdown: str, page: Page) -> str:
    """The page's Markdown with results filled in and macros run."""
    names: dict[str, Any] = dict(results.TOPICS)

    def render(text: str) -> str:
        return _JINJA.from_string(_with_raw_strings(text)).render(names)

    def filled(value: Any) -> Any:
        if isinstance(value, jinja2.Undefined):
            str(value)  # raises, naming what is missing
        if isinstance(value, list):
            return [filled(item) for item in value]
        return render(value) if isinstance(value, str) and "<<" in value else value

    def bound(macro: Macro) -> Macro:
        return lambda *args, **options: macro(
            page, *map(filled, args), **{name: filled(value) for name, value in options.items()}
        )

    names |= {macro.__name__: bound(macro) for macro in MACROS}
    try:
        return render(markdown)
    except Exception as error:
        raise UserError(f"{page.path}{_where(error)}: {_what(error)}") from error


def _with_raw_strings(text: str) -> str:
    r"""Keep the backslashes in quoted arguments, where Jinja would read `\theta` as a tab."""
    return "".join(
        re.sub(r"\\(?![\"'])", r"\\\\", token) if kind == "string" else token
        for _, kind, token in _JINJA.lex(text)
    )


def _printable(value: Any) -> Any:
    if isinstance(value, float | np.floating | np.ndarray | results.Topic) or (
        callable(value) and not isinstance(value, jinja2.Undefined)
    ):
        raise UserError("a result needs a filter such as `| number(2)`, and a macro needs `()`")
    return value


def _where(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateSyntaxError):
        return f", line {error.lineno}"
    frames = traceback.extract_tb(error.__traceback__)
    return next((f", line {f.lineno}" for f in frames if f.filename == "<template>"), "")


def _what(error: Exception) -> str:
    if isinstance(error, UserError | jinja2.TemplateError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if re.search("pca_(math|explainer)", frame.filename)][-1]
    return f"{type(error).__name__}: {error} ({ours.filename}:{ours.lineno})"


_JINJA = jinja2.Environment(
    variable_start_string="<<",
    variable_end_string=">>",
    block_start_string="<%",
    block_end_string="%>",
    comment_start_string="<#",
    comment_end_string="#>",
    undefined=jinja2.StrictUndefined,
    finalize=_printable,
    keep_trailing_newline=True,
)
_JINJA.filters |= results.FILTERS
