"""A film with its narration spoken, and its beats stretched to fit."""

import math
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from pca_explainer import cache, captions
from pca_explainer.captions import Cue
from pca_explainer.editing.derived import derived
from pca_explainer.editing.splicing import Sound, write_dubbed
from pca_explainer.progress import track
from pca_explainer.rendering.film import Beat, Film
from pca_explainer.voice.speaker import Speaker
from pca_explainer.voice.speech import speak

# Seconds of silence. A deck stops and cuts within those at the two ends of a beat.
_LEAD_IN, _LEAD_OUT = 0.06, 0.4
_PAUSE_AFTER = dict.fromkeys(".?!", 0.3) | dict.fromkeys(",:;", 0.15)


def narrated(film: Film, speaker: Speaker) -> Film:
    """The film with sound. Each caption appears as its words begin."""
    code = cache.running_code(Path(__file__).parent, cache.PROJECT / "scenes" / "parts" / "pace.py")
    return Film(derived(film, lambda folder: _dub(film, speaker, Film(folder)), speaker.key, code))


def _dub(film: Film, speaker: Speaker, dubbed: Film) -> None:
    manifest, fps, rate = film.manifest, film.manifest.fps, speaker.rate
    beats: list[Beat] = []
    scripts: list[list[Cue]] = []
    for beat in track(manifest.beats, f"{manifest.name}, spoken", len(manifest.beats)):
        start = beats[-1].end if beats else 0
        moved = replace(beat, start=start, end=start + beat.end - beat.start)
        script = captions.paced(moved, fps)
        durations = [len(sound) / rate for sound in speak([cue.text for cue in script], speaker)]
        script, end = _fitted(script, durations, moved.end, fps)
        beats.append(replace(moved, end=end))
        scripts.append(script)

    def track_of(beat: Beat, script: list[Cue]) -> Sound:
        # Every position is counted from the start of the film, so rounding cannot add up.
        origin = round(beat.start / fps * rate)
        samples = np.zeros(round(beat.end / fps * rate) - origin, np.float32)
        for cue, sound in zip(script, speak([cue.text for cue in script], speaker), strict=True):
            at = round(cue.start * rate) - origin
            samples[at : at + len(sound)] = sound
        return samples

    lengths = [beat.end - beat.start for beat in beats]
    write_dubbed(film, lengths, map(track_of, beats, scripts), rate, dubbed.video)
    shutil.copyfile(film.poster, dubbed.poster)
    dubbed.write_manifest(replace(manifest, beats=tuple(beats)))
    captions.set_cues(dubbed, [cue for script in scripts for cue in script])


def _fitted(
    script: Sequence[Cue], durations: Sequence[float], end: int, fps: int
) -> tuple[list[Cue], int]:
    """A beat's cues as they are spoken, and the frame on which the beat can then end.

    A phrase waits for its moment in the animation, unless that would leave a clause hanging.
    """
    if not script:
        return [], end
    starts = [script[0].start + _LEAD_IN]
    for before, duration, cue in zip(script, durations, script[1:], strict=False):
        free, pause = starts[-1] + duration, _PAUSE_AFTER.get(before.text[-1])
        starts.append(max(free + pause, cue.start) if pause else free)
    end = max(end, math.ceil((starts[-1] + durations[-1] + _LEAD_OUT) * fps))
    texts = [cue.text for cue in script]
    return list(map(Cue, starts, [*starts[1:], end / fps], texts)), end
