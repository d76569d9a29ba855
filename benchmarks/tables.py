"""`explain --json` against pandas and scikit-learn, on three kinds of file at two sizes."""

import argparse
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.process import Cost, python

SHAPES = {
    "rows": ((100_000, 50), (1_000_000, 50)),
    "columns": ((200, 2_000), (200, 20_000)),
    "untidy rows": ((100_000, 25), (1_000_000, 25)),
}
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


def write_table(path: Path, rows: int, columns: int, untidy: bool = False) -> None:
    """Correlated columns with four decimal places. A long file repeats one block of rows.

    An untidy one also has quoted names, a group, and a gap in one row of fifty.
    """
    random, block = np.random.default_rng(0), min(rows, _DISTINCT_ROWS)
    shared = random.normal(size=(block, 5)) @ random.normal(size=(5, columns))
    values = 50 + 3 * shared + random.normal(size=shared.shape)
    names = [f"x{number}" for number in range(columns)]
    np.savetxt(text := io.StringIO(), values, fmt="%.4f", delimiter=",")
    lines = text.getvalue().splitlines()
    if untidy:
        names = ["sample", "site", *names]
        lines[::50] = ["NA," + line.partition(",")[2] for line in lines[::50]]
        sites = random.choice(["north", "south", "east"], block)
        lines = [f'"S-{row}","{sites[row]}",{line}' for row, line in enumerate(lines)]
    with path.open("w") as file:
        file.write(",".join(names) + "\n")
        file.writelines(["\n".join(lines) + "\n"] * (rows // block))


def compare(file: Path, repeats: int) -> tuple[Cost, Cost]:
    """The best of a few alternating runs of each, ours first."""
    commands = [("-m", "pca_explainer", "explain", file, "--json"), ("-c", _EVERYDAY, file)]
    runs = [[python(*command, folder=file.parent) for command in commands] for _ in range(repeats)]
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
                untidy = kind.startswith("untidy")
                write_table(file := Path(folder, "table.csv"), rows, columns, untidy)
                ours, theirs = compare(file, repeats)
                cells = (
                    f"{cost.seconds:.1f} s, {cost.megabytes:,.0f} MB" for cost in (ours, theirs)
                )
                ratio = theirs.seconds / ours.seconds
                name = f"{rows:,} × {columns:,}{', untidy' if untidy else ''}"
                print(f"| {name} | {' | '.join(cells)} | {ratio:.2f}× |", flush=True)
                costs.append(ours)
            time, memory = (large / small for small, large in zip(*costs, strict=True))
            growth.append(f"Ten times the {kind}: {time:.1f}× the time, {memory:.1f}× the memory.")
    print("", *growth, sep="\n")


if __name__ == "__main__":
    import sys

    main(sys.argv[1:])
