"""What the seat on turn can say of its cards at a glance, as masks. These run both plain and compiled."""

from tricktalk.bots.policy.bits import count, lowest
from tricktalk.bots.policy.position import (
    BEST,
    HAND,
    LED,
    MISSING,
    PLACE,
    SEAT,
    SHOWN,
    STYLE,
    TRUMPS,
    Ints,
    outstanding,
)
from tricktalk.engine.tricks import (
    ACE,
    JACK,
    NINE,
    NO_TRUMPS,
    SIX,
    SUIT,
    TEN,
    TRUMP,
    TRUMP_ORDER,
    TRUMPS_ABOVE,
    UNDENUFE,
    strength,
)
from tricktalk.engine.weis import EVERY_SUIT

TENS = EVERY_SUIT << TEN
SECOND, THIRD, LAST = 1, 2, 3  # to play, by the cards on the table


def suit_cards(suit: int) -> int:
    """All the cards of a suit, and none for a contract without trumps."""
    return SUIT << 16 * suit if suit < NO_TRUMPS else 0


def suits_of(cards: int) -> int:
    """All the cards of every suit that is among these."""
    found = 0
    for suit in range(4):
        found |= suit_cards(suit) if cards & suit_cards(suit) else 0
    return found


def above(card: int, trump: int) -> int:
    """The stronger cards of its suit."""
    rank = card & 15
    if card >> 4 == trump:
        return TRUMPS_ABOVE[TRUMP_ORDER[rank]] << (card & 48)
    return ((1 << rank) - 1 if trump == UNDENUFE else SUIT & -2 << rank) << (card & 48)


def unbeaten(cards: int, rivals: int, trump: int) -> int:
    """Those of the cards that no rival of the same suit is above."""
    found = 0
    while cards:
        found |= (not above(lowest(cards), trump) & rivals) << lowest(cards)
        cards &= cards - 1
    return found


def bocks(s: Ints) -> int:
    """The cards in the hand that are the best left in their suits."""
    return unbeaten(s[HAND + s[SEAT]], outstanding(s), s[TRUMPS])


def top_tricks(hand: int, contract: int) -> int:
    """The cards that a fresh hand holds in a row from the top of each suit."""
    return count(unbeaten(hand, (SUIT & -1 << SIX) * EVERY_SUIT & ~hand, contract))


def guarded_seconds(s: Ints) -> int:
    """The hand's top card of each suit in which just one card is better, if it has another to give to that one."""
    hand, found = s[HAND + s[SEAT]], 0
    cards = unbeaten(hand, hand, s[TRUMPS])
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        second = count(above(card, s[TRUMPS]) & outstanding(s)) == 1
        found |= (second and count(hand & suit_cards(card >> 4)) > 1) << card
    return found


def dear(trump: int) -> int:
    """The cards of ten points or more."""
    top_trumps = (EVERY_SUIT << JACK | EVERY_SUIT << NINE) & suit_cards(trump)
    return TENS | EVERY_SUIT << (SIX if trump == UNDENUFE else ACE) | top_trumps


def winning(s: Ints, cards: int) -> int:
    """Those of the cards that beat the best one on the table."""
    found = 0
    while cards:
        found |= (strength(lowest(cards), s[LED], s[TRUMPS], s[STYLE]) > s[BEST]) << lowest(cards)
        cards &= cards - 1
    return found


def may_hold(s: Ints, seat: int) -> int:
    elsewhere = s[SHOWN + (seat ^ 1)] | s[SHOWN + (seat ^ 2)] | s[SHOWN + (seat ^ 3)]
    cards: int = outstanding(s) & ~s[MISSING + seat] & ~elsewhere
    return cards


def may_take(s: Ints, seat: int) -> bool:
    """Whether a seat still to play may beat the best card, other than by a cut that nobody has reason to expect."""
    cards = may_hold(s, seat)
    if cards & suit_cards(s[LED]):
        cards &= suit_cards(s[TRUMPS] if s[BEST] >= TRUMP else s[LED])
    return winning(s, cards) != 0


def will_take(s: Ints, seat: int) -> bool:
    """Whether a seat still to play has shown a better card, or is out of the suit and may cut."""
    cards = may_hold(s, seat)
    return winning(s, cards & s[SHOWN + seat] if cards & suit_cards(s[LED]) else cards) != 0


def is_safe(s: Ints) -> bool:
    """Whether the partner's card is as good as sure to keep the trick."""
    return bool(s[PLACE] == LAST or not may_take(s, (s[SEAT] + 1) & 3))
