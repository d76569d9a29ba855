"""Generated reference pages."""

from pca_explainer.site.page import Page


def require_passing_checks() -> None:
    pass


def check_tables(page: Page) -> str:
    return ""


def api(page: Page) -> str:
    return ""
