"""The player, exercises, formulas, search and the home page, as a reader uses them."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.pca_explainer.site.small import build_pages

PAGE = r"""
# A page

<< turning_line() >>

<< video("unit-circle-constraint") >>

$$\begin{bmatrix} 1 \\ 2 \\ 3 \end{bmatrix}$$

$$a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + q + r + s + t$$

<% call work_out("Negative", answer=-7 / 6, within=0.01) %>Q<< solution() >>S<% endcall %>
<% call work_out("Part", answer=0.285, within=0.001, percent=True) %>Q<< solution() >>S<% endcall %>
<% call work_out("Count", answer=1797, within=0) %>Q<< solution() >>S<% endcall %>
<% call predict("Guess", choices=["one", "two"], correct="B") %>
Q
<< solution() >>
Because of the aardvark.
<% endcall %>
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build_pages(tmp_path_factory.mktemp("small"), {"index.md": PAGE})


@pytest.fixture
def open_page(folder, new_tab):
    def opened(**options):
        tab = new_tab(**{"reduced_motion": "reduce"} | options)
        tab.goto((folder / "index.html").as_uri())
        return tab

    return opened


def test_a_beat_seeks_the_served_film_and_is_highlighted(folder, serve, new_tab):
    with serve(folder) as url:
        tab = new_tab(reduced_motion="reduce")
        tab.goto(url)
        beat = tab.get_by_role("button", name="Turn the line")
        tab.locator("video").evaluate("(v) => { v.onseeked = () => (window.at = v.currentTime) }")
        beat.click()
        tab.wait_for_function("'at' in window")
        assert 12 <= tab.evaluate("at") < 18
        expect(beat).to_have_attribute("aria-current", "step")
        tab.close()


def test_from_disk_a_phone_shows_captions_below_the_film_as_plain_text(open_page):
    tab = open_page(viewport={"width": 360, "height": 740})
    tab.get_by_role("button", name="Drop the feet").click()
    expect(tab.locator(".film-caption")).to_contain_text("a <b> & c stay text", use_inner_text=True)


def test_two_lines_of_caption_stay_in_the_strip_that_scenes_keep_clear(open_page):
    tab = open_page()
    tab.locator(".film-play").click()
    video = tab.locator("video")
    tab.wait_for_function("document.querySelector('video').textTracks[0].activeCues?.length")
    assert "\n" in video.evaluate("(v) => (v.pause(), v.textTracks[0].activeCues[0].text)")
    video.evaluate("(v) => { v.controls = false; v.blur() }")
    tab.add_style_tag(content="video::cue { background: #0f0 !important }")
    picture = np.asarray(Image.open(io.BytesIO(video.screenshot())).convert("RGB"))
    rows = np.flatnonzero((picture == (0, 255, 0)).all(axis=2).any(axis=1)) / len(picture)
    assert 0.89 <= rows[0] < 0.92


def test_numbers_are_read_as_people_type_them(open_page):
    forms = open_page().locator("form.answer")
    verdicts = [
        dict.fromkeys(["-1.17", " −1,17 ", "-7/6"], "right")
        | {"1.17": "wrong", "-1.2": "wrong", "": "unread", "about 1": "unread"},
        dict.fromkeys(["28.5", "28,5 %", "28.5%"], "right") | {"0.285%": "wrong"},
        dict.fromkeys(["1797", "1,797", "1 797"], "right") | {"1796": "wrong"},
    ]
    answer = """(form, texts) => Object.fromEntries(texts.map((text) => {
      form.elements[0].value = text;
      form.requestSubmit();
      return [text, form.elements[2].dataset.verdict];
    }))"""
    for n, expected in enumerate(verdicts):
        assert forms.nth(n).evaluate(answer, list(expected)) == expected


def test_a_prediction_reveals_the_solution(open_page):
    tab = open_page()
    expect(tab.get_by_text("aardvark")).to_be_hidden()
    tab.locator(".choices button").first.press("Enter")
    expect(tab.locator(".choices output")).to_have_text("The answer is B.")
    expect(tab.get_by_text("aardvark")).to_be_visible()


def test_without_javascript_there_are_still_controls_and_solutions(open_page):
    tab = open_page(java_script_enabled=False)
    expect(tab.locator("video")).to_have_attribute("controls", "")
    expect(tab.locator("form.answer").first).to_be_hidden()
    tab.get_by_text("Reveal the answer").click()
    expect(tab.get_by_text("aardvark")).to_be_visible()


def test_print_is_light_and_shows_solutions_but_no_controls(open_page):
    tab = open_page(color_scheme="dark")
    tab.emulate_media(media="print")
    expect(tab.locator("h1")).to_have_css("color", "rgb(23, 27, 34)")
    assert tab.get_by_text("aardvark").evaluate("(text) => text.checkVisibility()")
    expect(tab.locator(".film-beats")).to_be_hidden()


def test_brackets_stretch_and_only_a_long_formula_takes_focus(open_page):
    tab = open_page(viewport={"width": 360, "height": 740})
    short, long = tab.locator(".formula").all()
    bracket, column = (short.locator(part).first.bounding_box() for part in ("mo", "mtable"))
    assert bracket["height"] > 0.85 * column["height"]
    expect(short).not_to_have_attribute("tabindex", "0")
    long.press("ArrowRight")
    tab.wait_for_function("document.activeElement.scrollLeft > 0")


def test_search_works_from_disk(open_page):
    tab = open_page(search=True)
    tab.get_by_role("textbox", name="Search").press_sequentially("aardvark")
    expect(tab.locator(".md-search-result__item")).to_contain_text("A page")


def test_the_line_rests_on_pc1_for_reduced_motion_until_asked_to_turn(open_page):
    tab = open_page()
    share = tab.locator(".turning-line strong")
    tab.wait_for_timeout(700)
    expect(share).to_have_text("98.8%")
    tab.get_by_role("button", name="Turn", exact=True).click()
    expect(share).not_to_have_text("98.8%")
