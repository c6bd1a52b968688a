"""Work that is handed to the child process, so that keys and speech never wait for it."""

from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

from tricktalk.app.effects import Work
from tricktalk.app.teller import Teller
from tricktalk.bots import levels

Result = TypeVar("Result")
WARM_UP = 0


class Jobs:
    def __init__(self, teller: Teller) -> None:
        self._teller = teller
        self._tickets = count(WARM_UP + 1)
        self._waiting: dict[int, Callable[[Any], object]] = {}
        self._started = False
        self.ready = False  # the search is compiled
        self.asked = self.lost = False

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def prepare(self) -> None:
        if not self._started:
            self._started = True
            self._teller.effects.append(Work(WARM_UP, levels.warm_up))

    def ask(self, job: Callable[[], Result], done: Callable[[Result | None], object]) -> int:
        """`job` must pickle. `done` gets None if there is no search: then at once."""
        ticket, self.asked = next(self._tickets), True
        if self.lost:
            done(None)
        else:
            self.prepare()
            self._waiting[ticket] = done
            self._teller.effects.append(Work(ticket, job))
        return ticket

    def drop(self, ticket: int) -> None:
        self._waiting.pop(ticket, None)

    def drop_all(self) -> None:
        self._waiting.clear()

    def finish(self, ticket: int, result: object) -> None:
        self.ready = True
        if done := self._waiting.pop(ticket, None):
            done(result)

    def lose(self) -> None:
        self.lost = True
        while self._waiting:
            self._waiting.pop(min(self._waiting))(None)
