"""The page being built, as macros see it."""

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pca_explainer.rendering.film import Film


@dataclass
class Site:
    """What the pages of one build share. Paths are relative to the root of the site."""

    docs: Path
    parts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # part, title, path
    films: Mapping[str, Film] = field(default_factory=dict)
    files: dict[str, bytes | Path] = field(default_factory=dict)
    pages: dict[str, "Page"] = field(default_factory=dict)


@dataclass
class Page:
    site: Site
    path: str
    title: str = ""
    scripts: list[str] = field(default_factory=list)
    styles: list[str] = field(default_factory=list)
    videos: list[str] = field(default_factory=list)
    snippets: list[str] = field(default_factory=list)
    _ids: int = 0

    def url(self, path: str) -> str:
        """The address of a file of the site, as seen from this page."""
        return posixpath.relpath(path, posixpath.dirname(self.path) or ".")

    def emit(self, path: str, content: str | bytes | Path) -> str:
        """Add a file to the site, and return its address from this page."""
        self.site.files[path] = content.encode() if isinstance(content, str) else content
        return self.url(path)

    def add_script(self, path: str) -> None:
        """Load a classic script at the end of this page: once, in the order of first mention."""
        if path not in self.scripts:
            self.scripts.append(path)

    def add_style(self, path: str) -> None:
        if path not in self.styles:
            self.styles.append(path)

    def new_id(self, prefix: str) -> str:
        self._ids += 1
        return f"{prefix}-{self._ids}"


Macro = Callable[..., str]
"""A function that takes the `Page` first, then the author's arguments, and returns Markdown."""
