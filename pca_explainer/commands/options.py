"""The options that `render`, `storyboard` and `slides` share, and the jobs that they ask for."""

import argparse
from pathlib import Path

from pca_explainer.catalogue import all_scenes, find_scenes
from pca_explainer.errors import UserError
from pca_explainer.rendering.job import QUALITIES, Job
from scenes.parts.palette import THEMES


def add_scene_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help="a name from `list`")
    parser.add_argument("--all", action="store_true", help="every scene (that takes --data)")
    parser.add_argument("--theme", choices=THEMES, default="dark", help="default: dark")
    parser.add_argument("--data", type=Path, metavar="FILE", help="your table: CSV, TSV or XLSX")
    parser.add_argument("--columns", metavar="A,B", help="the two columns of --data to show")
    parser.add_argument("--sheet", metavar="NAME", help="the sheet of an XLSX file")


def add_quality_option(parser: argparse.ArgumentParser, default: str) -> None:
    sizes = ", ".join(f"{name} {q.height}p{q.fps}" for name, q in QUALITIES.items())
    parser.add_argument(
        "--quality", choices=QUALITIES, default=default, help=f"{sizes} (default: {default})"
    )


def jobs_from(arguments: argparse.Namespace, quality: str) -> list[Job]:
    """One job for each scene asked for. Options that make no sense together are refused."""
    if arguments.all == bool(arguments.scenes):
        raise UserError("name some scenes or give --all, one or the other")
    scenes = all_scenes() if arguments.all else find_scenes(arguments.scenes)
    if arguments.data is None:
        if arguments.columns or arguments.sheet:
            raise UserError("--columns and --sheet need --data FILE")
        return [Job(scene, quality, arguments.theme) for scene in scenes]

    if not arguments.columns:
        raise UserError("--data needs --columns A,B to say which two columns to show")
    able = [scene for scene in all_scenes() if scene.takes == "cloud"]
    for scene in [] if arguments.all else scenes:
        if scene not in able:
            names = ", ".join(other.name for other in able)
            raise UserError(f"{scene.name} does not take --data; these do: {names}")
    from pca_explainer.tables import read_cloud

    cloud = read_cloud(arguments.data, arguments.columns, arguments.sheet)
    return [Job(scene, quality, arguments.theme, cloud) for scene in scenes if scene in able]
