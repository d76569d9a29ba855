import doctest
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pca_explainer.voice import words
from pca_explainer.voice.words import spoken, unspoken
from pca_math import formatting


@pytest.mark.parametrize(
    ("caption", "speech"),
    [
        ("λ₁ is 16.55.", "lambda one is sixteen point five five."),
        ("V(e) = eᵀΣe", "V of e equals e transpose sigma e"),
        ("∇f = λ∇g", "grad f equals lambda grad g"),
        ("‖Σe‖, not xᵢ·e", "the length of sigma e, not x i dot e"),
        ("λ₂sin²φ ≥ 0", "lambda two sine squared phi is at least zero"),
        ("f = 2x + y at √5", "f equals two x plus y at the square root of five"),
        ("(0, −0.4) and −e", "zero, minus zero point four, and minus e"),
        ("1,797 of 28×28", "one thousand seven hundred and ninety-seven of twenty-eight by "
         "twenty-eight"),
        ("1.7×10⁻¹¹", "one point seven times ten to the power minus eleven"),
        (">99.9% at 1°", "more than ninety-nine point nine percent at one degree"),
        ("PC1 is 85-fold the 2nd, 7/6", "PC one is eighty-five-fold the second, seven over six"),
        ("its πλάτος, or [[body_mass]] ***", "its πλάτος, or body mass"),
    ],
)  # fmt: skip
def test_symbols_and_numbers_become_words(caption, speech):
    assert spoken(caption) == speech


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.floats(allow_nan=False))
def test_any_number_that_a_scene_can_write_is_spoken_in_full(x):
    for text in (formatting.significant(x), formatting.degrees(x), formatting.vector([x, x])):
        assert unspoken(text) == set() and re.fullmatch("[a-z ,-]+", spoken(text))
        assert spoken(text).count("minus") == text.count("−") + text.count("⁻")


def test_a_symbol_with_no_reading_is_noticed():
    assert unspoken("e ⊥ f, and ‖e") == {"⊥", "‖"}


def test_the_example_in_the_docstring():
    assert doctest.testmod(words)[:2] == (0, 1)
