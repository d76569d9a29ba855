"""Parts that only the scene `variance-equals-eigenvalue` uses."""
