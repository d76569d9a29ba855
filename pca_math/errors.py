"""The one error that the mathematics raises."""


class DataError(ValueError):
    """The input has no answer. The message is one line that says what is wrong and where."""
