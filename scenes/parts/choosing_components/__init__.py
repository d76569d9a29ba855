"""Parts that only the scene `choosing-components` uses."""
