"""The H.264 settings of every film, and holds that cost no encoding.

A frame that repeats the one before is coded as "skip every block", whatever the picture. So the
packets of a hold are made once, from a blank picture, and placed after any keyframe.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from av.video.codeccontext import VideoCodecContext
from av.video.frame import PictureType
from av.video.reformatter import ColorRange
from av.video.stream import VideoStream

from pca_explainer.rendering.job import Quality

BT709 = 1
# A fixed pattern of B-frames and no block tree save the look-ahead, which would cost as much as the
# encoding. The quantiser's bounds keep sparse films small and dense ones above 45 dB.
# Keyframes are finer, as whatever stays in place keeps their quality for nothing.
# Stitchable headers, one reference and no weights make the packets of a hold fit any keyframe.
_PARAMETERS = (
    "crf=28.2:qcomp=0.5:qpmin=27:qpmax=35:ipratio=2.5:pbratio=1.6:subme=2:trellis=1:psy=0:aq-mode=0"
    ":bframes=3:b-adapt=0:mbtree=0:rc-lookahead=0:scenecut=0:keyint=300"
    ":stitchable=1:ref=1:weightp=0:weightb=0"
)
_HEADER_PERIOD = 32  # slice headers count frames modulo this, so a hold's packets repeat
_REORDER_DEPTH = 2


class Coded(NamedTuple):
    """One coded frame, shown `lead` places later than it is stored. Keyframes keep their place."""

    data: bytes
    keyframe: bool
    lead: int = 0


def read(path: Path) -> Iterator[Coded]:
    """The coded frames of a film, in stored order. Any run between keyframes can be rewritten."""
    with av.open(path) as container:
        stream = container.streams.video[0]
        for index, packet in enumerate(p for p in container.demux(stream) if p.size):
            shown = round(packet.pts * packet.time_base * stream.average_rate)  # type: ignore[operator]
            yield Coded(_with_start_codes(packet), packet.is_keyframe, shown - index)


def _with_start_codes(packet: av.Packet) -> bytes:
    """An MP4 opens each unit of a frame with its length, and x264 with a start code."""
    data, position = bytearray(packet), 0
    while position < len(data):
        length = int.from_bytes(data[position : position + 4])
        data[position : position + 4] = b"\0\0\0\1"
        position += 4 + length
    return bytes(data)


def configure(context: VideoCodecContext, quality: Quality) -> None:
    context.width, context.height, context.pix_fmt = quality.width, quality.height, "yuv420p"
    context.framerate, context.time_base = Fraction(quality.fps), Fraction(1, quality.fps)
    context.colorspace = context.color_primaries = context.color_trc = BT709
    context.color_range = ColorRange.MPEG
    context.thread_type, context.thread_count = "FRAME", 3  # more cores mean more processes
    context.flags |= av.codec.context.Flags.global_header
    context.options = {"preset": "veryfast", "forced-idr": "1", "x264-params": _PARAMETERS}


def new_encoder(quality: Quality) -> VideoCodecContext:
    context = av.CodecContext.create("libx264", "w")
    configure(context, quality)
    return context


def repeats(quality: Quality, count: int) -> Iterator[Coded]:
    """The frames that hold a keyframe on the screen for `count` frames more."""
    return islice(cycle(_skips(quality)), count)


@cache
def _skips(quality: Quality) -> list[Coded]:
    encoder = new_encoder(quality)
    grey = np.full((quality.height * 3 // 2, quality.width), 128, np.uint8)
    frame = av.VideoFrame.from_numpy_buffer(grey, format="yuv420p")
    packets = []
    for frame.pts in range(1 + _HEADER_PERIOD):
        frame.pict_type = PictureType.P if frame.pts else PictureType.I
        packets += encoder.encode(frame)
    return [Coded(bytes(packet), False) for packet in [*packets, *encoder.encode(None)][1:]]


class Mp4:
    """An MP4 being written from coded frames, at a constant rate and with its index first."""

    def __init__(self, path: Path, quality: Quality) -> None:
        self.container = av.open(path, "w", format="mp4", options={"movflags": "+faststart"})
        self.stream: VideoStream = self.container.add_stream("libx264", rate=quality.fps)
        configure(self.stream.codec_context, quality)
        self._tick = Fraction(1, quality.fps)
        self.frames = 0

    def write(self, frames: Iterable[Coded]) -> None:
        for frame in frames:
            packet = av.Packet(frame.data)
            packet.stream, packet.time_base = self.stream, self._tick
            packet.pts, packet.dts = self.frames + frame.lead, self.frames - _REORDER_DEPTH
            packet.duration, packet.is_keyframe = 1, frame.keyframe
            self.container.mux(packet)
            self.frames += 1

    def close(self) -> None:
        self.container.close()
