"""One module per command, each with `add_arguments` and `run`.

Heavy imports stay inside `run`, so that `--help` answers at once.
"""
