"""The PowerPoint deck and the handout."""

import io
import zipfile

import pptx
import pypdf
import pytest
from PIL import Image

from pca_explainer.decks.handout import write_handout
from pca_explainer.decks.powerpoint import write_powerpoint
from scenes.parts.palette import DARK
from tests.counting_films import NARRATIONS, counting_film, number_in, numbers_in, pictures_of

OTHER = ("A name: " + "W" * 70 + ".", "The first figure differs.")
ALL = [*OTHER, *NARRATIONS]
BEATS = [1, 2, 1, 2, 3, 4]


@pytest.fixture(scope="module")
def films(tmp_path_factory):
    folder = tmp_path_factory.mktemp("films")
    return [counting_film(folder / "b", "second", OTHER), counting_film(folder / "a")]


@pytest.fixture(scope="module")
def deck_file(films, tmp_path_factory):
    path = tmp_path_factory.mktemp("deck") / "deck.pptx"
    write_powerpoint(films, DARK, path)
    return path


def test_each_slide_is_filled_by_its_clip_behind_a_poster_of_the_first_frame(deck_file):
    deck = pptx.Presentation(deck_file)
    assert deck.slide_width * 9 == deck.slide_height * 16
    for slide, beat, narration in zip(deck.slides, BEATS, ALL, strict=True):
        title, movie = list(slide.shapes)[:: -1 if beat == 1 else 1]
        assert title.text.endswith("<film>" if beat == 1 else f"Beat {beat}")
        assert slide.notes_slide.notes_text_frame.text == narration
        assert (movie.left, movie.top, movie.width) == (0, 0, deck.slide_width)
        clip = slide.part.related_part(*movie.element.xpath(".//a:videoFile/@r:link"))
        assert clip.content_type == "video/mp4" and clip.partname.ext == "mp4"
        assert numbers_in(io.BytesIO(clip.blob)) == pictures_of(beat)
        assert number_in(Image.open(io.BytesIO(movie.poster_frame.blob))) == pictures_of(beat)[0]
        assert f"#{slide.background.fill.fore_color.rgb}" == DARK.background


def test_each_clip_starts_with_its_slide_and_holds_at_its_end(deck_file):
    for slide in pptx.Presentation(deck_file).slides:
        find = slide.element.xpath
        assert [child.tag.split("}")[1] for child in slide.element] == [
            *("cSld", "clrMapOvr", "timing")
        ]
        ids = find("p:timing//p:cTn/@id")
        assert len(set(ids)) == len(ids)
        assert find("//p:cond[@evt='onBegin']/p:tn/@val") == find("//*[@nodeType='mainSeq']/@id")
        (play,) = find("//*[@nodeType='afterEffect']//p:cmd[@cmd='playFrom(0.0)']//p:cTn")
        assert (play.get("dur"), play.get("fill")) == ("1200", "hold")
        assert find("//p:spTgt/@spid") == find("//p:pic//p:cNvPr/@id") * 2


def test_the_deck_is_self_contained_with_a_section_for_each_scene(deck_file):
    sections = pptx.Presentation(deck_file).element.xpath("//*[local-name()='section']")
    assert [(section.get("name"), len(section[0])) for section in sections] == [
        ("The second <film>", 2),
        ("The first <film>", 4),
    ]
    with zipfile.ZipFile(deck_file) as package:
        assert not any(b'"External"' in package.read(name) for name in package.namelist())


def test_the_handout_has_each_final_picture_and_its_narration_as_text(films, tmp_path):
    write_handout(films, tmp_path / "handout.pdf")
    pages = pypdf.PdfReader(tmp_path / "handout.pdf").pages
    text = "".join("".join(page.extract_text() for page in pages).split())
    places = [text.index("".join(words.split())) for words in ["The second <film>", *ALL]]
    assert places == sorted(places)
    shown = [
        number_in(page.images[operands[0]].image)
        for page in pages
        for operands, operator in page.get_contents().operations
        if operator == b"Do"
    ]
    assert shown == [pictures_of(beat)[-1] for beat in BEATS]
