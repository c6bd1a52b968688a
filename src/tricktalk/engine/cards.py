"""Cards as codes ("HA"), as numbers (16 * suit + rank), and sets of cards as bit masks."""

from collections.abc import Iterable
from functools import cache

SUITS = ("C", "D", "H", "S")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
NO_TRUMP = "none"

INDEX = {suit + rank: 16 * s + r for s, suit in enumerate(SUITS) for r, rank in enumerate(RANKS)}
CODE = {index: code for code, index in INDEX.items()}
SUIT_INDEX = {suit: s for s, suit in enumerate((*SUITS, NO_TRUMP))}

FULL_DECK = tuple(INDEX)
SHORT_DECK = tuple(card for card in FULL_DECK if card[1:] in RANKS[4:])


def mask_of(cards: Iterable[str]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << INDEX[card]
    return mask


def cards_in(mask: int) -> tuple[str, ...]:
    """The cards of a mask, sorted as strings."""
    return (
        _suit_cards(mask & 0xFFFF, "C")
        + _suit_cards(mask >> 16 & 0xFFFF, "D")
        + _suit_cards(mask >> 32 & 0xFFFF, "H")
        + _suit_cards(mask >> 48, "S")
    )


@cache
def _suit_cards(ranks: int, suit: str) -> tuple[str, ...]:
    return tuple(sorted(suit + rank for r, rank in enumerate(RANKS) if ranks >> r & 1))
