"""What the seat on turn can say of its cards at a glance, as masks. These run both plain and compiled."""

from tricktalk.bots.policy.bits import count
from tricktalk.bots.policy.position import (
    BEST,
    HAND,
    LED,
    MISSING,
    PLACE,
    SEAT,
    SHOWN,
    STYLE,
    TEAMS,
    TRAITS,
    TRUMPS,
    WINNER,
    Ints,
    outstanding,
)
from tricktalk.engine.tricks import (
    ACE,
    CUTTING,
    JACK,
    NINE,
    NO_TRUMPS,
    SIX,
    SUIT,
    TEN,
    TRUMP,
    TRUMPS_ABOVE,
    UNDENUFE,
)
from tricktalk.engine.weis import EVERY_SUIT

TENS = EVERY_SUIT << TEN
SECOND, THIRD, LAST = 1, 2, 3  # to play, by the cards on the table
# The weakest and the strongest card of each three ranks, and the lowest and highest three ranks.
_FIRSTS, _THIRDS = (0o111 << SIX) * EVERY_SUIT, (0o444 << SIX) * EVERY_SUIT
_FROM_SIX = (SUIT & -1 << SIX) * EVERY_SUIT
_LOW, _HIGH = (0o007 << SIX) * EVERY_SUIT, (0o700 << SIX) * EVERY_SUIT


def suit_cards(suit: int) -> int:
    """All the cards of a suit, and none for a contract without trumps."""
    return SUIT << 16 * suit if suit < NO_TRUMPS else 0


def suits_of(cards: int) -> int:
    """All the cards of every suit that is among these."""
    return ((cards + SUIT * EVERY_SUIT) >> ACE + 1 & EVERY_SUIT) * SUIT


def by_strength(cards: int, contract: int) -> int:
    """For Undenufe, each suit of a mask in reverse."""
    if contract != UNDENUFE:
        return cards
    cards = cards & ~(_FIRSTS | _THIRDS) | (cards & _FIRSTS) << 2 | (cards & _THIRDS) >> 2
    return cards & ~(_LOW | _HIGH) | (cards & _LOW) << 6 | (cards & _HIGH) >> 6


def unbeaten(cards: int, rivals: int, trump: int) -> int:
    """Those of the cards that no rival of the same suit is above."""
    trumps = suit_cards(trump)
    jack, nine = trumps & EVERY_SUIT << JACK, trumps & EVERY_SUIT << NINE
    beaten = by_strength(rivals & ~(jack | nine), trump) >> 1 & _FROM_SIX
    for shift in (1, 2, 4):
        beaten |= beaten >> shift & _FROM_SIX
    beaten = by_strength(beaten, trump) & ~(jack | nine)
    return cards & ~(beaten | (trumps ^ jack) * (rivals & jack != 0) | (trumps ^ jack ^ nine) * (rivals & nine != 0))


def bocks(s: Ints) -> int:
    """The cards in the hand that are the best left in their suits."""
    return unbeaten(s[HAND + s[SEAT]], outstanding(s), s[TRUMPS])


def top_tricks(hand: int, contract: int) -> int:
    """The cards that a fresh hand holds in a row from the top of each suit."""
    return count(unbeaten(hand, _FROM_SIX & ~hand, contract))


def guarded_seconds(s: Ints) -> int:
    """The hand's top card of each suit in which just one card is better, if it has another to give to that one."""
    hand, out, trump = s[HAND + s[SEAT]], outstanding(s), s[TRUMPS]
    tops = unbeaten(hand, hand, trump)
    return unbeaten(tops & ~bocks(s), out & ~unbeaten(out, out, trump), trump) & suits_of(hand & ~tops)


def dear(trump: int) -> int:
    """The cards of ten points or more."""
    top_trumps = (EVERY_SUIT << JACK | EVERY_SUIT << NINE) & suit_cards(trump)
    return TENS | EVERY_SUIT << (SIX if trump == UNDENUFE else ACE) | top_trumps


def ranks_above(power: int, cutting: bool) -> int:
    """The stronger ranks in the suit of a card of this strength."""
    return TRUMPS_ABOVE[power - TRUMP] if power >= TRUMP and cutting else SUIT & -2 << (power & 15)


def beaters(s: Ints, led: int, best: int) -> tuple[int, int]:
    """The cards that would beat this strength by following suit, and those that would by cutting, by strength."""
    trump = s[TRUMPS]
    if best < TRUMP:
        return (SUIT & -2 << best) << 16 * led, 0 if trump >= NO_TRUMPS else SUIT << 16 * trump
    above = ranks_above(best, s[STYLE] & CUTTING != 0) << 16 * trump
    return (above, 0) if led == trump else (0, above)


def winning(s: Ints, cards: int) -> int:
    """Those of the cards that beat the best one on the table."""
    followers, cutters = beaters(s, s[LED], s[BEST])
    return cards & by_strength(followers | cutters, s[TRUMPS])


def partner_has_trick(s: Ints) -> int:
    return int(s[TRAITS] & TEAMS != 0 and s[PLACE] > 0 and s[WINNER] == s[SEAT] ^ 2)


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
