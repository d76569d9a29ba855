from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image, ImageColor

from benchmarks.fidelity import StockFrames, luma_psnr
from pca_explainer.catalogue import read_scene
from pca_explainer.rendering import h264
from pca_explainer.rendering.encoder import Encoder
from pca_explainer.rendering.job import QUALITIES, Job, Quality
from pca_explainer.rendering.stage import Filming, Rehearsal, build_scene, manim_settings
from pca_explainer.rendering.storyboard import storyboard
from pca_explainer.rendering.takes import film_take, join_takes
from scenes.parts.explainer import Explainer
from scenes.parts.live import Number
from tests.pca_explainer.rendering.medley import SWATCH

MEDLEY = read_scene(Path(__file__).with_name("medley.py"))
JOB = Job(MEDLEY, "web")
IN_SWATCH = (1365, 675)


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    """Filmed in two takes: the second comes too late for the first beat, and skips through it."""
    folder = tmp_path_factory.mktemp("film")
    film_take(JOB, folder, 0, on_beat=lambda: film_take(JOB, folder, 1, lambda: None))
    assert [(folder / f"takes/{beat}.claim").read_text() for beat in (0, 1)] == ["0", "1"]
    return join_takes(JOB, folder)


class Canvas:
    """Stands in for the encoder, and takes only the rectangles that it is told have changed."""

    def __init__(self):
        self.pixels, self.frames = np.zeros((480, 854, 4), np.uint8), []

    def update(self, pixels, changed):
        for left, top, right, bottom in changed:
            self.pixels[top:bottom, left:right] = pixels[top:bottom, left:right]

    def add(self, count, hold):
        self.frames += [self.pixels.copy()] * count


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_repainting_only_changes_gives_stock_manims_frames(theme):
    job, canvas, stock = Job(MEDLEY, "draft", theme), Canvas(), []
    with manim_settings(QUALITIES["draft"], disable_caching=True):
        build_scene(job, Filming(canvas)).render()
        build_scene(job, StockFrames(lambda _, f, n: stock.extend([f.copy()] * n))).render()
    assert len(canvas.frames) == len(stock) > 100
    for index, (ours, theirs) in enumerate(zip(canvas.frames, stock, strict=True)):
        # Cairo may smooth an edge a little differently where a clip cuts its shape.
        difference = np.abs(ours.astype(np.int16) - theirs)
        assert difference.max() <= 24 and (difference > 2).sum() < 200, index


class ManyBeats(Explainer):
    def construct(self):
        for words in range(3, 40, 3):
            with self.beat(f"{words} words", "word " * words):
                self.play(Number(0).go(1), run_time=0.7)


@pytest.mark.parametrize("fps", [15, 30, 60])
def test_beats_last_as_many_frames_as_in_stock_manim(fps):
    with manim_settings(Quality(32, 18, fps), disable_caching=True):
        ours, stock = Rehearsal(), StockFrames(lambda *frame: None, step=1000)
        for renderer in (ours, stock):
            ManyBeats(renderer=renderer).render()
    assert ours.frames == stock.frames > 40 * fps


def test_decoded_video_is_within_45_decibels_of_stock_manim(film):
    assert luma_psnr(JOB, film.video, step=3) >= 45


def test_the_picture_does_not_coarsen_when_a_hold_ends(tmp_path):
    detail = Image.effect_mandelbrot((854, 480), (-0.8, 0.05, -0.7, 0.15), 200)
    encoder = Encoder(tmp_path / "film.mp4", QUALITIES["draft"])
    encoder.update(np.array(detail.convert("RGBA")), [(0, 0, 854, 480)])
    for count in (*[1] * 40, 10, 1):
        encoder.add(count, hold=count > 1)
    encoder.close()
    held, after = (len(f.data) for f in list(h264.read(tmp_path / "film.mp4"))[40::10])
    assert after == pytest.approx(held, rel=0.1)


def test_video_is_tagged_constant_rate_h264_with_its_index_first(film):
    with av.open(film.video) as container:
        stream = container.streams.video[0]
        codec = stream.codec_context
        assert (codec.name, codec.pix_fmt, codec.width) == ("h264", "yuv420p", 1920)
        assert (codec.colorspace, codec.color_primaries, codec.color_trc) == (1, 1, 1)
        times = [frame.pts * stream.time_base * 30 for frame in container.decode(stream)]
    assert times == list(range(film.manifest.beats[-1].end))
    data = film.video.read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


def test_beats_tile_the_film_and_start_on_keyframes(film):
    first, second = film.manifest.beats
    assert (first.name, first.narration, first.start) == ("Parts", "Ours.", 0)
    assert first.end == second.start == round((1.5 + 0.6) * 30)
    frames = list(h264.read(film.video))
    assert frames[first.start].keyframe and frames[second.start].keyframe


def test_poster_and_stills_show_their_beats(film):
    green = pytest.approx(ImageColor.getrgb(SWATCH), abs=3)
    before, after = (film.still(beat).getpixel(IN_SWATCH) for beat in film.manifest.beats)
    assert before != green and after == green
    assert Image.open(film.poster).getpixel(IN_SWATCH) == ImageColor.getrgb(SWATCH)


def test_storyboard_has_a_panel_for_each_beat():
    is_green = (np.asarray(storyboard(JOB)) == ImageColor.getrgb(SWATCH)).all(axis=2)
    assert not is_green[:, :652].any() and is_green[:, 652:1304].any()


def test_chromium_seeks_into_a_hold_and_shows_true_colours(film, browser):
    page = browser.new_page(viewport={"width": 1920, "height": 1080})
    (film.folder / "page.html").write_text('<body style="margin:0"><video src="video.mp4">')
    page.goto((film.folder / "page.html").as_uri())
    seek = """time => new Promise(done => {
        const video = document.querySelector("video");
        video.requestVideoFrameCallback((_, frame) => done(frame.mediaTime));
        setTimeout(() => done(video.error?.message ?? "no frame was shown"), 30000);
        video.currentTime = time;
    })"""
    page.wait_for_function("document.querySelector('video').readyState >= 2")
    page.screenshot()  # the first frame is presented before we wait for another
    assert page.evaluate(seek, 8.01) == pytest.approx(8, abs=0.01)
    page.screenshot(path=film.folder / "seen.png")
    page.close()
    seen = Image.open(film.folder / "seen.png").convert("RGB").getpixel(IN_SWATCH)
    # Without the tags, green is off by 11. Chromium's own conversion moves blue by up to 4.
    assert seen == pytest.approx(ImageColor.getrgb(SWATCH), abs=5)
