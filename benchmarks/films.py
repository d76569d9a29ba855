"""Rendering against Manim's own command line, and how it scales."""

from dataclasses import replace
from pathlib import Path

import av

from benchmarks.fidelity import luma_psnr
from benchmarks.process import Cost, python
from pca_explainer.catalogue import SceneEntry, read_scene
from pca_explainer.rendering.job import Job

HERE = Path(__file__).parent
SWEEP = read_scene(HERE / "sweep_with_parts.py")
SAMPLE_STEP = 23  # shares no factor with the pattern of B-frames
HEADER = (
    "| Scene | Manim, s | Ours, s | Ratio | PSNR, dB | Size ratio | Peak, MB |\n" + "|---" * 7 + "|"
)
_RENDER_ANY_FILE = """
from pathlib import PosixPath
from pca_explainer.catalogue import SceneEntry
from pca_explainer.rendering.jobs import Job, render_all
render_all([Job({!r}, "lecture")])
"""


def baseline(folder: Path) -> None:
    ours = _render_file(SWEEP, folder / "ours")
    _compare(SWEEP, HERE / "sweep_everyday.py", ours, folder)


def real_scene(scene: SceneEntry, folder: Path) -> None:
    ours = python("-m", "pca_explainer", "render", scene.name, folder=folder / "ours")
    _compare(scene, scene.file, ours, folder)


def scaling(folder: Path) -> None:
    plain, long, crowded = (
        _render_file(replace(SWEEP, class_name=name), folder / name)
        for name in ("Sweep", "LongSweep", "CrowdedSweep")
    )
    print(f"Ten times the sweeping: {long.megabytes / plain.megabytes:.2f}× the memory")
    print(f"Ten times the points: {crowded.seconds / plain.seconds:.1f}× the time")


def _render_file(scene: SceneEntry, folder: Path) -> Cost:
    return python("-c", _RENDER_ANY_FILE.format(scene), folder=folder)


def _compare(scene: SceneEntry, manim_file: Path, ours: Cost, folder: Path) -> None:
    options = ["-qh", "--silent", "--disable_caching"]
    stock = python("-m", "manim", *options, manim_file, scene.class_name, folder=folder / "manim")
    (theirs,) = folder.glob(f"manim/media/videos/*/1080p60/{scene.class_name}.mp4")
    (video,) = folder.glob("ours/cache/*/*/video.mp4")
    if _frames(video) != _frames(theirs):
        raise ValueError(f"{scene.name}: {_frames(video)} frames, to Manim's {_frames(theirs)}")
    psnr = luma_psnr(Job(scene, "lecture"), video, SAMPLE_STEP)
    print(
        f"| `{scene.name}` | {stock.seconds:.1f} | {ours.seconds:.1f} "
        f"| {stock.seconds / ours.seconds:.1f}× | {psnr:.1f} "
        f"| {video.stat().st_size / theirs.stat().st_size:.2f} | {ours.megabytes:.0f} |",
        flush=True,
    )


def _frames(video: Path) -> int:
    with av.open(video) as container:
        return container.streams.video[0].frames
