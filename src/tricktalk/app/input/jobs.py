"""Work that is handed to the child process, so that keys and speech never wait for it."""

from collections import deque
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from tricktalk.app.effects import After, Wait, Work
from tricktalk.app.telling.announcer import Announcer
from tricktalk.app.telling.audience import Audience
from tricktalk.bots import levels

T = TypeVar("T")
WARM_UP, IDLE = 0, -1  # tickets
# Loading the compiled search takes less than this, so only a real compilation is worth a word.
PATIENCE = 2.0
READING = 3.0  # seconds for a long sentence on the table


class Asked(NamedTuple):
    name: Hashable
    done: Callable[[Any], object]
    is_rooms: bool  # It is a room's, which drops it itself.


class IdleJob(NamedTuple):
    job: Callable[[], object]
    done: Callable[[Any], object]


class Jobs:
    """It is also the `Scheduler` of the rooms in this process."""

    def __init__(self, audience: Audience, announcer: Announcer) -> None:
        self._audience, self._announcer = audience, announcer
        self._tickets = count(WARM_UP + 1)
        self._waiting: dict[int, Asked] = {}
        self._idle: deque[IdleJob] = deque()  # The first is under way.
        self._started = self._compiled = self._needed = self._awaited = False
        self._told: set[str] = set()
        self.lost = False

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def prepare(self) -> None:
        if not self._started:
            self._started = True
            self._announcer.request(Work(WARM_UP, levels.warm_up))

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        self._announcer.request(After(seconds, action))

    def search(self, name: Hashable, job: Callable[[], str], done: Callable[[str | None], object]) -> None:
        self.ask(name, job, done, is_rooms=True)

    def ask(
        self, name: Hashable, job: Callable[[], T], done: Callable[[T | None], object], is_rooms: bool = False
    ) -> None:
        """Unless a job of that name is under way. `job` must pickle. `done` gets None if there is no search."""
        self._needed = True
        if self.lost:
            done(None)
        elif all(asked.name != name for asked in self._waiting.values()):
            self.prepare()
            ticket = next(self._tickets)
            self._waiting[ticket] = Asked(name, done, is_rooms)
            self._announcer.request(Work(ticket, job))

    def when_idle(self, job: Callable[[], T], done: Callable[[T | None], object]) -> None:
        """For work that holds up nothing else. `done` gets None if there is no search, or the job fails."""
        if self.lost:
            done(None)
            return
        self.prepare()
        self._idle.append(IdleJob(job, done))
        if len(self._idle) == 1:
            self._announcer.request(Work(IDLE, job, is_idle=True))

    def await_result(self) -> None:
        """The player now waits for the child process, and is told why if that lasts."""
        if not (self._compiled or self._awaited):
            self._awaited = True
            self._announcer.request(Wait(PATIENCE))

    def drop(self, name: Hashable) -> None:
        self._waiting = {ticket: asked for ticket, asked in self._waiting.items() if asked.name != name}

    def drop_all(self) -> None:
        self._waiting = {ticket: asked for ticket, asked in self._waiting.items() if asked.is_rooms}

    def finish(self, ticket: int, result: object) -> None:
        self._compiled = True
        if ticket == IDLE:
            finished = self._idle.popleft()
            if self._idle:
                self._announcer.request(Work(IDLE, self._idle[0].job, is_idle=True))
            finished.done(result)
        elif asked := self._waiting.pop(ticket, None):
            asked.done(result)

    def lose(self) -> None:
        self.lost = True
        while self._waiting:
            self._waiting.pop(min(self._waiting)).done(None)
        while self._idle:
            self._idle.popleft().done(None)

    def tell_delay(self) -> None:
        if self._awaited and not (self._compiled or self.lost):
            self._tell_once("search-compiling")

    def tell_loss(self) -> None:
        """It is only worth a word once something needs the search."""
        if self.lost and self._needed and self._tell_once("search-lost"):
            self._announcer.linger(READING)

    def _tell_once(self, message: str) -> bool:
        if message in self._told:
            return False
        self._told.add(message)
        self._announcer.say(self._audience.words(message))
        return True
