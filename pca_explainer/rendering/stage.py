"""Renderers that plug into Manim's `Scene(renderer=...)`, and the setting up of a scene."""

import importlib.util
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from manim import Scene, tempconfig
from manim.renderer.cairo_renderer import CairoRenderer
from PIL import Image

from pca_explainer.rendering.encoder import Encoder
from pca_explainer.rendering.job import Job, Quality
from pca_explainer.rendering.painter import Painter
from scenes.parts.explainer import Explainer


class _Renderer(CairoRenderer):
    camera: Painter

    def __init__(self) -> None:
        super().__init__(camera_class=Painter)

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        scene.compile_animation_data(*args, **kwargs)
        scene.begin_animations()
        if scene.is_current_animation_frozen_frame():
            self.hold(scene, int(scene.duration / (1 / self.camera.frame_rate)))  # as Manim counts
        else:
            self.move(scene)
        self.num_plays += 1

    def hold(self, scene: Scene, frames: int) -> None:
        raise NotImplementedError

    def move(self, scene: Scene) -> None:
        raise NotImplementedError

    def scene_finished(self, scene: Scene) -> None:
        """Manim has nothing to write."""

    def picture(self) -> Image.Image:
        return Image.fromarray(self.camera.pixel_array).convert("RGB")


class Filming(_Renderer):
    """Paints every frame that Manim would, and hands it to an encoder."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder, self.frames = encoder, 0

    def hold(self, scene: Scene, frames: int) -> None:
        if frames:
            self._shoot(scene, frames, hold=True)

    def move(self, scene: Scene) -> None:
        scene.play_internal()

    def render(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        self._shoot(scene, 1, hold=False)

    def _shoot(self, scene: Scene, frames: int, hold: bool) -> None:
        self.encoder.update(self.camera.pixel_array, self.camera.repaint(scene.mobjects))
        self.encoder.add(frames, hold)
        self.frames += frames
        self.time = self.frames / self.camera.frame_rate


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
        self.time += frames / self.camera.frame_rate
        self._held += frames / self.camera.frame_rate
        self.longest_hold = max(self.longest_hold, self._held)

    def move(self, scene: Scene) -> None:
        start, self._held = self.time, 0.0
        for share in self.moments:
            self.time = start + share * scene.duration
            scene.update_to_time(share * scene.duration)
            self.observe(scene)
        scene.update_to_time(scene.duration)
        for animation in scene.animations or []:
            animation.finish()
            animation.clean_up_from_scene(scene)
        scene.update_mobjects(0)
        rate = self.camera.frame_rate
        self.time = start + math.ceil(scene.duration * rate - 1e-9) / rate

    def snapshot(self, scene: Scene) -> Image.Image:
        self.camera.repaint(scene.mobjects)
        return self.picture()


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
