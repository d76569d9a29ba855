"""Captions from a manifest: short cues, broken where a reader would pause."""

import html
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from pca_explainer.rendering.film import Beat, Film
from scenes.parts.pace import reading_seconds

LINE_LENGTH = 46
CUE_LENGTH = 84
SHORT_SENTENCE = 24
_SHORTEST_SECONDS = 1.2
_JOINING_WORD = re.compile(r"(and|but|or|so|that|which|when|where|while|until|because|than) ")
_OWN_CUES = "cues.json"


class Cue(NamedTuple):
    """Plain text on one or two lines, and the seconds between which it shows."""

    start: float
    end: float
    text: str


def cues(film: Film) -> list[Cue]:
    """A film's captions: timed by its speech if it has any, and otherwise for reading."""
    if (own := film.folder / _OWN_CUES).exists():
        return [Cue(*cue) for cue in json.loads(own.read_bytes())]
    return [cue for beat in film.manifest.beats for cue in paced(beat, film.manifest.fps)]


def set_cues(film: Film, cues: Sequence[Cue]) -> None:
    (film.folder / _OWN_CUES).write_text(json.dumps(cues))


def paced(beat: Beat, fps: int) -> list[Cue]:
    """A beat's phrases, sharing its time by how long they take to read."""
    texts = phrases(beat.narration)
    needs = [max(reading_seconds(text), _SHORTEST_SECONDS) for text in texts]
    result, start = [], beat.start / fps
    for text, need in zip(texts, needs, strict=True):
        end = start + (beat.end - beat.start) / fps * need / sum(needs)
        result.append(Cue(start, end, "\n".join(_lines(text))))
        start = end
    return result


def phrases(narration: str) -> list[str]:
    """The narration in pieces that fit a cue. Very short sentences share one, so none flashes."""
    words = re.findall(rf"\S{{1,{LINE_LENGTH}}}", narration)  # a longer word has to be broken
    pieces: list[str] = []
    for sentence in filter(None, re.split(r"(?<=[.?!]) (?=[^a-z])", " ".join(words))):
        for piece in _fit(sentence):
            short = pieces and min(len(pieces[-1]), len(piece)) < SHORT_SENTENCE
            if short and _lines(f"{pieces[-1]} {piece}"):
                pieces[-1] += f" {piece}"
            else:
                pieces.append(piece)
    return pieces


def webvtt(cues: Sequence[Cue]) -> str:
    blocks = [f"{_span(cue, '.')}\n{html.escape(cue.text, quote=False)}\n" for cue in cues]
    return "\n".join(["WEBVTT\n", *blocks])


def srt(cues: Sequence[Cue]) -> str:
    # SRT has no escapes, and players obey <tags> and {\codes}: look-alikes keep them as text.
    inert = str.maketrans("<>{}\\", "＜＞❴❵⧵")
    return "\n".join(
        f"{number}\n{_span(cue, ',')}\n{cue.text.translate(inert)}\n"
        for number, cue in enumerate(cues, 1)
    )


def _fit(sentence: str) -> list[str]:
    if _lines(sentence):
        return [sentence]
    halves = _halve(sentence, pause_worth=22, longest=len(sentence))
    return [piece for half in halves for piece in _fit(half)]


def _lines(text: str) -> list[str]:
    """The text on one line, or on two of about equal length. Empty if it does not fit a cue."""
    if len(text) <= LINE_LENGTH:
        return [text]
    return _halve(text, pause_worth=4, longest=LINE_LENGTH) if len(text) <= CUE_LENGTH else []


def _halve(text: str, pause_worth: int, longest: int) -> list[str]:
    """Split near the middle, going up to `pause_worth` characters further for a pause."""

    def cost(halves: list[str]) -> float:
        before, after = halves
        in_formula = before.count("(") > before.count(")") or {before[-1], after[0]} & set("=+−×")
        pause = before[-1] in ",:;.?!" or 0.5 * bool(_JOINING_WORD.match(after))
        return abs(len(before) - len(after)) / 2 + pause_worth * (1 if in_formula else -pause)

    splits = [[text[: gap.start()], text[gap.end() :]] for gap in re.finditer(" ", text)]
    return min((s for s in splits if max(map(len, s)) <= longest), key=cost, default=[])


def _span(cue: Cue, decimal_mark: str) -> str:
    def stamp(time: float) -> str:
        seconds, milliseconds = divmod(round(time * 1000), 1000)
        clock = f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        return f"{clock}{decimal_mark}{milliseconds:03}"

    return f"{stamp(cue.start)} --> {stamp(cue.end)}"
