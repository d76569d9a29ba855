"""The checks that every scene must pass, present and future."""

from functools import cache

import pytest

from pca_explainer.captions import phrases
from pca_explainer.catalogue import all_scenes
from pca_explainer.rendering.job import Job
from pca_explainer.voice.words import unspoken
from tests.scenes.clouds import CLOUDS
from tests.scenes.rehearse import rehearse

SCENES = all_scenes()
HEADLINES = {5, 6, 7, 8}
LONGEST_STILL = 4.0
cloud = cache(lambda kind: CLOUDS[kind]())


def named(scenes):
    return pytest.mark.parametrize("scene", scenes, ids=lambda scene: scene.name)


@named(SCENES)
def test_scene_is_true_well_laid_out_and_well_paced(scene):
    report = rehearse(Job(scene))
    assert report.faults == []

    witness = report.witness
    assert {beat for beat, _ in witness.compared} == {beat.name for beat in report.beats}
    assert any(moving for _, moving in witness.compared)
    assert [readout.label for readout in witness.readouts_seen - witness.readouts_checked] == []

    shortest, longest = (90, 180) if scene.order in HEADLINES else (40, 100)
    assert shortest <= report.beats[-1].end <= longest
    assert report.longest_hold <= LONGEST_STILL
    assert sum(beat.poster for beat in report.beats) == 1
    assert len({beat.name for beat in report.beats}) == len(report.beats)

    script = [phrase for beat in report.beats for phrase in phrases(beat.narration)]
    assert {phrase: unspoken(phrase) for phrase in script if unspoken(phrase)} == {}


@named(SCENES)
def test_scene_is_well_laid_out_in_the_light_theme(scene):
    assert rehearse(Job(scene, theme="light"), lambda *_: None, moments=()).faults == []


@named([scene for scene in SCENES if scene.takes == "cloud"])
@pytest.mark.parametrize("kind", CLOUDS)
def test_scene_follows_a_lecturers_cloud(scene, kind):
    report = rehearse(Job(scene, data=cloud(kind)), moments=(0.45,))
    assert report.faults == []
    assert report.witness.compared


@named(SCENES)
def test_a_scenes_own_parts_serve_it_alone(scene):
    """The cache key of other scenes leaves them out."""
    own = scene.file.parent / "parts" / scene.file.stem
    others = [f for f in scene.file.parent.rglob("*.py") if f != scene.file and f.parent != own]
    assert [file for file in others if f"parts.{own.name}" in file.read_text()] == []
