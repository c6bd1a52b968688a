"""A table of friends: who comes, sits, chats, waits and leaves."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from tricktalk.match import messages as m
from tricktalk.match import seating as seats
from tricktalk.match.address import Address
from tricktalk.match.driver import Scheduler
from tricktalk.match.kept_room import BITS, KeptRoom
from tricktalk.match.messages import Farewell, Happened, Happening, Request
from tricktalk.match.names import plain_chat
from tricktalk.match.room import Receiver
from tricktalk.match.roster import Person, Roster
from tricktalk.match.seating import Seating
from tricktalk.storage.store import Store, new_id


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
        self._asks: dict[str, int] = {}  # for a seat
        self._would_sit: set[str] = set()  # who did not come just to watch
        super().__init__(seating, store, scheduler, keep, hurried)

    # Coming and going

    def enter(self, key: str, receiver: Receiver) -> None:
        super().enter(key, receiver)
        self._send(key, m.ChatHistory(self.seating.chat_for(key)))

    def knows(self, key: str) -> bool:
        """Whether that person needs no invite."""
        return bool(self.roster.person(key)) or key in self.seating.admitted

    def arrive(self, key: str, receiver: Receiver, name: str, watch: bool, address: Address | None) -> None:
        """For someone who may come in, unless they were removed."""
        self._rosters.pop(key, None)
        self._would_sit = self._would_sit - {key} if watch else self._would_sit | {key}
        with self._change():
            if any(person.key == key for person in self.seating.removed):
                receiver(Farewell("removed"))
            elif self.roster.person(key):
                self.roster = self.roster.with_person(key, away=False, stand_in=False, nudged=False, address=address)
                self._welcome("back", key, receiver)
            else:
                self._let_in(key, name, None if watch else self._seat_for(key), address, receiver)

    def lose(self, key: str) -> None:
        """That person's link has ended."""
        with self._change():
            if (person := self.roster.person(key)) and not person.away:
                self._go(person, "lost" if person.seat is not None else "gone")

    def _seat_for(self, key: str) -> int | None:
        """Their own place, or else one that is kept for nobody, or else any."""
        places = self.seating.places
        free = sorted(self.roster.free_seats, key=lambda seat: (seat != places.get(key), seat in places.values()))
        return free[0] if free and not self.roster.match else None

    def _let_in(self, key: str, name: str, seat: int | None, address: Address | None, receiver: Receiver) -> None:
        if seat is None and self.roster.room_for_watchers <= 0:
            receiver(Farewell("full"))
            return
        self.seating.admit(key)
        self.roster = seats.joined(self.roster, key, name, seat, address)
        self._welcome("watches" if seat is None else "sits", key, receiver)

    def _welcome(self, what: Happening, key: str, receiver: Receiver) -> None:
        self._receivers[key] = receiver
        self._announce(what, key)
        self._send(key, m.ChatHistory(self.seating.chat_for(key)))
        self.show_match(key)

    def _go(self, person: Person, what: Happening) -> None:
        self._asks.pop(person.key, None)
        self._would_sit.discard(person.key)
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
                self._chat(person, replace(request, text=text))
            case m.ChatPhrase():
                self._chat(person, request)
            case m.Promise() | m.Share() if self.shuffle:
                self.shuffle.take(key, request)
            case m.Relocate(address) if address.key == key:
                self.roster = self.roster.with_person(key, address=address.for_table())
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
            case m.Start() if not (self.under_way or self.shuffle):
                self._seat_those_waiting()
                self._start()
            case m.Replan(plan):
                if self.under_way:
                    self._announce("ended", host)
                self.seating.places = {}
                self._clear_match()
                self._reseat(seats.replanned(self.roster, replace(plan, arranged=False)))
                self._seat_those_waiting()
            case m.AllowAids(on):
                self.roster = replace(self.roster, aids=on)
            case m.MakePrivate(on):
                self.roster = replace(self.roster, private=on)
            case m.Admit(key):
                self.seating.admit(key)
            case m.Reseat(key, seat) if not self.roster.match and self.roster.person(key):
                self._reseat(seats.moved(self.roster, key, seat))
                self._would_sit -= {person.key for person in self.roster.watchers}
                self._announce("moved", host)
            case m.GiveSeat(key) | m.DenySeat(key) if (person := self.roster.person(key)) and person.seat is None:
                self._give_seat(person, request.seat if isinstance(request, m.GiveSeat) else None)
            case m.StandIn(key) if (person := self.roster.person(key)) and (person.away or person.nudged):
                self.roster = self.roster.with_person(key, stand_in=True)
                self._announce("stand-in", key)
            case m.Remove(key) if (person := self.roster.person(key)) and key != host:
                if receiver := self._receivers.get(key):
                    receiver(Farewell("removed"))
                self.seating.bar(person, fresh_secret())
                self._go(person, "removed")
            case m.Pause(on) if on != self.roster.paused:
                self.roster = replace(self.roster, paused=on)
                self._announce("paused" if on else "goes-on", host)
            case m.DealNow() if not self.roster.paused:
                self._deal()

    def _nudge(self, sender: Person) -> None:
        """Once a wait, so that it cannot be used to pester."""
        turn = self.referee.state.turn if self.referee else None
        for person in self.roster.people:
            if person.seat in (self.roster.awaited if turn is None else [turn]) and not person.away:
                if not person.nudged:
                    self.roster = self.roster.with_person(person.key, nudged=True)
                    self._send(person.key, Happened("nudges", sender))
                self._send(sender.key, Happened("nudged", person))

    def _chat(self, person: Person, said: m.ChatText | m.ChatPhrase) -> None:
        if not (said.id and any((line.who.key, line.said.id) == (person.key, said.id) for line in self.seating.chat)):
            line = m.Chat(person.named, replace(said, id=said.id or new_id()))
            self.seating.note_chat(line, self.roster.keys)
            self._broadcast(line)

    # Seats

    def _may_take(self, key: str, seat: int) -> bool:
        """Nobody who has held cards changes seats within a round."""
        holder, is_there = self.roster.at(seat), 0 <= seat < self.roster.plan.players
        return is_there and (not holder or holder.away) and not self.seating.has_held_another(key, seat, self._round)

    def _ask_for_seat(self, person: Person, seat: int) -> None:
        """The host's answer names the seat, so it can grant no other than it heard."""
        key = person.key
        if not self._may_take(key, seat):
            self._send(key, Happened("declined", person))
        elif person == self.roster.host or not (self.roster.match or self.roster.at(seat)):
            self._give_seat(person, seat)
        else:
            is_news, self._asks[key] = self._asks.get(key) != seat, seat
            if is_news:
                self._send(self.roster.host.key, Happened("asks", replace(person, seat=seat)))
            self._send(key, Happened("asked", replace(person, seat=seat)))

    def _give_seat(self, person: Person, seat: int | None) -> None:
        self._asks.pop(person.key, None)
        if seat is None or not self._may_take(person.key, seat):
            self._send(person.key, Happened("declined", person))
        elif holder := self.roster.at(seat):
            self._take_place(person, holder)
        else:
            self.roster = seats.moved(self.roster, person.key, seat)
            self._announce("takes-over" if self.roster.match else "sits", person.key)
            self.show_match(person.key)

    def _drop_hopeless_asks(self) -> None:
        for key, seat in list(self._asks.items()):
            if not self._may_take(key, seat) and (person := self.roster.person(key)):
                self._give_seat(person, None)

    def _seat_those_waiting(self) -> None:
        """Between two matches."""
        for person in self.roster.watchers:
            if person.key in self._would_sit and self.roster.free_seats:
                self.roster = seats.moved(self.roster, person.key, self.roster.free_seats[0])
                self._announce("sits", person.key)

    def _go_on(self) -> None:
        self._drop_hopeless_asks()
        super()._go_on()

    def _take_place(self, person: Person, holder: Person) -> None:
        """It is the same player at another computer, so what they have played goes with the seat."""
        key, seating = person.key, self.seating
        self.roster = seats.without(self.roster, holder.key).with_person(key, seat=holder.seat)
        if holder.name and person.name.startswith(holder.name):
            self.roster = seats.renamed(self.roster, key, holder.name)
        seating.parts = tuple(replace(one, key=key) if one.key == holder.key else one for one in seating.parts)
        if holder.seat is not None and self._round:
            seating.note_given_up(holder.key, holder.seat, self._round)
        self._broadcast(Happened("takes-place", replace(person, seat=holder.seat)))
        self.show_match(key)

    def _clear_match(self) -> None:
        self._asks.clear()
        super()._clear_match()

    @property
    def _round(self) -> int:
        """The number of the round under way, or 0."""
        if self.referee and self.referee.state.turn is not None:
            return self.referee.state.round.number
        return self.seating.sealed.round if self.seating.sealed else 0

    def _roster_for(self, key: str) -> Roster:
        roster = replace(self.roster, removed=self.seating.removed)
        if key != roster.host.key:
            return roster
        asks = (replace(one, seat=self._asks[one.key]) for one in self.roster.people if one.key in self._asks)
        return replace(roster, asks=tuple(asks))

    def _announce(self, what: Happening, key: str) -> None:
        if person := self.roster.person(key):
            self._broadcast(Happened(what, person))
