"""What Arabic script asks of a text: its vowel marks, and which way it runs."""

from unicodedata import bidirectional

MARKS = "".join(map(chr, range(0x064B, 0x0653)))  # the three endings, the three vowels, shadda and sukun

_WITHOUT = str.maketrans("", "", MARKS)


def unvowelled(text: str) -> str:
    """The marks are there for the synthesiser, so whatever is not speech does without them."""
    return text.translate(_WITHOUT)


def runs_leftward(letter: str) -> bool:
    return letter >= "\u0590" and bidirectional(letter[0]) in ("R", "AL")


def starts_leftward(text: str) -> bool | None:
    """Whether the text's first letter runs from right to left. None if it has no letter."""
    return next((runs_leftward(char) for char in text if char.isalpha()), None)
