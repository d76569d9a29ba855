"""Tiny films from the real encoder, whose every picture can be told from the others."""

import av
import numpy as np
from PIL import Image

from pca_explainer.rendering.encoder import Encoder
from pca_explainer.rendering.film import Beat, Film, Manifest
from pca_explainer.rendering.job import Quality

QUALITY = Quality(128, 72, 15)
MOVING, HELD = 9, 9
BEAT = MOVING + HELD
GREEN = (131, 193, 103)
MARKUP = '</script><b>a & b</b> #x $y$ {\\an8} "q" --> <!-- [[z]]'
NARRATIONS = ("Here is λ₁ = 16.55.", f"A column called {MARKUP}", "Turn.", "And eᵀΣe at last.")


def counting_film(folder, name="first", narrations=NARRATIONS, held=HELD):
    """Each beat moves for nine frames and holds. The top half counts the pictures in binary."""
    folder.mkdir()
    film, beats, number = Film(folder), [], 0
    encoder = Encoder(film.video, QUALITY)
    for index, narration in enumerate(narrations):
        for step in range(MOVING + 1):
            encoder.update(_picture(number), [(0, 0, QUALITY.width, QUALITY.height)])
            encoder.add(*((held, True) if step == MOVING else (1, False)))
            number += 1
        length = MOVING + held
        beats.append(Beat(f"Beat {index + 1}", narration, index * length, (index + 1) * length))
    encoder.close()
    Image.fromarray(_picture(255)).save(film.poster)
    film.write_manifest(Manifest(name, f"The {name} <film>", *QUALITY, tuple(beats)))
    return film


def pictures_of(beat, held=HELD):
    """The numbers that the frames of a beat, counted from 1, should show."""
    first = (beat - 1) * (MOVING + 1)
    return [*range(first, first + MOVING), *[first + MOVING] * held]


def number_in(image):
    row = np.asarray(image.convert("L").resize((8, 4), Image.Resampling.NEAREST))[0]
    return int(np.packbits(row > 127)[0])


def numbers_in(video):
    """The numbers on a video's frames, which must come at a constant rate from time zero."""
    with av.open(video) as container:
        frames = list(container.decode(video=0))
    assert [round(frame.time * QUALITY.fps) for frame in frames] == list(range(len(frames)))
    return [number_in(frame.to_image()) for frame in frames]


def bursts_in(video):
    """The start and end in seconds of each stretch of sound."""
    with av.open(video) as container:
        frames = list(container.decode(audio=0))
    samples = np.concatenate([frame.to_ndarray()[0] for frame in frames])
    loud = frames[0].time + np.flatnonzero(np.abs(samples) > 0.05) / frames[0].rate
    gaps = np.flatnonzero(np.diff(loud) > 0.015)
    return list(zip(loud[[0, *gaps + 1]], loud[[*gaps, -1]], strict=True))


class Hummer:
    """Stands in for Piper: a tone as long as the words, between silences, at uneven volume."""

    rate = 22_050

    def __init__(self, voice="", seconds_per_letter=0.05):
        self.pace, self.key, self.said = seconds_per_letter, f"hum {seconds_per_letter}", []

    def say(self, words):
        self.said.append(words)
        times = np.arange(round(len(words) * self.pace * self.rate)) / self.rate
        tone = 0.9 / len(self.said) * np.sin(2 * np.pi * 440 * times)
        return np.pad(tone, self.rate // 3).astype(np.float32)


def _picture(number):
    pixels = np.full((QUALITY.height, QUALITY.width, 4), (*GREEN, 255), np.uint8)
    pixels[:32, :, :3] = 255 * np.unpackbits(np.uint8(number)).repeat(16)[:, np.newaxis]
    return pixels
