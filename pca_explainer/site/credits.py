"""The `data_credit` macro: whose a data set is."""

from pca_explainer.site.page import Page
from pca_math.datasets import CREDITS


def data_credit(page: Page, name: str) -> str:
    """The credit line of a real data set, by its name in `pca_math.datasets`."""
    return CREDITS[name]
