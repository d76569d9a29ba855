"""The checks themselves fail on scenes that deserve it."""

import manim
import pytest

import pca_math
from pca_explainer.catalogue import find_scenes
from pca_explainer.rendering.job import QUALITIES, Job
from pca_explainer.rendering.stage import Rehearsal, manim_settings
from scenes.parts.explainer import Explainer
from scenes.parts.text import Text
from tests.scenes.layout import layout_faults
from tests.scenes.rehearse import rehearse


@pytest.mark.parametrize(
    ("texts", "faults"),
    [
        (lambda: [Text("one", (0, 0)), Text("two", (0, 1))], []),
        (lambda: [Text("one", (0, 0)), Text("two", (0.3, 0.1))], ["'one' overlaps 'two'"]),
        (lambda: [Text("one", (0, 0)), Text("two", (0, 0), opacity=0)], []),
        (lambda: [Text("wide", (7, 0))], ["'wide' leaves the frame"]),
        (lambda: [Text("low", (0, -3.2))], ["'low' is in the caption strip"]),
        (lambda: [Text("tiny", size=30)], ["'tiny' is 20 px high, under 28"]),
        (lambda: [Text("shrunk", size=60).scale(0.5)], ["'shrunk' is 20 px high, under 28"]),
        (lambda: [manim.Typst("own", font_size=20)], ["'Typst' is 19 px high, under 28"]),
    ],
)
def test_the_layout_check_names_each_fault(texts, faults, tmp_path):
    with manim_settings(QUALITIES["draft"], media_dir=tmp_path):
        scene = Explainer(renderer=Rehearsal())
        scene.add(*texts())
        assert layout_faults(scene) == faults


@pytest.mark.parametrize(
    ("function", "part"), [("feet_on", "feet"), ("quadratic_form", "readout|callipers")]
)
def test_the_truth_check_catches_an_error_of_one_part_in_a_hundred(function, part, monkeypatch):
    right = getattr(pca_math, function)
    monkeypatch.setattr(pca_math, function, lambda *arguments: 1.01 * right(*arguments))
    with pytest.raises(AssertionError, match=part):
        rehearse(Job(*find_scenes(["unit-circle-constraint"])))
