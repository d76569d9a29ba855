import html
import io
from itertools import pairwise

import av
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pca_explainer import captions
from pca_explainer.rendering.film import Beat
from scenes.parts.pace import reading_seconds
from tests.counting_films import MARKUP

WORDS = ["e", "so", "the", "and", "cloud,", "line.", "Now", "16.55", "=", "(1,", "2)", "花" * 30]
narrations = st.lists(
    st.sampled_from(WORDS) | st.integers(20, 200).map("W".__mul__), min_size=3, max_size=40
).map(" ".join)


def cues_for(narration):
    """Those of a beat ten seconds in, as short as a scene would let it be."""
    frames = round(30 * (reading_seconds(narration) + 0.6))
    return captions.paced(Beat("", narration, 300, 300 + frames), 30)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(narrations)
def test_cues_keep_every_letter_on_two_short_lines_and_fill_the_beat(narration):
    cues = cues_for(narration)
    assert "".join("".join(cue.text for cue in cues).split()) == "".join(narration.split())
    for cue in cues:
        lines = cue.text.split("\n")
        assert len(lines) <= 2 and all(0 < len(line) <= 46 for line in lines)
        assert len(cue.text) / (cue.end - cue.start) <= 21
    assert cues[0].start == 10 and all(a.end == b.start for a, b in pairwise(cues))
    assert cues[-1].end == pytest.approx(10.6 + reading_seconds(narration), abs=0.02)


def test_cues_break_at_pauses_and_none_flashes():
    cues = cues_for(
        "Look. Try one. Keep stretching the arrow and its variance grows without any limit, "
        "though we learn nothing new about the vector (0.42, 0.91). No."
    )
    assert [" ".join(cue.text.split()) for cue in cues] == [
        "Look. Try one. Keep stretching the arrow and its variance grows without any limit,",
        "though we learn nothing new about the vector (0.42, 0.91). No.",
    ]
    assert "(0.42, 0.91)" in cues[1].text


def test_a_beat_without_words_has_no_cue():
    assert cues_for("") == []


def as_a_player_reads(text, kind):
    with av.open(io.BytesIO(text.encode()), format=kind) as container:
        return [
            (float(packet.pts * packet.time_base), subtitle.ass.decode().split(",", 8)[8])
            for packet in container.demux()
            if packet.size
            for subtitle in packet.decode()
        ]


def test_markup_in_a_name_stays_text():
    cues = [captions.Cue(1.5, 2, MARKUP), captions.Cue(3661.25, 3662, "Next")]
    vtt = captions.webvtt(cues)
    assert "<" not in vtt and vtt.count("-->") == 2 and MARKUP in html.unescape(vtt)
    assert [start for start, _ in as_a_player_reads(vtt, "webvtt")] == [1.5, 3661.25]

    (start, shown), last = as_a_player_reads(captions.srt(cues), "srt")
    assert (start, last) == (1.5, (3661.25, "Next"))
    assert len(shown) == len(MARKUP) and "{" not in shown  # the player's own style codes
