"""A long text file as a stream of blocks, parsed on several cores and handed over in order."""

import io
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np
import pyarrow as pa

from pca_explainer.tables.bulk import Block, BlockParser
from pca_explainer.tables.layout import Layout
from pca_explainer.tables.sources import PIECE, Row, Source, count_breaks, numbered_rows

# In bytes. Arrow spends time on each column of a block, so wide tables take longer ones.
SHORTEST_BLOCK, BLOCK_PER_COLUMN, LONGEST_BLOCK = 2_000_000, 2_000, 32_000_000
_MOST_THREADS = 4  # More would wait for the thread that reads the file.

_Parsed = tuple[pa.Buffer, int, Block | None]


def read_blocks(source: Source, layout: Layout) -> Iterator[tuple[int, Block] | list[Row]]:
    """Everything under the header: a block with its first line, or else the rows in its place."""
    line = next(line for line, _ in source.rows() if line >= layout.start)
    size = min(max(SHORTEST_BLOCK, BLOCK_PER_COLUMN * len(layout.names)), LONGEST_BLOCK)
    parsed = _parse_ahead(_texts(source, line, size), BlockParser(source.separator, layout))
    for text, count, block in parsed:
        if block is None:
            rows, count = _rows_to_a_block_end(text, parsed, source.separator, line)
            yield rows
        else:
            yield line, block
        line += count
    pa.default_memory_pool().release_unused()


def _texts(source: Source, first_line: int, size: int) -> Iterator[tuple[pa.Buffer, int]]:
    """Runs of whole lines as UTF-8, and how many lines each has.

    They are in Arrow's memory: its reading thread can abort the exit if it holds Python's.
    """
    text, lines, quotes = pa.BufferOutputStream(), 0, 0
    with source.path.open(encoding=source.encoding, newline="") as file:
        deque(islice(file, first_line - 1), maxlen=0)
        while piece := (file.read(PIECE) + file.readline()).encode():
            # A block tries not to end inside a quoted cell. The last piece goes alone, so that
            # footnotes slow nothing else.
            full = text.tell() >= size * (1 + quotes % 2)
            if lines and (full or (len(piece) < PIECE and not quotes % 2)):
                yield text.getvalue(), lines
                text, lines = pa.BufferOutputStream(), 0
            text.write(piece)
            if b'"' in piece:
                quotes += int(np.count_nonzero(np.frombuffer(piece, np.uint8) == ord('"')))
            lines += count_breaks(piece) + (not piece.endswith(b"\n"))
    yield text.getvalue(), lines


def _parse_ahead(texts: Iterator[tuple[pa.Buffer, int]], parser: BlockParser) -> Iterator[_Parsed]:
    """Only a few blocks are held at a time."""
    threads = min(pa.cpu_count(), _MOST_THREADS)
    with ThreadPoolExecutor(threads) as pool:
        started = ((*text, pool.submit(parser.parse, *text)) for text in texts)
        waiting = deque(islice(started, threads + 1))
        while waiting:
            text, lines, future = waiting.popleft()
            yield text, lines, future.result()
            waiting.extend(islice(started, 1))


def _rows_to_a_block_end(
    text: pa.Buffer, later: Iterator[_Parsed], separator: str, first_line: int
) -> tuple[list[Row], int]:
    """The rows of a block, and of the next if a quoted cell runs into it. Also the line count."""
    waiting = deque(_lines_of(text))
    count = len(waiting)

    def lines() -> Iterator[str]:
        nonlocal count
        while waiting:
            yield waiting.popleft()
            if not waiting and (following := next(later, None)):
                waiting.extend(_lines_of(following[0]))
                count += len(waiting)

    rows = []
    for row in numbered_rows(lines(), separator, first_line):
        rows.append(row)
        if not waiting:
            break
    return rows, count


def _lines_of(text: pa.Buffer) -> Iterator[str]:
    return io.StringIO(str(text, "utf-8"), newline="")
