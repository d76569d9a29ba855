"""The `figure` macro: a matplotlib figure from figures/, drawn for each theme."""

import pkgutil
from collections.abc import Callable
from html import escape

from pca_explainer.errors import UserError
from pca_explainer.site.markup import box
from pca_explainer.site.page import Page
from pca_explainer.site.store import FIGURES, stored
from scenes.parts.palette import THEMES

_PIXELS_PER_POINT = 1.3


def figure(
    page: Page, name: str, alt: str, caption: str = "", caller: Callable[[], str] | None = None
) -> str:
    """A function of figures/<topic>.py, named "topic.function". `alt` states the finding."""
    caption = caller() if caller else caption
    return box("figure.still", panels(page, name, alt), caption and box("figcaption", caption))


def panels(page: Page, name: str, alt: str) -> str:
    """The HTML of a figure's pictures alone. CSS shows one theme, and only that one is fetched."""
    if not alt.strip() or "$" in alt:
        raise UserError(f"the figure {name} needs alt text in plain words, with no formula")
    images = []
    for theme, drawings in stored(lambda: _draw(name), name, FIGURES).items():
        for n, (svg, width, height) in enumerate(drawings, 1):
            url = page.emit(f"figures/{name}-{n}-{theme}.svg", svg)
            images.append(
                f'<img class="{theme}-only" src="{url}" alt="" loading="lazy" '
                f'width="{width * _PIXELS_PER_POINT:.0f}" '
                f'height="{height * _PIXELS_PER_POINT:.0f}">'
            )
    return f'<div class="panels" role="img" aria-label="{escape(alt)}">{"".join(images)}</div>'


def _draw(name: str) -> dict[str, list[tuple[bytes, float, float]]]:
    from pca_explainer.site.figures import style

    topic, _, function = name.rpartition(".")
    draw = pkgutil.resolve_name(f"pca_explainer.site.figures.{topic}:{function}")
    drawings = {}
    for theme_name, theme in THEMES.items():
        with style.styled(theme):
            drawn = draw(theme)
            figures = drawn if isinstance(drawn, list) else [drawn]
            # Panels keep their margins, so that they line up.
            drawings[theme_name] = [style.to_svg(f, trim=len(figures) == 1) for f in figures]
    return drawings
