"""A range of a film's beats, as a film of its own."""

from dataclasses import replace
from pathlib import Path

from pca_explainer.editing.derived import derived
from pca_explainer.editing.splicing import write_clips
from pca_explainer.rendering.film import Film


def excerpt(film: Film, first: int, last: int) -> Film:
    """Beats `first` to `last` of a silent film, counted from 1. The poster is the final picture."""
    beats = film.manifest.beats[first - 1 : last]
    if beats == film.manifest.beats:
        return film

    def make(folder: Path) -> None:
        cut, origin = Film(folder), beats[0].start
        write_clips(film, [(origin, beats[-1].end, cut.video)])
        film.still(beats[-1]).save(cut.poster, compress_level=1)
        moved = [replace(b, start=b.start - origin, end=b.end - origin) for b in beats]
        cut.write_manifest(replace(film.manifest, beats=tuple(moved)))

    return Film(derived(film, make, "excerpt", first, last))
