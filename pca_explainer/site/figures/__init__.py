"""Still figures, a module per topic. Each is a function `name(theme) -> Figure | list[Figure]`."""
