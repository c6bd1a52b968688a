"""A round as one row of integers, which can be copied and played on millions of times.

These functions run as they are on a list, and compiled on an array. The rules of card play come from the engine.
A move is a card's number or one of the numbers between the suits, so a set of moves is a mask too.
"""

from typing import Any

from tricktalk.bots.bits import count, highest, lowest
from tricktalk.engine.tricks import (
    CUTTING,
    LAST_TRICK,
    SAFE,
    SIX,
    SUIT,
    TEN,
    TRUMP,
    TRUMP_ORDER,
    TRUMPS_ABOVE,
    apple_mark,
    card_points,
    legal_cards,
    shown_missing,
    strength,
)

Ints = Any  # a list of integers, or in compiled code an array

JASS, APPLE, NINES = range(3)
NONE = 4  # as a trump
EVERY_SUIT = 1 | 1 << 16 | 1 << 32 | 1 << 48
CARDS = SUIT * EVERY_SUIT
WORTHLESS = ((1 << TEN) - 1) * EVERY_SUIT  # but for the nine of trumps

NAME_TRUMP = 13  # plus 16 times the suit
PASS, KEEP, TRADE, SWAP_SIX = 14, 15, 30, 31  # taking Apple's kitty is a trade
TRUMP_CHOICES = EVERY_SUIT << NAME_TRUMP

# By holder: a seat, or after the last seat the cards that are out of play.
HAND, SHOWN = 0, 6
# By seat. GIVEN is the hand that it gave up, and GIVEN_TO who holds that now.
TAKEN, MISSING, GIVEN, GIVEN_TO = 12, 17, 22, 27
# By suit, two bits a seat: what it last did with that suit.
SIGNS = 32
LED_IT, THREW_IT, CUT_IT = 1, 2, 3
# By Jass team: the points that would win the match.
NEEDS = 36
GAME, PLAYERS, STYLE, TRUMPS, LEADER, SEAT, UNPLAYED, TRICKS, TRICKS_LEFT = range(38, 47)
PLACE, LED, BEST, WINNER, POT = range(47, 52)  # the trick on the table
BIDS_LEFT, CHOOSER, TRADERS, TURNED, KEPT, FIRST_HOME, SIZE = range(52, 59)


def begin(s: Ints, game: int, players: int, style: int, dealer: int, trump: int, turned: int) -> None:
    """Everything but the hands. `turned` is Apple's turned card."""
    for field in range(SHOWN, SIZE):
        s[field] = 0
    s[GAME], s[PLAYERS], s[STYLE], s[TRUMPS], s[TURNED] = game, players, style, trump, turned
    s[LEADER] = s[CHOOSER] = after(dealer, 1, players)
    s[SEAT] = dealer if game == NINES else s[LEADER]
    s[UNPLAYED] = CARDS if game == NINES else (SUIT >> SIX << SIX) * EVERY_SUIT
    s[TRICKS_LEFT] = 13 if game == NINES else 7 if players == 5 else 9
    s[BIDS_LEFT] = 3 if game == NINES else 1 if game == JASS else 0
    s[LED] = s[BEST] = s[FIRST_HOME] = -1
    for seat in range(players):
        s[GIVEN_TO + seat] = -1
    if game == APPLE:
        s[SHOWN + (dealer if players == 4 else players)] = 1 << turned


def after(seat: int, steps: int, players: int) -> int:
    return seat + steps if seat + steps < players else seat + steps - players


def steps_to(other: int, seat: int, players: int) -> int:
    return other - seat if other >= seat else other - seat + players


def outstanding(s: Ints) -> int:
    """The cards that the others may hold, as far as the seat on turn knows."""
    seat, spare = s[SEAT], s[PLAYERS]
    dead = s[SHOWN + spare] | (s[GIVEN + seat] if s[GIVEN_TO + seat] == spare else 0)
    cards: int = s[UNPLAYED] & ~s[HAND + seat] & ~dead
    return cards


def six_on_offer(s: Ints) -> bool:
    """Whether the seat on turn could swap the six of trumps, if it held it."""
    if s[GAME] != APPLE or s[TRICKS] or s[PLAYERS] == 4 or s[TRADERS]:
        return False
    return bool(s[SHOWN + s[PLAYERS]] != 1 << 16 * s[TRUMPS] + SIX)


def may_swap_six(s: Ints) -> bool:
    return six_on_offer(s) and bool(s[HAND + s[SEAT]] >> 16 * s[TRUMPS] + SIX & 1)


def kitty_on_offer(s: Ints) -> bool:
    return bool(s[GAME] == APPLE and s[PLAYERS] == 3 and s[TRICKS] == 0 and s[TRADERS] == 0 and s[KEPT] == 0)


def options(s: Ints) -> int:
    """The moves worth telling apart. In Apple the kitty is settled first, and then the six is always swapped."""
    if s[BIDS_LEFT] and s[GAME] == JASS:
        return TRUMP_CHOICES | (1 << PASS if s[SEAT] == s[LEADER] else 0)
    if s[BIDS_LEFT] or kitty_on_offer(s):
        return 1 << KEEP | 1 << TRADE
    if may_swap_six(s):
        return 1 << SWAP_SIX
    return distinct_cards(s)


def playable(s: Ints) -> int:
    return legal_cards(s[HAND + s[SEAT]], s[LED], s[BEST], s[TRUMPS], s[STYLE])


def master_trumps(s: Ints, cards: int) -> int:
    """Those of the cards that are trumps which nothing can beat. Their points are as safe later as now."""
    if not s[STYLE] & CUTTING:
        return 0
    shift: int = 16 * s[TRUMPS]
    rivals, top = outstanding(s) >> shift & SUIT, max(s[BEST] - TRUMP, 0)
    masters: int = cards & TRUMPS_ABOVE[top] << shift
    while rivals and masters & masters - 1:
        masters &= TRUMPS_ABOVE[TRUMP_ORDER[highest(rivals)]] << shift
        rivals ^= 1 << highest(rivals)
    return masters if masters & masters - 1 else 0


def distinct_cards(s: Ints) -> int:
    """One card for each set of equal ones: the lowest, but the highest master trump for a lead."""
    cards: int = playable(s)
    if not cards & cards - 1:
        return cards
    masters = master_trumps(s, cards)
    cards ^= masters
    alike: int = WORTHLESS & ~(1 << 16 * s[TRUMPS] + TEN - 1) if s[STYLE] & CUTTING else CARDS
    between: int = outstanding(s) | s[HAND + s[SEAT]] & ~cards
    if s[PLACE]:
        between |= 1 << (16 * s[TRUMPS] + s[BEST] - TRUMP if s[BEST] >= TRUMP else 16 * s[LED] + s[BEST])
    # Adding the cards to their runs carries from the lowest card of each run through all the others.
    cards &= ~((alike & ~between) + (cards & alike) & alike)
    chosen = -1
    while masters:
        card = lowest(masters)
        masters &= masters - 1
        if chosen < 0 or (TRUMP_ORDER[card & 15] > TRUMP_ORDER[chosen & 15]) == (s[PLACE] == 0):
            chosen = card
    return cards if chosen < 0 else cards | 1 << chosen


def stand_in(s: Ints, card: int, distinct: int) -> int:
    """The one of the distinct cards that is equal to this playable card."""
    if distinct >> card & 1:
        return card
    masters = master_trumps(s, playable(s))
    return highest(distinct & masters if masters >> card & 1 else distinct & ~masters & (1 << card) - 1)


def make(s: Ints, move: int) -> None:
    """The seat on turn makes a move. No hidden card matters to this, so it also retells a view."""
    if move & 15 < NAME_TRUMP:
        play_card(s, move)
        return
    seat, spare = s[SEAT], s[PLAYERS]
    if move == PASS:
        s[SEAT] = s[CHOOSER] = seat ^ 2
    elif move & 15 == NAME_TRUMP:
        s[TRUMPS], s[SEAT], s[BIDS_LEFT] = move >> 4, s[LEADER], 0
    elif move == SWAP_SIX:
        six, top = 1 << 16 * s[TRUMPS] + SIX, s[SHOWN + spare]
        s[HAND + seat], s[HAND + spare] = s[HAND + seat] & ~six | top, s[HAND + spare] & ~top | six
        s[SHOWN + seat], s[SHOWN + spare] = top, six
    else:
        if move == TRADE:
            trade(s)
        if s[GAME] == NINES:
            s[BIDS_LEFT] -= 1
            s[SEAT] = after(seat, 1, 3) if s[BIDS_LEFT] else s[LEADER]
        else:
            s[KEPT] = 1


def trade(s: Ints) -> None:
    seat, spare = s[SEAT], s[PLAYERS]
    for other in range(spare):
        if s[GIVEN_TO + other] == spare:
            s[GIVEN_TO + other] = seat
    s[GIVEN + seat], s[GIVEN_TO + seat] = s[HAND + seat], spare
    s[HAND + seat], s[HAND + spare] = s[HAND + spare], s[HAND + seat]
    s[SHOWN + seat], s[SHOWN + spare] = s[SHOWN + spare], s[SHOWN + seat]
    s[TRADERS] |= 1 << seat


def play_card(s: Ints, card: int) -> None:
    seat, suit, trump = s[SEAT], card >> 4, s[TRUMPS]
    s[HAND + seat] &= ~(1 << card)
    s[UNPLAYED] &= ~(1 << card)
    s[MISSING + seat] |= shown_missing(card, s[LED], s[BEST], trump, s[STYLE])
    if s[PLACE] == 0:
        s[LED] = suit
        note_sign(s, suit, LED_IT)
    elif suit != s[LED]:
        note_sign(s, s[LED] if suit == trump else suit, CUT_IT if suit == trump else THREW_IT)
    power = strength(card, s[LED], trump, s[STYLE])
    if power > s[BEST]:
        s[BEST], s[WINNER] = power, seat
    s[POT] += 0 if s[GAME] == NINES else card_points(card, trump)
    s[PLACE] += 1
    s[SEAT], s[KEPT] = after(seat, 1, s[PLAYERS]), 0
    if s[PLACE] < s[PLAYERS]:
        return
    s[TRICKS] += 1
    s[TRICKS_LEFT] -= 1
    side = s[WINNER] & 1 if s[GAME] == JASS else s[WINNER]
    s[TAKEN + side] += 1 if s[GAME] == NINES else s[POT] + (0 if s[TRICKS_LEFT] else LAST_TRICK)
    if s[GAME] == JASS and s[FIRST_HOME] < 0 and s[TAKEN + side] >= s[NEEDS + side]:
        s[FIRST_HOME] = side
    s[SEAT], s[PLACE], s[LED], s[BEST], s[POT] = s[WINNER], 0, -1, -1, 0


def note_sign(s: Ints, suit: int, sign: int) -> None:
    shift = 2 * s[SEAT]
    s[SIGNS + suit] = s[SIGNS + suit] & ~(3 << shift) | sign << shift


def result(s: Ints, seat: int) -> int:
    """What a finished round brought the seat: its team's points, its mark or its tricks."""
    mine: int = s[TAKEN + (seat & 1 if s[GAME] == JASS else seat)]
    if s[GAME] != APPLE:
        return mine
    safe = place = 0
    for other in range(s[PLAYERS]):
        safe += s[TAKEN + other] >= SAFE
        place += s[TAKEN + other] >= mine
    return apple_mark(mine, place, safe, s[PLAYERS])


def gain(s: Ints, seat: int) -> float:
    """The result above the table's mean. Only in Apple does the mean vary."""
    if s[GAME] != APPLE:
        return result(s, seat) - (78.5 if s[GAME] == JASS else 13 / 3)
    total = 0
    for other in range(s[PLAYERS]):
        total += result(s, other)
    mean: float = total / s[PLAYERS]
    return result(s, seat) - mean


def copy(source: Ints, target: Ints) -> None:
    for field in range(SIZE):
        target[field] = source[field]


def only(moves: int) -> bool:
    return count(moves) == 1
