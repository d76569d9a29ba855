"""How long narration takes to read. Beats and captions are both timed by it."""

CHARACTERS_PER_SECOND = 16
SECONDS_PER_DIGIT = 0.15


def reading_seconds(text: str) -> float:
    """Time to read the text at an easy pace. Digits take longer than letters."""
    return len(text) / CHARACTERS_PER_SECOND + SECONDS_PER_DIGIT * sum(map(str.isdigit, text))
