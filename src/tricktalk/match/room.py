"""A room has its seats, a referee and a driver for the bots. It has no words, and no clock of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from msgspec.structs import replace

from tricktalk.bots import levels
from tricktalk.engine.errors import IllegalMove
from tricktalk.match.driver import Driver, Scheduler
from tricktalk.match.messages import Message, Move, NextRound, Ready, Refused, Request, Undo
from tricktalk.match.referee import Events, Referee
from tricktalk.match.roster import Person, Plan, Roster
from tricktalk.options import Level

Receiver = Callable[[Message], object]


class Room:
    """A bot moves when a listener is ready for it. A receiver must not send a request while it is being called."""

    def __init__(self, roster: Roster, scheduler: Scheduler) -> None:
        self.roster, self._scheduler = roster, scheduler
        self.referee: Referee | None = None  # There is none in a lobby.
        self._driver: Driver | None = None
        self._receivers: dict[str, Receiver] = {}  # of those who are here, by key
        self._rosters: dict[str, Roster] = {}  # the one that each was last sent
        self._through: set[str] = set()  # who has left the summary
        self._released: int | None = None  # the step at which a bot may move

    def enter(self, key: str, receiver: Receiver) -> None:
        """For someone who is in the roster."""
        with self._change():
            self._receivers[key] = receiver
            self.show_match(key)

    def handle(self, key: str, request: Request) -> bool:
        """Returns whether the room was waiting for it."""
        before = self._progress
        if (person := self.roster.person(key)) and key in self._receivers:
            with self._change():
                self._grant(person, request)
        return self._progress != before

    def close(self) -> None:
        self._receivers.clear()
        self.set_match(None)

    def set_match(self, referee: Referee | None) -> None:
        if self._driver:
            self._driver.stop()
        self.referee, self._driver, self._through, self._released = referee, None, set(), None
        if referee:
            self._driver = Driver(referee, self._scheduler, self._bot_is_due, self._bot_may_move, self._moved)

    def show_match(self, key: str) -> None:
        if self.referee and (person := self.roster.person(key)):
            self._send(key, self.referee.snapshot(person.seat))

    def _grant(self, person: Person, request: Request) -> None:
        referee, seat = self.referee, person.seat
        try:
            match request:
                case Move(step, move):
                    if self.roster.paused or not referee or seat is None or step != referee.step:
                        raise IllegalMove("room-paused" if self.roster.paused else "illegal-out-of-turn")
                    if refusal := referee.refusal(seat, move):
                        raise refusal
                    self._tell(referee.play(move))
                case Ready(step):
                    self._release_bot(step)
                    self._released = None  # The listener may open a menu while a search goes on, and will ask again.
                case NextRound(step) if referee and step == referee.step and referee.state.turn is None:
                    self._through.add(person.key)
                case Undo(past_forced) if referee and seat is not None:
                    referee.undo(seat, past_forced)
                    self._send(person.key, replace(referee.snapshot(seat), why="undone"))
        except IllegalMove as error:
            self._send(person.key, Refused.because(error))

    @property
    def _progress(self) -> object:
        return self.referee.step if self.referee else -1, len(self._through)

    # Bots

    def _bot_is_due(self) -> bool:
        turn = self.referee.state.turn if self.referee else None
        return turn is not None and not self.roster.paused and not self.roster.player_at(turn)

    def _bot_may_move(self) -> bool:
        return self.referee is not None and self.referee.step == self._released

    def _moved(self, events: Events) -> None:
        with self._change():
            self._tell(events)

    def _release_bot(self, step: int) -> None:
        if self.referee and self._driver and step == self.referee.step:
            self._released = step
            self._driver.drive()
            if step == self.referee.step and self._bot_is_due() and levels.searches(self.referee.level_on_turn):
                self._scheduler.await_result()

    # After a change

    @contextmanager
    def _change(self) -> Iterator[None]:
        yield
        self._go_on()
        for key in list(self._receivers):
            self._send_roster(key)

    def _go_on(self) -> None:
        """Whatever waited for the change goes ahead."""
        self._settle()
        if self.referee and not self.roster.awaited and not self.roster.paused:
            self._deal()
        if self._driver:
            self._driver.drive()

    def _deal(self) -> None:
        """The next round, if one is due."""
        assert self.referee
        self._tell(self.referee.deal())

    def _settle(self) -> None:
        self.roster = replace(self.roster, awaited=tuple(self._awaited()))

    def _awaited(self) -> list[int]:
        """The seats that the room waits for. The last result is for those who are away too."""
        state, seats = self.referee and self.referee.state, []
        if state and state.turn is None:
            players = filter(None, map(self.roster.player_at, range(state.players)))
            due = [
                one for one in players if one.key not in self._through and (state.winner is not None or not one.away)
            ]
            seats = [one.seat or 0 for one in due]
        return seats

    def _tell(self, events: Events) -> None:
        """Everyone hears of a deal or a move, with their own view."""
        if self.referee and events:
            self._through = set()
            for person in self.roster.people:
                self._send(person.key, self.referee.update(person.seat, events))

    def _send(self, key: str, message: Message) -> None:
        """A message is read in the light of the roster, so that goes first if it has changed."""
        self._settle()
        if key in self._receivers:
            self._send_roster(key)
            self._receivers[key](message)

    def _send_roster(self, key: str) -> None:
        if self._rosters.get(key) != (roster := self._roster_for(key)):
            self._rosters[key] = roster
            self._receivers[key](roster)

    def _roster_for(self, key: str) -> Roster:
        return self.roster


class SoloRoom(Room):
    """One person, and bots in the other seats."""

    def __init__(self, referee: Referee, scheduler: Scheduler, aids: bool = True) -> None:
        state, level = referee.state, cast(Level, referee.level)
        plan = Plan(state.game, state.players, state.rules, level, partner_level=referee.partner_level)
        super().__init__(Roster(plan, (Person("", "", 1, referee.solo_seat),), match=1, aids=aids), scheduler)
        self.set_match(referee)


class LocalLink:
    """From a visit to a room in the same process. Answers come before `send` returns."""

    linked = True

    def __init__(self, room: Room, receiver: Receiver) -> None:
        self.room, self.key = room, room.roster.host.key
        room.enter(self.key, receiver)

    def send(self, request: Request) -> None:
        self.room.handle(self.key, request)

    def leave(self, for_good: bool = False) -> None:
        self.room.close()
