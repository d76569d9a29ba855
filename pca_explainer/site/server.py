"""A web server for a built site. Unlike `mkdocs serve`, it honours Range, so videos can seek."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

HOST = "127.0.0.1"


@asynccontextmanager
async def serving(folder: Path, port: int, prefix: str = "/") -> AsyncIterator[str]:
    """Serve the folder to this computer alone, and yield its address. Port 0 takes a free one."""

    async def home(request: web.Request) -> web.FileResponse:
        return web.FileResponse(folder / "index.html")

    app = web.Application(middlewares=[_local_and_fresh])
    app.router.add_get(prefix, home)
    app.router.add_static(prefix, folder)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}{prefix}"
    finally:
        await runner.cleanup()


@web.middleware
async def _local_and_fresh(request: web.Request, handler: Handler) -> web.StreamResponse:
    # The folder may hold someone's data, and any website can point a name of its own at loopback.
    if request.url.host not in (HOST, "localhost"):
        raise web.HTTPForbidden
    response = await handler(request)
    response.headers["Cache-Control"] = "no-cache"  # a rebuilt site shows at once
    return response
