"""A table of friends: a room with a lobby, where people come, sit, wait and leave. Its bots wait for nobody."""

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
from tricktalk.match.messages import Farewell, Happened, Happening, Request
from tricktalk.match.referee import Events, Referee
from tricktalk.match.room import Receiver, Room
from tricktalk.match.roster import Person, Roster, plain_chat, plain_name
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


def fresh_secret() -> str:
    return secrets.token_hex(BITS // 8)


class FriendsRoom(Room):
    """`keep` stores the seating, before anyone hears of a change. `hurried` says that the host wants no pauses."""

    def __init__(
        self,
        seating: Seating,
        store: Store,
        scheduler: Scheduler,
        keep: Callable[[Seating], object],
        hurried: Callable[[], bool] = bool,
    ) -> None:
        """Raises TricktalkError if the table's match cannot be read."""
        super().__init__(seating.roster, scheduler)
        self.seating, self._store, self._keep, self._hurried = replace(seating), store, keep, hurried
        self._kept: Seating | None = None
        self._knocks: dict[str, tuple[str, bool, Receiver]] = {}  # by key: the name, and whether only to watch
        self._asks: dict[str, int] = {}  # for a seat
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

    # Coming and going

    def arrive(self, key: str, receiver: Receiver, secret: str, name: str, watch: bool, known_as: str | None) -> None:
        """Without the secret a friend knocks, under the name by which they are remembered."""
        seating = self.seating
        self._knocks.pop(key, None)
        self._rosters.pop(key, None)
        with self._change():
            if key in seating.removed:
                receiver(Farewell("removed"))
            elif self.roster.person(key):
                self.roster = self.roster.with_person(key, away=False, stand_in=False, nudged=False)
                self._welcome("back", key, receiver)
            elif key in seating.admitted or secrets.compare_digest(ascii(secret), ascii(seating.secret)):
                self._let_in(key, name, watch, receiver)
            elif secret or known_as is None:
                receiver(Farewell("wrong-secret" if secret else "stranger"))
            else:
                self._knocks[key] = known_as, watch, receiver
                receiver(m.Knocking())
                self._send(self.roster.host.key, Happened("knocks", Person(key, plain_name(known_as), 0)))

    def lose(self, key: str) -> None:
        """That person's link has ended."""
        with self._change():
            self._knocks.pop(key, None)
            if (person := self.roster.person(key)) and not person.away:
                self._go(person, "lost" if person.seat is not None else "gone")

    def _let_in(self, key: str, name: str, watch: bool, receiver: Receiver) -> None:
        seat = None if watch or self.referee else next(iter(self.roster.free_seats), None)
        if seat is None and self.roster.room_for_watchers <= 0:
            receiver(Farewell("full"))
            return
        self.seating.admit(key)
        self.roster = seats.joined(self.roster, key, name, seat)
        self._welcome("watches" if seat is None else "sits", key, receiver)

    def _welcome(self, what: Happening, key: str, receiver: Receiver) -> None:
        self._receivers[key] = receiver
        self._announce(what, key)
        self.show_match(key)

    def _go(self, person: Person, what: Happening) -> None:
        self._asks.pop(person.key, None)
        self._receivers.pop(person.key, None)
        if what in ("lost", "left"):
            self.roster = self.roster.with_person(person.key, away=True)
        else:
            self.roster = seats.without(self.roster, person.key)
            if person.seat is not None and self._round:
                self.seating.note_given_up(person.key, person.seat, self._round)
        self._broadcast(Happened(what, person))

    def _reseat(self, roster: Roster) -> None:
        """If that makes the watchers too many, the latest of those who were watching before must go."""
        watchers = [person for person in self.roster.watchers if person != roster.host and person in roster.watchers]
        extra = watchers[::-1][: max(0, -roster.room_for_watchers)]
        self.roster = seats.without(roster, *(person.key for person in extra))
        for receiver in [self._receivers.pop(person.key) for person in extra]:
            receiver(Farewell("full"))
        for person in extra:
            self._broadcast(Happened("gone", person))

    # Requests

    def _grant(self, person: Person, request: Request) -> None:
        key, is_host = person.key, person == self.roster.host
        if person.stand_in and isinstance(request, m.Move | m.TakeSeatBack):
            self.roster = self.roster.with_person(key, stand_in=False, nudged=False)
            self._announce("takes-back", key)
        match request:
            case m.Move() | m.NextRound():
                super()._grant(person, request)
            case m.ChatText(text) if text := plain_chat(text):
                self._broadcast(m.Chat(key, m.ChatText(text)))
            case m.ChatPhrase():
                self._broadcast(m.Chat(key, request))
            case m.Rename(name):
                self.roster = seats.renamed(self.roster, key, name)
                self._broadcast(Happened("renamed", person))
            case m.Nudge() if person.seat is not None or is_host:
                self._nudge(person)
            case m.AskForSeat(seat) if person.seat is None:
                self._ask_for_seat(person, seat)
            case m.Leave(keep_seat) if not is_host:
                self._go(person, "left" if keep_seat and self.under_way and person.seat is not None else "gone")
            case _ if is_host:
                self._grant_host(key, request)

    def _grant_host(self, host: str, request: Request) -> None:
        match request:
            case m.Start() if not self.under_way:
                self._start()
            case m.Replan(plan) if not self.under_way:
                self._clear_match()
                self._reseat(seats.replanned(self.roster, replace(plan, arranged=False)))
            case m.AllowHints(on):
                self.roster = replace(self.roster, hints=on)
            case m.Reseat(key, seat) if not self.referee and self.roster.person(key):
                self._reseat(seats.moved(self.roster, key, seat))
                self._announce("moved", host)
            case m.Answer(key, yes):
                self._answer(key, yes)
            case m.StandIn(key) if (person := self.roster.person(key)) and (person.away or person.nudged):
                self.roster = self.roster.with_person(key, stand_in=True)
                self._announce("stand-in", key)
            case m.Remove(key) if (person := self.roster.person(key)) and key != host:
                if receiver := self._receivers.get(key):
                    receiver(Farewell("removed"))
                self.seating.bar(key, fresh_secret())
                self._go(person, "removed")
            case m.Pause(on) if on != self.roster.paused:
                self.roster = replace(self.roster, paused=on)
                self._announce("paused" if on else "goes-on", host)
            case m.DealNow() if self.referee and not self.roster.paused:
                self._tell(self.referee.deal())

    def _nudge(self, sender: Person) -> None:
        """Once a wait, so that it cannot be used to pester."""
        turn = self.referee.state.turn if self.referee else None
        for person in self.roster.people:
            if person.seat in (self.roster.awaited if turn is None else [turn]) and not person.away:
                if not person.nudged:
                    self.roster = self.roster.with_person(person.key, nudged=True)
                    self._send(person.key, Happened("nudges", sender))
                self._send(sender.key, Happened("nudged", person))

    def _may_take(self, key: str, seat: int) -> bool:
        """Nobody who has held cards changes seats within a round."""
        return seat in self.roster.free_seats and not self.seating.has_held_another(key, seat, self._round)

    def _ask_for_seat(self, person: Person, seat: int) -> None:
        if not self._may_take(person.key, seat):
            self._send(person.key, Happened("declined", person))
        elif not self.referee or person == self.roster.host:
            self._seat(person.key, seat)
        else:
            is_news, self._asks[person.key] = person.key not in self._asks, seat
            if is_news:
                self._send(self.roster.host.key, Happened("asks", replace(person, seat=seat)))
            self._send(person.key, Happened("asked", person))

    def _answer(self, key: str, yes: bool) -> None:
        if knock := self._knocks.pop(key, None):
            name, watch, receiver = knock
            if yes:
                self._let_in(key, name, watch, receiver)
            else:
                receiver(Farewell("not-now"))
        elif (seat := self._asks.pop(key, None)) is not None and (person := self.roster.person(key)):
            if yes and self._may_take(key, seat):
                self._seat(key, seat)
            else:
                self._send(key, Happened("declined", person))

    def _seat(self, key: str, seat: int) -> None:
        self.roster = seats.moved(self.roster, key, seat)
        self._announce("takes-over" if self.referee else "sits", key)
        self.show_match(key)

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
        self._asks.clear()
        self.seating = replace(self.seating, stored=None, held=(), shifts=())
        self.roster = replace(self.roster, match=0, plan=replace(self.roster.plan, arranged=False), paused=False)
        if unplayed:
            self._store.discard(unplayed)

    @property
    def _round(self) -> int:
        """The number of the round under way, or 0."""
        return self.referee.state.round.number if self.referee and self.referee.state.turn is not None else 0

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

    def _roster_for(self, key: str) -> Roster:
        if key != self.roster.host.key:
            return self.roster
        knocks = (Person(who, plain_name(name), 0) for who, (name, _, _) in self._knocks.items())
        return replace(self.roster, knocks=tuple(knocks), asks=tuple(filter(None, map(self.roster.person, self._asks))))

    def _announce(self, what: Happening, key: str) -> None:
        if person := self.roster.person(key):
            self._broadcast(Happened(what, person))

    def _broadcast(self, message: m.Message) -> None:
        for key in list(self._receivers):
            self._send(key, message)
