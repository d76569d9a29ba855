"""Parts that only the scene `seven-steps` uses."""
