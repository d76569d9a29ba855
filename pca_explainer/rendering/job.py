"""What to render, and the key that changes with anything behind its frames."""

import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pca_explainer.catalogue import SceneEntry


class Quality(NamedTuple):
    width: int
    height: int
    fps: int


QUALITIES = {
    "draft": Quality(854, 480, 15),
    "web": Quality(1920, 1080, 30),
    "lecture": Quality(1920, 1080, 60),
    "4k": Quality(3840, 2160, 60),
}
LIBRARIES = ("manim", "av", "numpy", "scipy", "scikit-learn", "pycairo", "typst", "fonttools")


@dataclass(frozen=True)
class Job:
    """One film to make. `data` replaces the scene's own: a `Cloud` or a `Recipe`, as it takes."""

    scene: SceneEntry
    quality: str = "web"
    theme: str = "dark"
    data: object = None

    def key(self) -> str:
        import cairo

        from pca_explainer.cache import PROJECT, fingerprint, versions

        return fingerprint(
            self.scene.name,
            self.scene.file,
            *self._parts(PROJECT / "scenes" / "parts"),
            PROJECT / "pca_math",
            Path(__file__).parent,
            self.quality,
            self.theme,
            versions(*LIBRARIES),
            cairo.cairo_version(),
            *self._data_parts(),
        )

    def _parts(self, folder: Path) -> list[Path]:
        """The shared parts, and the subpackage of this scene's own if it has one."""
        own = self.scene.file.stem
        return sorted(path for path in folder.glob("[!.]*") if path.is_file() or path.name == own)

    def _data_parts(self) -> list[object]:
        if self.data is None:
            return []
        import typst

        # Users' names may be set in any font on the machine.
        return [pickle.dumps(self.data), sorted(typst.Fonts().families())]
