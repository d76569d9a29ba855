"""Tiny stand-ins for rendered films, so that a whole site can be built without Manim."""

from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageDraw

from pca_explainer import cache
from pca_explainer.rendering.film import Beat, Film, Manifest
from scenes.parts.palette import DARK

FPS = 2
BEAT_SECONDS = 6
BEATS = {
    "Meet the cloud": "Here is a cloud of points, and here is a line that goes by its middle.",
    "Drop the feet": "Each point has a foot, and a <b> & c stay text.",
    "Turn the line": "As the line turns, the shadow grows.",
    "The widest shadow": "It is widest along the cloud.",
    **{f"One more idea, number {n}": "A long film has many beats." for n in range(5, 13)},
}


def fixture_films(jobs):
    """A stand-in for `render_all`."""
    return [fixture_film(job.scene.name, job.scene.title) for job in jobs]


def fixture_film(name, title):
    key = cache.fingerprint(Path(__file__), name, title)
    return Film(cache.entry(key, lambda folder: _write(Film(folder), name, title)))


def _write(film, name, title):
    length = FPS * BEAT_SECONDS
    beats = tuple(
        Beat(beat, narration, n * length, (n + 1) * length)
        for n, (beat, narration) in enumerate(BEATS.items())
    )
    film.write_manifest(Manifest(name, title, 1920, 1080, FPS, beats))
    # Thin lines and dots make the poster about as heavy as a real one.
    poster = Image.new("RGB", (1280, 720), DARK.background)
    pen = ImageDraw.Draw(poster)
    for x, y in np.random.default_rng(0).normal((640, 320), (220, 90), (150, 2)):
        pen.line([x, y, x, 320], DARK.residual)
        pen.circle([x, y], 5, DARK.data)
    pen.text((40, 30), title, DARK.ink, font_size=40)
    poster.save(film.poster, compress_level=1)
    with av.open(film.video, "w", options={"movflags": "faststart"}) as container:
        stream = container.add_stream("libx264", rate=FPS, options={"preset": "ultrafast"})
        stream.width, stream.height = 160, 90
        frame = av.VideoFrame.from_image(poster.resize((160, 90))).reformat(format="yuv420p")
        for frame.pts in range(beats[-1].end):
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
