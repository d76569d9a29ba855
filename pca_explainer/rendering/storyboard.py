"""One picture of all the beats of a scene, each as it comes to rest."""

import io
import math
from typing import NamedTuple

import typst
from PIL import Image

from pca_explainer.rendering.job import Job, Quality
from pca_explainer.rendering.stage import Rehearsal, build_scene, manim_settings
from scenes.parts.explainer import BeatRecord
from scenes.parts.palette import THEMES
from scenes.parts.typeset import literal

PANEL = Quality(640, 360, 30)
COLUMNS, GAP, TEXT_HEIGHT = 3, 12, 104


class Panel(NamedTuple):
    picture: Image.Image
    heading: str
    words: str


def storyboard(job: Job) -> Image.Image:
    panels: list[Panel] = []
    with manim_settings(PANEL):
        renderer = Rehearsal()
        scene = build_scene(job, renderer)

        def add(beat: BeatRecord) -> None:
            heading = f"{len(panels) + 1}. {beat.name} ({beat.start:.0f} to {beat.end:.0f} s)"
            panels.append(Panel(renderer.snapshot(scene), heading, beat.narration))

        scene.on_beat_end = add
        scene.render()
    return contact_sheet(panels, job.theme)


def contact_sheet(panels: list[Panel], theme_name: str) -> Image.Image:
    """Pictures in rows, each with its words underneath."""
    theme = THEMES[theme_name]
    width, height = panels[0].picture.size
    step_x, step_y = width + GAP, height + TEXT_HEIGHT + GAP
    rows = math.ceil(len(panels) / COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * step_x + GAP, rows * step_y + GAP), theme.grid)
    compiler = typst.Compiler()
    for index, panel in enumerate(panels):
        source = (
            f"#set page(width: {width}pt, height: auto, margin: 6pt, fill: none)\n"
            f'#set text(size: 17pt, fill: rgb("{theme.ink}"))\n#set par(leading: 6pt)\n'
            f"#strong[{literal(panel.heading)}] {literal(panel.words)}"
        )
        png = compiler.compile(source.encode(), format="png", ppi=72)
        assert isinstance(png, bytes)  # one page
        words = Image.open(io.BytesIO(png))
        x, y = GAP + index % COLUMNS * step_x, GAP + index // COLUMNS * step_y
        sheet.paste(panel.picture, (x, y))
        sheet.paste(words, (x, y + height), words)
    return sheet
