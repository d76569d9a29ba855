"""`seven-steps` stays true and legible on any table."""

from functools import cache

import pytest

from pca_explainer.catalogue import all_scenes
from pca_explainer.rendering.job import Job
from tests.scenes.rehearse import rehearse
from tests.scenes.tables import RECIPES

SCENE = next(scene for scene in all_scenes() if scene.name == "seven-steps")
report_on = cache(lambda kind: rehearse(Job(SCENE, data=RECIPES[kind]()), moments=(0.45,)))


def narration(kind):
    return " ".join(beat.narration for beat in report_on(kind).beats)


@pytest.mark.parametrize("kind", RECIPES)
def test_scene_is_true_and_well_laid_out(kind):
    report = report_on(kind)
    assert report.faults == []
    assert {beat for beat, _ in report.witness.compared} == {beat.name for beat in report.beats}
    assert report.longest_hold <= 4


def test_what_is_not_drawn_is_owned_up_to():
    assert "draw only the first 13 of 20,000 columns" in narration("wide")
    assert "draw only 200 of 30,000 rows" in narration("tall-with-many-classes")
    assert "draw only" not in narration("three-by-two")


@pytest.mark.parametrize(
    ("words", "said", "unsaid"),
    [
        ("test", "huge-with-awkward-names", "wide"),
        ("labels", "wide", "three-by-two"),
        ("divide by its spread", "wide", "tiny-keeping-one"),
        ("would take", "wide", "three-by-two"),
    ],
)
def test_optional_steps_are_mentioned_only_when_they_happen(words, said, unsaid):
    assert words in narration(said)
    assert words not in narration(unsaid)
