"""The HTML presenter: one file that holds its script, its style and, in a deck, its videos."""

import base64
import json
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from pca_explainer import cache, captions
from pca_explainer.decks import CREDIT
from pca_explainer.editing.derived import derived
from pca_explainer.rendering.film import Film
from scenes.parts.palette import Theme

_PARTS = Path(__file__).with_name("web")
_SCRIPTS = ("projector.js", "panels.js", "controls.js")
_THUMBNAIL_WIDTH = 400
_CHUNK_BYTES = 3 << 20  # browsers limit the length of a string


def write_presenter(films: Sequence[Film], theme: Theme, path: Path, extension: str) -> None:
    """Write a deck that needs no other file."""
    from pca_explainer.editing.formats import video_as

    scenes = [_scene(film) | {"type": f"video/{extension}"} for film in films]
    top, _, bottom = _page(films, scenes, theme).rpartition("<!-- videos -->")
    with path.open("wb") as deck:
        deck.write(top.encode())
        for index, film in enumerate(films):
            with video_as(film, extension).open("rb") as video:
                while chunk := video.read(_CHUNK_BYTES):
                    opening = b'<script type="text/plain" data-scene="%d">' % index
                    deck.writelines([opening, base64.b64encode(chunk), b"</script>\n"])
        deck.write(bottom.encode())


def linked_presenter(film: Film, theme: Theme, url: str) -> str:
    """A presenter for a video that lies at this address."""
    return _page([film], [_scene(film) | {"url": url}], theme)


def _page(films: Sequence[Film], scenes: object, theme: Theme) -> str:
    titles = [escape(film.manifest.title) for film in films]
    colours = ("background", "ink", "muted", "grid", "data")
    return Template(_part("page.html")).substitute(
        title=titles[0] if len(titles) == 1 else "Principal component analysis",
        contents="".join(f"<li>{title}</li>" for title in titles if len(titles) > 1),
        credit=CREDIT,
        colours="".join(f"--{name}: {getattr(theme, name)}; " for name in colours),
        scheme=theme.name,
        style=_part("style.css"),
        scenes=json.dumps(scenes).replace("<", "\\u003c"),
        script="\n".join(map(_part, _SCRIPTS)),
    )


def _part(name: str) -> str:
    return (_PARTS / name).read_text(encoding="utf-8")


def _scene(film: Film) -> dict[str, object]:
    code = cache.running_code(Path(__file__))
    folder = derived(film, lambda folder: _describe_beats(film, folder), code)
    beats = json.loads((folder / "beats.json").read_bytes())
    return {"title": film.manifest.title, "beats": beats, "cues": captions.cues(film)}


def _describe_beats(film: Film, folder: Path) -> None:
    from pca_explainer.editing.stills import resting_times, stills

    manifest, thumbnails = film.manifest, stills(film, _THUMBNAIL_WIDTH, quality=70)
    beats = [
        {
            "name": beat.name,
            "narration": beat.narration,
            "start": beat.start / manifest.fps,
            "still": still,
            "end": beat.end / manifest.fps,
            "thumbnail": f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}",
        }
        for beat, still, jpeg in zip(manifest.beats, resting_times(film), thumbnails, strict=True)
    ]
    (folder / "beats.json").write_text(json.dumps(beats))
