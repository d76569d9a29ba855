"""Parts that only the scene `curse-of-dimensionality` uses."""
