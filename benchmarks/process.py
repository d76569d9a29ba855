"""The time and memory of a whole process."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parents[1]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, among the command and its workers."""


def python(*arguments: object, folder: Path, project: Path = PROJECT) -> Cost:
    """Run Python in `folder`, which also holds its cache."""
    folder.mkdir(parents=True, exist_ok=True)
    environment = {"PCA_EXPLAINER_CACHE": str(folder / "cache"), "PYTHONPATH": str(project)}
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=folder,
            env=os.environ | environment,
            stdout=log,
            stderr=log,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            log.seek(0)
            raise RuntimeError(f"{arguments} failed:\n{log.read()[-3000:]}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
