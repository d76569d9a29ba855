"""Print the project's speed figures. Run it on an otherwise idle machine."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from benchmarks import builds, dragging, films, fit, tables
from pca_explainer.catalogue import all_scenes, find_scenes

PARTS = ("baseline", "scenes", "scaling", "build", "fit", "tables", "dragging")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scenes", nargs="+", metavar="SCENE", help="default: all")
    arguments = parser.parse_args()
    scenes = find_scenes(arguments.scenes) if arguments.scenes else all_scenes()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")

    with tempfile.TemporaryDirectory() as scratch:
        if {"baseline", "scenes"} & set(arguments.only):
            print(films.HEADER)
        if "baseline" in arguments.only:
            films.baseline(Path(scratch, "baseline"))
        for scene in scenes if "scenes" in arguments.only else []:
            films.real_scene(scene, Path(scratch, scene.name))
        print()
        if "scaling" in arguments.only:
            films.scaling(Path(scratch, "scaling"))
        if "build" in arguments.only:
            builds.rebuilds(Path(scratch, "build"))
        if "fit" in arguments.only:
            theirs, ours = fit.measure()
            print(f"fit: scikit-learn {theirs:.3f} s, ours {ours:.3f} s, {theirs / ours:.1f}×")
    if "tables" in arguments.only:
        tables.main()
    if "dragging" in arguments.only:
        dragging.main()


main()
