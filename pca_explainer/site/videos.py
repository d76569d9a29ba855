"""Films on the site: their files, the player and the gallery."""

import io
import json
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path

from pca_explainer import captions
from pca_explainer.catalogue import SceneEntry, all_scenes, find_scenes
from pca_explainer.decks.presenter import linked_presenter
from pca_explainer.rendering.film import Film, Manifest
from pca_explainer.site.page import Page
from pca_explainer.site.store import stored
from scenes.parts.palette import DARK

_POSTER_WIDTH = 1280


def scenes_shown(pages: Iterable[str]) -> list[SceneEntry]:
    """The scenes that these pages' sources ask for, so that all can be rendered side by side."""
    text = re.sub(r"<% raw %>.*?<% endraw %>|<#.*?#>", "", "\n".join(pages), flags=re.DOTALL)
    named = find_scenes(sorted(set(re.findall(r"<<\s*video\(\s*[\"']([^\"']*)", text))))
    return all_scenes() if re.search(r"<<\s*gallery\(", text) else named


def video(page: Page, name: str) -> str:
    """A captioned player with its beats, transcript and downloads."""
    page.videos.append(name)
    return player(page, page.site.films[name])


def gallery(page: Page) -> str:
    """A card for every film, which leads to its player in a chapter."""
    homes = {
        name: other
        for other in page.site.pages.values()
        for name in other.videos
        if other.path.startswith("chapters/")
    }
    cards = []
    for name, film in page.site.films.items():
        home, title = homes.get(name), escape(film.manifest.title)
        if home:
            target = f"{page.url(home.path.removesuffix('.md'))}.html#{name}"
        else:
            target = page.emit(f"videos/{name}.mp4", film.video)
        thumbnail = page.emit(f"videos/{name}-small.webp", _webp(film.poster, _POSTER_WIDTH // 2))
        chapter = f" · Chapter {escape(home.title)}" if home else ""
        cards.append(
            f'<li><a href="{target}"><img src="{thumbnail}" alt="" loading="lazy" width="640" '
            f'height="360"><strong>{title}</strong></a>'
            f"<span>{_clock(film.manifest.seconds)}{chapter}</span>"
            f"<code>{name}</code></li>"
        )
    return f'\n\n<ul class="gallery">{"".join(cards)}</ul>\n\n'


def _downloads(page: Page, film: Film) -> dict[str, str]:
    """Add the film's files to the site. Each label here becomes a link below the player."""
    stem, cues = f"videos/{film.manifest.name}", captions.cues(film)
    return {
        "MP4": page.emit(f"{stem}.mp4", film.video),
        "WebVTT": page.emit(f"{stem}.vtt", captions.webvtt(cues)),
        "SRT": page.emit(f"{stem}.srt", captions.srt(cues)),
    }


def player(page: Page, film: Film) -> str:
    """The HTML of a player. It needs assets/film.css and assets/player.js."""
    page.add_script("assets/player.js")
    manifest, downloads = film.manifest, _downloads(page, film)
    poster = page.emit(f"videos/{manifest.name}.webp", _webp(film.poster, _POSTER_WIDTH))
    title = escape(manifest.title)
    # Pages opened from disk may not load a <track>, so the cues travel in the page.
    cues = json.dumps([[round(c.start, 3), round(c.end, 3), c.text] for c in captions.cues(film)])
    presenter = linked_presenter(film, DARK, f"{manifest.name}.mp4")
    links = '<a href="{}">Present</a>'.format(page.emit(f"videos/{manifest.name}.html", presenter))
    links += "".join(f'<a href="{url}" download>{text}</a>' for text, url in downloads.items())
    return (
        f'\n\n<div class="film" id="{manifest.name}" data-cues="{escape(cues)}">'
        f'<div class="film-screen" data-search-exclude><video controls playsinline preload="none" '
        f'src="{downloads["MP4"]}" poster="{poster}" width="{manifest.width}" '
        f'height="{manifest.height}" aria-label="{title}"></video>'
        f'<button class="film-play" type="button" aria-label="Play: {title}"></button></div>'
        '<p class="film-caption" aria-hidden="true"></p>'
        f'<p class="film-title"><strong>{title}</strong> '
        f"<span>{_clock(manifest.seconds)}</span></p>{_beats(manifest)}"
        f'<div class="film-extras">{_transcript(manifest)}'
        f'<p class="film-links" data-search-exclude>{links}</p></div></div>\n\n'
    )


def _beats(manifest: Manifest) -> str:
    buttons = "".join(
        f'<li><button type="button" data-start="{beat.start / manifest.fps:.4f}">'
        f"<span>{_clock(beat.start / manifest.fps)}</span> {escape(beat.name)}</button></li>"
        for beat in manifest.beats
    )
    return f'<ol class="film-beats" aria-label="Jump to" data-search-exclude>{buttons}</ol>'


def _transcript(manifest: Manifest) -> str:
    lines = "".join(
        f"<p><strong>{escape(beat.name)}.</strong> {escape(beat.narration)}</p>"
        for beat in manifest.beats
    )
    return f'<details class="transcript"><summary>Transcript</summary>{lines}</details>'


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def _webp(picture: Path, width: int) -> bytes:
    def shrink() -> bytes:
        from PIL import Image

        with Image.open(picture) as image:
            image.thumbnail((width, width))
            image.convert("RGB").save(webp := io.BytesIO(), "WEBP", quality=78)
        return webp.getvalue()

    return stored(shrink, "poster", picture, width)
