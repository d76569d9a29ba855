"""The guided page: one folder that works from disk, with its figures, film and CSV files."""

import shutil
from importlib.resources import files
from pathlib import Path

import jinja2
import numpy as np
from markupsafe import Markup

from pca_explainer import cache, output
from pca_explainer.catalogue import find_scenes
from pca_explainer.errors import UserError
from pca_explainer.explain import exports, figures, sentences
from pca_explainer.explain.analysis import Analysis
from pca_explainer.rendering.film import Film
from pca_explainer.rendering.job import Job
from pca_explainer.rendering.jobs import render_all
from pca_explainer.site import look, videos
from pca_explainer.site.builder import COURSE
from pca_explainer.site.page import Page, Site
from pca_explainer.tables import Choices, read_table
from pca_math import formatting

_HERE = cache.PROJECT / "pca_explainer" / "explain"
_PIXELS_PER_POINT = 1.25
_COURSE_STYLES = ("frame.css", "prose.css", "film.css", "print.css")


def write_site(
    file: Path, choices: Choices, standardize: bool, out: Path, quality: str | None
) -> Analysis:
    """Explain a table in the folder `out`, all or nothing. With no quality there is no film."""
    for name in exports.FILES:
        if (out / name).exists() and file.exists() and file.samefile(out / name):
            raise UserError(f"{file} would be overwritten by the results: choose another --out")
    with output.staged(out, ["index.html", *exports.FILES]) as folder:
        analysis = Analysis(read_table(file, choices), _printable(file.name), standardize)
        page = Page(Site(COURSE / "docs"), "index.html")
        page.emit("index.html", _html(analysis, page, quality))
        for path, content in page.site.files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            if isinstance(content, Path):
                shutil.copyfile(content, folder / path)
            else:
                (folder / path).write_bytes(content)
        exports.write_exports(analysis, folder)
    return analysis


def make_film(analysis: Analysis, quality: str) -> Film:
    """The `seven-steps` scene on this table."""
    [scene] = find_scenes(["seven-steps"])
    return render_all([Job(scene, quality, "dark", analysis.recipe)])[0]


def _printable(name: str) -> str:
    """A file's name, which need not be valid Unicode."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def _html(analysis: Analysis, page: Page, quality: str | None) -> str:
    player = Markup(videos.player(page, make_film(analysis, quality))) if quality else ""
    for script in page.scripts:
        page.emit(script, page.site.docs / script)
    panels = {
        name: [
            {
                "theme": theme,
                "url": page.emit(f"figures/{name}-{number}-{theme}.svg", svg),
                "width": round(width * _PIXELS_PER_POINT),
                "height": round(height * _PIXELS_PER_POINT),
            }
            for theme, drawings in themes.items()
            for number, (svg, width, height) in enumerate(drawings, 1)
        ]
        for name, themes in figures.draw_all(analysis).items()
    }
    page.emit("assets/style.css", _styles(page.site.docs))
    page.emit("assets/favicon.svg", look.favicon())
    page.emit("assets/theme.js", _HERE / "theme.js")
    return _JINJA.get_template("page.html").render(
        analysis=analysis,
        reading=analysis.reading,
        recipe=analysis.recipe,
        pca=analysis.pca,
        say=sentences,
        figures=figures,
        exported=exports.exported_components(analysis),
        panels=panels,
        player=player,
        scripts=page.scripts,
    )


def _styles(docs: Path) -> str:
    material = files("material") / "templates" / "assets" / "stylesheets"
    base = sorted((s for s in material.iterdir() if s.name.endswith(".css")), key=lambda s: s.name)
    sheets = [*base, *(docs / "assets" / name for name in _COURSE_STYLES), _HERE / "page.css"]
    text = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    # The source maps are not copied, so a browser must not be told of them.
    return text.replace("# sourceMappingURL=", " ") + look.look_css()


_JINJA = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_HERE),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.filters |= {
    "number": formatting.number,
    "significant": formatting.significant,
    "percent": formatting.percent,
    "thousands": formatting.count,
    "of": sentences.counted,
    "largest": lambda values: float(np.abs(values).max()),
}
