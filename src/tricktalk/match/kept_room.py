"""The matches of a table of friends, one after another: their deals, their result, and taking one up again.

The store has a match's finished rounds, and the seating the round under way, sealed. Its bots wait for no listener.
"""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tricktalk.bots import levels
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.state import State
from tricktalk.engine.values import Value
from tricktalk.match import company, shuffle
from tricktalk.match import messages as m
from tricktalk.match import seating as seats
from tricktalk.match.driver import Scheduler
from tricktalk.match.messages import Dealing, Happened
from tricktalk.match.referee import Events, Referee
from tricktalk.match.room import Room
from tricktalk.match.seating import Sealed, Seating
from tricktalk.match.shuffle import Shuffle
from tricktalk.storage.store import Saved, Store, new_id

BITS = 128  # of an invite's secret, and of a seed
# Seconds. Every bot's card takes at least so long, or else the speed of one would show that it was forced.
BOT_PAUSE = 0.5
RESULT_PATIENCE = 3.0  # until the host hears who lacks the result


class Owed(Value, frozen=True):
    """A result that a guest's computer has yet to say that it holds."""

    person: str
    match: int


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
        self.shuffle: Shuffle | None = None
        self._dealing: Dealing | None = None  # of the round on the table, unless that lies open in the store
        self._kept: Seating | None = None
        self._pausing: tuple[Referee, int] | None = None  # the step whose pause has begun
        self._owed = store.shelf("owed", Owed)
        self._untold: list[Owed] = []  # those of which the host is yet to hear
        self._saved = self._stored_match()
        if self.roster.match:
            self._take_up()

    @property
    def under_way(self) -> bool:
        return bool(self.roster.match) and not (self.referee and self.referee.state.winner is not None)

    @property
    def finished(self) -> State | None:
        """The match after its last finished round."""
        return self._saved.open_state if self._saved else None

    def close(self) -> None:
        self._tell_lacking()
        self.shuffle = None
        super().close()

    # Beginning a match, and taking one up

    def arrange(self, position: State | None, seed: int | None) -> None:
        """The first match goes on from a position, or is dealt from a seed."""
        plan, seed = replace(self.roster.plan, arranged=True), secrets.randbits(BITS) if seed is None else seed
        self.roster = replace(self.roster, plan=plan)
        state = position or first_state(plan.game, plan.players, plan.rules, seed)
        self._saved = self._store.begin(state, seed, plan.level, counts=False, kind="host")
        self.seating.stored, self.seating.rounds = self._saved.id, state.round.number

    @property
    def _chosen_seed(self) -> int | None:
        is_chosen = self.roster.plan.arranged and not self.roster.handovers
        return self._saved.seed if self._saved and is_chosen else None

    def _stored_match(self) -> Saved | None:
        """One that is gone begins again under its id, so that a guest can bring its rounds back."""
        saved = self._store.find(self.seating.stored) if self.seating.stored else None
        if self.seating.rounds and not saved:
            if trouble := self._store.trouble():
                raise trouble
            self._store.notices.add("room-match-lost")
        return saved

    def _start(self) -> None:
        """The lobby, or the last match, stays until the cards are ready."""
        self.seating.start_at, self.seating.places = 0, {}
        if self._saved and not self.roster.match:
            self.roster = replace(self.roster, match=self._saved.id)
            self._take_up()
        elif not self.shuffle:
            self._begin_shuffle(new_id(), 1)

    def _take_up(self) -> None:
        saved, sealed = self._saved, self.seating.sealed
        if saved and (
            (self._chosen_seed is not None and not sealed)
            or saved.state.turn is not None
            or saved.state.winner is not None
        ):
            self._lay_out(saved.state)
        elif sealed and sealed.round != self._next_round:
            self.seating.sealed = None
        elif sealed and sealed.dealing:
            self.unseal(sealed.dealing)

    def unseal(self, dealing: Dealing) -> None:
        """Goes on with the round that was under way, if these are its shares."""
        sealed = self.seating.sealed
        if sealed and not (self.referee or self.shuffle) and shuffle.hashed(dealing) == sealed.hash:
            try:
                state = self._dealt(shuffle.seed_of(dict(self.seating.secrets)[sealed.round], dealing))
                for move in sealed.moves:
                    state, _ = state.play(move)
            except (KeyError, IllegalMove):  # The disk has spoiled it, so it will be dealt anew.
                return
            self._lay_out(state, dealing)

    def _lay_out(self, state: State, dealing: Dealing | None = None) -> None:
        seed = secrets.randbits(BITS) if self._chosen_seed is None else self._chosen_seed
        self.set_match(Referee(state, seed, self.roster.plan.level))
        self._dealing = dealing
        self._keep_step(state)
        for key in list(self._receivers):
            self.show_match(key)

    def recover(self, finished: State | None) -> None:
        """A guest has seen more than the host's disk holds. The match goes on after these rounds, with fresh deals."""
        with self._change():
            if self.referee or not self.roster.handovers:
                self._broadcast(Happened("recovered", self.roster.host))
            self.set_match(None)
            self.shuffle, self.seating.sealed = None, None
            self.seating.recoveries += 1
            self.seating.secrets = tuple(one for one in self.seating.secrets if one[0] < self._next_round)
            if finished:
                self._keep_state(finished, seed=str(secrets.randbits(BITS)))
            elif self._saved:
                self._store.discard(self._saved.id)
                self._saved, self.seating.rounds = None, 0
            if finished and finished.winner is not None:
                self._lay_out(finished)
            elif not self.roster.undealt or not self.roster.awaited:
                self._begin_shuffle(self.roster.match, self._next_round)

    def show_match(self, key: str) -> None:
        if self.referee and (person := self.roster.person(key)):
            if self._dealing:
                self._send(key, self._dealing)
            snapshot = self.referee.snapshot(person.seat)
            self._send(key, replace(snapshot, why="table", counts=True, stored=True, may_undo=False))

    def _clear_match(self) -> None:
        """Its finished rounds stay among the host's past matches."""
        company.close(self._store, self.roster.match)
        if saved := self._saved:
            keep_finished(self._store, saved, was_begun=bool(self.roster.match))
        self.set_match(None)
        self._saved = self._dealing = self.shuffle = None
        self.seating = replace(self.seating, stored=None, rounds=0, sealed=None, secrets=(), held=(), parts=())
        plan = replace(self.roster.plan, arranged=False)
        self.roster = replace(self.roster.with_everyone(nudged=False), match=0, plan=plan, paused=False, handovers=())

    # Dealing

    @property
    def _next_round(self) -> int:
        return self.finished.round.number + 1 if self.finished else 1

    def _dealt(self, seed: int) -> State:
        plan, past = self.roster.plan, self.finished
        return past.deal(next_deal(past, seed))[0] if past else first_state(plan.game, plan.players, plan.rules, seed)

    def _deal(self) -> None:
        if self.shuffle or not self.under_way or (self.referee and self.referee.state.turn is not None):
            return
        if self.referee and self._chosen_seed is not None:
            self._dealing = None
            super()._deal()
        else:
            self._begin_shuffle(self.roster.match, self._next_round)

    def _begin_shuffle(self, match: int, round: int) -> None:
        host, *guests = self.roster.members
        self.shuffle = Shuffle(match, round, host.key, (guest.key for guest in guests if not guest.away))
        self._broadcast(self.shuffle.pledge)
        self._wait_for_shuffle(self.shuffle)

    def _wait_for_shuffle(self, begun: Shuffle) -> None:
        def give_up(promises: m.Promises | None) -> None:
            if self.shuffle is begun and begun.promises is promises:
                with self._change():
                    self._advance_shuffle(begun)

        if begun.awaited & self._receivers.keys():
            self._scheduler.after(shuffle.PATIENCE, partial(give_up, begun.promises))
        else:
            self._advance_shuffle(begun)

    def _advance_shuffle(self, begun: Shuffle) -> None:
        if not begun.promises:
            self._broadcast(begun.close_promises())
            self._wait_for_shuffle(begun)
            return
        pledge, dealing = begun.pledge, begun.dealing()
        for person in self.roster.people:
            if person.key in begun.asked - dealing.shares.keys():
                self._send(self.roster.host.key, Happened("left-out", person))
        if pledge.match != self.roster.match:
            self._clear_match()
            self.roster, self.seating.stored = replace(self.roster, match=pledge.match), pledge.match
        if self.seating.sealed:
            self.seating.sealed, self.seating.recoveries = None, self.seating.recoveries + 1
            self._broadcast(Happened("anew", self.roster.host))
        self.shuffle = None
        self.seating.note_secret(pledge.round, begun.secret)
        seed = shuffle.seed_of(begun.secret, dealing)
        if self.referee:
            self.referee.seed, self._dealing = seed, dealing
            self._broadcast(dealing)
            super()._deal()
        else:
            self._lay_out(self._dealt(seed), dealing)

    # Storing

    def _keep_step(self, state: State) -> None:
        with self._store.together():
            if state.winner is None or not self.seating.parts:
                self.seating.parts = company.with_step(self.seating.parts, self.roster)
            self.seating.sealed = None
            if self._dealing and state.turn is not None:
                moves = tuple(move for _, move in state.round.moves)
                self.seating.sealed = Sealed(state.round.number, moves, shuffle.hashed(self._dealing))
            else:
                self._keep_state(state)
            if state.turn is None or not state.round.moves:
                company.note(self._store, self.roster.host.key, self.roster, self.seating.parts, state.winner)
            if state.winner is not None:
                self._owe_result()
            self._settle()

    def _keep_state(self, state: State, **facts: object) -> None:
        """From the seat that the host has played most. Once it is over it counts, if that was most of it."""
        host, plan = self.roster.host, self.roster.plan
        part = company.main_parts(self.seating.parts).get(host.key) if state.winner is not None else None
        seat, counts = part.seat if part else host.seat or 0, part is not None and not plan.arranged
        if self._saved:
            self._saved.keep(state, seat=seat, counts=counts or self._saved.counts, **facts)
        else:
            seed = secrets.randbits(BITS)
            self._saved = self._store.begin(state, seed, plan.level, counts, seat, kind="host", id=self.roster.match)
        self.seating.rounds = state.round.number

    # The result

    def has_result(self, key: str, match: int) -> None:
        if match == self.roster.match and not self.under_way:
            with self._change():
                self._through.add(key)

    def _owe_result(self) -> None:
        keys = {person.key for person in self.roster.members} | company.main_parts(self.seating.parts).keys()
        owed = [Owed(key, self.roster.match) for key in keys - {self.roster.host.key}]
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

    @property
    def _progress(self) -> object:
        return super()._progress, self.shuffle and (self.shuffle.awaited, self.shuffle.promises)

    def _go_on(self) -> None:
        here = {person.key for person in self.roster.people if person.seat is not None and not person.away}
        places = self.seating.places
        if not self.roster.match and (0 < self.seating.start_at <= len(here) or (places and places.keys() <= here)):
            self._start()
        self._settle()
        if self.shuffle and not self.shuffle.awaited & self._receivers.keys():
            self._advance_shuffle(self.shuffle)
        elif self.roster.undealt and not (self.roster.awaited or self.roster.paused):
            self._deal()
        super()._go_on()

    def _awaited(self) -> list[int]:
        """A deal that may be the first for a while waits for all, so that each has a share in it."""
        if self.referee or self.shuffle or not self.roster.match:
            return super()._awaited()
        return [one.seat for one in self.roster.people if one.seat is not None and one.away and not one.stand_in]

    def _settle(self) -> None:
        if self.referee and not self.under_way:
            self._through.add(self.roster.host.key)
        self.roster = replace(self.roster, undealt=bool(self.roster.match) and not self.referee)
        super()._settle()
        if self.referee and (sealed := self.seating.sealed):
            self.seating.sealed = replace(sealed, dealing=None if self.roster.members[1:] else self._dealing)
        self.seating.roster = seats.after_crash(self.roster)
        if self.seating != self._kept:
            with self._store.together():
                if self.under_way and not (self._kept and self._kept.roster == self.seating.roster):
                    company.note(self._store, self.roster.host.key, self.roster)
                self._kept = replace(self.seating)
                self._keep(self._kept)

    def _tell(self, events: Events) -> None:
        if self.referee and events:
            self.roster, self._through = self.roster.with_everyone(nudged=False), set()
            self._keep_step(self.referee.state)
        super()._tell(events)

    def _broadcast(self, message: m.Message) -> None:
        for key in list(self._receivers):
            self._send(key, message)


def keep_finished(store: Store, saved: Saved, was_begun: bool) -> None:
    """For a host's match that is not to go on here."""
    if not (was_begun and saved.open_state):
        store.discard(saved.id)
    elif saved.state.turn is not None:
        saved.keep(saved.open_state)
