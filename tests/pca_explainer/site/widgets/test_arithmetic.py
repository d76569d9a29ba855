"""The arithmetic that runs in the browser agrees with pca_math on random inputs."""

import json
from types import SimpleNamespace

import numpy as np
import pytest

import pca_math as pm
from pca_explainer.site.builder import COURSE
from pca_math import formatting
from pca_math.misses import quarter_turn

# For each function in arithmetic.js: which inputs it takes, and what pca_math makes of them.
NAMESAKES = {
    "dot": ("u v", pm.scores_along),
    "scaled": ("v t", np.multiply),
    "plus": ("u v t", lambda u, v, t: u + t * v),
    "times": ("S v", np.matmul),
    "length": ("v", pm.length),
    "unit": ("v", pm.unit),
    "quarterTurn": ("v", quarter_turn),
    "direction": ("angle", pm.direction),
    "angleOf": ("v", pm.angle_of),
    "slope": ("v", pm.slope),
    "angleBetweenLines": ("row other_row", pm.angle_between_lines),
    "meanOf": ("X", pm.mean_of),
    "centre": ("X", pm.centre),
    "covariance": ("X", pm.covariance),
    "scoresAlong": ("X v", pm.scores_along),
    "feetOn": ("X v", pm.feet_on),
    "projectedVariance": ("table row", pm.projected_variance),
    "meanSquaredResidual": ("X v", pm.mean_squared_residual),
    "quadraticForm": ("S v", pm.quadratic_form),
    "quadraticGradient": ("S v", pm.quadratic_gradient),
    "partAlongCircle": ("u v", pm.part_along_circle),
    "regressionSlope": ("X", lambda X: pm.regression_slopes(X)[0]),
    "sortedEigenpairs": ("S", lambda S: np.vstack(pm.sorted_eigenpairs(S))),
    "matrixPower": ("S t", pm.matrix_power),
    "multiplyAndRescale": ("S v", pm.multiply_and_rescale),
    "levelSetSemiAxes": ("S t", pm.level_set_semi_axes),
    "reconstruct": (
        "mean components scores",
        lambda mean, rows, z: pm.PCA(mean, np.ones(3), np.ones(3), rows).reconstruct(z),
    ),
    "number": ("t_signed", formatting.number),
    "degrees": ("angle", formatting.degrees),
    "percent": ("share", formatting.percent),
}


def inputs(seed):
    random = np.random.default_rng(seed)
    X = random.normal(size=(random.integers(3, 30), 2)) @ random.normal(size=(2, 2))
    X += random.normal(size=2)
    table = random.normal(size=(9, 3))
    pca = pm.fit(table)
    return SimpleNamespace(
        X=X,
        S=pm.covariance(X),
        u=random.normal(size=2),
        v=random.normal(size=2),
        t=random.random(),
        t_signed=random.normal() * 10.0 ** random.integers(-4, 3),
        angle=random.uniform(-720, 720),
        share=1 - 0.9 * 10 ** -random.uniform(0, 6),
        table=table,
        row=table[0],
        other_row=table[1],
        mean=pca.mean,
        components=pca.components,
        scores=random.normal(size=random.integers(1, 4)),
    )


INPUTS = [inputs(seed) for seed in range(60)]


@pytest.fixture(scope="module")
def tab(browser):
    tab = browser.new_page()
    tab.add_script_tag(path=COURSE / "docs/widgets/arithmetic.js")
    yield tab
    tab.close()


def in_browser(tab, name, cases):
    plain = [[np.asarray(argument).tolist() for argument in case] for case in cases]
    call = """([name, cases]) =>
      JSON.stringify(JSON.parse(cases).map((given) => Widgets.arithmetic[name](...given)))"""
    return json.loads(tab.evaluate(call, [name, json.dumps(plain)]))


def test_every_function_is_held_to_pca_math(tab):
    assert set(tab.evaluate("Object.keys(Widgets.arithmetic)")) == set(NAMESAKES)


@pytest.mark.parametrize("name", NAMESAKES)
def test_on_random_inputs(tab, name):
    arguments, reference = NAMESAKES[name]
    cases = [[getattr(given, each) for each in arguments.split()] for given in INPUTS]
    for case, found in zip(cases, in_browser(tab, name, cases), strict=True):
        if isinstance(found, str):
            assert found == reference(*case)
        else:
            found = np.vstack(found) if name == "sortedEigenpairs" else found
            np.testing.assert_allclose(found, reference(*case), rtol=1e-8, atol=1e-10)


@pytest.mark.parametrize("S", [[[2, 0], [0, 5]], [[5, 0], [0, 0]], [[1, -1], [-1, 1]]])
def test_eigenpairs_on_the_axes_and_with_tied_entries(tab, S):
    (found,) = in_browser(tab, "sortedEigenpairs", [[S]])
    np.testing.assert_allclose(np.vstack(found), np.vstack(pm.sorted_eigenpairs(S)), atol=1e-12)
