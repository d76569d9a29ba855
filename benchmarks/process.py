"""The time and memory of a whole process."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parents[1]

# A process's peak memory starts at its parent's, so a small process goes between.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, among the command and its workers."""


def python(*arguments: object, folder: Path, project: Path = PROJECT) -> Cost:
    """Run Python in `folder`, which also holds its cache."""
    folder.mkdir(parents=True, exist_ok=True)
    environment = {"PCA_EXPLAINER_CACHE": str(folder / "cache"), "PYTHONPATH": str(project)}
    run = subprocess.run(
        [sys.executable, "-c", _MEASURE, sys.executable, *map(str, arguments)],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    if run.returncode:
        raise RuntimeError(f"{arguments} failed:\n{run.stderr[-3000:]}")
    seconds, peak = map(float, run.stdout.split())
    return Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3))
