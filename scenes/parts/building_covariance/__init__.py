"""Parts that only the scene `building-covariance` uses."""
