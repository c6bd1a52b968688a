"""The melds and the Stöck in a hand, as values that can be shown and told. The rules of melds are in weis.py."""

from collections.abc import Iterable
from typing import NamedTuple

from tricktalk.engine.cards import CODE, RANKS, SUITS
from tricktalk.engine.contracts import Contract
from tricktalk.engine.weis import RUN_POINTS, four_points, four_ranks, run_cards, run_length


class Meld(NamedTuple):
    cards: tuple[str, ...]  # a run from its lowest card up, or four of a rank
    points: int

    @property
    def is_run(self) -> bool:
        return self.cards[0][0] == self.cards[1][0]


def melds_in(hand: int) -> list[Meld]:
    """The melds in a mask of cards, the most points first."""
    runs, fours, melds = run_cards(hand), four_ranks(hand), []
    for top in CODE if runs else ():
        if length := run_length(runs, top):
            melds.append(Meld(tuple(CODE[card] for card in range(top - length + 1, top + 1)), RUN_POINTS[length]))
    for rank, name in enumerate(RANKS):
        if fours >> rank & 1:
            melds.append(Meld(tuple(suit + name for suit in SUITS), four_points(rank)))
    return sorted(melds, key=lambda meld: -meld.points)


def stoeck_cards(contract: Contract) -> tuple[str, ...]:
    """The king and queen of trumps. Obenabe and Undenufe have none."""
    return (f"{contract.suit}K", f"{contract.suit}Q") if contract.suit else ()


def holds_stoeck(hand: Iterable[str], contract: Contract) -> bool:
    pair = stoeck_cards(contract)
    return bool(pair) and set(pair) <= set(hand)
