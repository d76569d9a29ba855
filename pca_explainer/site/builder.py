"""Runs MkDocs on the course, wherever it is installed."""

import logging
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from pca_explainer import cache, output
from pca_explainer.errors import UserError
from pca_explainer.rendering.jobs import render_all
from pca_explainer.site.plugin import Renderer

_PACKAGED = cache.PROJECT / "pca_explainer" / "course"
COURSE = _PACKAGED if _PACKAGED.is_dir() else cache.PROJECT
"""The folder with mkdocs.yml and docs/: inside the package in a wheel, beside it in a checkout."""


def build_site(
    out: Path, quality: str = "web", render: Renderer = render_all, **settings: Any
) -> None:
    """Build the site into `out`, all or nothing. `settings` override those of mkdocs.yml."""
    if out.resolve().is_relative_to(COURSE / "docs"):
        raise UserError(f"{out} is inside the course's sources; choose another --out")
    log, problems = logging.getLogger("mkdocs"), BufferingHandler(capacity=10_000)
    problems.setLevel(logging.WARNING)
    log.addHandler(problems)
    try:
        with output.staged(out) as folder:
            config = load_config(
                str(COURSE / "mkdocs.yml"), site_dir=str(folder.resolve()), **settings
            )
            plugin: Any = config.plugins["pca-explainer"]
            plugin.config.quality, plugin.render = quality, render
            build(config)
    except MkDocsException as error:
        messages = [record.getMessage() for record in problems.buffer]
        causes = [text for text in messages if not text.startswith("Error reading page")]
        raise UserError(f"the site was not built: {' '.join(causes) or error.message}") from error
    finally:
        log.removeHandler(problems)
