"""Parts that only the scene `kernel-pca` uses."""
