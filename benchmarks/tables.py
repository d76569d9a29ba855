"""`explain --json` against pandas and scikit-learn, on tall and wide files of two sizes."""

import argparse
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.process import Cost, python

SHAPES = {"tall": ((100_000, 50), (1_000_000, 50)), "wide": ((200, 2_000), (200, 20_000))}
_DISTINCT_ROWS = 20_000

# It prints one number, whereas `explain` also writes out every component. Arrow is here only
# because we need it, and would make pandas slower, so pandas is not shown it.
_EVERYDAY = """
import sys
sys.modules["pyarrow"] = None
import pandas
del sys.modules["pyarrow"]
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

table = pandas.read_csv(sys.argv[1]).select_dtypes("number").dropna()
print(PCA().fit(StandardScaler().fit_transform(table)).explained_variance_ratio_[0])
"""


def write_table(path: Path, rows: int, columns: int) -> None:
    """Correlated columns with four decimal places. A long file repeats one block of rows."""
    random, block = np.random.default_rng(0), min(rows, _DISTINCT_ROWS)
    shared = random.normal(size=(block, 5)) @ random.normal(size=(5, columns))
    values = 50 + 3 * shared + random.normal(size=shared.shape)
    np.savetxt(text := io.BytesIO(), values, fmt="%.4f", delimiter=",")
    with path.open("wb") as file:
        file.write(",".join(f"x{number}" for number in range(columns)).encode() + b"\n")
        file.writelines([text.getvalue()] * (rows // block))


def compare(folder: Path, rows: int, columns: int, repeats: int) -> tuple[Cost, Cost]:
    """The best of a few alternating runs of each, ours first."""
    write_table(file := folder / "table.csv", rows, columns)
    commands = [("-m", "pca_explainer", "explain", file, "--json"), ("-c", _EVERYDAY, file)]
    runs = [[python(*command, folder=folder) for command in commands] for _ in range(repeats)]
    ours, theirs = (min(costs) for costs in zip(*runs, strict=True))
    return ours, theirs


def main(argv: Sequence[str] = ()) -> None:
    """Print the ratio of times on each file, and how our cost grows with ten times the data."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args(argv).repeats
    print("| Table | explain --json | pandas and scikit-learn | Ratio |\n|---|---|---|---|")
    growth = []
    with tempfile.TemporaryDirectory() as folder:
        for kind, shapes in SHAPES.items():
            costs = []
            for rows, columns in shapes:
                ours, theirs = compare(Path(folder), rows, columns, repeats)
                cells = (
                    f"{cost.seconds:.1f} s, {cost.megabytes:,.0f} MB" for cost in (ours, theirs)
                )
                ratio = theirs.seconds / ours.seconds
                print(
                    f"| {rows:,} × {columns:,} | {' | '.join(cells)} | {ratio:.2f}× |", flush=True
                )
                costs.append(ours)
            time, memory = (large / small for small, large in zip(*costs, strict=True))
            growth.append(f"Ten times as {kind}: {time:.1f}× the time, {memory:.1f}× the memory.")
    print("", *growth, sep="\n")


if __name__ == "__main__":
    import sys

    main(sys.argv[1:])
