"""The host's end of the links: it opens the room, and checks what a guest sends before the room sees it."""

import secrets
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.events import RoundEnded
from tricktalk.engine.state import State
from tricktalk.engine.values import Tagged
from tricktalk.match import messages as m
from tricktalk.match.address import Address, is_key
from tricktalk.match.driver import Scheduler
from tricktalk.match.friends_room import FriendsRoom, fresh_secret
from tricktalk.match.messages import Cause, Farewell, Message, Request, Snapshot, Update
from tricktalk.match.names import plain_name
from tricktalk.match.roster import Person, Plan, Roster
from tricktalk.match.seating import Seating
from tricktalk.net import keys
from tricktalk.net.address_book import Hosted
from tricktalk.net.carrying import give_way
from tricktalk.net.channel import Channel
from tricktalk.net.invites import Invite
from tricktalk.net.ledger import MOST_SENT_ROUNDS, Arrivals, Ledger, signer, with_rounds
from tricktalk.net.lines import (
    MOST_A_SECOND,
    Finished,
    FromGuest,
    HasResult,
    Hello,
    LacksResult,
    Malformed,
    OtherVersion,
    Pace,
    Receipt,
    Seal,
    Seen,
    from_line,
    require,
    to_line,
)
from tricktalk.net.online import Online, address_at
from tricktalk.net.roll_call import Standing, Whereabouts, prevails
from tricktalk.net.visitor import Visitor
from tricktalk.storage.rows import Header

# Seconds
RELAY_WAIT = 6.0  # for the relay's name, which the invite should hold. Where UDP gets no answer, iroh takes 3 to 5.
SETTLING = 5.0  # in which a host who comes back may yet learn that the match has moved


class NewTable(NamedTuple):
    """What a host asks for."""

    plan: Plan
    name: str
    local: bool
    relay: str
    port: int | None = None
    seat: int | None = 0
    start_at: int = 0  # the first match starts when so many people sit; 0 leaves it to the host
    places: tuple[tuple[str, int], ...] = ()  # or when these people sit, for each of whom a seat is kept
    seed: int | None = None
    position: State | None = None


class Guest:
    """The other end of one link."""

    def __init__(self) -> None:
        self.arrivals, self.pace = Arrivals(), Pace(MOST_A_SECOND, 1)


class HostLink:
    """The host's own visit reaches the room through it too, without a network between."""

    host_address = None

    def __init__(
        self,
        table: NewTable | Hosted,
        online: Online,
        scheduler: Scheduler,
        visitor: Visitor,
        hurried: Callable[[], bool],
    ) -> None:
        self._asked, self._online, self._book = table, online, online.book
        self._scheduler, self._visitor, self._hurried = scheduler, visitor, hurried
        self.key, self.linked, self.door = online.key, False, self
        self._ledger = Ledger(self._book)
        self._guests: dict[Channel, Guest] = {}
        self._greeted: dict[str, Channel] = {}  # by key
        self._is_settled = isinstance(table, NewTable)
        self.needs_port = isinstance(table, NewTable) and bool(table.port)
        if isinstance(table, Hosted):
            self.way = table.address
        else:
            self.way = Address(self.key, table.port or 0, (), "" if table.local else table.relay, table.local)

    @property
    def invite(self) -> Invite:
        return Invite(self._hosted.address, self.room.seating.secret)

    def send(self, request: Request) -> None:
        self.room.handle(self.key, request)
        if isinstance(request, m.Remove):
            if not self._book.is_friend(request.key):
                self._book.forget(request.key)
            self._visitor.tell("invite-changed")
            self._visitor.opened(self.invite.word, is_new=True)

    def leave(self, for_good: bool = False) -> None:
        if self.linked:
            closed = for_good or (bool(self.room.roster.match) and not self.room.under_way)
            self._close(lambda _: "closed" if closed else "host-left")
            if closed:
                self._book.discard_table(self._hosted)
        self._online.stand_up(self)

    def hand_over(self, heir: str) -> None:
        """The host leaves, and that guest carries the match on."""
        if not (self.match and heir in self._greeted):  # Much may have happened since the host was asked.
            return
        address = address_at(self.room.roster, heir, self.way)
        self._close(lambda key: "carry-on" if key == heir else "moved")
        give_way(self._book, self._hosted, address)

    def _close(self, cause: Callable[[str], Cause]) -> None:
        self.room.close()
        for key, channel in list(self._greeted.items()):
            self._drop(channel, cause(key))
        for channel in list(self._guests):
            self._drop(channel, None)
        self.linked = False

    # Opening

    def listening(self, address: Address) -> None:
        if self.linked:
            self.send(m.Relocate(address))
        elif address.local and not address.ips:
            self.failed(TricktalkError("net-no-network"))
        elif address.local or address.relay or isinstance(self._asked, Hosted):
            self._open(address)
        else:
            self._visitor.after(RELAY_WAIT, partial(self._open, address))

    def _open(self, address: Address) -> None:
        if self.linked:
            return
        asked, now = self._asked, time.time()
        if isinstance(asked, Hosted):
            # The invite stays the same, unless it would lead nowhere.
            was = asked.address
            is_new = not was.port or (address.local and (address.port != was.port or not {*was.ips} <= {*address.ips}))
            self._hosted = replace(asked, used=now, address=address if is_new else was)
        else:
            host = Person(self.key, plain_name(asked.name), 1, asked.seat)
            seating = Seating(Roster(asked.plan, (host,)), fresh_secret(), asked.start_at, dict(asked.places))
            self._hosted, is_new = Hosted(now, now, address, seating), True
        try:
            if self._hosted.roster.host.key != self.key:
                raise TricktalkError("room-key-lost")
            roster = self._hosted.roster.with_person(self.key, address=address.for_table())
            seating = replace(self._hosted.seating, roster=roster)
            self.room = FriendsRoom(seating, self._book.store, self._scheduler, self._keep, self._hurried)
        except TricktalkError as error:
            self.failed(error)
            return
        self._book.take_table(self._hosted)
        if isinstance(asked, NewTable) and (asked.position or asked.seed is not None):
            self.room.arrange(asked.position, asked.seed)
        self.linked = True
        self._visitor.opened(self.invite.word, is_new)
        self.room.enter(self.key, self._visitor.receive)
        self._visitor.after(SETTLING, partial(setattr, self, "_is_settled", True))
        self._online.roll_call.begin()
        if not self._online.has_relay:
            self.relay_answers(False)

    def _keep(self, seating: Seating) -> None:
        self._hosted = replace(self._hosted, seating=seating)
        self._book.keep_table(self._hosted)

    def relay_answers(self, yes: bool) -> None:
        self._visitor.tell("net-relay-back" if yes else "net-no-relay")

    def failed(self, error: TricktalkError) -> None:
        self.leave()
        self._visitor.ended(error)

    # Another table may have the same match

    @property
    def match(self) -> int:
        return self.room.roster.match if self.linked and self.room.under_way else 0

    @property
    def standing(self) -> Standing:
        roster, finished = self.room.roster, self.room.finished
        attended = self._is_settled and any(not guest.away for guest in roster.members[1:])
        seat = roster.plan.players if roster.host.seat is None else roster.host.seat
        return Standing(finished.round.number if finished else 0, len(roster.handovers), seat, attended)

    @property
    def missed(self) -> list[Address]:
        roster = self.room.roster
        return [address_at(roster, person.key, self.way) for person in roster.members if person.away]

    def has_person(self, key: str) -> bool:
        return self.linked and self.room.knows(key) and all(one.key != key for one in self.room.seating.removed)

    def hear_of(self, other: Whereabouts) -> None:
        if other.standing and prevails(other.standing, self.standing):
            self._close(lambda _: "moved")
            self._visitor.go_to(give_way(self._book, self._hosted, other.address))

    def ended_elsewhere(self, result: Header) -> None:
        for channel in self._greeted.values():
            self._write(channel, *self._ledger.bring_back(result.id))
        self._close(lambda _: "closed")
        self._online.stand_up(self)
        self._visitor.tell_result(result)
        self._visitor.ended(TricktalkError("room-ended-elsewhere"), fault=False)

    # From the guests

    def connected(self, channel: Channel) -> None:
        if self.linked:
            self._guests[channel] = Guest()
        else:
            channel.close()

    def received(self, channel: Channel, line: bytes) -> None:
        if not (guest := self._guests.get(channel)):
            return
        try:
            if self._greeted.get(channel.key) is not channel:
                self._greet(channel, from_line(line, Hello))
            elif not (self._take(channel, from_line(line, FromGuest)) or guest.pace.allows("", self._now)):
                self.lost(channel, "too-fast")
        except (OtherVersion, Malformed) as error:
            self.lost(channel, "version" if isinstance(error, OtherVersion) else "malformed")

    @property
    def _now(self) -> float:
        return self._online.network.now()

    def lost(self, channel: Channel, fault: str) -> None:
        was_greeted = channel in self._guests and self._greeted.get(channel.key) is channel
        self._drop(channel, cast(Cause, fault))
        if was_greeted:
            self.room.lose(channel.key)
            self._online.roll_call.begin()

    def _greet(self, channel: Channel, hello: Hello) -> None:
        key, room = channel.key, self.room
        require(hello.address is None or hello.address.key == key)
        is_known = room.knows(key) or self._online.circle.shows_to(key) or self._ledger.was_at(key, hello.match)
        if not (hello.secret or is_known):
            self._drop(channel, None)  # A stranger, or someone from whom the host is hidden.
            return
        self._write(channel, *self._ledger.owed_to(key, room.roster.match if room.roster.person(key) else 0))
        if refusal := self._refusal(key, hello):
            self._drop(channel, refusal)
            return
        if older := self._greeted.get(key):  # It is dead, or belongs to another window.
            self._drop(older, "elsewhere")
        self._greeted[key] = channel
        for dealing in hello.dealings if room.roster.person(key) else ():
            room.unseal(dealing)
        address = hello.address.for_table() if hello.address else None
        room.arrive(key, partial(self._deliver, channel), hello.name, hello.watch, address)
        if room.roster.person(key):
            self._write(channel, *self._ledger.lacking_from(key, except_match=room.roster.match))

    def _refusal(self, key: str, hello: Hello) -> Cause | None:
        room = self.room
        if key == self.key:
            return "elsewhere"
        kept = self._book.table_of(hello.match) if hello.match != room.roster.match else None
        if kept and kept.roster and kept.roster.person(key):
            return "other-table" if isinstance(kept, Hosted) else "moved"
        if room.knows(key) or secrets.compare_digest(ascii(hello.secret), ascii(room.seating.secret)):
            return None
        if hello.as_friend and self._online.circle.shows_to(key):
            return "private" if room.roster.private and key not in self._online.circle.calling else None
        return "wrong-secret"

    def _take(self, channel: Channel, line: FromGuest) -> bool:
        """Returns whether the table was waiting for it."""
        key, arrivals = channel.key, self._guests[channel].arrivals
        match line:
            case HasResult(match):
                self.room.has_result(key, match)
                return self._ledger.settle(key, match)
            case LacksResult(match):
                self._write(channel, *self._ledger.result_for(key, match))
            case m.Promise(_, hash) if not is_key(hash):
                raise Malformed
            case m.Share() if not self._is_signed(key, line):
                raise Malformed
            case m.ChatText(_, id) | m.ChatPhrase(_, id) if not 0 <= id < 2**63:
                raise Malformed
            case Seal() | Finished() | Seen() if not self.room.roster.person(key):
                raise Malformed
            case Seal() | Finished():
                require(arrivals.count < 2 * MOST_SENT_ROUNDS)
                if whole := arrivals.take(line):
                    self._take_rounds(channel, *whole)
                return isinstance(line, Finished)
            case Seen():
                self._take_seen(key, line)
            case _:
                return self.room.handle(key, line)
        return False

    def _is_signed(self, key: str, share: m.Share) -> bool:
        """The other guests would blame the host for a share that is not."""
        shuffle = self.room.shuffle
        if not (shuffle and shuffle.promises and shuffle.is_due(key, share)):
            return True  # It is late, and the room ignores it.
        return is_key(share.share) and keys.has_signed(key, keys.promises_text(shuffle.promises), share.signature)

    def _take_rounds(self, channel: Channel, seal: Seal, state: State) -> None:
        """Those of this table's match, which our disk may lack, or a result that this guest owes us."""
        room, key = self.room, channel.key
        if seal.match != room.roster.match:
            if saved := self._ledger.take_result(key, seal, state):
                self._visitor.tell_result(saved.header)
            self._write(channel, HasResult(seal.match))
            return
        ours = room.finished.rounds if room.finished else ()
        host = (
            room.under_way and seal.rounds > len(ours) and signer(seal.match, state, seal.signature, room.roster.hosts)
        )
        if host == self.key or (host and state.rounds[: len(ours)] == ours):
            room.recover(state)
        else:
            room.show_match(key)

    def _take_seen(self, key: str, seen: Seen) -> None:
        room = self.room
        if room.referee and room.under_way and secrets.compare_digest(ascii(seen.proof), ascii(self._proof(seen))):
            round = room.referee.state.round
            if seen.is_beyond(round.number, round.moves):
                room.recover(room.finished)
                return
        room.show_match(key)

    def _proof(self, seen: Seen) -> str:
        """A recovery makes the earlier ones void, so that none can be used for a second new deal."""
        facts = self.room.roster.match, self.room.seating.recoveries, seen.round, seen.moves
        return keys.proof(self._book.private_key, *facts)

    # To the guests

    def _deliver(self, channel: Channel, message: Message) -> None:
        if isinstance(message, Farewell):
            self._drop(channel, message.cause)
            return
        if isinstance(message, Snapshot | Update) and self.room.referee:
            history = self.room.referee.state.history
            if isinstance(message, Snapshot):
                rounds, message = history.rounds, replace(message, history=history._replace(rounds=()))
            else:
                rounds = history.rounds[-1:] if message.view.turn is None else ()
                message = replace(message, events=tuple(e for e in message.events if not isinstance(e, RoundEnded)))
            if rounds:
                roster, seating = self.room.roster, self.room.seating
                signature = self._ledger.sign(roster.match, State.after(history))
                seal = Seal(roster.match, roster.plan, len(history.rounds), signature, seating.parts)
                self._write(channel, *with_rounds(seal, rounds, dict(seating.secrets)))
            self._write(channel, Receipt(self._proof(Seen.of(message.view, ""))))
        self._write(channel, message)

    def _write(self, channel: Channel, *lines: Tagged) -> None:
        for line in lines:
            channel.send(to_line(line))

    def _drop(self, channel: Channel, cause: Cause | None) -> None:
        if self._guests.pop(channel, None):
            if cause:
                self._write(channel, Farewell(cause))
            channel.close()
        if self._greeted.get(channel.key) is channel:
            del self._greeted[channel.key]
