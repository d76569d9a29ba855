"""Caching what is made from a film."""

from collections.abc import Callable
from pathlib import Path

from pca_explainer import cache
from pca_explainer.rendering.film import Film

_CODE = (Path(__file__).parent, cache.PROJECT / "pca_explainer" / "captions.py")


def derived(film: Film, make: Callable[[Path], object], *inputs: object) -> Path:
    """The folder that `make` fills, made again only if the film, `inputs` or this code changes.

    The caller's own code goes among the inputs, as `cache.running_code` gives it.
    """
    video = film.video.stat()  # a finished film is never edited, so it need not be read
    identity = (str(film.video), video.st_size, video.st_mtime_ns, film.manifest)
    code = cache.running_code(*_CODE), cache.versions("av")
    return cache.entry(cache.fingerprint(identity, code, *inputs), make)
