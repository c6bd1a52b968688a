"""A table of friends: who comes, sits, chats, waits and leaves."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from tricktalk.match import messages as m
from tricktalk.match import seating as seats
from tricktalk.match.driver import Scheduler
from tricktalk.match.kept_room import BITS, KeptRoom
from tricktalk.match.messages import Farewell, Happened, Happening, Request
from tricktalk.match.room import Receiver
from tricktalk.match.roster import Person, Roster, plain_chat, plain_name
from tricktalk.match.seating import Seating
from tricktalk.storage.store import Store


def fresh_secret() -> str:
    return secrets.token_hex(BITS // 8)


class FriendsRoom(KeptRoom):
    def __init__(
        self,
        seating: Seating,
        store: Store,
        scheduler: Scheduler,
        keep: Callable[[Seating], object],
        hurried: Callable[[], bool] = bool,
    ) -> None:
        self._knocks: dict[str, tuple[str, bool, Receiver]] = {}  # by key: the name, and whether only to watch
        self._asks: dict[str, int] = {}  # for a seat
        super().__init__(seating, store, scheduler, keep, hurried)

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

    def _clear_match(self) -> None:
        self._asks.clear()
        super()._clear_match()

    @property
    def _round(self) -> int:
        """The number of the round under way, or 0."""
        return self.referee.state.round.number if self.referee and self.referee.state.turn is not None else 0

    def _roster_for(self, key: str) -> Roster:
        if key != self.roster.host.key:
            return self.roster
        knocks = (Person(who, plain_name(name), 0) for who, (name, _, _) in self._knocks.items())
        return replace(self.roster, knocks=tuple(knocks), asks=tuple(filter(None, map(self.roster.person, self._asks))))

    def _announce(self, what: Happening, key: str) -> None:
        if person := self.roster.person(key):
            self._broadcast(Happened(what, person))
