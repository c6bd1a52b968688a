"""The matches of a table of friends, one after another: their start, their result, and taking one up again.

All of it is kept on the disk. Its bots wait for no listener.
"""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tricktalk.bots import levels
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.history import History
from tricktalk.engine.state import State
from tricktalk.engine.values import Value
from tricktalk.match import messages as m
from tricktalk.match import seating as seats
from tricktalk.match.driver import Scheduler
from tricktalk.match.messages import Happened
from tricktalk.match.referee import Events, Referee
from tricktalk.match.room import Room
from tricktalk.match.seating import Seating
from tricktalk.storage.store import Saved, Store

BITS = 128  # of a secret, and of a seed
# Seconds. Every bot's card takes at least so long, or else the speed of one would show that it was forced.
BOT_PAUSE = 0.5
RESULT_PATIENCE = 3.0  # until the host hears who lacks the result


class Owed(Value, frozen=True):
    """A result that a guest's computer has yet to say that it holds."""

    person: str
    match: int
    seat: int
    counts: bool


class KeptRoom(Room):
    """`keep` stores the seating, before anyone hears of a change. `hurried` says that the host wants no pauses."""

    def __init__(
        self,
        seating: Seating,
        store: Store,
        scheduler: Scheduler,
        keep: Callable[[Seating], object],
        hurried: Callable[[], bool],
    ) -> None:
        """Raises TricktalkError if the table's match cannot be read."""
        super().__init__(seating.roster, scheduler)
        self.seating, self._store, self._keep, self._hurried = replace(seating), store, keep, hurried
        self._kept: Seating | None = None
        self._pausing: tuple[Referee, int] | None = None  # the step whose pause has begun
        self._owed = store.shelf("owed", Owed)
        self._untold: list[Owed] = []  # those of which the host is yet to hear
        if self.roster.match:
            self._take_up(self._stored_match())

    @property
    def under_way(self) -> bool:
        return self.referee is not None and self.referee.state.winner is None

    def close(self) -> None:
        self._tell_lacking()
        super().close()

    # The match

    def arrange(self, position: State | None, seed: int | None) -> None:
        """The first match goes on from a position, or is dealt from a seed."""
        self.roster = replace(self.roster, plan=replace(self.roster.plan, arranged=True))
        self.seating.stored = self._begin(position, seed).id

    def _begin(self, state: State | None = None, seed: int | None = None) -> Saved:
        plan, seed = self.roster.plan, secrets.randbits(BITS) if seed is None else seed
        state = state or first_state(plan.game, plan.players, plan.rules, seed)
        return self._store.begin(state, seed, plan.level, counts=False, kind="host", id=self.seating.stored)

    def _stored_match(self) -> Saved:
        """One that is gone begins again under its id, so that a guest can bring its rounds back."""
        if saved := self._store.find(self.seating.stored or 0):
            return saved
        if trouble := self._store.trouble():
            raise trouble
        self._store.notices.add("room-match-lost")
        return self._begin()

    def _start(self) -> None:
        if self.referee:
            self._clear_match()
        saved = (self.seating.stored and self._store.find(self.seating.stored)) or self._begin()
        self.seating.stored, self.seating.start_at = saved.id, 0
        self.roster = replace(self.roster, match=saved.id)
        self._take_up(saved)

    def _take_up(self, saved: Saved) -> None:
        """Later deals never come from the stored seed: a disk that lost rounds would deal them a second time."""
        plan = self.roster.plan
        referee = Referee(saved.state, saved.seed if plan.arranged else secrets.randbits(BITS), plan.level, saved=saved)
        self.set_match(referee)
        self.seating.note_shift(self.roster, referee.step)
        if self.under_way:
            saved.keep(saved.state, seat=self.roster.host.seat or 0)
        else:
            self._conclude(referee, saved)
        for key in list(self._receivers):
            self.show_match(key)

    def recover(self, history: History) -> None:
        """The host's disk had lost moves. The match goes on after these finished rounds, with fresh deals."""
        assert self.referee and self.referee.saved
        plan, saved, seed = self.roster.plan, self.referee.saved, secrets.randbits(BITS)
        state = State.after(history) if history.rounds else first_state(plan.game, plan.players, plan.rules, seed)
        if state.turn is None and state.winner is None:
            state, _ = state.deal(next_deal(state, seed))
        with self._change():
            saved.keep(state, seed=str(seed))
            self.seating.recoveries += 1
            self._broadcast(Happened("recovered", self.roster.host))
            self._take_up(saved)

    def show_match(self, key: str) -> None:
        if self.referee and (person := self.roster.person(key)):
            self._send(key, replace(self.referee.snapshot(person.seat), why="table", counts=True, may_undo=False))

    def _clear_match(self) -> None:
        """A match that was played stays among the host's past ones."""
        unplayed = None if self.referee else self.seating.stored
        self.set_match(None)
        self.seating = replace(self.seating, stored=None, held=(), shifts=())
        self.roster = replace(self.roster, match=0, plan=replace(self.roster.plan, arranged=False), paused=False)
        if unplayed:
            self._store.discard(unplayed)

    # The result

    def credit(self, key: str) -> Owed:
        """From which seat that person stores the match. Once it is over, it counts if they played most of it."""
        person, referee = self.roster.person(key), self.referee
        most = self.seating.seat_played_most(key, referee.step) if referee and not self.under_way else None
        seat = (person and person.seat) or 0 if most is None else most
        return Owed(key, self.roster.match, seat, most is not None and not self.roster.plan.arranged)

    def has_result(self, key: str, match: int) -> None:
        if match == self.roster.match and not self.under_way:
            with self._change():
                self._through.add(key)

    def _conclude(self, referee: Referee, saved: Saved) -> None:
        host, *guests = self.roster.people
        own = self.credit(host.key)
        saved.keep(referee.state, seat=own.seat, counts=own.counts or saved.counts)
        played = {key for _, keys in self.seating.shifts for key in keys if key and self.credit(key).counts}
        owed = [self.credit(key) for key in {one.key for one in guests if one.seat is not None} | played - {host.key}]
        self._owed.put(*owed)
        self._untold += owed
        self._scheduler.after(RESULT_PATIENCE, self._tell_lacking)

    def _tell_lacking(self) -> None:
        untold, self._untold = self._untold, []
        for person in self.roster.people:
            if any(one.person == person.key and self._owed.find(one.person, one.match) for one in untold):
                self._send(self.roster.host.key, Happened("lacks-result", person))

    # After a change

    def _bot_may_move(self) -> bool:
        """The first time that a bot asks, its pause begins."""
        if (referee := self.referee) and self._pausing != (referee, referee.step):
            self._pausing = referee, referee.step
            pause = 0 if self._hurried() and not levels.searches(referee.level) else BOT_PAUSE
            self._scheduler.after(pause, partial(self._end_pause, self._pausing))
        return super()._bot_may_move()

    def _end_pause(self, pausing: tuple[Referee, int]) -> None:
        if pausing[0] is self.referee:
            self._release_bot(pausing[1])

    def _go_on(self) -> None:
        seated = sum(person.seat is not None and not person.away for person in self.roster.people)
        if not self.referee and 0 < self.seating.start_at <= seated:
            self._start()
        super()._go_on()

    def _settle(self) -> None:
        if self.referee and self.under_way:
            self.seating.note_shift(self.roster, self.referee.step)
        elif self.referee:
            self._through.add(self.roster.host.key)
        super()._settle()
        self.seating.roster = seats.after_crash(self.roster)
        if self.seating != self._kept:
            self._kept = replace(self.seating)
            self._keep(self._kept)

    def _tell(self, events: Events) -> None:
        if self.referee and self.referee.saved and events:
            self.roster = self.roster.with_everyone(nudged=False)
            if not self.under_way:
                self._conclude(self.referee, self.referee.saved)
        super()._tell(events)

    def _broadcast(self, message: m.Message) -> None:
        for key in list(self._receivers):
            self._send(key, message)
