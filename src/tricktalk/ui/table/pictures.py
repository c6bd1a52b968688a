"""The pictures of suits, court cards and contracts, the title and the cup, as rows of dots that become cells.

A letter stands for an ink, and a full stop for the ground.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from tricktalk.ui.table.canvas import Cell

_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"

# Side by side: clubs, diamonds, hearts, spades.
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

# Bells, acorns, roses, shields. Without colours, h and y are drawn as # is, and g and b are left blank.
_SMALL_SWISS = """
....##.... ....hh.... ..##..##.. ##########
..yyyyyy.. .hhhhhhhh. .########. ####gggg##
yyyyyyyyyy hhhhhhhhhh ####gg#### ####gggg##
bbbbbbbbbb ..######.. ####gg#### .###ggg##.
.yyyyyyyy. ..######.. .########. ..######..
...yyyy... ....##.... ..##..##.. ....##....
"""
_MIDDLE_SWISS = """
.............. .......hh..... .............. ..............
......##...... ......hh...... ...###..###... .############.
....yyyyyy.... ...hhhhhhhh... ...########... .#####ggggg##.
..yyyyyyyyyy.. .hhhhhhhhhhhh. .#####gg#####. .#####ggggg##.
.yyyyyyyyyyyy. .hhhhhhhhhhhh. ####gggggg#### .#ggggg######.
bbbbbbbbbbbbbb ...########... .#####gg#####. ..#gggg#####..
.yyyyyyyyyyyy. ...########... ...########... ...##gg####...
..yyyybbyyyy.. ....######.... ...###..###... .....####.....
....yybbyy.... ......##...... .............. ..............
.............. .............. .............. ..............
"""
_LARGE_SWISS = """
.......####....... .........hh....... ....####..####.... ##################
.......#..#....... ........hh........ ...############... ##gggggg##########
.....yyyyyyyy..... ....hhhhhhhhhh.... ....##########.... ##gggggg##########
..yyyyyyyyyyyyyy.. ..hhhhhhhhhhhhhh.. .######gggg######. ##gggggg##########
.yyyyyyyyyyyyyyyy. .hhhhhhhhhhhhhhhh. ######gggggg###### ##########gggggg##
bbbbbbbbbbbbbbbbbb ...############... ######gggggg###### .#########ggggg##.
.yyyyyyyyyyyyyyyy. ...##gg########... .######gggg######. ..########gggg##..
.yyyyyybbbbyyyyyy. ....##gg######.... ....##########.... ....##########....
..yyyyyybbyyyyyy.. .....########..... ...############... ......######......
.....yyybbyyy..... ........##........ ....####..####.... ........##........
"""

_ARROW = """
...####... ....##....
...####... ...####...
########## .########.
.########. ##########
...####... ...####...
....##.... ...####...
"""

# In plain ASCII: the French suits, then the Swiss.
_OUTLINES = r"""
.(_). ..^.. ._._. ..^.. ..o.. ._|_. .(^). _____
(_X_) .<.>. (.v.) ./.\. (===) (###) (.@.) |_|_|
..|.. ..v.. .\_/. (_|_) .\_/. .\_/. .(_). .\_/.
"""

CUP_SIZE = 13, 6
_CUP = """
..ggggggggg..
gggwgggggghgg
g.gwggggggh.g
g.gwggggggh.g
.ggwgggggghg.
...ggggggh...
....ggggh....
.....ggh.....
......g......
.....ggh.....
...ggggggh...
...hhhhhhh...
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

# Jack, queen, king and Ober. The letters are gold, skin, hair, the suit's ink, robe and black.
_SMALL_COURTS = """
..ig. ..g.. g.g.g ..rr.
iiii. .ggg. ggggg iiiii
hsssh hsssh sksks hsssh
sksks hkskh hsssh sksks
.sss. hsssh ihhhi .hhh.
rrgrr iigii iihii iigii
"""
_MIDDLE_COURTS = """
....gg. ..g.g.. .g.g.g. .....g.
.iiig.. .ggggg. .ggggg. ..rrrg.
iiiiii. hhssshh .sssss. iiiiiii
.hsssh. hsksksh .sksks. .hsssh.
.sksks. hsssssh .sssss. .sksks.
.sssss. hhsishh .hhhhh. .sssss.
..sss.. h.sss.h .hhshh. .hhshh.
.rgggr. .igsgi. iihhhii .igggi.
rrigirr iiigiii iighgii iirgrii
rrigirr iirrrii irgggri iirgrii
"""
_LARGE_COURTS = """
......gg. ....g.... .g..g..g. .......g.
..iiigg.. ..g.g.g.. .gg.g.gg. ...rrrgg.
.iiiiiii. ..ggigg.. .gggiggg. ..rrrrr..
iiiiiiii. .hhhhhhh. .ggggggg. iiiiiiiii
.hsssssh. .hsssssh. .hsssssh. .hsssssh.
.hsksksh. .hsksksh. .hsksksh. .hsksksh.
.hsssssh. .hsssssh. .hsssssh. .hsssssh.
..sssss.. hhssisshh .hhhhhhh. ..hhshh..
...sss... hh.sss.hh .hhhshhh. ...sss...
.rgggggr. higsssgih iihhhhhii .igggggi.
rrrigirrr iiigggiii iighhhgii iiirgriii
rgrigirgr iriigiiri iigrhrgii igirgrigi
rgrigirgr irriiirri iigrrrgii igirgrigi
rrrigirrr irrigirri iigrgrgii iiirgriii
"""
_BANNERS = (
    "g.... hiiii hiii. hiii. hiiii h....",
    "g...... hiiiiii hiiiii. hiiiii. hiiiiii h...... h...... h...... h...... h......",
    "g........ hiiiiiiii hiiiiiiii hiiiiiii. hiiiiii.. hiiiiii.. hiiiiiii. hiiiiiiii hiiiiiiii" + " h........" * 5,
)


def portrait(rank: str, room: int, inks: Mapping[str, str], swiss: bool) -> list[list[Cell]]:
    """The picture of a jack, queen or king. In the Swiss deck the Ober takes the queen's place."""
    sheet = _LARGE_COURTS if room >= 9 else _MIDDLE_COURTS if room >= 7 else _SMALL_COURTS
    return _halves(_one_of(sheet, 3 if swiss and rank == "Q" else "JQK".index(rank)), inks)


def banner(room: int, inks: Mapping[str, str]) -> list[list[Cell]]:
    return _halves(_BANNERS[(room >= 7) + (room >= 9)].split(), inks)


def suit_picture(suit: str, room: int, inks: Mapping[str, str], swiss: bool) -> list[list[Cell]]:
    """The suit's largest picture that is at most so many cells wide."""
    sheets = (_SMALL_SWISS, _MIDDLE_SWISS, _LARGE_SWISS) if swiss else (_SMALL_SUITS, _MIDDLE_SUITS, _LARGE_SUITS)
    return _quarters(_one_of(sheets[(room >= 7) + (room >= 9)], "CDHS".index(suit)), inks)


def arrow(upward: bool, inks: Mapping[str, str]) -> list[list[Cell]]:
    return _quarters(_one_of(_ARROW, upward), inks)


def suit_outline(suit: str, swiss: bool) -> list[str]:
    return [line.replace(".", " ") for line in _one_of(_OUTLINES, "CDHS".index(suit) + 4 * swiss)]


def pips(rank: str, pip: str, room: int) -> list[str]:
    lines = _PIPS[rank][room > 5].replace("#", pip).split()
    if room >= 9:
        lines = [f"{line[:2]}.{line[2]}.{line[3:]}" for line in lines]
    return [line.replace(".", " ") for line in lines]


def cup(ground: str) -> list[list[Cell]]:
    return _halves(_CUP.split(), {"g": "gold", "h": "bronze", "w": "face_won", ".": ground})


def title() -> list[str]:
    dots = _TITLE.strip().splitlines()
    return [
        "".join(" ▀▄█"[(above == "#") + 2 * (below == "#")] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def _one_of(sheet: str, number: int) -> list[str]:
    """One of the pictures that stand side by side in a text."""
    return [line.split()[number] for line in sheet.strip().splitlines()]


def _halves(dots: Sequence[str], inks: Mapping[str, str]) -> list[list[Cell]]:
    """Two dots to a cell, one above the other."""
    return [
        [
            (" " if inks[above] == inks[below] else "▄", inks[below], inks[above], 0)
            for above, below in zip(upper, lower, strict=True)
        ]
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def _quarters(dots: Sequence[str], inks: Mapping[str, str]) -> list[list[Cell]]:
    """Four dots to a cell."""
    return [
        [_cell([inks[dot] for dot in upper[x : x + 2] + lower[x : x + 2]], inks["."]) for x in range(0, len(upper), 2)]
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def _cell(four: list[str], ground: str) -> Cell:
    """Four dots as a cell of two colours. The ground is one if it shows at all, so outlines keep their shape."""
    ink, *others = [ink for ink, _ in Counter(four).most_common() if ink != ground] or [ground]
    behind = others[0] if others and ground not in four else ground
    return _QUARTERS[sum(1 << place for place, dot in enumerate(four) if dot != behind)], ink, behind, 0
