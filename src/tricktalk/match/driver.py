"""The one driver for the bots of every room."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Protocol

from tricktalk.bots import levels
from tricktalk.engine.deals import draw
from tricktalk.engine.views import View
from tricktalk.match.referee import Events, Referee


class Clock(Protocol):
    def after(self, seconds: float, action: Callable[[], object]) -> None: ...


class Scheduler(Clock, Protocol):
    """A room's time and its long work, which whoever runs the room provides."""

    def search(self, name: Hashable, job: Callable[[], str], done: Callable[[str | None], object]) -> None:
        """Unless one of that name is under way. `done` gets None if there is no search."""

    def drop(self, name: Hashable) -> None: ...

    def await_result(self) -> None:
        """The players now wait for a search."""


class Driver:
    """Moves the bot on turn whenever `is_due` and `may_move` say so. It searches already while it must wait."""

    def __init__(
        self,
        referee: Referee,
        scheduler: Scheduler,
        is_due: Callable[[], bool],
        may_move: Callable[[], bool],
        moved: Callable[[Events], object],
    ) -> None:
        self._referee, self._scheduler = referee, scheduler
        self._is_due, self._may_move, self._moved = is_due, may_move, moved
        self._found: tuple[int, str | None] = (-1, None)  # the step that was last searched, and its move
        self._busy = False

    def drive(self) -> None:
        if self._busy:  # A move, or a search that ends at once, leads back here.
            return
        self._busy = True
        while self._is_due():
            if self.must_search:
                done = partial(self._searched, self._referee.step)
                self._scheduler.search(self, partial(levels.choose, *self._question()), done)
            if not self._may_move() or self.must_search:
                break
            self._moved(self._referee.play(self._choice()))
        self._busy = False

    def stop(self) -> None:
        self._is_due = lambda: False
        self._scheduler.drop(self)

    @property
    def must_search(self) -> bool:
        referee = self._referee
        is_open = len(referee.state.legal()) > 1 and self._found[0] != referee.step
        return is_open and levels.searches(referee.level_on_turn)

    def _searched(self, step: int, move: str | None) -> None:
        self._found = step, move
        self.drive()

    def _choice(self) -> str:
        step, move = self._found
        if step == self._referee.step:
            return move or levels.choose_without_search(*self._question())
        return self._referee.scripted_move() or levels.choose(*self._question())

    def _question(self) -> tuple[View, str, int]:
        """The seed is not the match's own, from which a bot could work out the deal."""
        referee = self._referee
        return referee.bot_view(referee.state.turn or 0), referee.level_on_turn, draw(referee.seed, "bots")
