"""Block letters, as strokes that a square pen traces at any size.

A stroke is a row of points, each a digit across and a digit down. Commas part a letter's strokes. Letters stand on
line 6, and only Arabic goes below it.
"""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple
from unicodedata import decomposition, normalize

from tricktalk.ui.table.art.dots import Dots

BASELINE, LOWEST = 6, 9

Stroke = tuple[tuple[int, int], ...]

_ROUND, _BOWL = "01 10 30 41 45 36 16 05 01", "06 00 30 41 42 33 03"
_LATIN = {
    "A": "06 02 20 42 46,04 44",
    "B": "00 06 36 45 44 33 03,33 42 41 30 00",
    "C": "41 30 10 01 05 16 36 45",
    "D": "00 06 26 44 42 20 00",
    "E": "40 00 06 46,03 33",
    "F": "40 00 06,03 33",
    "G": "41 30 10 01 05 16 36 45 43 23",
    "H": "00 06,40 46,03 43",
    "I": "00 20,10 16,06 26",
    "J": "40 45 36 16 05 04",
    "K": "00 06,40 13 46,03 13",
    "L": "00 06 46",
    "M": "06 00 23 40 46",
    "N": "06 00 46 40",
    "O": _ROUND,
    "P": _BOWL,
    "Q": "01 10 30 41 43 25 15 04 01,24 46",
    "R": _BOWL + ",23 46",
    "S": "40 10 01 02 13 33 44 45 36 06",
    "T": "00 40,20 26",
    "U": "00 05 16 36 45 40",
    "V": "00 02 26 42 40",
    "W": "00 06 23 46 40",
    "X": "00 46,40 06",
    "Y": "00 23 40,23 26",
    "Z": "00 40 06 46",
    "Œ": "60 10 01 05 16 66,30 36,33 53",
    "0": _ROUND,
    "1": "01 10 16,06 26",
    "2": "01 10 30 41 42 06 46",
    "3": "00 30 41 42 33 13,33 44 45 36 06",
    "4": "00 04 44,30 36",
    "5": "40 00 03 33 44 45 36 06",
    "6": "30 20 02 05 16 36 45 44 33 03",
    "7": "00 40 41 16",
    "8": "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
    "9": "16 26 44 41 30 10 01 02 13 43",
    ".": "06",
    ",": "15 06",
    "،": "14 05 06",
    ":": "02,05",
    ";": "12,15 06",
    "!": "00 04,06",
    "?": "01 10 30 41 42 24,26",
    "؟": "41 30 10 01 02 24,26",
    "'": "00 01",
    "’": "10 01",
    "-": "03 23",
    "–": "03 43",
    "+": "03 43,21 25",
    "×": "01 45,41 05",
    "/": "06 30",
    "%": "06 40,00 01,45 46",
    "(": "10 01 05 16",
    ")": "00 11 15 06",
    "←": "03 63,30 03 36",
    "→": "03 63,30 63 36",
    "↑": "30 36,03 30 63",
    "↓": "30 36,03 36 63",
    "↖": "00 66,04 00 40",
    "↗": "60 06,20 60 64",
}
# The letter gives way to its accent, so that the line gets no higher.
_ACCENTS = {"\u0308": "00,40", "\u0301": "20 40", "\u0300": "00 20", "\u0302": "10 30"}
_CEDILLA = "\u0327"


class _Body(NamedTuple):
    """An Arabic letter without its dots. Each form ends in a place across, one above and one below, for the dots."""

    onward: str  # where the next letter is tied to it
    last: str
    tied_onward: str = ""  # and where the letter before is tied to it, if that changes its shape
    tied_last: str = ""


_TOOTH = "24 26 06 128"
_BODIES = {
    "ا": _Body("", "00 06 000"),
    "أ": _Body("", "13 16,20 10 11,01 21 000"),
    "إ": _Body("", "10 16,28 18 19,09 29 000"),
    "آ": _Body("", "12 16,00 20 000"),
    "بتث": _Body(_TOOTH, "04 06 46 44 228"),
    "ن": _Body(_TOOTH, "05 08 48 44 230"),
    "يىئ": _Body(_TOOTH, "04 07 47 45 25 23 43 119"),
    "جحخ": _Body("13 33 55 56 06 218", "03 43 15 06 08 19 49 217", "", "03 43 15 06 08 19 49,34 46 217"),
    "دذ": _Body("", "13 35 36 06 110"),
    "رز": _Body("", "24 27 18 08 220"),
    "سش": _Body("54 56 06,34 36,14 16 320", "74 76 36,54 56,34 38 08 05 520"),
    "صض": _Body("06 66 63 43 26,14 16 510", "36 86 83 63 46,34 38 08 05 710"),
    "طظ": _Body("06 56 53 33 16,10 16 410", "06 56 53 33 16,10 16 410"),
    "عغ": _Body(
        "42 22 13 14 26,46 06 300",
        "32 12 03 04 15,45 15 06 08 19 49 200",
        "06 46,26 03 43 26 210",
        "46 26 03 43 26 07 08 19 49 210",
    ),
    "ف": _Body("06 36 32 12 14 34 200", "04 06 56 52 32 34 54 400"),
    "ق": _Body("06 36 32 12 14 34 200", "05 08 48 43 23 25 45 310"),
    "ك": _Body("06 46 44 02 30 000", "04 06 56 50,32 22 23 34 14 000"),
    "ل": _Body("10 16 06 000", "40 48 08 05 000"),
    "م": _Body("06 36 34 14 16 000", "06 36 34 14 16,06 09 000"),
    "هة": _Body("06 56 53 13 16,32 36 000", "06 36 33 13 04 06 210"),
    "وؤ": _Body("", "36 16 14 34 38 08 220"),
    "ء": _Body("", "33 13 15,06 35 000"),
}
_LAM_ALEF = "40 43 16,00 02 46 06"
# Steps from the place for the dots: those above, and those below.
_ONE, _TWO, _THREE = (((0, 0),),), (((-1, 0),), ((1, 0),)), (((-1, 0),), ((1, 0),), ((0, -1),))
_HAMZA = (((1, -1), (0, -1), (0, 0)), ((-1, 0), (1, 0)))
_ABOVE = {**dict.fromkeys("نخذزضظغف", _ONE), **dict.fromkeys("تقة", _TWO), **dict.fromkeys("ثش", _THREE)}
_BELOW = {"ب": _ONE, "ج": _ONE, "ي": _TWO}


class Glyph(NamedTuple):
    strokes: tuple[Stroke, ...]
    is_tied: bool = False  # to the letter on its left

    @property
    def width(self) -> int:
        return max(x for stroke in self.strokes for x, _ in stroke)


def _strokes(text: str) -> tuple[Stroke, ...]:
    return tuple(tuple((int(x), int(y)) for x, y in map(tuple, stroke.split())) for stroke in text.split(","))


@cache
def glyph_of(letter: str) -> Glyph | None:
    """For a capital, a digit, a sign, or one of Unicode's presentation forms of Arabic."""
    if letter in _LATIN:
        return Glyph(_strokes(_LATIN[letter]))
    base, *marks = tuple(normalize("NFD", letter))
    if base in _LATIN and len(marks) == 1:
        return _accented(_strokes(_LATIN[base]), marks[0])
    place, *codes = decomposition(letter[0]).split() or [""]
    return _arabic("".join(chr(int(code, 16)) for code in codes), place.strip("<>")) if place[:1] == "<" else None


def _accented(strokes: tuple[Stroke, ...], mark: str) -> Glyph | None:
    if mark == _CEDILLA:
        raised = (tuple((x, (0, 1, 1, 2, 3, 3, 4)[y]) for x, y in stroke) for stroke in strokes)
        return Glyph((*raised, *_strokes("25 16")))
    if mark not in _ACCENTS:
        return None
    shift = (4 - Glyph(strokes).width) // 2
    lowered = (tuple((x + shift, (2, 3, 3, 4, 5, 5, 6)[y]) for x, y in stroke) for stroke in strokes)
    return Glyph((*lowered, *_strokes(_ACCENTS[mark])))


def _arabic(letters: str, place: str) -> Glyph | None:
    if len(letters) == 2 and letters[0] == "ل" and letters[1] in "اأإآ":
        return Glyph(_strokes(_LAM_ALEF))
    body = next((body for named, body in _BODIES.items() if letters in set(named)), None)
    if body is None:
        return None
    forms = {"initial": body.onward, "medial": body.tied_onward or body.onward, "final": body.tied_last}
    shape, _, places = (forms.get(place) or body.last).rpartition(" ")
    x, above, below = map(int, places)
    over = _HAMZA if letters in "ئؤ" else _ABOVE.get(letters, ())
    marks = [
        tuple((x + across, y + down) for across, down in stroke)
        for y, strokes in ((above, over), (below, _BELOW.get(letters, ())))
        for stroke in strokes
    ]
    return Glyph((*_strokes(shape), *marks), place in ("initial", "medial"))


def on_grid(step: int, steps: int, room: int) -> int:
    """The dot for so many of these steps. Both halves round alike, so that a letter keeps its symmetry."""
    if 2 * step > steps:
        return room - on_grid(steps - step, steps, room)
    return (2 * step * room + steps) // (2 * steps) if steps else 0


@lru_cache(maxsize=1024)
def traced(glyph: Glyph, w: int, h: int, pen: tuple[int, int], lowest: int = BASELINE) -> Dots:
    """The glyph in so many dots, the last row of which is line `lowest`. `pen` is its width and its height."""
    rows, nib = [0] * h, 2 ** pen[0] - 1
    for stroke in glyph.strokes:
        points = [(on_grid(x, glyph.width, w - pen[0]), on_grid(y, lowest, h - pen[1])) for x, y in stroke]
        for (x0, y0), (x1, y1) in pairwise([points[0], *points]):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(steps + 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                for row in range(y, y + pen[1]):
                    rows[row] |= nib << x
    return tuple(f"{row:0{w}b}"[::-1].replace("0", ".").replace("1", "#") for row in rows)


def block_letter(letter: str, w: int, h: int) -> Dots:
    """A rank or an arrow that fills so many dots, as bold as its gaps allow."""
    glyph = glyph_of(letter[-1])
    assert glyph
    across = (w + 2) // 4 if w < 12 and letter.isalnum() and letter != "10" else (w + 2) // 5
    pen = max(across, 1), max(h // 6 if letter.isalnum() else (h + 1) // 5, 1)
    if letter != "10":
        return traced(glyph, w, h, pen)
    one = "#" * pen[0] + "." * max((w - 3 * pen[0]) // 2, 1)  # A bar, so that the 10 is no wider than other ranks.
    return [one + row for row in traced(glyph, w - len(one), h, pen)]
