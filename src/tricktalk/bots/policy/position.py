"""A round as one row of integers, which can be copied and played on millions of times.

These functions run as they are on a list, and compiled on an array. The rules of card play come from the engine.
A move is a card's number or one of the numbers between the suits, so a set of moves is a mask too.
"""

from typing import Any

from tricktalk.bots.policy.bits import count, highest, lowest
from tricktalk.engine.tricks import (
    CUTTING,
    KING,
    LAST_TRICK,
    NO_TRUMPS,
    OBENABE,
    QUEEN,
    SAFE,
    SIX,
    SUIT,
    TEN,
    TRUMP,
    TRUMP_ORDER,
    TRUMPS_ABOVE,
    UNDENUFE,
    apple_mark,
    card_points,
    legal_cards,
    shown_missing,
    strength,
)
from tricktalk.engine.weis import EVERY_SUIT, best_meld, meld_cards, meld_points

Ints = Any  # a list of integers, or in compiled code an array

CARDS = SUIT * EVERY_SUIT
WORTHLESS = ((1 << TEN) - 1) * EVERY_SUIT  # but for the nine of trumps
SIXES_AND_SEVENS = (3 << SIX) * EVERY_SUIT

NAME_TRUMP = 13  # plus 16 times the suit
PASS, KEEP, TRADE, SWAP_SIX, NAME_OBENABE, NAME_UNDENUFE = 14, 15, 30, 31, 46, 62  # taking the kitty is a trade

# A game's traits are a sum of these flags.
TEAMS, NAMING, TRADING, TURNING, MARKS, SIX_CONTRACTS = 1, 2, 4, 8, 16, 32

# By holder: a seat, or after the last seat the cards that are out of play.
HAND, SHOWN = 0, 6
# By seat. GIVEN is the hand that it gave up, and GIVEN_TO who holds that now. MELDED is shown after the first trick.
MISSING, PLAYED, GIVEN, GIVEN_TO, MELDED = 12, 17, 22, 27, 32
# By side: the points or tricks taken, and the cards in them.
TAKEN, WON = 36, 41
# By team: its Weis and Stöck, and the points that would win the match.
MELDS, NEEDS = 46, 48
# By suit, two bits a seat: what it last did with that suit.
SIGNS = 50
LED_IT, THREW_IT, CUT_IT = 1, 2, 3
# The rules. MULTIPLIERS has four bits for each contract. STOECK and BONUS are points, and 0 if they do not count.
TRAITS, PLAYERS, STYLE, MULTIPLIERS, WEIS, STOECK, BONUS = range(54, 61)
TRUMPS, LEADER, SEAT, UNPLAYED, TRICKS, TRICKS_LEFT = range(61, 67)
PLACE, LED, BEST, WINNER, POT, ON_TABLE = range(67, 73)  # the trick on the table
BIDS_LEFT, CHOOSER, TRADERS, TURNED, KEPT, FIRST_HOME, LAST_LEAD, FIRSTS = range(73, 81)
# By holder: to whom its hand was dealt. By hand as dealt and by card: the hunches of guess.py.
DEALT_TO, HUNCHES = 81, 88
SIZE = HUNCHES + 6 * 64
# What has happened at least once, as the first of some bits of FIRSTS: one for each seat, or for each suit.
HAS_DISCARDED, HAS_LED_SIDE, WAS_LED = 0, 5, 10


def turn_up(s: Ints, card: int) -> None:
    """The card makes trump. With no spare cards, it is the dealer's."""
    s[TURNED], s[TRUMPS] = card, card >> 4
    s[SHOWN + (after(s[LEADER], 3, 4) if s[PLAYERS] == 4 else s[PLAYERS])] = 1 << card


def side_of(s: Ints, seat: int) -> int:
    return seat & 1 if s[TRAITS] & TEAMS else seat


def sides(s: Ints) -> int:
    return 2 if s[TRAITS] & TEAMS else s[PLAYERS]


def contract_named(move: int) -> int:
    """The contract that a move names, or -1."""
    if move & 15 == NAME_TRUMP:
        return move >> 4
    return OBENABE if move == NAME_OBENABE else UNDENUFE if move == NAME_UNDENUFE else -1


def multiplier(s: Ints, contract: int) -> int:
    factor: int = s[MULTIPLIERS] >> 4 * contract & 15
    return factor


def stakes(s: Ints) -> float:
    """The round's multiplier, or until trump is named the mean of them all."""
    if not (s[BIDS_LEFT] and s[TRAITS] & SIX_CONTRACTS):
        return float(multiplier(s, s[TRUMPS]))
    total = multiplier(s, OBENABE) + multiplier(s, UNDENUFE)
    for suit in range(4):
        total += multiplier(s, suit)
    return total / 6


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
    if not s[TRAITS] & TURNING or s[TRICKS] or s[PLAYERS] == 4 or s[TRADERS]:
        return False
    return bool(s[SHOWN + s[PLAYERS]] != 1 << 16 * s[TRUMPS] + SIX)


def may_swap_six(s: Ints) -> bool:
    return six_on_offer(s) and bool(s[HAND + s[SEAT]] >> 16 * s[TRUMPS] + SIX & 1)


def kitty_on_offer(s: Ints) -> bool:
    return bool(s[TRAITS] & TURNING and s[PLAYERS] == 3 and s[TRICKS] == 0 and s[TRADERS] == 0 and s[KEPT] == 0)


def options(s: Ints) -> int:
    """The moves worth telling apart. In Apple the kitty is settled first, and then the six is always swapped."""
    if s[BIDS_LEFT] and s[TRAITS] & NAMING:
        without_trumps = 1 << NAME_OBENABE | 1 << NAME_UNDENUFE if s[TRAITS] & SIX_CONTRACTS else 0
        return EVERY_SUIT << NAME_TRUMP | without_trumps | (1 << PASS if s[SEAT] == s[LEADER] else 0)
    if s[BIDS_LEFT] or kitty_on_offer(s):
        return 1 << KEEP | 1 << TRADE
    if may_swap_six(s):
        return 1 << SWAP_SIX
    return distinct_cards(s)


def playable(s: Ints) -> int:
    return legal_cards(s[HAND + s[SEAT]], s[LED], s[BEST], s[TRUMPS], s[STYLE])


def master_trumps(s: Ints, cards: int) -> int:
    """Those of the cards that are trumps which nothing can beat. Their points are as safe later as now."""
    if not s[STYLE] & CUTTING or s[TRUMPS] >= NO_TRUMPS:
        return 0
    shift: int = 16 * s[TRUMPS]
    rivals, top = outstanding(s) >> shift & SUIT, max(s[BEST] - TRUMP, 0)
    masters: int = cards & TRUMPS_ABOVE[top] << shift
    while rivals and masters & masters - 1:
        masters &= TRUMPS_ABOVE[TRUMP_ORDER[highest(rivals)]] << shift
        rivals ^= 1 << highest(rivals)
    return masters if masters & masters - 1 else 0


def pointless(s: Ints) -> int:
    """Cards that bring no points, and have a neighbour of the same kind."""
    if not s[STYLE] & CUTTING:
        return CARDS
    if s[TRUMPS] >= NO_TRUMPS:
        return SIXES_AND_SEVENS if s[TRUMPS] == OBENABE else 0
    cards: int = WORTHLESS & ~(1 << 16 * s[TRUMPS] + TEN - 1)
    return cards


def distinct_cards(s: Ints) -> int:
    """One card for each set of equal ones: the lowest, but the highest master trump for a lead."""
    cards: int = playable(s)
    if not cards & cards - 1:
        return cards
    masters = master_trumps(s, cards)
    cards ^= masters
    alike = pointless(s)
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
    elif contract_named(move) >= 0:
        s[TRUMPS], s[SEAT], s[BIDS_LEFT] = contract_named(move), s[LEADER], 0
    elif move == SWAP_SIX:
        six, top = 1 << 16 * s[TRUMPS] + SIX, s[SHOWN + spare]
        s[HAND + seat], s[HAND + spare] = s[HAND + seat] & ~six | top, s[HAND + spare] & ~top | six
        s[SHOWN + seat], s[SHOWN + spare] = top, six
    else:
        if move == TRADE:
            trade(s)
        if s[TRAITS] & TRADING:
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
    s[DEALT_TO + seat], s[DEALT_TO + spare] = s[DEALT_TO + spare], s[DEALT_TO + seat]
    s[TRADERS] |= 1 << seat


def play_card(s: Ints, card: int) -> None:
    seat, suit, trump = s[SEAT], card >> 4, s[TRUMPS]
    s[HAND + seat] &= ~(1 << card)
    s[UNPLAYED] &= ~(1 << card)
    s[PLAYED + seat] |= 1 << card
    s[ON_TABLE] |= 1 << card
    s[MISSING + seat] |= shown_missing(card, s[LED], s[BEST], trump, s[STYLE])
    if s[PLACE] == 0:
        s[LED], s[LAST_LEAD] = suit, card
        s[FIRSTS] |= 1 << WAS_LED + suit | (suit != trump) << HAS_LED_SIDE + seat
        note_sign(s, suit, LED_IT)
    elif suit != s[LED]:
        s[FIRSTS] |= (suit != trump) << HAS_DISCARDED + seat
        note_sign(s, s[LED] if suit == trump else suit, CUT_IT if suit == trump else THREW_IT)
    power = strength(card, s[LED], trump, s[STYLE])
    if power > s[BEST]:
        s[BEST], s[WINNER] = power, seat
    s[POT] += card_points(card, trump) if s[STYLE] & CUTTING else 0
    s[PLACE] += 1
    s[SEAT], s[KEPT] = after(seat, 1, s[PLAYERS]), 0
    if s[PLACE] == s[PLAYERS]:
        take_trick(s)


def take_trick(s: Ints) -> None:
    side = side_of(s, s[WINNER])
    s[TRICKS] += 1
    s[TRICKS_LEFT] -= 1
    s[WON + side] |= s[ON_TABLE]
    s[TAKEN + side] += s[POT] + (0 if s[TRICKS_LEFT] else LAST_TRICK) if s[STYLE] & CUTTING else 1
    if s[TRAITS] & TEAMS:
        if s[TRICKS] == 1:
            for seat in range(4):
                s[SHOWN + seat] = s[MELDED + seat]
        if not s[TRICKS_LEFT] and not s[WON + 1 - side]:
            s[TAKEN + side] += s[BONUS]
        check_limit(s, side)
    s[SEAT], s[PLACE], s[LED], s[BEST], s[POT], s[ON_TABLE] = s[WINNER], 0, -1, -1, 0, 0


def check_limit(s: Ints, team: int) -> None:
    if s[FIRST_HOME] < 0 and result(s, team) >= s[NEEDS + team]:
        s[FIRST_HOME] = team


def weis_winner(s: Ints) -> int:
    """The team with the best meld, or -1. Of equal melds the earlier player's wins."""
    best, team = 0, -1
    for steps in range(4):
        seat = after(s[LEADER], steps, 4)
        meld = best_meld(s[HAND + seat] | s[PLAYED + seat], s[TRUMPS])
        if meld > best:
            best, team = meld, seat & 1
    return team


def stoeck_cards(trump: int) -> int:
    return (1 << KING | 1 << QUEEN) << 16 * trump


def count_melds(s: Ints) -> None:
    """Scores Weis and Stöck. Call it once, when the contract and all the hands are known.

    Stöck is counted from the start, since it is claimed as soon as it would win the match.
    """
    if s[STOECK] and s[TRUMPS] < NO_TRUMPS:
        for seat in range(4):
            if not stoeck_cards(s[TRUMPS]) & ~(s[HAND + seat] | s[PLAYED + seat]):
                s[MELDS + (seat & 1)] += s[STOECK]
                if not s[TRICKS]:
                    check_limit(s, seat & 1)
    team = weis_winner(s) if s[WEIS] else -1
    if team >= 0:
        for seat in range(team, 4, 2):
            s[MELDED + seat] = meld_cards(s[HAND + seat] | s[PLAYED + seat])
            s[MELDS + team] += meld_points(s[HAND + seat] | s[PLAYED + seat])
        if not s[TRICKS]:
            check_limit(s, team)


def advance(s: Ints, move: int) -> None:
    """Make a move in a position that holds all the hands."""
    make(s, move)
    if contract_named(move) >= 0:
        count_melds(s)


def note_sign(s: Ints, suit: int, sign: int) -> None:
    shift = 2 * s[SEAT]
    s[SIGNS + suit] = s[SIGNS + suit] & ~(3 << shift) | sign << shift


def result(s: Ints, seat: int) -> int:
    """What a finished round brought the seat: its team's points, its mark or its tricks."""
    if s[TRAITS] & TEAMS:
        points: int = s[TAKEN + (seat & 1)] + s[MELDS + (seat & 1)]
        return points * multiplier(s, s[TRUMPS])
    mine: int = s[TAKEN + seat]
    if not s[TRAITS] & MARKS:
        return mine
    safe = place = 0
    for other in range(s[PLAYERS]):
        safe += s[TAKEN + other] >= SAFE
        place += s[TAKEN + other] >= mine
    return apple_mark(mine, place, safe, s[PLAYERS])


def gain(s: Ints, seat: int) -> float:
    """The result above the sides' mean."""
    total = 0
    for side in range(sides(s)):
        total += result(s, side)
    return result(s, seat) - total / sides(s)


def copy(source: Ints, target: Ints) -> None:
    for field in range(HUNCHES + 64 * (source[PLAYERS] + 1)):
        target[field] = source[field]


def only(moves: int) -> bool:
    return count(moves) == 1
