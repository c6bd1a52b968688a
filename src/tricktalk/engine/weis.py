"""The rules of Weis as plain functions on integers, which the search compiles as it does those of tricks.py.

A meld's key holds all that decides between two melds: the greater key wins, and 0 is no meld.
"""

from tricktalk.engine.tricks import ACE, JACK, NINE, SUIT, UNDENUFE

RUN_POINTS = (0, 0, 0, 20, 50, 100, 150, 200, 250, 300)  # by length
EVERY_SUIT = 1 | 1 << 16 | 1 << 32 | 1 << 48


def run_cards(hand: int) -> int:
    """The cards that lie in runs of three or more."""
    starts = hand & hand >> 1 & hand >> 2
    return starts | starts << 1 | starts << 2


def four_ranks(hand: int) -> int:
    """A bit for each rank of which the hand has all four."""
    return hand & hand >> 16 & hand >> 32 & hand >> 48 & SUIT


def meld_cards(hand: int) -> int:
    return run_cards(hand) | four_ranks(hand) * EVERY_SUIT


def run_length(runs: int, top: int) -> int:
    """How long the run is that ends with card `top`, or 0 if none does."""
    if runs >> top & 3 != 1:
        return 0
    length = 1
    while runs >> top - length & 1:
        length += 1
    return length


def four_points(rank: int) -> int:
    return 200 if rank == JACK else 150 if rank == NINE else 100


def meld_key(points: int, length: int, top: int, in_trumps: bool, trump: int) -> int:
    """A number that ranks melds: by points, length, top rank (in Undenufe the lower), and then the trump suit."""
    height = ACE - top if trump == UNDENUFE else top
    return points << 9 | length << 5 | height << 1 | int(in_trumps)


def key_points(key: int) -> int:
    return key >> 9


def best_meld(hand: int, trump: int) -> int:
    """The key of a hand's best meld."""
    runs, fours, best = run_cards(hand), four_ranks(hand), 0
    for rank in range(ACE + 1 if runs | fours else 0):
        if fours >> rank & 1:
            best = max(best, meld_key(four_points(rank), 4, rank, False, trump))
        for suit in range(4):
            length = run_length(runs, 16 * suit + rank)
            if length:
                best = max(best, meld_key(RUN_POINTS[length], length, rank, suit == trump, trump))
    return best


def meld_points(hand: int) -> int:
    """All the melds of a hand together. A card may serve in both a run and a four."""
    runs, fours, points = run_cards(hand), four_ranks(hand), 0
    for rank in range(ACE + 1 if runs | fours else 0):
        if fours >> rank & 1:
            points += four_points(rank)
        for suit in range(4):
            points += RUN_POINTS[run_length(runs, 16 * suit + rank)]
    return points
