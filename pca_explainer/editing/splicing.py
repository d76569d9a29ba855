"""Cutting and stretching an MP4 at its beats, by copying coded frames.

This works because a beat opens on a keyframe and ends in a hold, and no frame refers beyond either.
"""

import heapq
import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.container import OutputContainer
from av.stream import Stream
from numpy.typing import NDArray

from pca_explainer.rendering import h264
from pca_explainer.rendering.film import Film
from pca_explainer.rendering.job import Quality

Sound = NDArray[np.float32]
SAMPLE_RATE = 48_000


def write_clips(film: Film, clips: Iterable[tuple[int, int, Path]]) -> None:
    """Write the frames from each start up to each end, with any sound, to each path."""
    with av.open(film.video) as source:
        for start, end, path in clips:
            with _new_mp4(path) as clip:
                copies = [clip.add_stream_from_template(s, opaque=True) for s in source.streams]
                origins: dict[int, int] = {}
                for packet in _between(source, start, end, film.manifest.fps):
                    index = packet.stream.index
                    origin = origins.setdefault(index, packet.pts or 0)
                    clip.mux(_moved(packet, -origin, copies[index]))


def write_dubbed(
    film: Film, lengths: Sequence[int], sounds: Iterable[Sound], rate: int, path: Path
) -> None:
    """Write the film with each beat held until it has its length in frames, and with its sound."""
    with av.open(film.video) as source, _new_mp4(path) as dubbed:
        video = dubbed.add_stream_from_template(source.streams.video[0], opaque=True)
        audio = dubbed.add_stream("aac", rate=SAMPLE_RATE, layout="mono", bit_rate=80_000)
        audio.codec_context.options = {"aac_coder": "fast"}
        audio.metadata["language"] = "eng"
        dubbed.start_encoding()

        def spoken() -> Iterator[av.Packet]:
            position = 0
            for sound in sounds:
                frame = av.AudioFrame.from_ndarray(sound[np.newaxis], "fltp", "mono")
                frame.sample_rate, frame.time_base, frame.pts = rate, Fraction(1, rate), position
                position += len(sound)
                yield from audio.encode(frame)
            yield from audio.encode(None)

        pictures = _stretched(source, film, lengths, video)
        for packet in heapq.merge(pictures, spoken(), key=_seconds):
            dubbed.mux(packet)


def _new_mp4(path: Path) -> OutputContainer:
    return av.open(path, "w", format="mp4", options={"movflags": "+faststart"})


def _seconds(packet: av.Packet) -> Fraction:
    assert packet.pts is not None and packet.time_base
    return packet.pts * packet.time_base


def _between(
    source: av.container.InputContainer, start: int, end: int, fps: int
) -> Iterator[av.Packet]:
    """Sound is cut at the nearest packet: at most 11 ms off, and in the silence between beats."""
    opening, closing = Fraction(start, fps), Fraction(end, fps)
    source.seek(max(0, int((opening - Fraction(1, 10)) * av.time_base)))
    unfinished = {stream.index for stream in source.streams}
    for packet in source.demux():
        if not unfinished or packet.pts is None:
            return
        middle = _seconds(packet) + (packet.duration or 0) * (packet.time_base or 0) / 2
        if middle >= closing:
            unfinished.discard(packet.stream.index)
        elif middle >= opening:
            yield packet


def _stretched(
    source: av.container.InputContainer, film: Film, lengths: Sequence[int], stream: Stream
) -> Iterator[av.Packet]:
    manifest, packets = film.manifest, source.demux(video=0)
    shift = held = 0
    quality = Quality(manifest.width, manifest.height, manifest.fps)
    for beat, length in zip(manifest.beats, lengths, strict=True):
        for packet in islice(packets, beat.end - beat.start):
            held = 0 if packet.is_keyframe else held + 1
            pts, dts, tick, time_base = packet.pts, packet.dts, packet.duration, packet.time_base
            yield _moved(packet, shift, stream)
        assert pts is not None and dts is not None and tick and time_base
        extra = length - (beat.end - beat.start)
        # The beat's own hold carries on from where it stopped.
        for frame in islice(h264.repeats(quality, held + extra), held, None) if extra else ():
            repeat, shift = av.Packet(_as_stored(frame.data)), shift + tick
            repeat.pts, repeat.dts, repeat.duration, repeat.time_base = pts, dts, tick, time_base
            yield _moved(repeat, shift, stream)


def _as_stored(frame: bytes) -> bytes:
    """x264 opens each unit of a frame with a start code, and an MP4 with its length."""
    units = re.split(b"\0?\0\0\1", frame)[1:]
    return b"".join(len(unit).to_bytes(4) + unit for unit in units)


def _moved(packet: av.Packet, ticks: int, stream: Stream) -> av.Packet:
    assert packet.pts is not None and packet.dts is not None
    packet.pts, packet.dts, packet.stream = packet.pts + ticks, packet.dts + ticks, stream
    return packet
