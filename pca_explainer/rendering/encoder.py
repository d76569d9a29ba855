"""From painted pixels to an MP4, converting only what changed."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from numpy.typing import NDArray

from pca_explainer.rendering import h264
from pca_explainer.rendering.job import Quality
from pca_explainer.rendering.painter import Rect


class Encoder:
    """Takes frames in order. x264 works on its own threads while the next frame is painted."""

    def __init__(self, path: Path, quality: Quality) -> None:
        self._quality = quality
        self._file = h264.Mp4(path, quality)
        self._frame = av.VideoFrame(quality.width, quality.height, "yuv420p")
        self._planes = _planes(self._frame)
        self._counts: list[int] = []  # how long each frame given to x264 is shown
        self._received = 0
        self._after_hold = True

    def update(self, pixels: NDArray[Any], changed: Iterable[Rect]) -> None:
        """Take in these rectangles of an RGBA picture."""
        for left, top, right, bottom in changed:
            patch = av.VideoFrame.from_numpy_buffer(pixels[top:bottom, left:right], format="rgba")
            converted = _converter(patch.width, patch.height).reformat(
                patch,
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                interpolation=Interpolation.AREA,
                threads=1,
            )
            for plane, new, step in zip(self._planes, _planes(converted), (1, 2, 2), strict=True):
                plane[top // step : bottom // step, left // step : right // step] = new

    def add(self, count: int = 1, hold: bool = False) -> None:
        """Show the picture for one frame, or `hold` it for `count`.

        A hold and the frame after it are keyframes. Beats end in holds, so each starts on one.
        """
        self._encode(PictureType.I if hold or self._after_hold else PictureType.NONE, count)
        self._after_hold = hold
        if hold:
            # x264 codes a keyframe coarsely if it directly follows another, so show it one between.
            self._encode(PictureType.P, count=0)

    def close(self) -> None:
        self._write(self._file.stream.codec_context.encode(None))
        self._file.close()

    def _encode(self, kind: PictureType, count: int) -> None:
        self._frame.pict_type, self._frame.pts = kind, len(self._counts)
        self._counts.append(count)
        self._write(self._file.stream.codec_context.encode(self._frame))

    def _write(self, packets: Iterable[av.Packet]) -> None:
        for packet in packets:
            assert packet.pts is not None
            lead = packet.pts - self._received
            self._received += 1
            if count := self._counts[packet.pts]:
                self._file.write([h264.Coded(bytes(packet), packet.is_keyframe, lead)])
            if count > 1:
                self._file.write(h264.repeats(self._quality, count - 1))


@lru_cache(maxsize=32)
def _converter(width: int, height: int) -> VideoReformatter:
    """One for each size, as setting one up costs more than using it."""
    return VideoReformatter()


def _planes(frame: av.VideoFrame) -> list[NDArray[np.uint8]]:
    return [np.asarray(plane).reshape(plane.height, -1)[:, : plane.width] for plane in frame.planes]
