import json
import subprocess
import sys

import pytest

from pca_explainer.cli import main

HEADLINES = [
    "covariance-turns-vectors",
    "unit-circle-constraint",
    "lagrange-tangency",
    "variance-equals-eigenvalue",
]


@pytest.mark.parametrize("argument", ["--help", "list"])
def test_help_and_list_import_nothing_heavy(argument):
    command = [sys.executable, "-X", "importtime", "-m", "pca_explainer", argument]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    modules = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "argparse" in modules and not modules & {"manim", "numpy", "av", "mkdocs"}


def test_list_gives_the_scenes_in_the_order_of_the_course(capsys):
    assert main(["list", "--json"]) == 0
    scenes = json.loads(capsys.readouterr().out)
    assert [scene["name"] for scene in scenes if scene["name"] in HEADLINES] == HEADLINES
    assert {tuple(scene) for scene in scenes} == {("name", "title", "file", "class")}


@pytest.mark.parametrize("typed", ["unit-circel-constraint", "unit_circle_constraint", "Circle"])
def test_an_unknown_scene_gets_a_suggestion_on_one_line(typed, capsys, tmp_path):
    assert main(["storyboard", typed, "--out", str(tmp_path / "out")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "did you mean unit-circle-constraint?" in line
    assert not (tmp_path / "out").exists()


def test_scene_names_may_stand_on_both_sides_of_an_option(monkeypatch):
    asked = []
    monkeypatch.setattr("pca_explainer.commands.render.run", asked.append)
    assert main(["render", "flat-sheet", "--quality", "draft", "kernel-pca"]) == 0
    assert (asked[0].scenes, asked[0].quality) == (["flat-sheet", "kernel-pca"], "draft")


@pytest.mark.parametrize("line", ["render flat-sheet --qualty draft", "explain a.csv --json b.csv"])
def test_a_stray_word_or_option_is_refused(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert "unrecognized arguments" in capsys.readouterr().err
