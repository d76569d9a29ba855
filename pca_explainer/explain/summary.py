"""The result as JSON, for other programs."""

import numpy as np
import orjson

from pca_explainer.tables import Reading
from pca_math import PCA


def as_json(reading: Reading, pca: PCA, standardized: bool) -> bytes:
    """One line of UTF-8. Every number is written in full."""
    columns, rows = reading.left_out_columns.items(), reading.left_out_rows.items()
    summary = {
        "rows": len(reading.values),
        "columns": reading.names,
        "left_out": {
            "columns": [{"name": name, "reason": reason} for name, reason in columns],
            "rows": [{"line": line, "reason": reason} for line, reason in rows],
        },
        "standardized": standardized,
        "ddof": 0,
        "eigenvalues": pca.eigenvalues.tolist(),
        "ratios": pca.ratios.tolist(),
        "components": np.ascontiguousarray(pca.components),
    }
    return orjson.dumps(summary, option=orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_APPEND_NEWLINE)
