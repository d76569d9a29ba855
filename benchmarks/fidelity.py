"""A film compared with the lossless frames that stock Manim draws for the same scene."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import av
import numpy as np
from manim.renderer.cairo_renderer import CairoRenderer

from pca_explainer.rendering.job import QUALITIES, Job
from pca_explainer.rendering.stage import build_scene, manim_settings

_LUMA = np.array([0.2126, 0.7152, 0.0722, 0], np.float32) * 219 / 255  # BT.709, limited range


class StockFrames(CairoRenderer):
    """Manim's own renderer and camera. Shows `look` each hold and every `step`th moving frame."""

    def __init__(self, look: Callable[[int, np.ndarray, int], None], step: int = 1) -> None:
        super().__init__()
        self.look, self.step, self.frames = look, step, 0

    def render(self, scene: Any, time: float, moving_mobjects: Any = None) -> None:
        if self.frames % self.step == 0:
            self.update_frame(scene, moving_mobjects)
            self.look(self.frames, self.camera.pixel_array, self.step)
        self._advance(1)

    def add_frame(self, frame: np.ndarray, num_frames: int = 1) -> None:
        self.look(self.frames + num_frames - 1, frame, num_frames)
        self._advance(num_frames)

    def _advance(self, frames: int) -> None:
        self.frames += frames
        self.time += frames * (1 / self.camera.frame_rate)


def luma_psnr(job: Job, video: Path, step: int = 1) -> float:
    """In decibels, from the mean squared error. Raises unless the frame counts agree."""
    errors, weights = [], []
    with av.open(video) as container, manim_settings(QUALITIES[job.quality], disable_caching=True):
        decoded = enumerate(container.decode(video=0))

        def compare(wanted: int, pixels: np.ndarray, weight: int) -> None:
            frame = next(frame for index, frame in decoded if index == wanted)
            luma = frame.to_ndarray()[: frame.height]
            errors.append(np.mean(np.square(np.round(pixels @ _LUMA + 16) - luma)))
            weights.append(weight)

        renderer = StockFrames(compare, step)
        build_scene(job, renderer).render()
        if renderer.frames != (ours := container.streams.video[0].frames):
            raise ValueError(f"Manim makes {renderer.frames} frames, and the film has {ours}")
    return float(10 * np.log10(255**2 / np.average(errors, weights=weights)))
