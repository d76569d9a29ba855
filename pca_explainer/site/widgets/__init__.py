"""The `widget` macro: an interactive figure, and the still figure that stands in for it."""

import json
import re
from typing import Any

import jinja2
import numpy as np
from markupsafe import Markup

from pca_explainer.errors import UserError
from pca_explainer.site import stills
from pca_explainer.site.page import Page
from pca_explainer.site.results import FILTERS
from pca_explainer.site.store import stored
from pca_explainer.site.widgets import clouds, tables

EXPORTS = {
    export.__name__.replace("_", "-"): export
    for export in (
        clouds.turn_the_line,
        clouds.drag_the_points,
        clouds.multiply_an_arrow,
        clouds.trace_the_variance,
        clouds.walk_the_constraint,
        clouds.orbit_the_sheet,
        tables.rebuild_a_digit,
        tables.wine_biplot,
        tables.slide_gamma,
    )
}
"""Each figure's name, and the function that gathers its data from `pca_math`."""

BASE_SCRIPTS = ("arithmetic", "panel", "figure", "gestures")

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__), autoescape=True, undefined=jinja2.StrictUndefined
)
_TEMPLATES.filters |= FILTERS


def widget(page: Page, name: str) -> str:
    """The figure of this name, with its line on what to try and its description."""
    if name not in EXPORTS:
        raise UserError(f"there is no widget {name!r}; choose from {', '.join(EXPORTS)}")
    page.add_style("widgets/widgets.css")
    for script in (*BASE_SCRIPTS, name):
        page.add_script(f"widgets/{script}.js")

    def still(finding: Markup) -> Markup:
        alt = Markup(finding).striptags()
        return Markup(stills.panels(page, f"widgets.{EXPORTS[name].__name__}", alt))

    template = _TEMPLATES.get_template(f"{name}.html")
    html = template.render(name=name, data=exported(name), still=still, id=page.new_id("widget"))
    return "\n\n" + re.sub(r"\s*\n\s*", " ", html).strip() + "\n\n"


def exported(name: str) -> dict[str, Any]:
    """A figure's data, as the browser will see it, from the cache."""
    return stored(lambda: json.loads(json.dumps(EXPORTS[name](), default=_plain)), "widget", name)


def _plain(value: np.ndarray | np.generic) -> Any:
    return value.tolist()


_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
