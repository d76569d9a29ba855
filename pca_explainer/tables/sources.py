"""Files as numbered rows of text cells. Libraries settle the encoding, dialect and format."""

import codecs
import csv
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice, tee
from pathlib import Path

import clevercsv
import numpy as np
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from pca_explainer.errors import UserError
from pca_explainer.tables import limits, rules
from pca_explainer.tables.encoding import find_encoding

Row = tuple[int, list[str]]
"""The line on which a row starts, counted from 1, and its cells."""

WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
PIECE = 1 << 16  # Longer reads would each take fresh memory from the system, which is slow.


@dataclass(frozen=True)
class Source:
    """A text file or one sheet of a workbook. `rows()` starts from the top each time."""

    path: Path
    rows: Callable[[], Iterator[Row]]
    lines: int  # The number of the last line.
    notes: tuple[str, ...] = ()
    separator: str = ""
    encoding: str = ""


def open_source(path: Path, sheet: str | None, encoding: str | None) -> Source:
    """Open a CSV, a TSV or a workbook."""
    if not path.is_file():
        raise UserError("it is not a file" if path.exists() else "there is no such file")
    if path.suffix.lower() in WORKBOOKS or zipfile.is_zipfile(path):
        if encoding is not None:
            raise UserError("--encoding is for text files, and this is a workbook")
        return _open_workbook(path, sheet)
    if sheet is not None:
        raise UserError("--sheet is for workbooks, and this is a text file")
    return _open_text(path, encoding)


def _open_text(path: Path, encoding: str | None) -> Source:
    limits.check_bytes(path.stat().st_size, limits.TEXT_BYTES)
    telling, lines = _survey(path)
    encoding, notes = (encoding, []) if encoding else find_encoding(telling)
    encoding = "utf_8_sig" if codecs.lookup(encoding).name in ("utf-8", "utf-8-sig") else encoding
    if b"\r\n".decode(encoding, "replace") != "\r\n":  # UTF-16 has other bytes for a line end.
        with path.open(encoding=encoding) as file:
            lines = sum(1 for _ in file)
    with path.open(encoding=encoding) as file:
        # The end of the opening lines is past any title.
        lines_with_text = (line for line in file if line.strip() and not rules.is_comment(line))
        opening = [line.rstrip("\n")[:1000] for line in islice(lines_with_text, 120)][-40:]
    sample = "\n".join(opening).replace("\0", "")  # CleverCSV refuses NUL, which exports leave.
    dialect = clevercsv.Detector().detect(sample, delimiters=",;\t| ") if sample else None
    separator = (dialect.delimiter if dialect else None) or ","
    rows = partial(_text_rows, path, encoding, separator)
    return Source(path, rows, lines, tuple(notes), separator, encoding)


def _survey(path: Path) -> tuple[bytes, int]:
    """In one pass: the bytes that bear on the encoding, and the count of lines."""
    telling: list[bytes] = []
    breaks = 0
    last = b""
    with path.open("rb") as file:
        while block := file.read(PIECE) + file.readline():
            if not telling or not block.isascii() or b"\0" in block:  # UTF-16 must stay whole.
                telling.append(block)
            breaks += count_breaks(block)
            last = block
    blank_at_end = last[len(last.rstrip(b"\r\n")) :].count(b"\n")
    return b"".join(telling), breaks - blank_at_end + 1


def count_breaks(data: bytes) -> int:
    """How many line ends there are, of any of the three kinds."""
    codes = np.frombuffer(data, np.uint8)
    feeds = codes == ord("\n")
    lone = np.count_nonzero((codes[:-1] == ord("\r")) & ~feeds[1:]) if b"\r" in data else 0
    return int(np.count_nonzero(feeds) + lone)


def _text_rows(path: Path, encoding: str, separator: str) -> Iterator[Row]:
    with path.open(encoding=encoding, newline="") as file:
        yield from numbered_rows(file, separator, 1)


def numbered_rows(lines: Iterable[str], separator: str, line: int) -> Iterator[Row]:
    """Lines as rows, given the number of the first. No line is taken before it is needed."""
    split = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    ahead, behind = tee(lines)
    reader, first = split(ahead), line
    try:
        for cells in reader:
            written = list(islice(behind, first + reader.line_num - line))
            if len(written) > 1:  # A quotation mark left open must not swallow rows.
                next(split(written, strict=True))
            yield line, cells
            line += len(written)
    except csv.Error as error:
        raise UserError(
            f"line {line} has a stray quotation mark or an endless cell ({error})"
        ) from None


def _open_workbook(path: Path, sheet: str | None) -> Source:
    limits.check_bytes(path.stat().st_size, limits.WORKBOOK_BYTES)
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                unzipped = sum(part.file_size for part in archive.infolist())
            limits.check_bytes(unzipped, limits.WORKBOOK_BYTES)
        with CalamineWorkbook.from_path(path) as workbook:
            name = _choose_sheet(workbook, sheet)
            chosen = workbook.get_sheet_by_name(name, load_merged_cells=False)
            limits.check_shape(chosen.height, chosen.width)
            grid = chosen.to_python(preserve_errors=True)
            top = chosen.start[0] + 1 if chosen.start else 1
            several = len(workbook.sheet_names) > 1
    except (CalamineError, zipfile.BadZipFile) as error:
        advice = "save it again as XLSX or, if it is really text, end its name with .csv"
        raise UserError(f"it cannot be opened as a workbook ({error}): {advice}") from None

    def rows() -> Iterator[Row]:
        return enumerate(([_as_text(cell) for cell in cells] for cells in grid), top)

    notes = (f"Read the sheet “{name}”.",) if several else ()
    return Source(path, rows, top + len(grid) - 1, notes)


def _choose_sheet(workbook: CalamineWorkbook, wanted: str | None) -> str:
    names = workbook.sheet_names
    if wanted is not None:
        return names[rules.find_name(wanted, names, "sheet")]
    shown = [s.name for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    if len(shown) == 1:
        return shown[0]
    tables = [name for name in shown if _holds_numbers(workbook, name)]
    if len(tables) > 1:
        raise UserError(f"the sheets {rules.listing(tables)} hold numbers: choose one with --sheet")
    return (tables or shown or names)[0]


def _holds_numbers(workbook: CalamineWorkbook, name: str) -> bool:
    rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(nrows=200)
    return sum(sum(rules.is_number(_as_text(cell)) for cell in row[:200]) > 1 for row in rows) > 1


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        # A stored 1.234 is known not to be a thousand, and 1.2340 cannot be taken for one.
        return text + "0" if text[-4:-3] == "." else text
    return cell.value if isinstance(cell, CellError) else str(cell)
