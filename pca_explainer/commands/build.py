"""Build the course site, rendering whatever the cache lacks."""

import argparse
import gc
from functools import partial
from pathlib import Path

from pca_explainer.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("site"), help="default: site")
    options.add_quality_option(parser, default="web")
    options.add_voice_options(parser)


def run(arguments: argparse.Namespace) -> None:
    options.speaker_from(arguments)  # refused here, before MkDocs starts to log
    gc.set_threshold(100_000)  # a build makes many small objects and few cycles
    from pca_explainer.site.builder import build_site

    build_site(arguments.out, arguments.quality, partial(options.films_from, arguments))
    print(arguments.out / "index.html")
