"""The `pca-explainer` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from pca_explainer.errors import UserError

COMMANDS = ["build", "serve", "list", "render", "storyboard", "slides", "explain"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: error: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    parser = _Parser(prog="pca-explainer", description="Films and a course that explain PCA.")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        command = import_module(f"pca_explainer.commands.{name}")
        options = choices.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_arguments(options)
        options.set_defaults(run=command.run)
    arguments, more = parser.parse_known_args(argv)
    if more:  # argparse takes only the first run of names, as in `render A --voice B`.
        if "scenes" not in arguments or any(word.startswith("-") for word in more):
            parser.error(f"unrecognized arguments: {' '.join(more)}")
        arguments.scenes = [*arguments.scenes, *more]
    try:
        arguments.run(arguments)
    except (UserError, OSError) as error:
        print("pca-explainer: error:", *str(error).splitlines(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("pca-explainer: interrupted", file=sys.stderr)
        return 130
    return 0
