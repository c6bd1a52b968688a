"""The layout of a network's weights: rows of equal width, grouped in blocks with one row for each mix of features.

A block's comment names its axes. A network is for cards or for bids, so those two kinds of block share their rows.
"""

from math import prod

WIDTH = 64
# The first rows are the second layer, its bias and the output; the rest are the blocks.
BIAS, OUTPUT = WIDTH, WIDTH + 1
# A weight is a byte, and so many of its steps are 1: in the blocks, and in the rows before them.
BLOCK_ONE, LINK_ONE = 128, 256
_sizes = [OUTPUT + 1]

Block = tuple[int, ...]  # its first row, and then how many rows one step along each of five axes is


def _block(*shape: int) -> Block:
    _sizes.append(prod(shape))
    return (sum(_sizes[:-1]), *(prod(shape[axis + 1 :]) for axis in range(5)))


def row(block: Block, a: int, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> int:
    return block[0] + a * block[1] + b * block[2] + c * block[3] + d * block[4] + e * block[5]


# The position
STAGE = _block(5, 14)  # place in the trick; tricks left
TRICK = _block(5, 5, 3)  # place; who has the trick; plain, trump led, or cut
POT_SIZE = _block(5, 16)  # place; points on the table
SECURITY = _block(2, 9, 5)  # whether the partner has the trick; danger; place
HOUSE = _block(2, 4)  # whether there is no trump; house rules
OPENING = _block(8, 5, 3)  # who chose trump, and tricks played; or who traded, where the own cards went, and stage
SPARE = _block(7, 13)  # who has the turned card; its rank
POINTS = _block(5, 20)  # seat; its points
STANDING = _block(5, 6, 9)  # players ahead; players safe; tricks left
MARGINS = _block(2, 16)  # to the next player above, or below; points
RIVAL = _block(2, 16, 2)  # whether the trick makes its holder safe; the lead that it gives; whether there is a trick
SWEEP = _block(2, 4, 10)  # Undenufe; who may still take every trick; tricks left
_common_rows = sum(_sizes)

# A suit is described by five codes. The first three say what the seat holds, the others what the rest have shown.
TOPS, LENGTHS, HONOURS, VOIDS, SIGNALS, SUIT_CODES = 0, 128, 224, 467, 548, 804
HOLDING_CODES = VOIDS
EACH_SUIT = _block(3, SUIT_CODES)  # plain, led or trump; code
OWN_SUIT = _block(2, SUIT_CODES)  # whether the card is a trump; code

# A card
RANK = _block(5, 13)  # kind of play; rank
MASTERY = _block(5, 5, 2, 5)  # higher cards out; kind of play; whether it wins; place
NEIGHBOURS = _block(2, 2, 4, 4, 5)  # trump; lead; own cards above; own cards below; cards out below
THREAT = _block(4, 9, 4, 2)  # who would have the trick; danger; the card's points; whether it is the cheapest winner
STAKE = _block(4, 12, 2, 2)  # who would have the trick; its points; trump; last to play
BEATERS = _block(2, 2, 16)  # trump; lead; who may hold a higher card
PLAN = _block(20, 5, 3)  # what the seat is playing for; kind of play; loses, master, or wins for now
SWEEP_CARD = _block(4, 4, 9, 2)  # who may still take every trick; who would have this one; danger; master
CARD_WORTH = _block(2, 5, 13, 2)  # Undenufe; kind of play; rank; whether the partner has the trick

# What the guess says. Three holders to the left each have one of five levels.
GUESSED_LENGTHS, GUESSED_BEST, GUESSED_SECOND, GUESS_CODES = 0, 125, 200, 275
EACH_SUIT_GUESSED = _block(3, GUESS_CODES)  # plain, led or trump; code
OWN_SUIT_GUESSED = _block(2, 2, GUESS_CODES)  # whether the card is a trump; whether it wins for now; code
TRICK_ODDS = _block(2, 8, 4, 5)  # whether the partner has the trick; risk; the partner's help; place
CARD_ODDS = _block(4, 8, 4, 4)  # who would have the trick; risk; the partner's help; the card's points
STAKE_ODDS = _block(4, 8, 12)  # who would have the trick; risk; its points
HIGHER_ODDS = _block(5, 125)  # kind of play; who is likely to hold a higher card of the suit

_card_rows, _sizes = sum(_sizes), [_common_rows]

# A bid
BID_SUIT = _block(4, HOLDING_CODES)  # the suit's role in the bid; code
BID = _block(2, 2, 8, 2)  # whether it trades; no trump; trumps held; whether the six can be swapped
BID_STAGE = _block(2, 4, 8)  # whether it trades; seat from the leader; trades so far
HOLDING = _block(7, 512)  # the suit's role in the bid; exactly the cards held
CONTRACT = _block(4, 2, 2, 2)  # suit, Obenabe, Undenufe or pass; after a pass; whether the bonus counts; Jass
OWN_WEIS = _block(2, 8, 2)  # pass; points of the own melds; Stöck
TRUMPLESS_WORTH = _block(4, 4)  # for a pass: the multipliers of Obenabe and of Undenufe

ROWS = max(_card_rows, sum(_sizes))
