"""Parts that only the scene `unit-circle-constraint` uses."""
