"""Reading a user's table: CSV, TSV or a workbook."""

from pca_explainer.tables.cloud import read_cloud
from pca_explainer.tables.reading import Choices, Reading, read_table

__all__ = ["Choices", "Reading", "read_cloud", "read_table"]
