"""A film's video as MP4, WebM or GIF."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import av
from av.filter import Graph
from av.video.reformatter import ColorRange, VideoReformatter

from pca_explainer.editing.derived import derived
from pca_explainer.editing.splicing import SAMPLE_RATE
from pca_explainer.editing.stills import EXACT
from pca_explainer.progress import track
from pca_explainer.rendering.film import Film
from pca_explainer.rendering.h264 import BT709

GIF_WIDTH, GIF_FPS, GIF_COLOURS = 560, 10, 160
_VP9 = {
    "deadline": "realtime",
    "cpu-used": "8",
    "row-mt": "1",
    "tune-content": "screen",
    "static-thresh": "1",
    "crf": "36",
    "b": "0",
    "g": "600",
}


def video_as(film: Film, extension: str) -> Path:
    """A cached file of the film in this format."""
    if extension == "mp4":
        return film.video
    write, name = {"webm": _write_webm, "gif": _write_gif}[extension], f"video.{extension}"
    return derived(film, lambda folder: write(film, folder / name), name) / name


def _write_webm(film: Film, path: Path) -> None:
    manifest = film.manifest
    with av.open(film.video) as source, av.open(path, "w", options={"cues_to_front": "1"}) as webm:
        source.streams.video[0].thread_type = "AUTO"
        video = webm.add_stream("libvpx-vp9", manifest.fps, _VP9)
        assert isinstance(video, av.VideoStream)
        context = video.codec_context
        context.width, context.height, context.pix_fmt = manifest.width, manifest.height, "yuv420p"
        context.colorspace = context.color_primaries = context.color_trc = BT709
        context.color_range = ColorRange.MPEG
        if source.streams.audio:
            audio = webm.add_stream("libopus", SAMPLE_RATE, layout="mono", bit_rate=56_000)
        for frame in track(source.decode(), f"{manifest.name} as WebM", _frames_in(source)):
            if isinstance(frame, av.VideoFrame):  # a keyframe stays one, so beats are quick to seek
                webm.mux(video.encode(frame))
            elif isinstance(frame, av.AudioFrame):
                webm.mux(audio.encode(frame))
        webm.mux(video.encode(None))
        if source.streams.audio:
            webm.mux(audio.encode(None))


def _frames_in(source: av.container.InputContainer) -> int:
    return sum(stream.frames for stream in source.streams)


def _write_gif(film: Film, path: Path) -> None:
    """One palette and no dithering, so that whatever stands still costs nothing."""
    manifest = film.manifest
    width = min(GIF_WIDTH, manifest.width)
    size = width, round(width * manifest.height / manifest.width)
    (palette,) = _filtered(
        _small_frames(film, size), size, "palettegen", f"max_colors={GIF_COLOURS}"
    )
    palette.pts = 0
    frames = _filtered(_small_frames(film, size), size, "paletteuse", "dither=none", palette)
    with av.open(path, "w", options={"loop": "0"}) as gif:
        stream = gif.add_stream("gif", GIF_FPS)
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height, stream.pix_fmt = *size, "pal8"
        for frame in track(frames, f"{manifest.name} as GIF", round(manifest.seconds * GIF_FPS)):
            gif.mux(stream.encode(frame))
        gif.mux(stream.encode(None))


def _small_frames(film: Film, size: tuple[int, int]) -> Iterator[av.VideoFrame]:
    converter, last_tick = VideoReformatter(), -1
    with av.open(film.video) as source:
        source.streams.video[0].thread_type = "AUTO"
        for frame in source.decode(video=0):
            if (tick := int(frame.time * GIF_FPS + 1e-6)) > last_tick:
                small = converter.reformat(frame, *size, "bgra", interpolation=EXACT)
                # A fresh frame sheds the video's colour tags, which the filters would act on.
                small = av.VideoFrame.from_ndarray(small.to_ndarray(), "bgra")
                small.pts, small.time_base, last_tick = tick, Fraction(1, GIF_FPS), tick
                yield small


def _filtered(
    frames: Iterable[av.VideoFrame],
    size: tuple[int, int],
    name: str,
    arguments: str,
    second_input: av.VideoFrame | None = None,
) -> Iterator[av.VideoFrame]:
    """The frames after one of FFmpeg's filters."""
    graph, tick = Graph(), Fraction(1, GIF_FPS)
    source = graph.add_buffer(None, *size, av.VideoFormat("bgra"), time_base=tick)
    step, sink = graph.add(name, arguments), graph.add("buffersink")
    graph.link_nodes(source, step, sink)
    if second_input:
        shape = second_input.width, second_input.height, second_input.format
        second = graph.add_buffer(None, *shape, time_base=tick)
        second.link_to(step, 0, 1)
        second.push(second_input)
        second.push(None)

    def ready() -> Iterator[av.VideoFrame]:
        with suppress(BlockingIOError, EOFError):
            while isinstance(frame := sink.pull(), av.VideoFrame):
                yield frame

    for frame in frames:
        source.push(frame)
        yield from ready()
    source.push(None)
    yield from ready()
