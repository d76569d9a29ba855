"""Make a PowerPoint deck, an offline presenter or a handout, with a slide for each beat."""

import argparse
from pathlib import Path

from pca_explainer.commands import options
from pca_explainer.destination import require_writable, written_whole
from pca_explainer.errors import UserError
from scenes.parts.palette import THEMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_film_options(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="ending in .pptx, .html or .pdf"
    )


def run(arguments: argparse.Namespace) -> None:
    kind, theme = arguments.out.suffix.lower(), THEMES[arguments.theme]
    if kind not in (".pptx", ".html", ".pdf"):
        raise UserError(f"--out must end in .pptx, .html or .pdf, and {arguments.out} does not")
    if kind == ".pdf" and options.wants_voice(arguments):
        raise UserError("a PDF has no sound; leave out --voice, or make a .pptx or .html deck")
    if arguments.format != "mp4" and (kind, arguments.format) != (".html", "webm"):
        raise UserError(f"a {kind} deck cannot use --format {arguments.format}; leave it out")
    require_writable([arguments.out], keep=arguments.data)
    films = options.films_from(arguments, options.jobs_from(arguments, arguments.quality))

    with written_whole(arguments.out) as (draft,):
        if kind == ".pptx":
            from pca_explainer.decks.powerpoint import write_powerpoint

            write_powerpoint(films, theme, draft)
        elif kind == ".html":
            from pca_explainer.decks.presenter import write_presenter

            write_presenter(films, theme, draft, arguments.format)
        else:
            from pca_explainer.decks.handout import write_handout

            write_handout(films, draft)
    print(arguments.out)
