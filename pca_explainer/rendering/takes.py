"""Filming one scene in several processes.

Every process runs the whole scene, but films only the beats that it is first to claim and skips
through the rest. Beats start on keyframes, so the takes are joined without encoding again.
"""

import json
import shutil
from collections.abc import Callable
from dataclasses import asdict
from itertools import islice
from pathlib import Path

from pca_explainer.rendering import h264
from pca_explainer.rendering.film import Beat, Film, Manifest
from pca_explainer.rendering.job import QUALITIES, Job


def film_take(job: Job, folder: Path, take: int, on_beat: Callable[[], None]) -> None:
    """Film the unclaimed beats in this process. `on_beat` is called after each of them."""
    from pca_explainer.rendering.encoder import Encoder
    from pca_explainer.rendering.stage import Filming, build_scene, manim_settings
    from scenes.parts.explainer import BeatRecord

    quality, takes = QUALITIES[job.quality], folder / "takes"
    takes.mkdir(exist_ok=True)
    beats: list[Beat] = []

    def claim_next() -> bool:
        try:
            with (takes / f"{len(beats)}.claim").open("x") as claim:
                claim.write(str(take))
        except FileExistsError:
            return False
        return True

    def note(beat: BeatRecord) -> None:
        beats.append(Beat(beat.name, beat.narration, beats[-1].end if beats else 0, camera.frames))
        if camera.rolling:
            if beat.poster:
                camera.picture().save(Film(folder).poster, compress_level=1)
            on_beat()
        camera.rolling = claim_next()

    encoder = Encoder(takes / f"{take}.mp4", quality)
    with manim_settings(quality):
        camera = Filming(encoder)
        scene = build_scene(job, camera)
        scene.on_beat_end, camera.rolling = note, claim_next()
        scene.render()
    encoder.close()
    (takes / f"{take}.json").write_text(json.dumps([asdict(beat) for beat in beats]))


def join_takes(job: Job, folder: Path) -> Film:
    """Make the film from finished takes, and remove them."""
    film, quality, takes = Film(folder), QUALITIES[job.quality], folder / "takes"
    accounts = {file.read_text() for file in takes.glob("*.json")}
    if len(accounts) != 1:
        raise RuntimeError(f"{job.scene.name} does not play the same way each time")
    beats = tuple(Beat(**fields) for fields in json.loads(accounts.pop()))
    frames = {file.stem: h264.read(file) for file in takes.glob("*.mp4")}
    video = h264.Mp4(film.video, quality)
    for index, beat in enumerate(beats):
        video.write(islice(frames[(takes / f"{index}.claim").read_text()], beat.end - beat.start))
    video.close()
    del frames  # closes the takes, which Windows needs before it can delete them
    shutil.rmtree(takes)
    film.write_manifest(Manifest(job.scene.name, job.scene.title, *quality, beats))
    if not film.poster.exists():
        film.still(beats[-1]).save(film.poster, compress_level=1)
    return film
