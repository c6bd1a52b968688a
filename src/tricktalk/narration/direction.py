"""Which way text runs."""

from unicodedata import bidirectional


def runs_leftward(letter: str) -> bool:
    return letter >= "\u0590" and bidirectional(letter[0]) in ("R", "AL")


def starts_leftward(text: str) -> bool | None:
    """Whether the text's first letter runs from right to left. None if it has no letter."""
    return next((runs_leftward(char) for char in text if char.isalpha()), None)
