"""Parts that only the scene `redundant-columns` uses."""
