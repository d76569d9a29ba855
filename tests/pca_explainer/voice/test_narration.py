import av
import numpy as np
import pytest

from pca_explainer import captions
from pca_explainer.editing.splicing import write_clips
from pca_explainer.errors import UserError
from pca_explainer.voice import speaker
from pca_explainer.voice.narration import narrated
from pca_explainer.voice.speech import speak
from tests.counting_films import (
    BEAT,
    MOVING,
    Hummer,
    bursts_in,
    counting_film,
    numbers_in,
    pictures_of,
)

TWO_SENTENCES = "Drop a perpendicular to the line. Now do the same for every point."


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PCA_EXPLAINER_CACHE", str(tmp_path))


def decibels(sound):
    return 10 * np.log10(np.mean(np.square(sound)))


def test_sound_captions_and_picture_stay_together_to_the_end(tmp_path):
    script = [TWO_SENTENCES, "Yes.", "It is 16.55, no less."] * 8
    spoken = narrated(counting_film(tmp_path / "film", narrations=script), Hummer("", 0.047))
    beats, cues, bursts = spoken.manifest.beats, captions.cues(spoken), bursts_in(spoken.video)

    lengths = [beat.end - beat.start for beat in beats]
    assert lengths[0] > BEAT + 32 and lengths[1] == BEAT
    expected = [p for n, length in enumerate(lengths, 1) for p in pictures_of(n, length - MOVING)]
    assert numbers_in(spoken.video) == expected
    for cue, (start, end) in zip(cues, bursts, strict=True):
        beat = next(beat for beat in beats if beat.end / 15 > cue.start)
        assert start == pytest.approx(cue.start, abs=0.04)
        assert end <= cue.end and end < beat.end / 15 - 0.3


def test_a_quick_voice_waits_for_the_animation(tmp_path):
    film = counting_film(tmp_path / "film", narrations=[TWO_SENTENCES], held=141)
    spoken = narrated(film, Hummer())
    assert spoken.manifest == film.manifest
    assert [start for start, _ in bursts_in(spoken.video)] == pytest.approx([0, 5.08], abs=0.1)


def test_a_clip_takes_its_beats_sound(tmp_path):
    spoken = narrated(counting_film(tmp_path / "film"), Hummer())
    last, clip = spoken.manifest.beats[-1], tmp_path / "clip.mp4"
    write_clips(spoken, [(last.start, last.end, clip)])
    assert numbers_in(clip) == pictures_of(4, last.end - last.start - MOVING)
    ((start, end),) = np.array(bursts_in(clip)) + last.start / 15
    assert (start, end) == pytest.approx(bursts_in(spoken.video)[-1], abs=0.02)


def test_phrases_are_equally_loud():
    levels = [decibels(sound) for sound in speak(["A first phrase."] * 6, Hummer())]
    assert np.ptp(levels) < 0.5 and -21 < levels[0] < -16


def test_speech_is_cached_and_another_render_keeps_its_sound(tmp_path):
    hummer = Hummer()
    first = narrated(film := counting_film(tmp_path / "dark"), hummer)
    assert hummer.said[0] == "Here is lambda one equals sixteen point five five."
    hummer.said.clear()
    second = narrated(counting_film(tmp_path / "light"), hummer)
    assert hummer.said == [] and bursts_in(second.video) == bursts_in(first.video)
    slower = narrated(film, Hummer("", 0.08))
    assert slower.manifest.seconds > first.manifest.seconds


def test_a_name_with_nothing_to_say_is_silent():
    assert [len(sound) for sound in speak(["***"], Hummer())] == [0]


def test_without_the_extra_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(speaker, "find_spec", lambda name: None)
    with pytest.raises(UserError, match=r"pip install 'pca-explainer\[voice\]'"):
        speaker.Piper()


def test_a_missing_or_damaged_voice_is_named(tmp_path, monkeypatch):
    pytest.importorskip("piper")
    model = tmp_path / "mine.onnx"
    model.write_text("half a download")
    with pytest.raises(UserError, match=r"no file .*mine\.onnx\.json"):
        speaker.Piper(str(model))
    (tmp_path / "mine.onnx.json").write_text("{}")
    with pytest.raises(UserError, match="damaged"):
        speaker.Piper(str(model))

    def offline(*_):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    with pytest.raises(UserError, match=r"cannot download .* --voice-model FILE"):
        speaker.Piper("en_GB-nobody-low")


def test_piper_speaks_on_cue(tmp_path):
    try:
        piper = speaker.Piper()
    except UserError as error:
        pytest.skip(str(error))
    film = counting_film(tmp_path / "film", narrations=["λ₁ is 16.55.", "That is the variance."])
    spoken = narrated(film, piper)
    starts = np.array([start for start, _ in bursts_in(spoken.video)])
    for cue in captions.cues(spoken):
        assert starts[starts > cue.start - 0.3][0] == pytest.approx(cue.start, abs=0.1)
    with av.open(spoken.video) as container:
        samples = np.hstack([frame.to_ndarray() for frame in container.decode(audio=0)])
    assert 2.5 < spoken.manifest.seconds < 8
    assert -24 < decibels(samples) < -16 and np.abs(samples).max() < 1
