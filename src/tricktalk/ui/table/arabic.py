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
_KINDS = {"R": "R", "AL": "R", "L": "L", "EN": "1", "AN": "1", "ES": "+", "CS": ",", "ET": "%"}
_TATWEEL, _LAM, _NON_JOINER = "ـ", "ل", "\u200c"


def runs_leftward(letter: str) -> bool:
    return letter >= "\u0590" and bidirectional(letter[0]) in ("R", "AL")


def arranged(letters: Sequence[str], leftward: bool, shape: bool) -> tuple[str, ...]:
    """The letters of one line, as they go into the cells from left to right."""
    seen = _reordered(_joined(letters) if shape else letters, leftward)
    if not shape:
        for word in re.finditer(r"R(?:[^ L1]*R)?", "".join(map(_kind, seen))):
            seen[word.start() : word.end()] = reversed(seen[word.start() : word.end()])
    return tuple(seen)


def _kind(letter: str) -> str:
    return " " if letter == " " else _KINDS.get(bidirectional(letter[0]), "?")


def _reordered(letters: Sequence[str], leftward: bool) -> list[str]:
    """Unicode's bidirectional algorithm, cut down to what a sentence with foreign names in it needs.

    A name in the other direction ends at a comma or a colon, and a number keeps its sign on its left.
    """
    kinds = "".join(map(_kind, letters))
    if leftward:
        rightward = r"(?:(?<![^ ])\+)?(?:1+ (?=L))?[L1](?:[L1]|[,+?%]+[L1]|(?<=L)[ ?+]+[L1]| L)*%?"
        levels = re.sub("[^2]", "1", re.sub(rightward, lambda run: "2" * len(run[0]), kinds))
    else:
        levels = re.sub("[^R]", "0", re.sub("R +(?=R)", lambda run: "R" * len(run[0]), kinds)).replace("R", "1")
    seen = [_MIRRORED.get(letter, letter) if n == "1" else letter for letter, n in zip(letters, levels, strict=True)]
    for run in chain(re.finditer("2+", levels), re.finditer("[12]+", levels)):
        seen[run.start() : run.end()] = reversed(seen[run.start() : run.end()])
    return seen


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
