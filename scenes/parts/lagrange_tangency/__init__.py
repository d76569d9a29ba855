"""Parts that only the scene `lagrange-tangency` uses."""
