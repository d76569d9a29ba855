"""Writing a folder of output without harming what is already there.

A ledger inside the folder lists each file that we wrote, with its checksum. Only a file that
still matches the ledger is ever replaced or removed.
"""

import json
import os
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from pca_explainer.errors import UserError

BOOKKEEPING = ".pca-explainer"

# A file has two checksums only while it is being replaced, so that an interrupted run can resume.
Ledger = dict[str, list[int]]


@contextmanager
def staged(out: Path, expected: Iterable[str] = ("index.html",)) -> Iterator[Path]:
    """Yield an empty folder to write into, and move its files to `out` if no error is raised.

    Files from the previous run that are no longer made are removed, and everyone else's files
    stay. `expected` names files that will be written, so that a clash is refused before the work.
    """
    is_new = not out.exists()
    staging = out / BOOKKEEPING / "staging"
    try:
        staging.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(staging.parent / "lock").acquire()
    except OSError as error:
        raise UserError(f"Cannot write to the folder {out}: {error.strerror}.") from error
    try:
        with lock:
            try:
                _refuse_clashes(out, expected, _read_ledger(out))
                shutil.rmtree(staging, ignore_errors=True)
                staging.mkdir()
                yield staging
                _publish(staging, out)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    finally:
        if not _ledger_path(out).exists():
            with suppress(OSError):
                (staging.parent / "lock").unlink(missing_ok=True)
                staging.parent.rmdir()
                if is_new:
                    out.rmdir()


def adopt(folder: Path) -> None:
    """Enter in the ledger the files of a site that plain `mkdocs build` has just written."""
    # MkDocs empties the folder first, apart from hidden entries: those are not ours.
    ours = [name for name in _files_in(folder) if not name.startswith(".")]
    _write_ledger(folder, {name: [_checksum(folder / name)] for name in ours})


def _publish(staging: Path, out: Path) -> None:
    old = _read_ledger(out)
    new = {name: [_checksum(staging / name)] for name in _files_in(staging)}
    _refuse_clashes(out, new, old)
    _write_ledger(out, {name: old.get(name, []) + new.get(name, []) for name in old | new})
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).replace(out / name)
    for name in old.keys() - new.keys():
        if _is_ours(out, name, old):
            (out / name).unlink()
            with suppress(OSError):
                os.removedirs((out / name).parent)
    _write_ledger(out, new)


def _refuse_clashes(out: Path, names: Iterable[str], ledger: Ledger) -> None:
    for name in names:
        folders = [out / parent for parent in Path(name).parents[:-1]]
        clashes = [path for path in folders if path.is_symlink() or path.is_file()]
        if os.path.lexists(out / name) and not _is_ours(out, name, ledger):
            clashes.append(out / name)
        if clashes:
            raise UserError(
                f"{clashes[0]} is in the way: pca-explainer did not write it, or it has been "
                "changed since. Move it, or choose another --out."
            )


def _is_ours(out: Path, name: str, ledger: Ledger) -> bool:
    path = out.resolve() / name
    is_plain_file = path.is_file() and path.resolve() == path and path.is_relative_to(out.resolve())
    return name in ledger and is_plain_file and _checksum(path) in ledger[name]


def _files_in(folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _ledger_path(out: Path) -> Path:
    return out / BOOKKEEPING / "files.json"


def _read_ledger(out: Path) -> Ledger:
    try:
        return json.loads(_ledger_path(out).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}  # With no ledger nothing counts as ours, which errs on the side of keeping.


def _write_ledger(out: Path, ledger: Ledger) -> None:
    path = _ledger_path(out)
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(ledger, sort_keys=True), encoding="utf-8")
    draft.replace(path)
