"""The main thread's work for each frame of a drag, in Chromium slowed to a quarter of its speed."""

import math
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from pca_explainer.site.builder import COURSE, build_site
from pca_explainer.site.widgets import EXPORTS

LIMIT_MS = 16
SLOWDOWN = 4
MOVES = 90
COUNT_FRAMES = """() => {
  const request = requestAnimationFrame;
  window.framesDrawn = 0;
  window.requestAnimationFrame = (draw) => request((now) => (framesDrawn++, draw(now)));
}"""

# Each figure in its heaviest state: what to click first, and which panel to drag on.
HEAVIEST = {
    "drag-the-points": ("[name=many]", ".main"),
    "walk-the-constraint": ("[name=problem][value='1']", ".main"),
    "rebuild-a-digit": ("[name=reset]", ".graph"),
    "slide-gamma": ("[name=set][value='1']", ".graph"),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = _build(Path(scratch))
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        print(f"Work a frame while dragging, at {SLOWDOWN}× CPU throttling (limit {LIMIT_MS} ms):")
        for name in EXPORTS:
            tab.goto((site / f"{name}.html").as_uri())
            work = _work_per_frame(tab, *HEAVIEST.get(name, ("[name=reset]", ".main")))
            print(f"  {name:20} {work:5.1f} ms{'  OVER THE LIMIT' * (work > LIMIT_MS)}")


def _build(folder: Path) -> Path:
    """A site with a page for each figure, and so no film to render."""
    docs = folder / "docs"
    for part in ("assets", "widgets"):
        shutil.copytree(COURSE / "docs" / part, docs / part)
    for name in EXPORTS:
        (docs / f"{name}.md").write_text(f'# {name}\n\n<< widget("{name}") >>\n')
    build_site(folder / "site", docs_dir=str(docs), nav=[f"{name}.md" for name in EXPORTS])
    return folder / "site"


def _work_per_frame(tab: Page, first: str, panel: str) -> float:
    """Every task on the main thread counts: input, script, style, layout and painting."""
    tab.click(f".widget {first}")
    tab.wait_for_timeout(1000)  # until any glide has ended
    box = tab.locator(f".widget {panel}").bounding_box()
    assert box is not None

    def move(step: int) -> None:
        turn = 4 * math.pi * step / MOVES
        across, down = 0.5 + 0.4 * math.cos(turn), 0.5 + 0.4 * math.sin(turn)
        tab.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])

    session = tab.context.new_cdp_session(tab)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    move(0)
    tab.mouse.down()
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    tab.evaluate(COUNT_FRAMES)
    before = busy_seconds()
    for step in range(1, MOVES + 1):
        move(step)
    work, frames = busy_seconds() - before, tab.evaluate("framesDrawn")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    tab.mouse.up()
    return 1000 * work / frames


if __name__ == "__main__":
    main()
