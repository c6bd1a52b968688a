"""The portraits on jacks, queens and kings, and the flag on a Swiss ten."""

from collections.abc import Mapping

from tricktalk.ui.table.canvas import Cell
from tricktalk.ui.table.dots import halves, one_of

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
    return halves(one_of(sheet, 3 if swiss and rank == "Q" else "JQK".index(rank)), inks)


def banner(room: int, inks: Mapping[str, str]) -> list[list[Cell]]:
    return halves(_BANNERS[(room >= 7) + (room >= 9)].split(), inks)
