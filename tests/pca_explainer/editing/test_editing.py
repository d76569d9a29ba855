import io

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from pca_explainer import captions
from pca_explainer.editing.excerpt import excerpt
from pca_explainer.editing.formats import video_as
from pca_explainer.editing.stills import stills
from pca_explainer.rendering.encoder import Encoder
from pca_explainer.voice.narration import narrated
from tests.counting_films import (
    BEAT,
    GREEN,
    QUALITY,
    Hummer,
    bursts_in,
    counting_film,
    number_in,
    numbers_in,
    pictures_of,
)


@pytest.fixture
def film(tmp_path, monkeypatch):
    monkeypatch.setenv("PCA_EXPLAINER_CACHE", str(tmp_path))
    return counting_film(tmp_path / "film")


@pytest.mark.parametrize(("first", "last"), [(1, 1), (2, 3), (4, 4)])
def test_an_excerpt_has_the_frames_captions_and_poster_of_its_beats(film, first, last):
    cut, beats = excerpt(film, first, last), range(first, last + 1)
    assert numbers_in(cut.video) == [number for beat in beats for number in pictures_of(beat)]
    assert [beat.name for beat in cut.manifest.beats] == [f"Beat {beat}" for beat in beats]
    assert number_in(Image.open(cut.poster)) == pictures_of(last)[-1]
    cues = captions.cues(cut)
    assert (cues[0].start, cues[-1].end) == pytest.approx((0, len(beats) * BEAT / 15))
    assert film.manifest.beats[first - 1].narration.startswith(cues[0].text.split("\n")[0])
    data = cut.video.read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


@pytest.mark.parametrize(("opening", "frame"), [(True, 0), (False, -1)])
def test_stills_show_each_beat_in_true_colour(film, opening, frame):
    pictures = [Image.open(io.BytesIO(jpeg)) for jpeg in stills(film, 64, opening=opening)]
    assert list(map(number_in, pictures)) == [pictures_of(beat)[frame] for beat in (1, 2, 3, 4)]
    assert pictures[0].getpixel((32, 30)) == pytest.approx(GREEN, abs=4)


def test_white_stays_white_for_the_printer(film):
    *_, last = stills(film, 128)  # number 39 has three white stripes on the right
    assert Image.open(io.BytesIO(last)).getpixel((104, 12)) == (255, 255, 255)


def test_webm_is_tagged_vp9_with_every_frame_and_the_sound_in_place(film):
    spoken = narrated(film, Hummer())
    webm = video_as(spoken, "webm")
    with av.open(webm) as container:
        codec = container.streams.video[0].codec_context
        assert (codec.name, container.streams.audio[0].codec_context.name) == ("vp9", "opus")
        assert (codec.colorspace, codec.color_primaries, codec.color_trc) == (1, 1, 1)
    assert numbers_in(webm) == numbers_in(spoken.video)
    starts = [cue.start for cue in captions.cues(spoken)]
    assert [start for start, _ in bursts_in(webm)] == pytest.approx(starts, abs=0.05)


def test_a_gif_loops_at_the_films_speed_in_its_colours(film):
    gif, truth, clock = Image.open(video_as(film, "gif")), numbers_in(film.video), 0
    assert gif.info["loop"] == 0
    for frame in ImageSequence.Iterator(gif):
        assert number_in(frame) in truth[int(clock * 0.015) :][:2]
        assert frame.convert("RGB").getpixel((64, 60)) == pytest.approx(GREEN, abs=4)
        clock += frame.info["duration"]
    assert clock == pytest.approx(1000 * film.manifest.seconds, abs=100)


def test_a_gif_keeps_a_colour_that_shows_only_in_passing(film):
    red, encoder = (220, 40, 30), Encoder(film.video, QUALITY)
    for colour, frames, rests in ((GREEN, 3, False), (red, 3, False), (GREEN, 9, True)):
        pixels = np.full((QUALITY.height, QUALITY.width, 4), (*GREEN, 255), np.uint8)
        pixels[16:32, 16:32, :3] = colour
        encoder.update(pixels, [(0, 0, QUALITY.width, QUALITY.height)])
        encoder.add(frames, rests)
    encoder.close()
    gif = Image.open(video_as(film, "gif"))
    shown = [frame.convert("RGB").getpixel((24, 24)) for frame in ImageSequence.Iterator(gif)]
    assert pytest.approx(red, abs=10) in shown
