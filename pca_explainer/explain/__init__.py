"""`explain`: the seven steps on a user's table, as JSON or as a small site."""
