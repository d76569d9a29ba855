"""Writing named files: refused before the work if they cannot be written, and never in part."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pca_explainer.errors import UserError


def require_writable(paths: Iterable[Path], keep: Path | None = None) -> None:
    """Refuse any path that cannot be written, or that is the file `keep`. Nothing is created."""
    for path in paths:
        try:
            if not path.exists():
                folder = next(parent for parent in path.absolute().parents if parent.exists())
            elif not path.is_file():
                raise UserError(f"cannot write {path}: it is a folder or a device")
            elif keep and keep.exists() and path.samefile(keep):
                raise UserError(f"cannot write {path}: it is the table given as --data")
            else:
                path.open("r+b").close()
                folder = path.resolve().parent
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from error


@contextmanager
def written_whole(*paths: Path) -> Iterator[list[Path]]:
    """Yield a draft for each of these files in one folder. They replace the files on success."""
    folder = paths[0].parent
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".pca-explainer-", dir=folder) as scratch:
        drafts = [Path(scratch, path.name) for path in paths]
        yield drafts
        for draft, path in zip(drafts, paths, strict=True):
            draft.replace(path)
