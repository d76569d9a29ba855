"""A content-addressed cache of folders: films, figures, notebooks and speech.

An entry is made in a scratch folder, sealed with the checksums of its files and renamed into
place, so a reader finds a whole entry or none. The least recently used entries go first, but
never one that this run has used: it may need it again.
"""

import hashlib
import json
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import filelock
import platformdirs

LIMIT_BYTES = 2 * 1024**3
PROJECT = Path(__file__).resolve().parents[1]
_SEAL = ".seal"
_STARTED = time.time()


def fingerprint(*parts: object) -> str:
    """A key for the parts: a Path stands for its contents, bytes for themselves, the rest for repr.

    A folder counts with every file below it. Where it lies does not matter.
    """
    digest = hashlib.sha256()
    for part in parts:
        for chunk in _chunks(part):
            digest.update(len(chunk).to_bytes(8) + chunk)
    return digest.hexdigest()[:32]


def running_code(*paths: Path) -> str:
    """A fingerprint of code that this process runs, rather than hands to a fresh worker.

    After an edit, what is in memory may not be what is on disk, so no other run shares the key.
    """
    files = [file for path in paths for file in (_files(path) if path.is_dir() else [path])]
    contents = fingerprint(*paths)
    edited = any(file.stat().st_mtime > _STARTED for file in files)
    return fingerprint(contents, _STARTED) if edited else contents


@cache
def versions(*distributions: str) -> tuple[str, ...]:
    """The installed versions of these libraries, for a fingerprint, without importing them."""
    return tuple(f"{name} {metadata.version(name)}" for name in distributions)


def root() -> Path:
    """Where entries live. A folder of our own, as the variable may name one with other files."""
    chosen = os.environ.get("PCA_EXPLAINER_CACHE")
    base = Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("pca-explainer")
    return base.resolve() / "pca-explainer-entries"


def find(key: str) -> Path | None:
    """The finished entry for this key, if there is one and it is undamaged."""
    folder = root() / key
    try:
        if json.loads((folder / _SEAL).read_bytes()) != _checksums(folder):
            return None
        os.utime(folder / _SEAL)
    except (OSError, ValueError):
        return None
    return folder


def entry(key: str, make: Callable[[Path], object]) -> Path:
    """The folder for this key, which `make` fills first if need be. Treat it as read-only."""
    if folder := find(key):
        return folder
    root().mkdir(parents=True, exist_ok=True)
    with _lock(key):
        if folder := find(key):  # another run made it while we waited
            return folder
        _discard(key)
        scratch = Path(tempfile.mkdtemp(prefix=f"{key}.partial-", dir=root()))
        try:
            make(scratch)
            (scratch / _SEAL).write_text(json.dumps(_checksums(scratch)))
            folder = scratch.rename(root() / key)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        _prune(keep=key)
    return folder


def _chunks(part: object) -> Iterator[bytes]:
    if not isinstance(part, Path):
        yield part if isinstance(part, bytes) else repr(part).encode()
    elif part.is_dir():
        for file in _files(part):
            yield file.relative_to(part).as_posix().encode()
            yield file.read_bytes()
    else:
        yield part.read_bytes()


def _files(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and path.parent.name != "__pycache__" and not path.name.startswith(".")
    )


def _checksums(folder: Path) -> dict[str, list[int]]:
    sums = {}
    for file in _files(folder):
        checksum = 0
        with file.open("rb") as stream:
            while block := stream.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
            sums[file.relative_to(folder).as_posix()] = [stream.tell(), checksum]
    return sums


def _lock(key: str, timeout: float = -1) -> filelock.BaseFileLock:
    return filelock.FileLock(root() / f"{key}.lock", timeout=timeout)


def _discard(key: str) -> None:
    for folder in [root() / key, *root().glob(f"{key}.partial-*")]:
        shutil.rmtree(folder, ignore_errors=True)


def _prune(keep: str) -> None:
    """Drop what killed runs left behind, then the oldest entries beyond the limit."""
    sealed, doomed = [], []
    for folder in root().iterdir():
        if folder.suffix == ".lock":
            continue
        try:
            seal = folder / _SEAL
            size = sum(size for size, _ in json.loads(seal.read_bytes()).values())
            sealed.append((folder.name == keep, seal.stat().st_mtime, size, folder))
        except (OSError, ValueError):
            doomed.append(folder)
    total = 0
    for newest, used, size, folder in sorted(sealed, reverse=True):
        total += size
        if total > LIMIT_BYTES and not newest and used < _STARTED:
            doomed.append(folder)
    for folder in doomed:
        key = folder.name.partition(".")[0]
        with suppress(filelock.Timeout), _lock(key, timeout=0):  # held: someone is making it
            shutil.rmtree(folder, ignore_errors=True)
            with suppress(OSError):
                (root() / f"{key}.lock").unlink()
