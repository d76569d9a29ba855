"""Name the scenes, in the order of the course."""

import argparse
import json

from pca_explainer.catalogue import all_scenes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print name, title, file and class")


def run(arguments: argparse.Namespace) -> None:
    scenes = all_scenes()
    if arguments.json:
        rows = [
            {"name": s.name, "title": s.title, "file": str(s.file), "class": s.class_name}
            for s in scenes
        ]
        print(json.dumps(rows, indent=2))
    else:
        width = max(len(scene.name) for scene in scenes)
        for scene in scenes:
            print(f"{scene.name:{width}}  {scene.title}")
