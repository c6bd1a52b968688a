"""The finished rounds of a match. They are open to all, hands included."""

from collections.abc import Iterable
from typing import NamedTuple

from tricktalk.engine.events import Event, MatchEnded, RoundEnded
from tricktalk.engine.game import Game
from tricktalk.engine.rounds import Round
from tricktalk.engine.rules import Rules


class History(NamedTuple):
    game: Game
    players: int
    rules: Rules
    rounds: tuple[Round, ...] = ()
    winner: int | None = None

    @property
    def last(self) -> Round:
        return self.rounds[-1]

    @property
    def tied(self) -> bool:
        """Whether the last round would have ended the match, but for a shared lead."""
        rounds = self.rounds if self.game.overtime_lasts else self.rounds[-1:]
        return self.winner is None and any(self.game.end_due(each.scores, self.rules, each.number) for each in rounds)

    def after(self, events: Iterable[Event]) -> "History":
        history = self
        for event in events:
            if isinstance(event, RoundEnded):
                history = history._replace(rounds=(*history.rounds, event.round))
            elif isinstance(event, MatchEnded):
                history = history._replace(winner=event.winner)
        return history

    def up_to(self, number: int) -> "History":
        """The match as that round left it."""
        return self if number == self.last.number else self._replace(rounds=self.rounds[:number], winner=None)
