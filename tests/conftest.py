"""Fixtures for tests in a real browser: one built site, one server and one Chromium."""

import asyncio
import os
import shutil
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from tests.tabs import Tabs


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="test this built site, and do not build one")


def pytest_configure(config):
    # Not the user's cache, but one that lasts, so that a second run draws and executes nothing.
    os.environ.setdefault("PCA_EXPLAINER_CACHE", str(config.rootpath / ".pytest_cache"))


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    """The folder of the whole course, with stand-in films. Workers share one build."""
    from pca_explainer.site.builder import build_site
    from tests.fixture_films import fixture_films

    if given := request.config.getoption("site"):
        return given.resolve()
    base = tmp_path_factory.getbasetemp()
    out = (base.parent if hasattr(request.config, "workerinput") else base) / "site"
    with FileLock(out.with_suffix(".lock")):
        if not (out / "index.html").exists():
            build_site(out, render=fixture_films)
    return out


@pytest.fixture(scope="session")
def serve():
    """`with serve(folder) as url` runs the server of `pca-explainer serve`, under /pca/."""
    from pca_explainer.site.server import serving

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()

    @contextmanager
    def served(folder):
        server = serving(folder, port=0, prefix="/pca/")
        url = asyncio.run_coroutine_threadsafe(server.__aenter__(), loop).result()
        try:
            yield url
        finally:
            asyncio.run_coroutine_threadsafe(server.__aexit__(None, None, None), loop).result()

    yield served
    loop.call_soon_threadsafe(loop.stop)


@pytest.fixture(scope="session")
def site_url(site, serve):
    """The address of the site, ending in /pca/."""
    with serve(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium if there is one, and otherwise Playwright's."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield chromium
        chromium.close()


@pytest.fixture
def new_tab(browser):
    """Opens tabs that close after the test. A console error in one fails it."""
    with closing(Tabs(browser)) as tabs:
        yield tabs
