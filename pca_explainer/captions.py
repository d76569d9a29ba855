"""Captions from a manifest: short cues, broken where a reader would pause."""

import html
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from pca_explainer.rendering.film import Manifest
from scenes.parts.pace import reading_seconds

LINE_LENGTH = 46
CUE_LENGTH = 84
SHORT_SENTENCE = 24


class Cue(NamedTuple):
    """Plain text on one or two lines, and the seconds between which it shows."""

    start: float
    end: float
    text: str


def phrases(narration: str) -> list[str]:
    """The narration in pieces that fit a cue. Very short sentences share one, so none flashes."""
    pieces: list[str] = []
    for sentence in re.split(r"(?<=[.?!]) (?=[^a-z])", " ".join(narration.split())):
        for piece in _fit(sentence):
            short = pieces and min(len(pieces[-1]), len(piece)) < SHORT_SENTENCE
            if short and len(pieces[-1]) + len(piece) < CUE_LENGTH:
                pieces[-1] += f" {piece}"
            else:
                pieces.append(piece)
    return pieces


def cues(manifest: Manifest) -> list[Cue]:
    """Each beat's phrases, sharing its time by how long they take to read."""
    result = []
    for beat in manifest.beats:
        texts = phrases(beat.narration)
        pace = (beat.end - beat.start) / manifest.fps / sum(map(reading_seconds, texts))
        start = beat.start / manifest.fps
        for text in texts:
            end = start + pace * reading_seconds(text)
            result.append(Cue(start, end, wrap(text)))
            start = end
    return result


def wrap(text: str) -> str:
    """A phrase on one line, or on two of about equal length."""
    if len(text) <= LINE_LENGTH:
        return text
    return "\n".join(_halve(text, pause_worth=4))


def webvtt(cues: Sequence[Cue]) -> str:
    blocks = [f"{_span(cue, '.')}\n{html.escape(cue.text, quote=False)}\n" for cue in cues]
    return "\n".join(["WEBVTT\n", *blocks])


def srt(cues: Sequence[Cue]) -> str:
    # SRT has no escapes, and players obey <tags> and {\codes}: look-alikes keep them as text.
    inert = str.maketrans("<>{}\\", "‹›❴❵⧵")
    return "\n".join(
        f"{number}\n{_span(cue, ',')}\n{cue.text.translate(inert)}\n"
        for number, cue in enumerate(cues, 1)
    )


def _fit(sentence: str) -> list[str]:
    if len(sentence) <= CUE_LENGTH:
        return [sentence]
    return [piece for half in _halve(sentence, pause_worth=22) for piece in _fit(half)]


def _halve(text: str, pause_worth: int) -> tuple[str, str]:
    """Split near the middle, going up to `pause_worth` characters further for a comma."""

    def cost(space: int) -> float:
        before, after = text[:space], text[space + 1 :]
        in_formula = before.count("(") > before.count(")") or "=" in before[-1] + after[0]
        pause = before[-1] in ",:;" and not in_formula
        return abs(space - len(text) / 2) - pause_worth * pause + pause_worth * in_formula

    spaces = [match.start() for match in re.finditer(" ", text)]
    cut = min(spaces, key=cost, default=math.ceil(len(text) / 2))
    return text[:cut], text[cut:].lstrip()


def _span(cue: Cue, decimal_mark: str) -> str:
    def stamp(time: float) -> str:
        seconds, milliseconds = divmod(round(time * 1000), 1000)
        clock = f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        return f"{clock}{decimal_mark}{milliseconds:03}"

    return f"{stamp(cue.start)} --> {stamp(cue.end)}"
