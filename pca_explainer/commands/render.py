"""Render scenes to video, with captions and a poster."""

import argparse
import shutil
from pathlib import Path

from pca_explainer.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_scene_options(parser)
    options.add_quality_option(parser, default="lecture")
    parser.add_argument("--out", type=Path, default=Path("videos"), help="default: videos")


def run(arguments: argparse.Namespace) -> None:
    from pca_explainer import captions
    from pca_explainer.rendering.jobs import render_all

    jobs = options.jobs_from(arguments, arguments.quality)
    arguments.out.mkdir(parents=True, exist_ok=True)
    for film in render_all(jobs):
        stem = arguments.out / film.manifest.name
        cues = captions.cues(film.manifest)
        shutil.copyfile(film.video, stem.with_suffix(".mp4"))
        shutil.copyfile(film.poster, stem.with_suffix(".png"))
        stem.with_suffix(".vtt").write_text(captions.webvtt(cues), encoding="utf-8")
        stem.with_suffix(".srt").write_text(captions.srt(cues), encoding="utf-8")
        print(stem.with_suffix(".mp4"))
