"""Which way text runs."""

from unicodedata import bidirectional


def runs_leftward(letter: str) -> bool:
    return letter >= "\u0590" and bidirectional(letter[0]) in ("R", "AL")


def starts_leftward(text: str) -> bool | None:
    """By its first letter. None if it has none."""
    return next((runs_leftward(char) for char in text if char.isalpha()), None)
