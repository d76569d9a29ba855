"""A PowerPoint deck: each slide is one beat's clip, which starts by itself."""

import io
import tempfile
import uuid
import zipfile
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from xml.sax.saxutils import quoteattr

import pptx
from pptx.dml.color import RGBColor
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Emu, Pt

from pca_explainer.decks import CREDIT
from pca_explainer.editing.splicing import write_clips
from pca_explainer.editing.stills import stills
from pca_explainer.rendering.film import Beat, Film, Manifest
from scenes.parts.palette import Theme

WIDTH, HEIGHT = Emu(12_192_000), Emu(6_858_000)
_AUTOPLAY = Path(__file__).with_name("autoplay.xml")
_POSTER_WIDTH = 1920


def write_powerpoint(films: Sequence[Film], theme: Theme, path: Path) -> None:
    deck = _widescreen_deck(", ".join(film.manifest.title for film in films))
    clips: dict[bytes, Path] = {}
    sections = []
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        for film in films:
            cuts, slides = [], []
            # The poster is the clip's first frame, so nothing changes as the clip starts.
            posters = stills(film, _POSTER_WIDTH, opening=True)
            for beat, poster in zip(film.manifest.beats, posters, strict=True):
                token = f"clip-{len(clips)}".encode()
                clips[token] = Path(scratch, token.decode())
                cuts.append((beat.start, beat.end, clips[token]))
                slides.append(_add_slide(deck, film.manifest, beat, token, poster, theme))
            write_clips(film, cuts)
            sections.append((film.manifest.title, slides))
        _list_notes_master(deck)
        _add_sections(deck, sections)
        _save(deck, clips, path)


def _widescreen_deck(title: str) -> Any:
    deck: Any = pptx.Presentation()
    # The template is 4:3. Its layouts widen too, for the slides that a lecturer adds.
    stretch = WIDTH / deck.slide_width
    for layout in [deck.slide_master, *deck.slide_layouts]:
        for box in layout.element.xpath(".//p:spPr/a:xfrm"):
            box.x, box.cx = round(box.x * stretch), round(box.cx * stretch)
    deck.slide_width, deck.slide_height = WIDTH, HEIGHT
    deck.element.sldSz.attrib.pop("type", None)
    about = deck.core_properties
    about.title, about.comments = title[:255], CREDIT
    about.author = about.last_modified_by = "pca-explainer"
    about.created = about.modified = datetime.now(UTC)
    return deck


def _add_slide(
    deck: Any, manifest: Manifest, beat: Beat, clip: bytes, poster: bytes, theme: Theme
) -> int:
    slide = deck.slides.add_slide(deck.slide_layouts.get_by_name("Title Only"))
    slide.background.fill.solid()
    slide.background.fill.fore_color.rgb = RGBColor.from_string(theme.background[1:])
    slide.notes_slide.notes_text_frame.text = beat.narration

    movie = slide.shapes.add_movie(
        io.BytesIO(clip), 0, 0, WIDTH, HEIGHT, io.BytesIO(poster), "video/mp4"
    )
    movie.element.nvPicPr.cNvPr.attrib.update(
        {"name": beat.name, "descr": f"Animation: {manifest.title}. {beat.name}."}
    )
    if beat.start == 0:  # a scene opens on an empty picture, so its title shows over the clip
        _set_title(slide, manifest.title, theme.ink)
        movie.element.addnext(slide.shapes.title.element)
    else:  # for the outline and screen readers only
        _set_title(slide, beat.name, theme.background)
    milliseconds = round(1000 * (beat.end - beat.start) / manifest.fps)
    timing = _AUTOPLAY.read_text().format(shape=movie.shape_id, milliseconds=milliseconds)
    slide.element.replace(slide.element.find(qn("p:timing")), parse_xml(timing))
    return slide.slide_id


def _set_title(slide: Any, text: str, colour: str) -> None:
    """The title lies in the strip that scenes keep clear for captions."""
    title, strip = slide.shapes.title, HEIGHT // 9
    title.left, title.top, title.width, title.height = 0, HEIGHT - strip, WIDTH, strip
    title.text = text
    font = title.text_frame.paragraphs[0].runs[0].font
    font.size, font.color.rgb = Pt(28), RGBColor.from_string(colour[1:])


def _list_notes_master(deck: Any) -> None:
    """python-pptx adds the notes master without listing it, which stricter readers may refuse."""
    relation = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listing = (
        f"<p:notesMasterIdLst {nsdecls('p', 'r')}>"
        f'<p:notesMasterId r:id="{relation}"/></p:notesMasterIdLst>'
    )
    deck.element.sldMasterIdLst.addnext(parse_xml(listing))


def _add_sections(deck: Any, sections: Sequence[tuple[str, Sequence[int]]]) -> None:
    """A section for each scene, so that its slides fold away and move together."""
    listed = "".join(
        f'<p14:section name={quoteattr(title)} id="{{{str(uuid.uuid4()).upper()}}}"><p14:sldIdLst>'
        + "".join(f'<p14:sldId id="{slide}"/>' for slide in slides)
        + "</p14:sldIdLst></p14:section>"
        for title, slides in sections
    )
    extensions = (
        f'<p:extLst {nsdecls("p")}><p:ext uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}">'
        '<p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">'
        f"{listed}</p14:sectionLst></p:ext></p:extLst>"
    )
    for old in deck.element.findall(qn("p:extLst")):
        deck.element.remove(old)
    deck.element.append(parse_xml(extensions))


def _save(deck: Any, clips: dict[bytes, Path], path: Path) -> None:
    """Swap each token for its clip. python-pptx would hold them all in memory and deflate them."""
    deck.save(draft := io.BytesIO())
    with zipfile.ZipFile(draft) as parts, zipfile.ZipFile(path, "w") as package:
        for name in parts.namelist():
            content = parts.read(name)
            if content in clips:
                package.write(clips[content], name)
            else:
                package.writestr(name, content, zipfile.ZIP_DEFLATED, compresslevel=1)
