"""What happens at the table. Events hold public facts only."""

from typing import NamedTuple

from tricktalk.engine.rounds import Round, Trick


class Dealt(NamedTuple):
    number: int


class Declared(NamedTuple):
    """A move that is not a card."""

    seat: int
    move: str


class Played(NamedTuple):
    seat: int
    card: str


class TrickTaken(NamedTuple):
    trick: Trick


class RoundEnded(NamedTuple):
    """A finished round is open to all."""

    round: Round


class MatchEnded(NamedTuple):
    winner: int


Event = Dealt | Declared | Played | TrickTaken | RoundEnded | MatchEnded
