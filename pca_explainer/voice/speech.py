"""Phrases as sound: trimmed, equally loud and cached."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pca_explainer import cache
from pca_explainer.editing.splicing import Sound
from pca_explainer.voice.speaker import Speaker
from pca_explainer.voice.words import spoken

_LEVEL = 10 ** (-18 / 20)  # root mean square while speaking
_KNEE, _CEILING = 0.6, 0.8  # peaks are rounded off between these, leaving the encoder headroom
_WINDOW_SECONDS = 0.01
_FULL_SCALE = 2**15


def speak(phrases: Sequence[str], speaker: Speaker) -> list[Sound]:
    """The sound of each phrase, from its first word to its last."""
    # A comma keeps the voice from falling where a sentence goes on in the next phrase.
    texts = [text + "," * text[-1:].isalnum() for text in map(spoken, phrases)]

    def make(folder: Path) -> None:
        for number, text in enumerate(texts):
            sound = _polished(speaker.say(text), speaker.rate)
            np.save(folder / f"{number}.npy", (sound * _FULL_SCALE).astype(np.int16))

    code = cache.running_code(Path(__file__), Path(__file__).with_name("speaker.py"))
    folder = cache.entry(cache.fingerprint(speaker.key, texts, code), make)
    return [
        np.load(folder / f"{number}.npy").astype(np.float32) / _FULL_SCALE
        for number in range(len(texts))
    ]


def _polished(sound: Sound, rate: int) -> Sound:
    window = round(_WINDOW_SECONDS * rate)
    if len(sound) < window or not sound.any():
        return sound[:0]
    power = np.square(sound[: len(sound) // window * window]).reshape(-1, window).mean(axis=1)
    first, last = np.flatnonzero(power >= power.max() * 1e-4)[[0, -1]]
    speaking = power[power >= power.max() * 1e-3]
    sound = sound[max(0, first - 2) * window : (last + 4) * window]
    sound = sound * (_LEVEL / np.sqrt(speaking.mean()))
    room = _CEILING - _KNEE
    rounded = np.sign(sound) * (_KNEE + room * np.tanh((np.abs(sound) - _KNEE) / room))
    return np.where(np.abs(sound) > _KNEE, rounded, sound)
