"""A PDF handout: each beat's final picture beside its narration."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

import typst

from pca_explainer.decks import CREDIT
from pca_explainer.editing.stills import stills
from pca_explainer.rendering.film import Film

_LAYOUT = Path(__file__).with_name("handout.typ")
_PICTURE_WIDTH = 1280  # about 280 dots an inch as printed


def write_handout(films: Sequence[Film], path: Path) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        scenes = []
        for index, film in enumerate(films):
            beats = []
            for beat, still in zip(film.manifest.beats, stills(film, _PICTURE_WIDTH), strict=True):
                picture = f"{index}-{beat.start}.jpg"
                Path(scratch, picture).write_bytes(still)
                beats.append({"name": beat.name, "narration": beat.narration, "picture": picture})
            scenes.append({"title": film.manifest.title, "beats": beats})
        layout = Path(scratch, _LAYOUT.name)
        layout.write_bytes(_LAYOUT.read_bytes())
        # Text goes in as data, so Typst never reads it as markup.
        content = json.dumps({"scenes": scenes, "credit": CREDIT})
        path.write_bytes(typst.compile(str(layout), sys_inputs={"content": content}))
