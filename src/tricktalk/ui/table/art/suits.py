"""The suits, as ovals and wedges that fill any number of dots.

Lengths are hundredths of the picture. Each suit is its right half, from the middle outward, and is mirrored.
"""

from functools import lru_cache
from typing import NamedTuple

from tricktalk.ui.table.art.dots import Dots, one_of

# A part's letter is its colour. In one colour, a part in capitals is cut out. # is the suit's own ink.
COLOURS = {"y": "gold", "r": "red", "e": "green", "h": "hair"}


class _Oval(NamedTuple):
    ink: str
    top: int
    bottom: int
    reach: int
    middle: int = 0

    def reach_at(self, share: float) -> float:
        return float(self.reach * (1 - (2 * share - 1) ** 2) ** 0.5)


class _Wedge(NamedTuple):
    ink: str
    top: int
    bottom: int
    upper: int
    lower: int
    middle: int = 0

    def reach_at(self, share: float) -> float:
        return self.upper + (self.lower - self.upper) * share


_Parts = tuple[_Oval | _Wedge, ...]

_FRENCH: dict[str, _Parts] = {
    "C": (
        _Oval("#", -4, 36, 22),
        _Oval("#", 40, 78, 21, 30),
        _Wedge("#", 50, 70, 30, 30),
        _Wedge("#", 30, 80, 8, 8),
        _Wedge("#", 80, 100, 6, 28),
    ),
    "D": (_Wedge("#", 0, 50, 3, 50), _Wedge("#", 50, 100, 50, 3)),
    "H": (_Oval("#", -4, 58, 24, 27), _Wedge("#", 28, 42, 48, 48), _Wedge("#", 42, 100, 48, 2)),
    "S": (_Wedge("#", 0, 50, 2, 50), _Wedge("#", 50, 74, 50, 42), _Wedge("#", 74, 100, 4, 20)),
}
_SWISS: dict[str, _Parts] = {
    "C": (_Oval("#", -4, 24, 12), _Oval("y", 10, 104, 50), _Wedge("r", 50, 64, 50, 50), _Wedge("R", 50, 64, 36, 36)),
    "D": (
        _Oval("e", 0, 84, 28),
        _Wedge("Y", 46, 56, 38, 40),
        _Wedge("h", 56, 80, 40, 22),
        _Wedge("h", 80, 100, 7, 7),
    ),
    "H": (
        _Wedge("e", 60, 100, 7, 7),
        _Wedge("e", 84, 96, 36, 22),
        _Oval("#", -2, 30, 19),
        _Oval("#", 12, 42, 19, 29),
        _Oval("#", 38, 70, 19, 19),
        _Oval("Y", 22, 48, 15),
    ),
    "S": (
        _Wedge("#", 0, 56, 48, 48),
        _Wedge("#", 56, 80, 48, 32),
        _Wedge("#", 80, 100, 32, 4),
        _Wedge("Y", 16, 74, 8, 8),
        _Wedge("Y", 34, 52, 28, 28),
    ),
}
# In so few dots the shapes would be lumps.
_SMALLEST = {
    4: """
...##... ...##... ###..### ...##... ...yy... ...ee... ..####.. ########
###..### .######. ######## ..####.. .yyyyyy. ..eeee.. ###YY### ###YY###
...##... .######. .######. ######## rrrRRrrr .hhhhhh. .######. .######.
..####.. ...##... ...##... ...##... ..yyyy.. ..hhhh.. ..eeee.. ...##...
""",
    5: """
..####.. ...##... .##..##. ...##... ...##... ...ee... ..####.. ########
..####.. ..####.. ######## ..####.. .yyyyyy. ..eeee.. ###YY### ###YY###
##.##.## ######## ######## .######. yyyyyyyy ..eeee.. .######. ###YY###
######## ..####.. ..####.. ######## rRRRRRRr .hhhhhh. ...ee... .######.
...##... ...##... ...##... ...##... .yyyyyy. ...hh... .eeeeee. ...##...
""",
    6: """
...####... ....##.... .###..###. ....##.... ....##.... ....ee.... ...####... ##########
...####... ...####... ########## ...####... ..yyyyyy.. ...eeee... .########. ####YY####
####..#### .########. ########## .########. yyyyyyyyyy ..eeeeee.. ####YY#### ##YYYYYY##
########## .########. .########. ########## rrRRRRRRrr .YYYYYYYY. .########. ####YY####
....##.... ...####... ...####... .##.##.##. yyyyyyyyyy .hhhhhhhh. ....ee.... ..######..
...####... ....##.... ....##.... ...####... ..yyyyyy.. ...hhhh... ..eeeeee.. ....##....
""",
}


def suit_from(sheet: str, suit: str, swiss: bool) -> list[str]:
    """The sheet has clubs, diamonds, hearts and spades side by side, and then the Swiss."""
    return one_of(sheet, "CDHS".index(suit) + 4 * swiss)


@lru_cache(maxsize=128)
def suit_dots(suit: str, swiss: bool, w: int, h: int) -> Dots:
    """It takes four rows at least."""
    if h <= 6 or (w < 10 and h < 9):
        small = suit_from(_SMALLEST[min(h, 6)], suit, swiss)
        rows = [small[(2 * y + 1) * len(small) // (2 * h)] for y in range(h)]
        half = ([row[(2 * x + 1) * len(row) // (2 * w)] for x in range((w + 1) // 2)] for row in rows)
        return tuple("".join(left + left[: w // 2][::-1]) for left in half)
    outward = [abs(100 * (x + 0.5) / w - 50) for x in range(w)]
    lines = []
    for y in (100 * (row + 0.5) / h for row in range(h)):
        line = ["."] * w
        for part in (_SWISS if swiss else _FRENCH)[suit]:
            if part.top <= y < part.bottom:
                # However thin a part is, it gets a dot.
                reach = max(part.reach_at((y - part.top) / (part.bottom - part.top)), 50.1 / w)
                line = [part.ink if abs(outward[x] - part.middle) <= reach else line[x] for x in range(w)]
        lines.append("".join(line))
    return tuple(lines)


def in_one_ink(ink: str, ground: str) -> dict[str, str]:
    """The ink for each letter of a suit that is drawn in one colour."""
    return dict.fromkeys((*COLOURS, "#"), ink) | dict.fromkeys((*map(str.upper, COLOURS), "."), ground)
