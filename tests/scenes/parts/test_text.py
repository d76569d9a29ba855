import manim
import numpy as np
import pytest

from pca_explainer.rendering.job import QUALITIES
from pca_explainer.rendering.stage import manim_settings
from scenes.parts.text import Readout, Text, fitted


def test_a_formula_has_the_proportions_that_manim_gives_it(tmp_path):
    formula = "sqrt(2) / (1 + x_i^2) sum_(i=1)^n lambda"
    with manim_settings(QUALITIES["draft"], media_dir=tmp_path):
        theirs = manim.MathTypst(formula)
    ours = Text(f"${formula}$").bounds()
    assert ours.width / ours.height == pytest.approx(theirs.width / theirs.height, rel=0.01)


@pytest.mark.parametrize("name", ['#panic("x")', "$a_*b$", '"]\\', "<b>@x//y", "花瓣长度"])
def test_a_users_name_is_drawn_character_for_character(name):
    glyphs = Text(fitted(name, 99)).placed_glyphs()
    assert len(glyphs) == len(name)
    assert len({shape for shape, *_ in glyphs}) == len(set(name))


def test_a_long_name_is_cut_to_fit():
    assert 2.2 < Text(fitted("W" * 500, 3, size=44), size=44).bounds().width <= 3


def test_a_readout_draws_the_same_ink_as_typeset_digits():
    readout = Readout("", 16.553, align="centre")
    np.testing.assert_allclose(readout.outline(), Text("16.55").outline(), atol=1e-4)
