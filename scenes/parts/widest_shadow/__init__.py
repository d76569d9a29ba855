"""Parts that only the scene `widest-shadow` uses."""
