"""The pictures of court cards and pips, the title and the cup."""

from tricktalk.ui.table.art.dots import HALVES, Dots, as_cells, one_of
from tricktalk.ui.table.art.suits import suit_dots, suit_from
from tricktalk.ui.table.canvas import Cell
from tricktalk.ui.table.themes import Grain, Look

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
    "10": ("#.#.# ##.## #.#.#", "#...# #.#.# ..... #.#.# #...#"),
}
# Where the pips are pictures: how many stand at each side, and how far down those in the middle are, in sixths.
_PIP_COLUMNS = {
    "2": (0, (0, 6)),
    "3": (0, (0, 3, 6)),
    "4": (2, ()),
    "5": (2, (3,)),
    "6": (3, ()),
    "7": (3, (1.5,)),
    "8": (3, (1.5, 4.5)),
    "9": (4, (3,)),
    "10": (4, (1, 5)),
}

# Jack, queen, king and Ober. i is the suit's ink.
COURT_INKS = {"g": "gold", "s": "skin", "h": "hair", "r": "robe", "k": "black"}
# For a strip of four cells, at four dots to a cell.
_NARROW_COURTS = """
....iigg ...gg... g..gg..g ..rrrr..
iiiiiiii .gggggg. gggggggg iiiiiiii
hssssssh hhsssshh hssssssh hssssssh
hskssksh hhksskhh hskssksh hskssksh
..ssss.. hhsssshh iihhhhii ..hhhh..
rrggggrr iiggggii iihhhhii iiggggii
"""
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
_HUGE_COURTS = """
.........gg.. ......g...... ..g...g...g.. ..........g..
........ggg.. ....g.g.g.... ..gg.ggg.gg.. .........gg..
...iiiiigg... ...gggiggg... ..ggggggggg.. ....rrrrgg...
..iiiiiiiii.. ...ggggggg... ..giggiggig.. ...rrrrrrr...
.iiiiiiiiiii. ..hhhhhhhhh.. ..ggggggggg.. ...rrrrrrr...
iiiiiiiiiiii. .hhhssssshhh. ..hsssssssh.. iiiiiiiiiiiii
..hhssssshh.. .hhssssssshh. ..hhhssshhh.. ..hsssssssh..
..hsssssssh.. .hhskssskshh. ..hsksssksh.. ..hsksssksh..
..hsksssksh.. .hhskssskshh. ..hsssssssh.. ..hsksssksh..
..hsksssksh.. .hhssssssshh. ..hsssssssh.. ..hsssssssh..
..hsssssssh.. .hhssiiisshh. ..hhhhhhhhh.. ..hshhshhsh..
..hsshhhssh.. hhhhssssshhhh ..hhhssshhh.. ...hsssssh...
...sssssss... hhh..sss..hhh .ihhhhhhhhhi. ....sssss....
.....sss..... hh.gsssssg.hh iiihhhhhhhiii .....sss.....
..rgggggggr.. hiiigsssgiiih iiighhhhhgiii ..igggggggi..
.rrrigggirrr. iiiiigggiiiii iiigrhhhrgiii .iiirgggriii.
rrrriigiirrrr iiriiigiiirii igigrrhrrgigi iiiirrgrriiii
rrgriigiirgrr iirriiiiirrii iiigrrrrrgiii iigirrgrrigii
rrgriigiirgrr iirrrigirrrii igigrrgrrgigi iigirrgrrigii
rrrriigiirrrr iirrriiirrrii iiigrrrrrgiii iiiirrgrriiii
rrgriigiirgrr iirrrigirrrii igigrrgrrgigi iigirrgrrigii
ssrriigiirrss ssrrriiirrrss ssigrrrrrgiss ssiirrgrriiss
"""
_FLAGS = (
    "g.... hiiii hiii. hiii. hiiii h....",
    "g...... hiiiiii hiiiii. hiiiii. hiiiiii h...... h...... h...... h...... h......",
    "g........ hiiiiiiii hiiiiiiii hiiiiiii. hiiiiii.. hiiiiii.. hiiiiiii. hiiiiiiii hiiiiiiii" + " h........" * 5,
    "g............" + " hiiiiiiiiiiii" * 3 + " hiiiiiiiiii.." * 5 + " hiiiiiiiiiiii" * 3 + " h............" * 10,
)


def _largest(pictures: list[list[str]], w: int, h: int) -> Dots | None:
    """The last that fits so many cells, at two dots to a cell."""
    return next((dots for dots in reversed(pictures) if len(dots[0]) <= w and len(dots) <= 2 * h), None)


def portrait(rank: str, w: int, h: int, look: Look) -> Dots | None:
    """The picture of a jack, queen or king. In the Swiss deck the Ober takes the queen's place."""
    number = 3 if look.swiss and rank == "Q" else "JQK".index(rank)
    if w == 4 and look.grain.across == 2:
        return one_of(_NARROW_COURTS, number)
    sheets = _SMALL_COURTS, _MIDDLE_COURTS, _LARGE_COURTS, _HUGE_COURTS
    return _largest([one_of(sheet, number) for sheet in sheets], w, h)


def flag(w: int, h: int) -> Dots | None:
    """The Banner of the Swiss deck."""
    return _largest([one.split() for one in _FLAGS], w, h)


def arrow(w: int, h: int, upward: bool) -> Dots:
    """A thin shaft and a pointed head, in an even number of dots across."""
    head = (h + 1) // 2
    widths = [2 * max(w // 10, 1)] * (h - head) + [
        2 * max(round(w / 2 * (head - y - 0.4) / head), 1) for y in range(head)
    ]
    return [("#" * wide).center(w, ".") for wide in widths][:: -1 if upward else 1]


def suit_outline(suit: str, swiss: bool) -> list[str]:
    return [line.replace(".", " ") for line in suit_from(_OUTLINES, suit, swiss)]


def pip_marks(rank: str, mark: str, w: int, h: int) -> list[str]:
    """Pips of one cell each, in at least four columns and three rows."""
    lines = _PIPS[rank][h >= 5].split()
    if w < 5:
        lines = [line.replace(".", "") if line.count("#") > 3 else line[::2] for line in lines]
    elif w >= 9:
        lines = [f"{line[:2]}.{line[2]}.{line[3:]}" for line in lines]
    return [line.replace(".", " ").replace("#", mark) for line in lines]


def pip_pictures(rank: str, suit: str, w: int, h: int, look: Look) -> Dots | None:
    """None unless they are large enough to tell, which the Swiss suits are sooner by their colours."""
    if look.grain != Grain(2, 2) or w < 9 or h < (7 if look.swiss else 11):
        return None
    sides, middle = (3, (0, 3, 6)) if look.swiss and rank == "9" else _PIP_COLUMNS[rank]
    w, h = 2 * w, 2 * h
    pip_w, pip_h = min(w // 6 * 2, 8), min((h - 2) // max(sides, 3), 6 if look.swiss else 5)
    dots = ["." * w] * h
    places = [(x, 6 * number / (sides - 1)) for number in range(sides) for x in (0, w - pip_w)]
    for x, sixths in (*places, *(((w - pip_w) // 2, sixths) for sixths in middle)):
        for y, row in enumerate(suit_dots(suit, look.swiss, pip_w, pip_h), round((h - pip_h) * sixths / 6)):
            dots[y] = dots[y][:x] + row + dots[y][x + pip_w :]
    return dots


def cup(ground: str, look: Look) -> list[list[Cell]]:
    return as_cells(_CUP.split(), {"g": "gold", "h": "bronze", "w": "face_won", ".": ground}, look, HALVES)


def title() -> list[str]:
    dots = _TITLE.strip().splitlines()
    return [
        "".join(" ▀▄█"[(above == "#") + 2 * (below == "#")] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]
