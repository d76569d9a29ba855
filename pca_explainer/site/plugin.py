"""The MkDocs plugin: all that ties the site to MkDocs' events."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import AnchorLink

from pca_explainer import output
from pca_explainer.errors import UserError
from pca_explainer.rendering.film import Film
from pca_explainer.rendering.job import QUALITIES, Job
from pca_explainer.rendering.jobs import render_all
from pca_explainer.site import formulas, notebooks, store, templating, videos
from pca_explainer.site.look import favicon, look_css
from pca_explainer.site.page import Page, Site
from pca_explainer.site.typography import keep_together

Renderer = Callable[[Sequence[Job]], list[Film]]

# The tags of formulas and highlighted code are most of a page, and search is slow to skip them.
_NOT_SEARCHED = re.compile(r"</?(?:span|m[a-z]+)\b[^>]*>")


class CourseConfig(Config):
    quality = config_options.Choice(tuple(QUALITIES), default="web")


class NotebookFile(File):
    def is_documentation_page(self) -> bool:
        return True


class CoursePlugin(BasePlugin[CourseConfig]):
    render: Renderer = staticmethod(render_all)
    owns_site_dir = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.owns_site_dir = command == "build" and not dirty

    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.insert(0, str(Path(__file__).with_name("overrides")))
        config.theme.static_templates.clear()  # 404.html and the sitemap need the site's address

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self.site = Site(Path(config.docs_dir), _parts(config.nav or []))
        self.formula_text: set[str] = set()
        for file in list(files):
            if Path(file.src_uri).match("notebooks/*.py") and file.inclusion.is_included():
                files.remove(file)
                files.append(NotebookFile(file.src_uri, config.docs_dir, config.site_dir, False))
            elif file.src_uri.startswith("assets/javascripts/lunr") or file.src_uri[-4:] == ".map":
                files.remove(file)  # other languages' search, and source maps
        with _as_build_error():
            store.require_unchanged_code()
            scenes = videos.scenes_shown(f.content_string for f in files.documentation_pages())
            films = self.render([Job(scene, self.config.quality) for scene in scenes])
        self.site.films = {scene.name: film for scene, film in zip(scenes, films, strict=True)}
        return files

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> str:
        path = page.file.src_uri
        ours = self.site.pages[path] = Page(self.site, path, str(page.title))
        page.meta.update(scripts=ours.scripts, styles=ours.styles)
        with _as_build_error():
            if isinstance(page.file, NotebookFile):
                return notebooks.notebook_page(ours)
            return templating.expand(markdown, ours)

    def on_page_content(self, content: str, /, *, page: MkDocsPage, **_: Any) -> str:
        with _as_build_error(f"{page.file.src_uri}: "):
            content = formulas.typeset_page(content)
            _typeset_contents(page.toc)
        mathml = "".join(re.findall("<math.*?</math>", content, re.DOTALL))
        self.formula_text.update(html.unescape(re.sub("<[^>]*>", "", mathml)))
        page.meta["html"] = keep_together(content)
        return _NOT_SEARCHED.sub("", content)

    @event_priority(-100)
    def on_page_context(self, context: Any, /, *, page: MkDocsPage, **_: Any) -> None:
        page.content = page.meta["html"]  # now that search has read the lean version

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        worker = next(file for file in files if "workers/search" in file.src_uri)
        generated = self.site.files | {
            "assets/look.css": look_css("".join(self.formula_text)).encode(),
            "assets/favicon.svg": favicon().encode(),
            "search/worker.js": f"function searchWorker(){{{worker.content_string}\n}}".encode(),
        }
        for path, content in generated.items():
            source: dict[str, Any] = (
                {"abs_src_path": str(content)}
                if isinstance(content, Path)
                else {"content": content}
            )
            files.append(File.generated(config, path, inclusion=InclusionLevel.INCLUDED, **source))

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        # Opened from disk, Material looks for its index in a script, as it may not fetch.
        index = Path(config.site_dir, "search", "search_index.json")
        index.with_suffix(".js").write_bytes(b"var __index = " + index.read_bytes())
        if self.owns_site_dir:
            output.adopt(Path(config.site_dir))


def _parts(nav: list[Any]) -> dict[str, dict[str, str]]:
    def merged(entries: list[Any]) -> dict[str, Any]:
        return {k: v for entry in entries if isinstance(entry, dict) for k, v in entry.items()}

    return {part: merged(pages) for part, pages in merged(merged(nav).get("Course", [])).items()}


def _typeset_contents(entries: Iterable[AnchorLink]) -> None:
    for entry in entries:
        entry.title = formulas.typeset_title(entry.title)
        _typeset_contents(entry.children)


@contextmanager
def _as_build_error(prefix: str = "") -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise PluginError(f"{prefix}{error}") from error
