"""The pictures: suits, court cards and the title, as rows of dots."""

from collections.abc import Mapping, Sequence

from tricktalk.ui.table.canvas import Cell

SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

# Four dots to a cell. Side by side: clubs, diamonds, hearts, spades.
_SMALL_SUITS = """
...####... ....##.... .###..###. ....##....
...####... ...####... ########## ...####...
####..#### ..######.. ########## .########.
########## ..######.. .########. ##########
....##.... ...####... ...####... .##.##.##.
...####... ....##.... ....##.... ...####...
"""
_MIDDLE_SUITS = """
.............. .............. .............. ..............
.....####..... ......##...... ..###....###.. ......##......
....######.... .....####..... .#####..#####. ....######....
....######.... ...########... .############. ..##########..
.###.####.###. .############. .############. .############.
############## ...########... ..##########.. .############.
.####.##.####. .....####..... ....######.... ..###.##.###..
......##...... ......##...... ......##...... ......##......
....######.... .............. .............. ....######....
.............. .............. .............. ..............
"""
_LARGE_SUITS = """
.......####....... ........##........ ..####......####.. ........##........
.....########..... .......####....... ########..######## ......######......
.....########..... .....########..... ################## ....##########....
......######...... ...############... ################## ..##############..
.#####.####.#####. .################. .################. ##################
################## .################. ..##############.. ##################
################## ...############... ....##########.... ##################
.#####..##..#####. .....########..... ......######...... .#####..##..#####.
.......####....... .......####....... .......####....... .......####.......
.....########..... ........##........ ........##........ .....########.....
"""

# In plain ASCII.
_OUTLINES = r"""
.(_). ..^.. ._._. ..^..
(_X_) .<.>. (.v.) ./.\.
..|.. ..v.. .\_/. (_|_)
"""

# Two dots to a cell. Jack, queen, king: gold, skin, hair, the suit's ink, robe, black, and white.
_SMALL_COURTS = """
..ig. ..g.. g.g.g
iiii. .ggg. ggggg
hsssh hsssh sksks
sksks hkskh hsssh
.sss. hsssh ihhhi
rrgrr iigii iihii
"""
_MIDDLE_COURTS = """
....gg. ..g.g.. .g.g.g.
.iiig.. .ggggg. .ggggg.
iiiiii. hhssshh .sssss.
.hsssh. hsksksh .sksks.
.sksks. hsssssh .sssss.
.sssss. hhsishh .hhhhh.
..sss.. h.sss.h .hhshh.
.rgggr. .igsgi. iihhhii
rrigirr iiigiii iighgii
rrigirr iirrrii irgggri
"""
_LARGE_COURTS = """
......gg. ....g.... .g..g..g.
..iiigg.. ..g.g.g.. .gg.g.gg.
.iiiiiii. ..ggigg.. .gggiggg.
iiiiiiii. .hhhhhhh. .ggggggg.
.hsssssh. .hsssssh. .hsssssh.
.hsksksh. .hsksksh. .hsksksh.
.hsssssh. .hsssssh. .hsssssh.
..sssss.. hhssisshh .hhhhhhh.
...sss... hh.sss.hh .hhhshhh.
.rgggggr. higsssgih iihhhhhii
rrrigirrr iiigggiii iighhhgii
rgrigirgr iriigiiri iigrhrgii
rgrigirgr irriiirri iigrrrgii
rrrigirrr irrigirri iigrgrgii
"""
_TITLE = """
###### ..... ## ..... ##... .... ...... ## ##...
..##.. ..... .. ..... ##... ##.. ...... ## ##...
..##.. ##.## ## .#### ##.## #### .####. ## ##.##
..##.. ##### ## ##... ##.## ##.. ....## ## ##.##
..##.. ##... ## ##... ####. ##.. .##### ## ####.
..##.. ##... ## ##... ##.## ##.. ##..## ## ##.##
..##.. ##... ## .#### ##.## .### .##### ## ##.##
...... ..... .. ..... ..... .... ...... .. .....
"""

# Where a number card's pips go, row by row: on a card with three rows for them, and on one with five.
_PIPS = {
    "2": ("..#.. ..... ..#..", "..#.. ..... ..... ..... ..#.."),
    "3": ("..#.. ..#.. ..#..", "..#.. ..... ..#.. ..... ..#.."),
    "4": ("#...# ..... #...#", "#...# ..... ..... ..... #...#"),
    "5": ("#...# ..#.. #...#", "#...# ..... ..#.. ..... #...#"),
    "6": ("#...# #...# #...#", "#...# ..... #...# ..... #...#"),
    "7": ("#...# #.#.# #...#", "#...# ..#.. #...# ..... #...#"),
    "8": ("#.#.# #...# #.#.#", "#...# ..#.. #...# ..#.. #...#"),
    "9": ("#.#.# #.#.# #.#.#", "#...# #...# ..#.. #...# #...#"),
    "10": ("#.#.# ##.## #.#.#", "#...# #.#.# #...# #.#.# #...#"),
}

_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def _column(sheet: str, number: int) -> list[str]:
    return [line.split()[number] for line in sheet.strip().splitlines()]


def suit_picture(suit: str, room: int) -> list[str]:
    """The largest that is at most so many cells wide."""
    dots = _column(_LARGE_SUITS if room >= 9 else _MIDDLE_SUITS if room >= 7 else _SMALL_SUITS, "CDHS".index(suit))
    return [
        "".join(
            _QUARTERS[sum(1 << n for n, dot in enumerate(upper[x : x + 2] + lower[x : x + 2]) if dot == "#")]
            for x in range(0, len(upper), 2)
        )
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def suit_outline(suit: str) -> list[str]:
    return [line.replace(".", " ") for line in _column(_OUTLINES, "CDHS".index(suit))]


def pips(rank: str, pip: str, room: int) -> list[str]:
    lines = _PIPS[rank][room > 5].replace("#", pip).split()
    if room >= 9:
        lines = [f"{line[:2]}.{line[2]}.{line[3:]}" for line in lines]
    return [line.replace(".", " ") for line in lines]


def portrait(rank: str, room: int, ink: str, face: str) -> list[list[Cell]]:
    paints = {"g": "gold", "s": "skin", "h": "hair", "r": "robe", "k": "black"}
    inks = {dot: paint + "_dim" * (face == "face_dim") for dot, paint in paints.items()} | {".": face, "i": ink}
    return _halves(
        _column(_LARGE_COURTS if room >= 9 else _MIDDLE_COURTS if room >= 7 else _SMALL_COURTS, "JQK".index(rank)), inks
    )


def _halves(dots: Sequence[str], inks: Mapping[str, str]) -> list[list[Cell]]:
    return [
        [
            (" " if above == below else "▄", inks[below], inks[above], 0)
            for above, below in zip(upper, lower, strict=True)
        ]
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def title() -> list[str]:
    dots = _TITLE.strip().splitlines()
    return [
        "".join(" ▀▄█"[(above == "#") + 2 * (below == "#")] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]
