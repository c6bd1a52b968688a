"""What a round is played in: a trump suit, no trump, Obenabe or Undenufe. Each has its own order and points."""

from typing import NamedTuple

from tricktalk.engine.cards import INDEX, NO_TRUMP, SUIT_INDEX
from tricktalk.engine.tricks import NO_TRUMPS, OBENABE, UNDENUFE, card_points, strength


class Contract(NamedTuple):
    name: str  # as `trump` in reports and in the bot protocol
    code: int  # as `trump` in tricks.py

    @property
    def suit(self) -> str | None:
        """The trump suit, if there is one."""
        return self.name if self.code < NO_TRUMPS else None

    @property
    def move(self) -> str:
        return f"trump:{self.name}"

    @property
    def upside_down(self) -> bool:
        """Whether the six is the strongest card."""
        return self.code == UNDENUFE

    def points(self, card: str) -> int:
        return card_points(INDEX[card], self.code)

    def strength(self, card: str, led: str, style: int) -> int:
        """A card's strength in a trick in which suit `led` was led. The strongest takes it."""
        return strength(INDEX[card], SUIT_INDEX[led], self.code, style)


_CODES = SUIT_INDEX | {NO_TRUMP: NO_TRUMPS, "obenabe": OBENABE, "undenufe": UNDENUFE}
CONTRACTS = {name: Contract(name, code) for name, code in _CODES.items()}
_BY_MOVE = {contract.move: contract for contract in CONTRACTS.values()}


def contract_of(trump: str | None) -> Contract:
    """The contract for that trump. Until one is chosen, cards rank as they do without one."""
    return CONTRACTS[trump or NO_TRUMP]


def contract_named_by(move: str) -> Contract | None:
    """The contract that a move names, if it names one."""
    return _BY_MOVE.get(move)
