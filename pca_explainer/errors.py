"""The error that users are meant to read."""


class UserError(Exception):
    """A problem that the user can fix. The command line prints it as one line and exits with 1."""
