"""Schieber deals that hold just the melds that a test names."""

import random

from tricktalk.engine.cards import SHORT_DECK, mask_of
from tricktalk.engine.melds import melds_in
from tricktalk.engine.rounds import Deal
from tricktalk.engine.state import State, setup

SUITS = [" ".join(card for card in SHORT_DECK if card[0] == suit) for suit in "HSDC"]
SINGLE = dict.fromkeys(["C", "D", "H", "S", "obenabe", "undenufe"], 1)
MELDS = ("S9 S10 SJ SQ SK C6", "HQ HK HA C7", "C8 D8 H8 S8", "CA")


def dealt(*hands, dealer=3, before=(0, 0), **rules):
    """Each hand has the cards named, and others that add no meld and no Stöck. Seat 0 leads, unless `dealer` says."""
    named, chance = [cards.split() for cards in hands], random.Random(0)
    rest = [card for card in SHORT_DECK if not any(card in cards for cards in named)]
    for _ in range(20_000):
        pile = iter(chance.sample(rest, len(rest)))
        full = tuple((*cards, *(next(pile) for _ in range(9 - len(cards)))) for cards in named)
        if all(_worth(hand) == _worth(cards) for hand, cards in zip(full, named, strict=True)):
            state = State.start(*setup("schieber", 4, rules), Deal(dealer, full, ()))
            return state._replace(round=state.round._replace(before=before, scores=before))
    raise AssertionError("these hands cannot be filled")


def _worth(hand):
    return melds_in(mask_of(hand)), [suit for suit in "CDHS" if {f"{suit}K", f"{suit}Q"} <= set(hand)]


def first_legal(state, cards):
    """The state after so many more cards, each the first that is legal."""
    for _ in range(cards):
        state, _ = state.play(state.legal()[0])
    return state
