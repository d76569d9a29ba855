import io

import pytest
from PIL import Image

from pca_explainer.decks.presenter import linked_presenter, write_presenter
from scenes.parts.palette import DARK
from tests.counting_films import NARRATIONS, counting_film, number_in, pictures_of

HOLDING = "!projector.playing && projector.showing?.paused && !projector.showing.seeking"
# At each repaint: is a video with a picture in it on the screen?
WATCH_FOR_GAPS = """() => {
    window.gaps = 0;
    const look = () => {
        const shown = [...document.querySelectorAll("video")]
            .filter((video) => getComputedStyle(video).opacity === "1" && video.videoWidth);
        gaps += shown.length !== 1 || !document.getElementById("cover").hidden;
        requestAnimationFrame(look);
    };
    look();
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("presenter")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PCA_EXPLAINER_CACHE", str(folder))
        films = [counting_film(folder / "b", "second", ["One."]), counting_film(folder / "a")]
        write_presenter(films, DARK, folder / "deck.html", "mp4")
        linked = linked_presenter(films[1], DARK, "a/video.mp4")
    (folder / "linked.html").write_text(linked, encoding="utf-8")
    (folder / "elsewhere").mkdir()
    (folder / "deck.html").rename(folder / "elsewhere" / "my talk.html")
    return folder


@pytest.fixture
def page(browser, folder):
    with browser.new_context(viewport={"width": 800, "height": 450}, offline=True) as context:
        page, problems = context.new_page(), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("requestfailed", lambda r: r.url.startswith("http") and problems.append(r.url))
        page.goto((folder / "elsewhere" / "my talk.html").as_uri())
        yield page
    assert problems == []


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    page.wait_for_function(HOLDING)
    return page.inner_text("#position")


def shows(page, number):
    """A frame reaches the screen a little after the video reports it, so look a few times."""
    pictures = (Image.open(io.BytesIO(page.screenshot())) for _ in range(10))
    return number in map(number_in, pictures)


def end_of(beat):
    return pictures_of(beat)[-1]


def test_keys_play_to_the_end_of_a_beat_or_go_back_with_no_gap(page):
    assert "The second <film>" in page.inner_text("#cover")
    assert press(page, "Space") == "1 / 5" and shows(page, end_of(1))
    page.evaluate(WATCH_FOR_GAPS)
    assert press(page, "PageDown") == "2 / 5" and shows(page, end_of(1))
    assert press(page, "ArrowRight") == "3 / 5" and shows(page, end_of(2))
    assert press(page, "Enter") == "4 / 5" and shows(page, end_of(3))
    assert press(page, "PageUp") == "3 / 5" and shows(page, end_of(2))
    assert press(page, "End", "Space") == "5 / 5" and shows(page, end_of(4))
    assert press(page, *["ArrowLeft"] * 4) == "1 / 5" and shows(page, end_of(1))
    assert page.evaluate("gaps") == 0


def test_forward_skips_a_beats_motion_and_then_moves_on(page):
    press(page, "Space")
    page.evaluate("projector.showing.playbackRate = 0")  # so that no race decides the outcome
    page.keyboard.press("r")
    assert press(page, "Space") == "1 / 5" and shows(page, end_of(1))
    page.keyboard.press("r")
    page.wait_for_function("!projector.showing.paused")
    page.evaluate("projector.showing.currentTime = 0.7")  # the hold begins at 0.6 s
    assert press(page, "Space") == "2 / 5" and shows(page, end_of(1))


def test_a_press_in_the_middle_of_a_seek_is_obeyed(page):
    press(page, "End")
    page.evaluate("""() => {
        projector.showing.addEventListener("seeking", actions.back, { once: true });
        actions.back();
    }""")
    page.wait_for_function("current === 2")
    assert press(page) == "3 / 5" and shows(page, end_of(2))


def test_the_overview_jumps_and_a_reload_keeps_the_place(page):
    page.keyboard.press("o")
    assert page.locator("#overview img").count() == 5
    assert press(page, *["ArrowRight"] * 3, "Enter") == "4 / 5" and shows(page, end_of(3))
    page.reload()
    assert press(page) == "4 / 5" and shows(page, end_of(3))


def test_the_notes_window_follows_and_steers(page):
    with page.expect_popup() as popup:
        page.keyboard.press("n")
    press(page, "End")
    notes = popup.value
    assert notes.inner_text("p") == NARRATIONS[3]
    notes.keyboard.press("PageUp")
    notes.keyboard.press("PageUp")
    assert press(page) == "3 / 5" and shows(page, end_of(2))
    assert notes.inner_text("p") == NARRATIONS[1] and "Next: Beat 3" in notes.inner_text("main")


def test_full_screen_captions_and_blanking(page):
    page.evaluate("document.querySelector('video').playbackRate = 0")  # the caption stays up
    for key in ("f", "c", "Space"):
        page.keyboard.press(key)
    page.wait_for_function("document.getElementById('caption').textContent === 'One.'")
    page.wait_for_function("document.fullscreenElement")
    assert press(page, "End", ".") == "5 / 5" and shows(page, 0)


def test_a_linked_presenter_fetches_its_video_only_when_started(page, folder):
    fetched = []
    page.on("request", lambda request: request.url.endswith(".mp4") and fetched.append(request))
    page.goto((folder / "linked.html").as_uri())
    assert fetched == [] and page.locator("video").count() == 0
    assert press(page, "Space") == "1 / 4" and shows(page, end_of(1)) and fetched
