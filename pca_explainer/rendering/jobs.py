"""Run the jobs that the cache lacks, a worker process each, on all cores."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from pca_explainer import cache
from pca_explainer.errors import UserError
from pca_explainer.rendering.film import Film
from pca_explainer.rendering.job import Job

__all__ = ["Job", "render_all"]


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
        self._stopped = False

    def run(self, job: Job, folder: Path, on_beat: Callable[[int, int], None]) -> None:
        with self._lock:
            if self._stopped:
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
            pickle.dump((job, folder), worker.stdin)
            worker.stdin.flush()
            for line in worker.stdout:
                kind, _, detail = line.decode().strip().partition(" ")
                if kind == "beat":
                    on_beat(*map(int, detail.split()))
                elif kind == "failed":
                    problem = detail
            if worker.wait():
                raise UserError(f"{job.scene.name} was not rendered: {problem}")

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for worker in self._workers:
                worker.kill()


def _render_missing(jobs: dict[str, Job]) -> dict[str, Path]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    progress = Progress("{task.description}", BarColumn(), TimeElapsedColumn(), console=console)
    crew = _Crew()

    def render(key: str, job: Job) -> Path:
        bar = progress.add_task(job.scene.name, total=None)

        def make(folder: Path) -> None:
            crew.run(job, folder, lambda n, of: progress.update(bar, completed=n, total=of))
            if job.key() != key:
                raise UserError(f"the source of {job.scene.name} changed as it rendered; run again")

        folder = cache.entry(key, make)
        progress.update(bar, completed=1, total=1)
        return folder

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Long scenes first, so that no core is left with one at the end.
    queue = sorted(jobs, key=lambda key: -jobs[key].scene.file.stat().st_size)
    with progress, ThreadPoolExecutor(cores) as pool:
        try:
            futures = {pool.submit(render, key, jobs[key]): key for key in queue}
            return {futures[future]: future.result() for future in as_completed(futures)}
        finally:
            crew.stop()
            pool.shutdown(cancel_futures=True)
