"""Right-to-left text in a grid of cells.

A terminal that reorders text takes a whole row for one paragraph, so it would swap two names and all the cards
between them. We therefore put the words in their places ourselves, and leave it only the letters of each word to
turn and join; the painter fences each word off. For a terminal that does neither, we turn and join the letters too.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain
from unicodedata import bidirectional, decomposition

# The blank braille pattern: it looks like a space, and counts as a left-to-right letter.
FENCE = "\u2800"

_MIRRORED = dict(zip("()[]{}<>«»‹›", ")(][}{><»«›‹", strict=True))
_KINDS = {"R": "R", "AL": "R", "L": "L", "EN": "1", "AN": "1", "ES": "+", "CS": ","}
_TATWEEL, _LAM, _NON_JOINER = "ـ", "ل", "\u200c"

# Direction marks, where the algorithm cannot know what belongs together. A comma or a colon ends a name in the other
# direction. In Arabic, a number stays with its sign and the word after it; elsewhere a score follows its name.
_RIGHTWARD, _LEFTWARD = "\u200e", "\u200f"
_HINTS = {
    True: [("(?<=[L1]), |(?<=L) 1+ R", _LEFTWARD), (r"(?<![^ ])(\++[1L]|1+ LL)", _RIGHTWARD)],
    False: [("(?<=R)(, | 1+(?!1| R))", _RIGHTWARD)],
}
# Variation selectors, which have no direction of their own and stay beside the character before them.
_LABELS, _END = 0xE0100, "\ufe00"
_PIECE = re.compile(f"{_END}[\U000e0100-\U000e0fff].|.[\U000e0100-\U000e0fff]{_END}|.")


def arranged(letters: Sequence[str], leftward: bool, shape: bool) -> tuple[str, ...]:
    """The letters of one line, as they go into the cells from left to right."""
    seen = as_seen(letters, leftward, shape)
    if not shape:
        for word in re.finditer(r"R(?:[^ L1]*R)?", "".join(map(_kind, seen))):
            seen[word.start() : word.end()] = reversed(seen[word.start() : word.end()])
    return tuple(seen)


def as_seen(letters: Sequence[str], leftward: bool, shape: bool) -> list[str]:
    """From left to right, once the terminal has done its part."""
    return _reordered(_joined(letters) if shape else letters, leftward)


def _kind(letter: str) -> str:
    return " " if letter == " " else _KINDS.get(bidirectional(letter[0]), "?")


def _reordered(letters: Sequence[str], leftward: bool) -> list[str]:
    """By Unicode's bidirectional algorithm.

    The library moves single characters and mirrors none. So a bracket, or a letter with marks, goes through as its
    first character and a label, which says which it was, and comes out in front if its run was turned.
    """
    from bidi import get_display  # only a line with such letters pays for the import

    whole = [letter for letter in dict.fromkeys(letters) if len(letter) > 1 or letter in _MIRRORED]
    labelled = {letter: letter[0] + chr(_LABELS + number) + _END for number, letter in enumerate(whole)}
    text, kinds = [labelled.get(letter, letter) for letter in letters], "".join(map(_kind, letters))
    for pattern, hint in _HINTS[leftward]:
        for found in re.finditer(pattern, kinds):
            text[found.start()] = hint + text[found.start()]
    seen = []
    for piece in _PIECE.findall(str(get_display("".join(text), base_dir="R" if leftward else "L"))):
        letter = whole[ord(piece[1]) - _LABELS] if len(piece) > 1 else piece
        seen.append(_MIRRORED.get(letter, letter) if piece[0] == _END else letter)
    return [letter for letter in seen if letter not in (_RIGHTWARD, _LEFTWARD)]


@cache
def _forms() -> dict[tuple[str, str], str]:
    """Unicode's presentation forms, by their letters and their place in a word."""
    forms = {}
    for code in chain(range(0xFB50, 0xFC00), range(0xFE80, 0xFEFD)):
        if parts := decomposition(chr(code)).split():
            forms["".join(chr(int(part, 16)) for part in parts[1:]), parts[0].strip("<>")] = chr(code)
    return forms | {(_TATWEEL, place): _TATWEEL for place in ("initial", "medial", "final")}


def _joined(letters: Sequence[str]) -> list[str]:
    forms = _forms()
    units: list[tuple[str, str]] = []  # a letter, or lam with alef, and the marks on it
    for letter in letters:
        if units and units[-1][0] == _LAM and (_LAM + letter[0], "final") in forms:
            units[-1] = _LAM + letter[0], units[-1][1] + letter[1:]
        else:
            units.append((letter[0], letter[1:]))
    shaped, tied_before = [], False
    for (base, marks), (following, _) in zip(units, [*units[1:], (" ", "")], strict=True):
        tied_after = (base, "initial") in forms and (following, "final") in forms and _NON_JOINER not in marks
        place = ("isolated", "initial", "final", "medial")[2 * tied_before + tied_after]
        shaped.append(forms.get((base, place), base) + marks.replace(_NON_JOINER, ""))
        tied_before = tied_after
    return shaped
