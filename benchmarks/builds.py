"""A cold build of the site against warm ones, in a copy of the project that can be edited."""

import shutil
from pathlib import Path

from benchmarks.process import PROJECT, python


def rebuilds(folder: Path) -> None:
    project = folder / "project"
    for name in ("pca_math", "scenes", "pca_explainer", "docs"):
        shutil.copytree(PROJECT / name, project / name)
    shutil.copy(PROJECT / "mkdocs.yml", project)

    def build(appending: str = "", to: str = "docs/index.md") -> float:
        with (project / to).open("a") as file:
            file.write(appending)
        return python("-m", "pca_explainer", "build", folder=folder, project=project).seconds

    def films() -> int:
        return len(list(folder.glob("cache/*/*/video.mp4")))

    cold = build()
    print(f"Cold build: {cold:.0f} s")
    same, prose = build(), build("\nOne more sentence.\n", "docs/chapters/06-unit-circle.md")
    print(f"Nothing changed: {same:.1f} s, {cold / same:.0f}×")
    print(f"After a prose edit: {prose:.1f} s, {cold / prose:.0f}×")
    before = films()
    edited = build("# edited\n", "scenes/widest_shadow.py")
    print(f"After editing one scene: {edited:.0f} s, {films() - before} film rendered")
