"""The `widget` macro: an interactive figure."""

from pca_explainer.errors import UserError
from pca_explainer.site.page import Page

NAMES = (
    "turn-the-line",
    "drag-the-points",
    "multiply-an-arrow",
    "trace-the-variance",
    "walk-the-constraint",
    "orbit-the-sheet",
    "rebuild-a-digit",
    "wine-biplot",
    "slide-gamma",
)


def widget(page: Page, name: str) -> str:
    """The place of the interactive figure of this name."""
    if name not in NAMES:
        raise UserError(f"there is no widget {name!r}; choose from {', '.join(NAMES)}")
    return f'\n\n<figure class="widget" data-widget="{name}"></figure>\n\n'
