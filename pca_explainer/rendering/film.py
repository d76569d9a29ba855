"""A rendered scene and its manifest of beats, from which captions, pages and decks derive."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Beat:
    """One idea, shown from frame `start` up to `end`. It opens on a keyframe and ends at rest."""

    name: str
    narration: str
    start: int
    end: int


@dataclass(frozen=True)
class Manifest:
    name: str
    title: str
    width: int
    height: int
    fps: int
    beats: tuple[Beat, ...]

    @property
    def seconds(self) -> float:
        return self.beats[-1].end / self.fps


@dataclass(frozen=True)
class Film:
    """A folder with a video, a poster of its key moment and a manifest."""

    folder: Path

    @property
    def video(self) -> Path:
        return self.folder / "video.mp4"

    @property
    def poster(self) -> Path:
        return self.folder / "poster.png"

    @cached_property
    def manifest(self) -> Manifest:
        fields = json.loads((self.folder / "manifest.json").read_bytes())
        return Manifest(**fields | {"beats": tuple(Beat(**beat) for beat in fields["beats"])})

    def write_manifest(self, manifest: Manifest) -> None:
        (self.folder / "manifest.json").write_text(json.dumps(asdict(manifest), indent=1))

    def still(self, beat: Beat) -> "Image":
        """The picture on which a beat comes to rest, exactly as the video shows it."""
        import av

        with av.open(self.video) as container:
            # The rest is a held keyframe, so seeking back from the beat's end lands on it.
            container.seek(round((beat.end - 0.5) / self.manifest.fps * av.time_base))
            return next(container.decode(video=0)).to_image()
