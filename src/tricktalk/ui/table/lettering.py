"""Text as terminal cells: measured, cut and wrapped, whatever its script."""

import unicodedata
from functools import lru_cache

from wcwidth import wcwidth

from tricktalk.narration.script import MARKS, runs_leftward
from tricktalk.ui.table.arabic import arranged

MOST_MARKS = 3  # on one letter
NON_JOINER = "\u200c"


def _is_left_out(char: str) -> bool:
    """Controls, the synthesiser's vowel marks, and whatever fuses emoji: terminals disagree on the result's width."""
    if char == NON_JOINER:
        return False
    fuses = "\ufe00" <= char <= "\ufe0f" or "\U0001f3fb" <= char <= "\U0001f3ff" or char == "\u20e3"
    return fuses or char in MARKS or unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp")


def _cells_taken(char: str) -> int:
    # A flag is two letters of one cell each, and a spacing mark gets a cell in most terminals.
    if "\U0001f1e6" <= char <= "\U0001f1ff" or unicodedata.category(char) == "Mc":
        return 1
    return max(int(wcwidth(char)), 0)


def is_wide(letter: str) -> bool:
    return letter >= "\u1100" and _cells_taken(letter[0]) == 2


@lru_cache(maxsize=2048)
def letters_of(text: str) -> tuple[str, ...]:
    """Each character with the marks that sit on it."""
    if text.isascii() and text.isprintable():
        return tuple(text)
    letters: list[str] = []
    for char in text:
        if char.isspace():
            letters.append(" ")
        elif _is_left_out(char):
            continue
        elif _cells_taken(char):
            letters.append(char)
        elif letters and len(letters[-1]) <= MOST_MARKS:
            letters[-1] += char
    return tuple(letters)


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    return sum(1 + is_wide(letter) for letter in letters_of(text))


def head(text: str, room: int) -> tuple[str, str]:
    """As much as fits, and the rest."""
    letters = letters_of(text)
    for place, letter in enumerate(letters):
        room -= 1 + is_wide(letter)
        if room < 0:
            return "".join(letters[:place]), "".join(letters[place:])
    return text, ""


def shortened(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    return head(text, room - 1)[0] + "…" if room > 0 else ""


@lru_cache(maxsize=1024)
def wrapped(text: str, room: int) -> tuple[str, ...]:
    room, lines, line = max(room, 2), [], ""
    # Only at plain spaces: French keeps its punctuation on the line with a no-break space.
    for word in filter(None, text.replace("\n", " ").split(" ")):
        if line and width(line) + 1 + width(word) <= room:
            line += " " + word
            continue
        if line:
            lines.append(line)
        line = word
        while width(line) > room:
            start, line = head(line, room)
            lines.append(start)
    return (*lines, line) if line else tuple(lines)


@lru_cache(maxsize=256)
def balanced(text: str, room: int) -> tuple[str, ...]:
    """As few lines, but of much the same length: for text that is centred."""
    lines = wrapped(text, room)
    if len(lines) < 2:
        return lines
    narrowest = max(width(text) // len(lines), *map(width, text.split(" ")))
    return next((even for w in range(narrowest, room) if len(even := wrapped(text, w)) == len(lines)), lines)


@lru_cache(maxsize=2048)
def cells(text: str, leftward: bool, shape: bool) -> tuple[str, ...]:
    """The text's cells from left to right. The second cell of a wide letter is empty."""
    letters = letters_of(text)
    if any(map(runs_leftward, letters)):
        letters = arranged(letters, leftward, shape)
    return tuple(cell for letter in letters for cell in ((letter, "") if is_wide(letter) else (letter,)))
