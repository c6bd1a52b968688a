"""A round as frozen values."""

from typing import NamedTuple

Scores = tuple[int, ...]
Moves = tuple[tuple[int, str], ...]


class Deal(NamedTuple):
    dealer: int
    hands: tuple[tuple[str, ...], ...]
    spare: tuple[str, ...]


class Trick(NamedTuple):
    cards: Moves
    winner: int
    points: int

    @property
    def winning_card(self) -> str:
        return dict(self.cards)[self.winner]


class Round(NamedTuple):
    """Everything about a round, hidden cards too. Hands are masks; points and scores go by side."""

    number: int
    deal: Deal
    trump: str | None
    turned: str | None
    before: Scores
    scores: Scores
    points: Scores
    hands: tuple[int, ...]
    spare: int
    discarded: tuple[int, ...]
    turn: int | None
    moves: Moves = ()
    trick: Moves = ()
    tricks: tuple[Trick, ...] = ()

    def with_card(self, hands: tuple[int, ...], turn: int, moves: Moves, trick: Moves) -> "Round":
        """Most moves change only these, and `_replace` is slow."""
        return Round._make((*self[:7], hands, self.spare, self.discarded, turn, moves, trick, self.tricks))

    def made(self, seat: int, move: str) -> bool:
        return (seat, move) in self.moves


def with_item(items: tuple[int, ...], place: int, item: int) -> tuple[int, ...]:
    return (*items[:place], item, *items[place + 1 :])
