"""Parts that only the scene `covariance-turns-vectors` uses."""
