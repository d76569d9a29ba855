"""Renderers that plug into Manim's `Scene(renderer=...)`, and the setting up of a scene."""

import importlib.util
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from manim import Scene, tempconfig
from manim.renderer.cairo_renderer import CairoRenderer
from PIL import Image

from pca_explainer.rendering.encoder import Encoder
from pca_explainer.rendering.job import Job, Quality
from pca_explainer.rendering.painter import Painter
from scenes.parts.explainer import Explainer
from scenes.parts.live import Live


class _Renderer(CairoRenderer):
    """Counts frames as Manim's renderer does, and leaves the painting to its subclasses."""

    camera: Painter

    def __init__(self) -> None:
        super().__init__(camera_class=Painter)
        self.frames = 0

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        scene.compile_animation_data(*args, **kwargs)
        scene.begin_animations()
        step = 1 / self.camera.frame_rate
        if scene.is_current_animation_frozen_frame():
            self.hold(scene, int(scene.duration / step))
        else:
            self.move(scene, len(np.arange(0, scene.duration, step)))
        self.num_plays += 1

    def hold(self, scene: Scene, frames: int) -> None:
        self._advance(frames)

    def move(self, scene: Scene, frames: int) -> None:
        """Jump to the end of the animations."""
        scene.update_to_time(scene.duration)
        for animation in scene.animations or []:
            animation.finish()
            animation.clean_up_from_scene(scene)
        scene.update_mobjects(0)
        self._advance(frames)

    def scene_finished(self, scene: Scene) -> None:
        """Manim has nothing to write."""

    def picture(self) -> Image.Image:
        return Image.fromarray(self.camera.pixel_array).convert("RGB")

    def _advance(self, frames: int) -> None:
        self.frames += frames
        self.time = self.frames / self.camera.frame_rate


class Filming(_Renderer):
    """While `rolling`, paints every frame that Manim would and hands it to an encoder."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder, self.rolling = encoder, True

    def hold(self, scene: Scene, frames: int) -> None:
        if frames:
            self._shoot(scene, frames, hold=True)

    def move(self, scene: Scene, frames: int) -> None:
        if self.rolling or _needs_every_step(scene):
            scene.play_internal()
        else:
            super().move(scene, frames)

    def render(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        self._shoot(scene, 1, hold=False)

    def _shoot(self, scene: Scene, frames: int, hold: bool) -> None:
        if self.rolling:
            self.encoder.update(self.camera.pixel_array, self.camera.repaint(scene.mobjects))
            self.encoder.add(frames, hold)
        self._advance(frames)


class Rehearsal(_Renderer):
    """Runs a scene without painting, stopping at a few moments of each animation to `observe`."""

    def __init__(
        self,
        observe: Callable[[Any], None] = lambda scene: None,
        moments: tuple[float, ...] = (),
    ) -> None:
        super().__init__()
        self.observe, self.moments = observe, moments
        self.longest_hold = self._held = 0.0

    def hold(self, scene: Scene, frames: int) -> None:
        super().hold(scene, frames)
        self._held += frames / self.camera.frame_rate
        self.longest_hold = max(self.longest_hold, self._held)

    def move(self, scene: Scene, frames: int) -> None:
        self._held = 0.0
        for share in self.moments:
            scene.update_to_time(share * scene.duration)
            self.observe(scene)
        super().move(scene, frames)

    def snapshot(self, scene: Scene) -> Image.Image:
        self.camera.repaint(scene.mobjects)
        return self.picture()


def _needs_every_step(scene: Scene) -> bool:
    """Our parts depend on the present alone. Other updaters may remember, as a traced path does."""
    members = scene.get_mobject_family_members()
    foreign = any(member.updaters and not isinstance(member, Live) for member in members)
    return foreign or bool(scene.updaters or scene.stop_condition)


@contextmanager
def manim_settings(quality: Quality, **more: Any) -> Iterator[None]:
    """Manim's configuration for making no files of its own, whatever manim.cfg lies nearby."""
    settings = {
        "pixel_width": quality.width,
        "pixel_height": quality.height,
        "frame_rate": quality.fps,
        "frame_height": 8.0,
        "frame_width": 128 / 9,
        "background_opacity": 1.0,
        "renderer": "cairo",
        "dry_run": True,
        "progress_bar": "none",
        "verbosity": "ERROR",
    }
    with tempconfig(settings | more):
        yield


def build_scene(job: Job, renderer: CairoRenderer | None) -> Explainer:
    """The job's scene, loaded from its file as Manim's command line would."""
    spec = importlib.util.spec_from_file_location(job.scene.file.stem, job.scene.file)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    scene_class: type[Explainer] = getattr(module, job.scene.class_name)
    return scene_class(renderer=renderer, theme=job.theme, data=job.data)
