"""Run the truth and layout checks over a scene, without painting or encoding."""

import importlib
from dataclasses import dataclass

from pca_explainer.rendering.job import QUALITIES
from pca_explainer.rendering.stage import Rehearsal, build_scene, manim_settings
from tests.scenes.layout import layout_faults
from tests.scenes.witness import Witness


@dataclass
class Report:
    beats: list
    faults: list
    witness: Witness
    longest_hold: float


def rehearse(job, check=None, moments=(0.37, 0.71)):
    """Raises where the picture is untrue. Each scene's check is `truth/<its file name>`."""
    check = check or importlib.import_module(f"tests.scenes.truth.{job.scene.file.stem}").check
    faults = []

    def observe(scene, moving=True):
        witness.moving = moving
        witness.note_readouts()
        check(scene, witness)

    def at_rest(beat):
        faults.extend(f"{beat.name}: {fault}" for fault in layout_faults(scene))
        observe(scene, moving=False)

    with manim_settings(QUALITIES["web"]):
        renderer = Rehearsal(observe, moments)
        scene = build_scene(job, renderer)
        witness = Witness(scene)
        scene.on_beat_end = at_rest
        scene.render()
    return Report(scene.beats, faults, witness, renderer.longest_hold)
