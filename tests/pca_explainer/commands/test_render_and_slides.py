import argparse
import errno
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from PIL import Image

from pca_explainer import cli
from pca_explainer.catalogue import find_scenes
from pca_explainer.commands import options
from pca_explainer.rendering.job import Job
from pca_explainer.site import videos
from pca_explainer.site.page import Page, Site
from tests.counting_films import (
    Hummer,
    bursts_in,
    counting_film,
    number_in,
    numbers_in,
    pictures_of,
)

SCENE, OTHER = "unit-circle-constraint", "covariance-turns-vectors"
MANUAL = Path(__file__).parents[3] / "docs" / "manual"
TABLE = "a,b\n1,2\n2,5\n4,4\n5,9\n7,8\n"


@pytest.fixture
def rendered(tmp_path, monkeypatch):
    """The names of the scenes that were rendered. The working folder starts empty."""
    names = []

    def render_all(jobs):
        names.extend(job.scene.name for job in jobs)
        return [
            counting_film(tmp_path / f"film-{len(names)}-{n}", job.scene.name)
            for n, job in enumerate(jobs)
        ]

    monkeypatch.setattr("pca_explainer.rendering.jobs.render_all", render_all)
    monkeypatch.setattr(options, "Piper", Hummer)
    monkeypatch.setenv("PCA_EXPLAINER_CACHE", str(tmp_path / "cache"))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return names


def run(command):
    try:
        return cli.main(command.split())
    except SystemExit as stop:
        return stop.code


def files():
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"render {SCENE} --format gif --voice", "GIF has no sound"),
        (f"render {SCENE} --format gif --voice-model x.onnx", "GIF has no sound"),
        (f"render {SCENE} --format gif --quality 4k", "4k"),
        (f"render {SCENE} --beats 4-2", "not a range"),
        (f"render {SCENE} --beats 0", "not a range"),
        (f"render {SCENE} --beats 1,3", "not a range"),
        (f"render {SCENE} --beats 2-99", "no beat 99"),
        (f"render {SCENE} {OTHER} --beats 2", "one scene"),
        (f"render {SCENE} --all", "one or the other"),
        (f"render {SCENE} --columns a,b", "need --data"),
        (f"render {SCENE} --out film.mp4", "folder"),
        (f"render {SCENE} --out table.html", "cannot write"),
        (f"render {SCENE} --out {'x' * 300}", "cannot write"),
        (f"render {SCENE} --out . --data {SCENE}.srt --columns a,b", "--data"),
        (f"slides {SCENE} --out table.html --data ./table.html --columns a,b", "--data"),
        (f"slides {SCENE} --out new/a.pdf --voice", "PDF has no sound"),
        (f"slides {SCENE} --out a.pptx --format webm", "--format"),
        (f"slides {SCENE} --out a.html --format gif", "--format"),
        (f"slides {SCENE} --out a.key", "must end in"),
        (f"slides {SCENE} --out folder.pdf", "folder"),
        (f"slides {SCENE} --out table.html/a.pdf", "cannot write"),
        ("slides --all --beats 2 --out new/a.pdf", "one scene"),
        ("explain table.html --out report.html", "folder"),
    ],
)
def test_what_cannot_work_is_refused_before_rendering(rendered, capsys, command, cause):
    Path("table.html").write_text(TABLE)
    Path(f"{SCENE}.srt").write_text(TABLE)
    Path("folder.pdf").mkdir()
    before = files()
    assert run(command) in (1, 2)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and rendered == [] and files() == before


def test_a_build_refuses_a_missing_voice_in_one_line(tmp_path):
    command = [sys.executable, "-m", "pca_explainer", "build", "--voice-model", "none.onnx"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    (line,) = (result.stdout + result.stderr).splitlines()
    assert result.returncode == 1 and "voice" in line and not any(tmp_path.iterdir())


@pytest.mark.parametrize(("beats", "shown"), [("2-3", [2, 3]), ("3-", [3, 4]), ("2", [2])])
def test_video_captions_and_poster_follow_the_beats(rendered, monkeypatch, beats, shown):
    monkeypatch.setattr(options, "_count_beats", lambda job: 4)
    assert run(f"render {SCENE} --beats {beats}") == 0
    stem = Path("videos", SCENE)
    assert set(files()) == {
        "videos",
        *(f"videos/{SCENE}.{e}" for e in ("mp4", "png", "vtt", "srt")),
    }
    assert numbers_in(stem.with_suffix(".mp4")) == [n for beat in shown for n in pictures_of(beat)]
    assert number_in(Image.open(stem.with_suffix(".png"))) == pictures_of(shown[-1])[-1]
    for extension in (".vtt", ".srt"):
        text = stem.with_suffix(extension).read_text(encoding="utf-8")
        assert "λ₁" not in text and ("Turn." in text) == (3 in shown)


def test_a_voice_times_the_captions_that_are_written(rendered):
    assert run(f"render {SCENE} --voice --format webm --out .") == 0
    starts = re.findall(r"00:00:(\S+) -->", Path(f"{SCENE}.vtt").read_text(encoding="utf-8"))
    heard = [start for start, _ in bursts_in(f"{SCENE}.webm")]
    assert list(map(float, starts)) == pytest.approx(heard, abs=0.05)


def test_a_site_with_a_voice_offers_sound_its_captions_and_a_presenter(rendered, monkeypatch):
    site, players = Site(Path()), []

    def build_one_player(out, quality, render):
        (film,) = render([Job(*find_scenes([SCENE]), quality)])
        players.append(videos.player(Page(site, "chapters/one.md"), film))

    monkeypatch.setattr("pca_explainer.site.builder.build_site", build_one_player)
    assert run("build --voice") == 0
    starts = re.findall(rb"00:00:(\S+) -->", site.files[f"videos/{SCENE}.vtt"])
    heard = [start for start, _ in bursts_in(site.files[f"videos/{SCENE}.mp4"])]
    assert list(map(float, starts)) == pytest.approx(heard, abs=0.05)
    assert f'<a href="../videos/{SCENE}.html">Present</a>' in players[0]
    assert f'"url": "{SCENE}.mp4"'.encode() in site.files[f"videos/{SCENE}.html"]


@pytest.mark.parametrize("name", ["a.pptx", "a.html", "A.PDF"])
def test_a_deck_is_one_file_of_the_scenes_in_the_order_given(rendered, name):
    assert run(f"slides {SCENE} {OTHER} {SCENE} --out week/{name}") == 0
    assert rendered == [SCENE, OTHER, SCENE] and set(files()) == {"week", f"week/{name}"}


@pytest.mark.parametrize(
    ("command", "step"),
    [
        (f"render {SCENE} --out .", "pca_explainer.captions.srt"),
        (f"slides {SCENE} --out a.pptx", "zipfile.ZipFile.write"),
    ],
)
def test_a_failure_while_writing_leaves_the_old_files(rendered, monkeypatch, command, step):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    for name in ("a.pptx", f"{SCENE}.mp4"):
        Path(name).write_text("last week's")
    before = files()
    monkeypatch.setattr(step, full_disk)
    assert run(command) == 1 and files() == before


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_the_manual_has_every_option(name):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"pca_explainer.commands.{name}").add_arguments(parser)
    manual = (MANUAL / "commands.md").read_text(encoding="utf-8")
    section = manual.split(f"\n## {name}\n")[1].split("\n## ")[0]
    assert set(re.findall(r"--[a-z-]+", parser.format_usage())) <= set(
        re.findall(r"--[a-z-]+", section)
    )


def test_the_lectures_in_the_manual_name_real_scenes_and_options(rendered):
    page = (MANUAL / "lecturers.md").read_text(encoding="utf-8").replace("\\\n", "")
    lectures = re.findall(r"^pca-explainer (slides .*--out lecture-\d+\.\w+)$", page, re.MULTILINE)
    assert len(lectures) >= 2 and [run(lecture) for lecture in lectures] == [0] * len(lectures)
