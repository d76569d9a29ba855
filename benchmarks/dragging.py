"""The main thread's work for each frame of a drag, in Chromium slowed to a quarter of its speed."""

import asyncio
import math
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.async_api import Locator, Page, async_playwright

from pca_explainer.site.builder import build_site
from pca_explainer.site.widgets import EXPORTS
from tests.fixture_films import fixture_films

LIMIT_MS = 16
SLOWDOWN = 4
LAPS = 5
MOVES_A_SECOND = 60  # Chromium passes a real mouse's moves to the page once a frame
COUNT_FRAMES = """
  const request = requestAnimationFrame;
  window.framesDrawn = 0;
  window.requestAnimationFrame = (draw) => request((now) => (framesDrawn++, draw(now)));
  Worker = class extends EventTarget { postMessage() {} };  // no indexing for search meanwhile
"""

# Each figure in its heaviest state: what to click first, and which panel to drag on.
HEAVIEST = {
    "drag-the-points": ("[name=many]", ".main"),
    "walk-the-constraint": ("[name=problem][value='1']", ".main"),
    "rebuild-a-digit": ("[name=reset]", ".graph"),
    "slide-gamma": ("[name=set][value='1']", ".graph"),
}


def main() -> None:
    """Print each figure's time, in its own chapter. Stand-in films save rendering the real ones."""
    with tempfile.TemporaryDirectory() as scratch:
        build_site(site := Path(scratch, "site"), render=fixture_films)
        asyncio.run(_report(site))


async def _report(site: Path) -> None:
    chapters = sorted(site.glob("chapters/*.html"))
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = await browser.new_page()
        await tab.add_init_script(COUNT_FRAMES)
        print(f"Work a frame while dragging, at {SLOWDOWN}× CPU throttling (limit {LIMIT_MS} ms):")
        for name in EXPORTS:
            mark = f'data-widget="{name}"'
            await tab.goto(next(c for c in chapters if mark in c.read_text("utf-8")).as_uri())
            figure = tab.locator(f"[{mark}]")
            first, panel = HEAVIEST.get(name, ("[name=reset]", ".main"))
            await figure.locator(first).click()
            await figure.evaluate("figure => figure.scrollIntoView({block: 'center'})")
            await tab.wait_for_timeout(1000)  # until any glide has ended
            work = await _work_per_frame(tab, figure.locator(panel))
            print(f"  {name:20} {work:5.1f} ms{'  OVER THE LIMIT' * (work > LIMIT_MS)}")


async def _work_per_frame(tab: Page, panel: Locator) -> float:
    """The median over laps of the panel. Input, script, style, layout and painting all count."""
    box = await panel.bounding_box()
    assert box is not None
    session = await tab.context.new_cdp_session(tab)

    async def mouse(kind: str, step: int = 0) -> None:
        """Not `tab.mouse`, which runs a script of its own in the page for each move."""
        turn = math.tau * step / MOVES_A_SECOND
        x = box["x"] + (0.5 + 0.4 * math.cos(turn)) * box["width"]
        y = box["y"] + (0.5 + 0.4 * math.sin(turn)) * box["height"]
        event = {"type": kind, "x": x, "y": y, "button": "left"}
        await session.send("Input.dispatchMouseEvent", event)

    async def so_far() -> tuple[float, int]:
        metrics = (await session.send("Performance.getMetrics"))["metrics"]
        busy = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
        return 1000 * busy, await tab.evaluate("framesDrawn")

    async def lap() -> float:
        busy_before, frames_before = await so_far()
        async with asyncio.TaskGroup() as moves:  # a hand does not wait for the page
            for step in range(MOVES_A_SECOND):
                moves.create_task(mouse("mouseMoved", step + 1))
                await asyncio.sleep(1 / MOVES_A_SECOND)
        busy, frames = await so_far()
        return (busy - busy_before) / (frames - frames_before)

    await session.send("Performance.enable", {"timeDomain": "threadTicks"})
    await mouse("mousePressed")
    await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    laps = [await lap() for _ in range(LAPS)]
    await mouse("mouseReleased")
    await session.detach()
    return median(laps)


if __name__ == "__main__":
    main()
