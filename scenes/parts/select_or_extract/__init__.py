"""Parts that only the scene `select-or-extract` uses."""
