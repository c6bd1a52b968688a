"""The notes in which features are listed, and how a suit goes into them. These run both plain and compiled."""

from tricktalk.bots.policy import blocks as b
from tricktalk.bots.policy.bits import count, highest
from tricktalk.bots.policy.position import Ints
from tricktalk.engine.tricks import NINE

# Notes are lines of equal length: how many rows, the move or the network, and then the rows. The first line is the
# position's, and the next ones are the moves'. Working space follows.
LINE, MOST_MOVES, NETWORK = 56, 13, 1
CODES = LINE * (MOST_MOVES + 1)
MAY_HOLD = CODES + 32
NOTES = MAY_HOLD + 6
CODES_A_SUIT = 8


def note(notes: Ints, line: int, number: int) -> None:
    """Add a row to a line."""
    notes[line + 2 + notes[line]] = number
    notes[line] += 1


def in_order(ranks: int, cutting_trump: bool) -> int:
    """A suit's cards from weakest to strongest: the trump nine and jack go to the top."""
    if not cutting_trump:
        return ranks
    return ranks & 0x7F | ranks >> 1 & 0x80 | ranks >> 2 & 0x700 | (ranks & 0x80) << 4 | (ranks & 0x200) << 3


def note_holding(mine: int, out: int, cutting_trump: bool, notes: Ints, at: int, block: int) -> None:
    """Whose the six best cards left in a suit are, its lengths, and where its five honours are."""
    ordered = in_order(mine, cutting_trump)
    left, tops = ordered | in_order(out, cutting_trump), 1
    for _ in range(6):  # always six turns, since a branch that the processor cannot foresee costs more
        top = highest(left | 1)
        tops, left = tops << (left != 0) | (ordered & left) >> top & 1, left & ~(1 << top)
    honours = 0
    for rank in range(8, 13):
        honour = NINE if cutting_trump and rank == 10 else rank
        honours = honours * 3 + (mine >> honour & 1) * 2 + (out >> honour & 1)
    notes[at] = block + b.TOPS + tops
    notes[at + 1] = block + b.LENGTHS + min(count(mine), 7) * 12 + min(count(out), 11)
    notes[at + 2] = block + b.HONOURS + honours
