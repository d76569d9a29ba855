"""Run the jobs that the cache lacks, in worker processes on all cores."""

import ast
import math
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path
from typing import Any

from pca_explainer import cache
from pca_explainer.errors import UserError
from pca_explainer.rendering.film import Film
from pca_explainer.rendering.job import Job

__all__ = ["Job", "render_all"]
_MOST_TAKES = 8  # each one pays for importing Manim and skipping through the scene


def render_all(jobs: Sequence[Job]) -> list[Film]:
    """A film for each job, from the cache or freshly rendered."""
    keys = [job.key() for job in jobs]
    folders = {key: folder for key in keys if (folder := cache.find(key))}
    missing = {key: job for key, job in zip(keys, jobs, strict=True) if key not in folders}
    if missing:
        folders |= _render_missing(missing)
    return [Film(folders[key]) for key in keys]


class _Crew:
    """The running workers. Each exits when its input closes, so none outlives this process."""

    def __init__(self) -> None:
        self._workers: list[subprocess.Popen[bytes]] = []
        self._lock = threading.Lock()
        self._failure: BaseException | None = None

    def run(self, job: Job, folder: Path, take: int, on_beat: Callable[[], None]) -> None:
        with self._lock:
            if self._failure:
                raise InterruptedError
            worker = subprocess.Popen(
                [sys.executable, "-P", "-m", "pca_explainer.rendering.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # The same code as this process, and no BLAS threads spinning for 2×2 products.
                env=os.environ
                | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,  # Ctrl-C is for us to handle
            )
            self._workers.append(worker)
        assert worker.stdin and worker.stdout
        problem = "its process was killed"
        with worker:
            pickle.dump((job, folder, take), worker.stdin)
            worker.stdin.flush()
            for line in worker.stdout:
                kind, _, detail = line.decode().strip().partition(" ")
                if kind == "beat":
                    on_beat()
                elif kind == "failed":
                    problem = detail
            if worker.wait():
                raise UserError(f"{job.scene.name} was not rendered: {problem}")

    def each(self, work: Callable[[Any], Any], items: Sequence[Any], at_once: int) -> list[Any]:
        """Do the work on threads. The first failure, or Ctrl-C, stops every worker."""
        with ThreadPoolExecutor(at_once) as pool:
            try:
                futures = [pool.submit(work, item) for item in items]
                for future in as_completed(futures):
                    future.result()
            except BaseException as failure:
                self._stop(failure)
                pool.shutdown(cancel_futures=True)
                raise self._failure or failure from None
        return [future.result() for future in futures]

    def _stop(self, failure: BaseException) -> None:
        with self._lock:
            self._failure = self._failure or failure
            for worker in self._workers:
                worker.kill()


def _render_missing(jobs: dict[str, Job]) -> dict[str, Path]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    progress = Progress("{task.description}", BarColumn(), TimeElapsedColumn(), console=console)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cores = cores or 1
    crew = _Crew()

    def render(key: str, job: Job) -> Path:
        beats = _count_beats(job)
        takes = min(math.ceil(cores / len(jobs)), beats, _MOST_TAKES)
        bar = progress.add_task(job.scene.name, total=beats + 1)

        def make(folder: Path) -> None:
            film = partial(crew.run, job, folder, on_beat=lambda: progress.advance(bar))
            crew.each(film, range(takes), at_once=takes)
            from pca_explainer.rendering.takes import join_takes

            join_takes(job, folder)
            if job.key() != key:
                raise UserError(f"the source of {job.scene.name} changed as it rendered; run again")

        folder = cache.entry(key, make)
        progress.update(bar, completed=beats + 1)
        return folder

    # Long scenes first, so that no core is left with one at the end.
    queue = sorted(jobs, key=lambda key: -_count_beats(jobs[key]))
    with progress:
        folders = crew.each(lambda key: render(key, jobs[key]), queue, at_once=cores)
    return dict(zip(queue, folders, strict=True))


def _count_beats(job: Job) -> int:
    """A good guess, since `construct` has a line for each beat."""
    for node in ast.walk(ast.parse(job.scene.file.read_bytes())):
        if isinstance(node, ast.FunctionDef) and node.name == "construct":
            return len(node.body)
    return 1
