"""The cache key, and workers in trouble."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from pca_explainer import cache
from pca_explainer.catalogue import read_scene
from pca_explainer.rendering import job as job_module
from pca_explainer.rendering.job import Job
from pca_math import Cloud

SCENE = """
import os, time
from scenes.parts.explainer import Explainer

class Brief(Explainer):
    title = "Brief"
    order = 0

    def construct(self):
        self.greet()

    def greet(self):
        with self.beat("One", "Hello."):
            self.wait(1)
        with open("starts", "a") as log:
            print(os.getpid(), file=log)
        while os.path.exists("stall"):
            time.sleep(0.02)
"""
RENDER = """
import sys
from pathlib import Path
from pca_explainer import catalogue, cli
catalogue.all_scenes = lambda: [catalogue.read_scene(Path("brief.py").resolve())]
sys.exit(cli.main(["render", "brief", "--quality", "draft"]))
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "brief.py").write_text(SCENE)
    environment = os.environ | {"PCA_EXPLAINER_CACHE": str(tmp_path / "cache")}

    def start(before=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)):
        return subprocess.Popen(
            [sys.executable, "-c", RENDER],
            cwd=tmp_path,
            env=environment,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=before,
        )

    return start


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_no_trouble_leaves_a_worker_or_a_film_and_the_next_runs_share_one_render(start, tmp_path):
    log = tmp_path / "starts"
    (tmp_path / "stall").touch()
    for victim, how, status, message in [
        ("command", signal.SIGINT, 130, "interrupted"),
        ("worker", signal.SIGKILL, 1, "brief was not rendered: its process was killed"),
        ("command", signal.SIGKILL, -9, ""),
    ]:
        log.write_text("")
        command = start()
        wait_until(log.read_text)
        worker = int(log.read_text())
        os.kill(worker if victim == "worker" else command.pid, how)
        errors = command.communicate()[1]
        assert command.returncode == status
        assert message in errors and "Traceback" not in errors
        wait_until(lambda worker=worker: has_ended(worker))
        assert not list(tmp_path.glob("cache/*/*/.seal")) and not list(tmp_path.glob("videos/*"))

    (tmp_path / "stall").unlink()
    log.write_text("")
    for command in [start(), start()]:
        command.communicate()
        assert command.returncode == 0
    assert len(log.read_text().split()) == 1
    assert sorted(file.suffix for file in tmp_path.glob("videos/*")) == [
        *(".mp4", ".png", ".srt", ".vtt")
    ]
    assert not list(tmp_path.glob("cache/*/*partial*"))


def test_a_disk_that_fills_gives_one_line_and_no_entry(start, tmp_path):
    command = start(lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    errors = command.communicate()[1]
    assert command.returncode == 1 and "Traceback" not in errors
    assert errors.splitlines()[-1].endswith("brief was not rendered: File too large")
    assert not list(tmp_path.glob("cache/*/*/video.mp4"))


def test_the_key_follows_everything_behind_a_frame_and_nothing_else(tmp_path, monkeypatch):
    for package in ("pca_math", "scenes"):
        shutil.copytree(cache.PROJECT / package, tmp_path / package)
    monkeypatch.setattr(cache, "PROJECT", tmp_path)
    job = Job(read_scene(tmp_path / "scenes/unit_circle_constraint.py"))

    def edit(path):
        Path(tmp_path, path).parent.mkdir(exist_ok=True)
        with Path(tmp_path, path).open("ab") as file:
            file.write(b"\n")
        return job.key()

    keys = [job.key()]
    assert edit("scenes/another_scene.py") == keys[0]
    assert edit("scenes/parts/another_scene/own.py") == keys[0]
    keys.append(edit("scenes/parts/unit_circle_constraint/own.py"))
    keys += map(edit, [job.scene.file, "scenes/parts/palette.py", "pca_math/pca.py"])
    keys.append(edit("pca_math/datasets/table.npz"))
    keys += [replace(job, quality="draft").key(), replace(job, theme="light").key()]
    points = [[0, 0], [1, 2], [3, 1]]
    for cloud in (Cloud(points), Cloud(points, ("a", "b")), Cloud([*points, [5, 5]])):
        keys.append(replace(job, data=cloud).key())
    monkeypatch.setattr(job_module, "LIBRARIES", (*job_module.LIBRARIES, "pytest"))
    keys.append(job.key())
    assert len(set(keys)) == len(keys)
