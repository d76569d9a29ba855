"""The base of every scene: an ordinary Manim scene, told in beats."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar

from manim import Animation, Camera, ManimColor, Mobject, Scene, config

from scenes.parts.colours import use_theme
from scenes.parts.live import Live, hide
from scenes.parts.pace import reading_seconds
from scenes.parts.palette import THEMES

REST = 0.6  # every beat ends still for this long, so that a deck can stop on it


@dataclass
class BeatRecord:
    name: str
    narration: str
    poster: bool
    start: float
    end: float = 0


class Explainer(Scene):
    """Subclasses set `title`, `order` and perhaps `takes` to literals, which `list` reads."""

    title: ClassVar[str]
    order: ClassVar[float]
    takes: ClassVar[str | None] = None

    def __init__(self, *args: Any, theme: str = "dark", data: Any = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.data = data
        self.beats: list[BeatRecord] = []
        self.on_beat_end: Callable[[BeatRecord], None] = lambda beat: None
        use_theme(THEMES[theme])
        assert isinstance(self.camera, Camera)
        self.camera.background_color = ManimColor(THEMES[theme].background)

    @contextmanager
    def beat(self, name: str, narration: str, poster: bool = False) -> Iterator[None]:
        """One idea. It lasts until its animations are over and its narration has been read.

        The picture at the end of the `poster` beat stands for the whole scene.
        """
        beat = BeatRecord(name, " ".join(narration.split()), poster, self.time)
        self.beats.append(beat)
        yield
        self.update_mobjects(0)
        unread = reading_seconds(beat.narration) - (self.time - beat.start)
        self.wait(_between_frames(REST + max(unread, 0)))
        beat.end = self.time
        self.add_subcaption(beat.narration, beat.end - beat.start, beat.start - beat.end)
        self.on_beat_end(beat)

    def get_moving_and_static_mobjects(
        self, animations: Iterable[Animation]
    ) -> tuple[list[Mobject], list[Mobject]]:
        """Parts gain paths as they move, which Manim orders rightly only within whole parts."""
        moving, static = super().get_moving_and_static_mobjects(animations)
        paths = {path for part in moving if isinstance(part, Live) for path in part.submobjects}
        return [mobject for mobject in moving if mobject not in paths], static

    def sweep_away(self, *but: Live, run_time: float = 1) -> Animation:
        """Hide every part but these."""
        parts = [part for part in self.mobjects if isinstance(part, Live) and part not in but]
        return hide(*parts, run_time=run_time)


def _between_frames(seconds: float) -> float:
    """A wait that ends mid-frame, so that no renderer's rounding changes its count of frames."""
    return (math.ceil(seconds * config.frame_rate - 1e-6) + 0.5) / config.frame_rate
