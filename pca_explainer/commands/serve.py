"""Serve a built site to this computer, with videos that can seek."""

import argparse
from contextlib import suppress
from pathlib import Path

from pca_explainer.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path("site"), metavar="DIR", help="default: site"
    )
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")


def run(arguments: argparse.Namespace) -> None:
    import asyncio

    from pca_explainer.site.server import serving

    if not (arguments.folder / "index.html").is_file():
        raise UserError(f"there is no site in {arguments.folder}; run `pca-explainer build` first")
    if not 0 <= arguments.port < 2**16:
        raise UserError("--port must be between 0 and 65535")

    async def serve() -> None:
        async with serving(arguments.folder, arguments.port) as address:
            print(f"Serving {arguments.folder} at {address} (Ctrl-C stops it)", flush=True)
            await asyncio.Event().wait()

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve())
    except OSError as error:
        raise UserError(f"cannot serve: {error.strerror}; try another --port") from error
