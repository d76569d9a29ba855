"""Render scenes to video, with captions and a poster."""

import argparse
import shutil
from pathlib import Path

from pca_explainer.commands import options
from pca_explainer.destination import require_writable, written_whole
from pca_explainer.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_film_options(parser)
    parser.add_argument(
        "--out", type=Path, default=Path("videos"), metavar="DIR", help="default: videos"
    )


def run(arguments: argparse.Namespace) -> None:
    is_gif = arguments.format == "gif"
    if is_gif and options.wants_voice(arguments):
        raise UserError("a GIF has no sound; leave out --voice, or choose --format mp4 or webm")
    if is_gif and arguments.quality == "4k":
        raise UserError("a GIF is kept small, so --quality 4k would be wasted; leave it out")
    if arguments.out.suffix.lower() in (".mp4", ".webm", ".gif") and not arguments.out.is_dir():
        raise UserError(f"--out is the folder to write into, and {arguments.out} names a video")
    arguments.scenes = list(dict.fromkeys(arguments.scenes))
    jobs = options.jobs_from(arguments, arguments.quality)
    extensions = ["gif"] if is_gif else [arguments.format, "png", "vtt", "srt"]
    outputs = [[arguments.out / f"{job.scene.name}.{e}" for e in extensions] for job in jobs]
    require_writable([path for paths in outputs for path in paths], keep=arguments.data)

    from pca_explainer import captions
    from pca_explainer.editing.formats import video_as

    for film, paths in zip(options.films_from(arguments, jobs), outputs, strict=True):
        source = video_as(film, arguments.format)
        with written_whole(*paths) as (video, *companions):
            shutil.copyfile(source, video)
            if companions:
                (poster, vtt, srt), cues = companions, captions.cues(film)
                shutil.copyfile(film.poster, poster)
                vtt.write_text(captions.webvtt(cues), encoding="utf-8")
                srt.write_text(captions.srt(cues), encoding="utf-8")
        print(paths[0])
