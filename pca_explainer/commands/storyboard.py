"""Draw one picture of all the beats of a scene, without making a video."""

import argparse
from pathlib import Path

from pca_explainer.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_scene_options(parser)
    parser.add_argument(
        "--out", type=Path, default=Path("storyboards"), help="default: storyboards"
    )


def run(arguments: argparse.Namespace) -> None:
    jobs = options.jobs_from(arguments, "draft")
    arguments.out.mkdir(parents=True, exist_ok=True)
    from pca_explainer.rendering.storyboard import storyboard

    for job in jobs:
        path = arguments.out / f"{job.scene.name}-storyboard.png"
        storyboard(job).save(path, compress_level=3)
        print(path)
