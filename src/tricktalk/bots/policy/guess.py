"""A learned guess of who holds what.

Every move is a hint about its player's hand, and adds learned log odds for each card to that hand's hunches. The
hunches are public, so each seat weighs them against its own cards. As in the features, Undenufe is upside down.

These run both plain and compiled, but for the last three, which search/guessing.py has again for whole vectors.
"""

from operator import add
from typing import Any

from tricktalk.bots.policy.bits import count, highest
from tricktalk.bots.policy.position import (
    BEST,
    CHOOSER,
    DEALT_TO,
    FIRSTS,
    HAS_DISCARDED,
    HAS_LED_SIDE,
    HUNCHES,
    LEADER,
    LED,
    NAME_TRUMP,
    PLACE,
    PLAYERS,
    POT,
    SEAT,
    SIX_CONTRACTS,
    STYLE,
    SWAP_SIX,
    TEAMS,
    TRADE,
    TRADERS,
    TRAITS,
    TRICKS,
    TRICKS_LEFT,
    TRUMPS,
    UNPLAYED,
    WAS_LED,
    Ints,
    after,
    contract_named,
    steps_to,
)
from tricktalk.bots.policy.sight import by_strength, partner_has_trick
from tricktalk.engine.tricks import ACE, NO_TRUMPS, SIX, SUIT, TRUMP, UNDENUFE, strength

Floats = Any  # a list of floats, or in compiled code an array

# A hint is a byte for each of a suit's 16 bits, and so many steps are 1 in log odds.
RANKS, STEPS = 16, 32
# A card gives four hints for each suit, out of 13 each. They go by the suit's part in the move, and by the occasion.
ASPECTS, VALUES, PARTS, OCCASIONS = 4, 13, 4, 56
CARD_HINTS = 2 * OCCASIONS * PARTS * ASPECTS * VALUES  # in Obenabe and Undenufe, or not
CALL_HINTS = 40
HINT_BYTES = RANKS * (CARD_HINTS + CALL_HINTS)
MOST_HINTS = 4 * ASPECTS
HEARD = 1 + 2 * MOST_HINTS  # room for a list of hints: their number, and for each its hunches and its bytes

FAINTEST, TINY, BALANCINGS = 0.3, 1e-20, 3
# Room for the odds of each card by holder, and then by holder for their sums: in each suit, and above some card.
LENGTH, HIGHER, ODDS = 320, 340, 345


def hear(s: Ints, move: int, hints: Ints, heard: Ints) -> None:
    """Adds a move's hints to the hunches, and lists them. Call it before the move is made."""
    heard[0] = 0
    if move & 15 < NAME_TRUMP:
        if s[TRICKS_LEFT] > 1:
            list_card_hints(s, move, heard)
    elif contract_named(move) >= 0:
        list_naming_hints(s, contract_named(move), heard)
    elif not s[TRAITS] & TEAMS and move != SWAP_SIX:
        for suit in range(4):
            part = 2 if s[TRUMPS] == NO_TRUMPS else int(suit == s[TRUMPS])
            list_hint(s, s[SEAT], suit, CARD_HINTS + 24 + 6 * (s[TRADERS] != 0) + 3 * (move == TRADE) + part, heard)
    for at in range(1, 1 + 2 * heard[0], 2):
        add_hint(s, heard[at], hints, heard[at + 1])


def list_hint(s: Ints, seat: int, suit: int, hint: int, heard: Ints) -> None:
    heard[1 + 2 * heard[0]], heard[2 + 2 * heard[0]] = hunches_of(s, seat) + RANKS * suit, RANKS * hint
    heard[0] += 1


def hunches_of(s: Ints, holder: int) -> int:
    start: int = HUNCHES + 64 * s[DEALT_TO + holder]
    return start


def list_naming_hints(s: Ints, contract: int, heard: Ints) -> None:
    """A pass is heard only now, when it is known which way up the cards are."""
    passed, first = int(s[SEAT] != s[LEADER]), CARD_HINTS + 12 * (s[TRAITS] & SIX_CONTRACTS != 0)
    for suit in range(4):
        part = contract - NO_TRUMPS + 1 if contract > NO_TRUMPS else int(suit == contract)
        list_hint(s, s[SEAT], suit, first + 4 * passed + part, heard)
        if passed:
            list_hint(s, s[LEADER], suit, first + 8 + part, heard)


def list_card_hints(s: Ints, card: int, heard: Ints) -> None:
    trump, own, led = s[TRUMPS], card >> 4, s[LED]
    rank, cuts = ACE + SIX - (card & 15) if trump == UNDENUFE else card & 15, int(own == trump)
    left = by_strength(s[UNPLAYED] & ~(1 << card), trump)
    if s[PLACE]:
        act = 2 + cuts if own == led else 4 if cuts else 5 + (led == trump)
        wins = int(strength(card, led, trump, s[STYLE]) > s[BEST])
        occasion = 8 * act + 4 * wins + 2 * partner_has_trick(s) + (s[PLACE] == s[PLAYERS] - 1)
        to_beat = (s[BEST] - TRUMP if s[BEST] >= TRUMP else s[BEST]) if led == trump or s[BEST] < TRUMP else 0
        stake = min(s[POT] // 6, 3) if act < 5 else 2 * (s[FIRSTS] >> HAS_DISCARDED + s[SEAT] & 1) + (s[POT] >= 10)
    else:
        role = steps_to(s[CHOOSER], s[SEAT], s[PLAYERS]) & 3
        occasion, stake = 8 * cuts + 2 * role + (s[TRICKS] == 0), s[FIRSTS] >> WAS_LED + own & 1
        stake += 2 * (s[FIRSTS] >> HAS_LED_SIDE + s[SEAT] & 1)
        to_beat = min(count((left >> 16 * own & SUIT) >> rank), 6)
    stage = 4 * min(s[TRICKS] >> 1, 2) + stake
    for suit in range(4):
        part = 0 if suit == own else 1 if suit == led else 2 if suit == trump else 3
        first = ((OCCASIONS * (trump > NO_TRUMPS) + occasion) * PARTS + part) * ASPECTS * VALUES
        list_hint(s, s[SEAT], suit, first + rank, heard)
        list_hint(s, s[SEAT], suit, first + VALUES + to_beat, heard)
        list_hint(s, s[SEAT], suit, first + 2 * VALUES + highest(left >> 16 * suit & SUIT | 1), heard)
        list_hint(s, s[SEAT], suit, first + 3 * VALUES + stage, heard)


def holder_at(s: Ints, steps: int) -> int:
    """The seat so many steps to the left. After the last of them come the cards that are out of play."""
    return steps if steps == s[PLAYERS] else after(s[SEAT], steps, s[PLAYERS])


def room_at(s: Ints, steps: int, out: int) -> int:
    """How many of the outstanding cards that holder has."""
    if steps == s[PLAYERS]:
        return max(count(out) - (steps - 1) * s[TRICKS_LEFT] + s[PLACE], 0)
    room: int = s[TRICKS_LEFT] - (steps >= s[PLAYERS] - s[PLACE])
    return room


def add_hint(s: Ints, hunches: int, hints: Ints, hint: int) -> None:
    s[hunches : hunches + RANKS] = map(add, s[hunches : hunches + RANKS], hints[hint : hint + RANKS])


def weigh_up(s: Ints, out: int, notes: Ints, possible: int, odds: Floats) -> None:
    """Fills in each holder's chance of each card, so that it has as many as it should, and each card is somewhere.

    From `possible` on, the notes have the cards that each may hold, by steps to the left.
    """
    out_by_strength, rooms, rows = by_strength(out, s[TRUMPS]), [], []
    cards = [card for card in range(64) if out_by_strength >> card & 1]
    for steps in range(1, s[PLAYERS] + 1):
        first = hunches_of(s, holder_at(s, steps))
        rooms.append(room_at(s, steps, out))
        # A power stands for exp, as it does in compiled code.
        bases = (max(1 + s[first + card] / (16 * STEPS), FAINTEST) for card in cards)
        rows.append([base**16 * (notes[possible + steps] >> card & 1) for base, card in zip(bases, cards, strict=True)])
    for _ in range(BALANCINGS):
        factors = [room / (sum(row) + TINY) for room, row in zip(rooms, rows, strict=True)]
        rows = [[each * factor for each in row] for factor, row in zip(factors, rows, strict=True)]
        wholes = [sum(column) + TINY for column in zip(*rows, strict=True)]
        rows = [[each / whole for each, whole in zip(row, wholes, strict=True)] for row in rows]
    for place, row in enumerate(rows):
        for card, each in zip(cards, row, strict=True):
            odds[64 * place + card] = each


def expected(odds: Floats, steps: int, suit: int, ranks: int) -> float:
    """How many of these cards of a suit the holder so many steps to the left is likely to have."""
    return float(sum(odds[64 * (steps - 1) + RANKS * suit + rank] for rank in range(ACE + 1) if ranks >> rank & 1))
