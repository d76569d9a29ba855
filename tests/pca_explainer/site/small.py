"""A site of a few given pages, built with the course's own settings."""

import shutil

from pca_explainer.site.builder import COURSE, build_site
from tests.fixture_films import fixture_films


def build_pages(folder, pages):
    """Write these pages to folder/docs, and build them into folder/site."""
    docs = folder / "docs"
    shutil.copytree(COURSE / "docs" / "assets", docs / "assets", dirs_exist_ok=True)
    for name, text in pages.items():
        (docs / name).parent.mkdir(exist_ok=True)
        (docs / name).write_text(text, encoding="utf-8")
    build_site(folder / "site", render=fixture_films, docs_dir=str(docs), nav=list(pages))
    return folder / "site"
