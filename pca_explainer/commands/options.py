"""The options that commands share, and the films that they ask for."""

import argparse
import io
import re
from collections.abc import Sequence
from pathlib import Path

from pca_explainer.catalogue import all_scenes, find_scenes
from pca_explainer.errors import UserError
from pca_explainer.rendering.film import Film
from pca_explainer.rendering.job import QUALITIES, Job
from pca_explainer.voice.speaker import DEFAULT_VOICE, Piper
from scenes.parts.palette import THEMES


def add_scene_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help="a name from `list`")
    parser.add_argument("--all", action="store_true", help="every scene (that takes --data)")
    parser.add_argument("--theme", choices=THEMES, default="dark", help="default: dark")
    parser.add_argument("--data", type=Path, metavar="FILE", help="your table: CSV, TSV or XLSX")
    parser.add_argument("--columns", metavar="A,B", help="the two columns of --data to show")
    add_file_options(parser)


def add_file_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
    parser.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help="for text that is not Unicode: gbk…"
    )


def add_quality_option(parser: argparse.ArgumentParser, default: str) -> None:
    sizes = ", ".join(f"{name} {q.height}p{q.fps}" for name, q in QUALITIES.items())
    parser.add_argument(
        "--quality", choices=QUALITIES, default=default, help=f"{sizes} (default: {default})"
    )


def add_voice_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--voice", action="store_true", help="speak the narration")
    parser.add_argument(
        "--voice-model",
        metavar="VOICE",
        help=f"speak with this Piper voice: a name or an .onnx file (default: {DEFAULT_VOICE})",
    )


def add_film_options(parser: argparse.ArgumentParser) -> None:
    add_scene_options(parser)
    add_quality_option(parser, default="lecture")
    parser.add_argument(
        "--format", choices=("mp4", "webm", "gif"), default="mp4", help="default: mp4"
    )
    parser.add_argument(
        "--beats",
        type=_beat_range,
        metavar="2-4",
        help="only these beats of one scene, as `storyboard` numbers them: 3, 2-4 or 5-",
    )
    add_voice_options(parser)


def wants_voice(arguments: argparse.Namespace) -> bool:
    return arguments.voice or arguments.voice_model is not None


def speaker_from(arguments: argparse.Namespace) -> Piper | None:
    """The voice asked for, if any. One that cannot speak is refused."""
    return Piper(arguments.voice_model or DEFAULT_VOICE) if wants_voice(arguments) else None


def jobs_from(arguments: argparse.Namespace, quality: str) -> list[Job]:
    """One job for each scene asked for. Options that make no sense together are refused."""
    if arguments.all == bool(arguments.scenes):
        raise UserError("name some scenes or give --all, one or the other")
    scenes = all_scenes() if arguments.all else find_scenes(arguments.scenes)
    if arguments.data is None:
        if arguments.columns or arguments.sheet or arguments.encoding:
            raise UserError("--columns, --sheet and --encoding need --data FILE")
        return [Job(scene, quality, arguments.theme) for scene in scenes]

    if not arguments.columns:
        raise UserError("--data needs --columns A,B to say which two columns to show")
    able = [scene for scene in all_scenes() if scene.takes == "cloud"]
    for scene in [] if arguments.all else scenes:
        if scene not in able:
            names = ", ".join(other.name for other in able)
            raise UserError(f"{scene.name} does not take --data; these do: {names}")
    from pca_explainer.tables import read_cloud

    cloud = read_cloud(arguments.data, arguments.columns, arguments.sheet, arguments.encoding)
    return [Job(scene, quality, arguments.theme, cloud) for scene in scenes if scene in able]


def films_from(arguments: argparse.Namespace, jobs: Sequence[Job]) -> list[Film]:
    """The jobs' films, cut and spoken as asked. Whatever can be refused is, before rendering."""
    from pca_explainer.rendering.jobs import render_all

    asked = getattr(arguments, "beats", None)
    beats = asked and _checked_range(jobs, *asked)
    speaker = speaker_from(arguments)
    films = render_all(jobs)
    if beats:
        from pca_explainer.editing.excerpt import excerpt

        films = [excerpt(film, *beats) for film in films]
    if speaker:
        from pca_explainer.voice.narration import narrated

        films = [narrated(film, speaker) for film in films]
    return films


def _encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"there is no text encoding {name!r}") from None
    return name


def _beat_range(text: str) -> tuple[int, int | None]:
    if match := re.fullmatch(r" *(\d{1,9}) *(?:([-–]) *(\d{0,9}) *)?", text):
        first = int(match[1])
        last = int(match[3]) if match[3] else None if match[2] else first
        if first >= 1 and (last is None or last >= first):
            return first, last
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a range of beats, counted from 1, such as 3, 2-4 or 5-"
    )


def _checked_range(jobs: Sequence[Job], first: int, last: int | None) -> tuple[int, int]:
    if len(jobs) != 1:
        raise UserError("--beats takes one scene at a time")
    count = _count_beats(jobs[0])
    if (highest := last or first) > count:
        raise UserError(f"{jobs[0].scene.name} has {count} beats, so there is no beat {highest}")
    return first, last or count


def _count_beats(job: Job) -> int:
    from pca_explainer import cache

    if folder := cache.find(job.key()):
        return len(Film(folder).manifest.beats)
    from pca_explainer.rendering.stage import Rehearsal, build_scene, manim_settings

    with manim_settings(QUALITIES["draft"]):
        scene = build_scene(job, Rehearsal())
        scene.render()
    return len(scene.beats)
