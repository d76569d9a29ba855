"""The process that renders one job. It reads the job from its input and reports on its output."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from pca_explainer.rendering.film import Beat, Film, Manifest
from pca_explainer.rendering.job import QUALITIES, Job


def film_scene(job: Job, folder: Path, on_beat: Callable[[int], None] = lambda done: None) -> Film:
    """Render the job into the folder, in this process."""
    from pca_explainer.rendering.encoder import Encoder
    from pca_explainer.rendering.stage import Filming, build_scene, manim_settings
    from scenes.parts.explainer import BeatRecord

    film, quality = Film(folder), QUALITIES[job.quality]
    encoder = Encoder(film.video, quality)
    beats: list[Beat] = []
    with manim_settings(quality):
        renderer = Filming(encoder)

        def note(beat: BeatRecord) -> None:
            start = beats[-1].end if beats else 0
            beats.append(Beat(beat.name, beat.narration, start, renderer.frames))
            if beat.poster:
                renderer.picture().save(film.poster, compress_level=1)
            on_beat(len(beats))

        scene = build_scene(job, renderer)
        scene.on_beat_end = note
        scene.render()
    encoder.close()
    if not film.poster.exists():
        renderer.picture().save(film.poster, compress_level=1)
    film.write_manifest(Manifest(job.scene.name, job.scene.title, *quality, tuple(beats)))
    return film


def main() -> None:
    job, folder = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    expected = job.scene.file.read_bytes().count(b".beat(")
    try:
        film_scene(job, folder, lambda done: print("beat", done, max(done, expected), flush=True))
    except OSError as error:
        print("failed", error.strerror, flush=True)
        os._exit(1)
    except Exception as error:
        print("failed", type(error).__name__, *str(error).split(), flush=True)
        raise
    os._exit(0)  # everything is closed, and tearing down Manim's modules takes a while


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
