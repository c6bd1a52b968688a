"""What the coach says for a move, as a code and the details that its sentence names."""

from typing import NamedTuple


class Reason(NamedTuple):
    code: str
    card: str = ""  # mostly the one for whose sake the move is made
    number: int = 0
    other: str = ""  # a move with which this one is compared
    odds: tuple[int, int, int] | None = None  # for what the search saw: how often, how often after `other`, out of
    top: str = ""  # a card that is still out
    ground: str = ""  # why the player does not go for the trick
