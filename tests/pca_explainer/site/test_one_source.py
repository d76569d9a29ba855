"""Change the cloud in a copy of the project, and everything built from it follows."""

import os
import re
import shutil
import subprocess
import sys

import numpy as np
import yaml

from pca_explainer.cache import PROJECT
from pca_math.datasets import running_cloud

SCENE = "unit-circle-constraint"
CHAPTER = f"""# A chapter

PC1 has variance << cloud.eigenvalues[0] | number(2) >>.

<< video("{SCENE}") >>
"""


def edit(path, pattern, replacement):
    text, edits = re.subn(pattern, replacement, path.read_text(encoding="utf-8"))
    assert edits == 1
    path.write_text(text, encoding="utf-8")


def copy_project(copy):
    for folder in ("pca_math", "scenes", "pca_explainer", "docs/assets"):
        shutil.copytree(PROJECT / folder, copy / folder)
    # Every beat of the real scene, but in few and tiny frames.
    edit(
        copy / "pca_explainer/rendering/job.py",
        r'"draft": Quality\(.*',
        '"draft": Quality(160, 90, 2),',
    )
    (copy / "docs/notebooks").mkdir()
    shutil.copy(PROJECT / "docs/notebooks/cloud.py", copy / "docs/notebooks")
    (copy / "docs/index.md").write_text(CHAPTER)
    settings = yaml.safe_load((PROJECT / "mkdocs.yml").read_bytes())
    (copy / "mkdocs.yml").write_text(
        yaml.dump(settings | {"nav": ["index.md", "notebooks/cloud.py"]})
    )


def build(copy):
    command = [sys.executable, "-m", "pca_explainer", "build", "--quality", "draft"]
    subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy)}, check=True)
    texts = ("index.html", "notebooks/cloud.html", f"videos/{SCENE}.vtt")
    media = (f"videos/{SCENE}.mp4", f"videos/{SCENE}.webp", "notebooks/cloud-2.webp")
    return (
        [(copy / "site" / name).read_text(encoding="utf-8") for name in texts],
        [(copy / "site" / name).read_bytes() for name in media],
    )


def quotes(texts, covariance):
    variance = np.linalg.eigvalsh(covariance)[-1]
    wordings = (f"PC1 has variance {variance:.2f}", f"variance {variance:.4f}", f"{variance:.2f}")
    return [wording in text for wording, text in zip(wordings, texts, strict=True)]


def test_pages_notebook_captions_and_scene_follow_the_cloud(tmp_path):
    old = np.cov(running_cloud().points.T, bias=True)
    new = np.array([old[0], [old[1, 0], 15.0]])
    copy_project(tmp_path)
    texts, old_media = build(tmp_path)
    assert quotes(texts, old) == [True] * 3

    edit(tmp_path / "pca_math/datasets/running.py", r"VARIANCE_2 = .*", "VARIANCE_2 = 15.0")
    texts, new_media = build(tmp_path)
    assert quotes(texts, new) == [True] * 3
    assert quotes(texts, old) == [False] * 3
    assert not set(old_media) & set(new_media)
