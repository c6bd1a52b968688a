"""The host's end of the links: it opens the room, and checks what a guest sends before the room sees it."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.events import RoundEnded
from tricktalk.engine.state import State
from tricktalk.engine.values import Tagged
from tricktalk.match.driver import Scheduler
from tricktalk.match.friends_room import FriendsRoom, fresh_secret
from tricktalk.match.messages import Cause, Farewell, Message, Remove, Request, Snapshot, Update
from tricktalk.match.roster import Person, Plan, Roster, plain_name
from tricktalk.match.seating import Seating
from tricktalk.net import keys
from tricktalk.net.address_book import AddressBook, Hosted
from tricktalk.net.channel import Channel
from tricktalk.net.invites import Address, Invite
from tricktalk.net.ledger import MOST_SENT_ROUNDS, Arrivals, Ledger, with_rounds
from tricktalk.net.lines import (
    Finished,
    FromGuest,
    HasResult,
    Hello,
    LacksResult,
    Malformed,
    OtherVersion,
    Receipt,
    Seal,
    Seen,
    from_line,
    require,
    to_line,
)
from tricktalk.net.network import Network
from tricktalk.net.visitor import Visitor

MOST_A_SECOND = 20  # lines that the table did not ask for


class NewTable(NamedTuple):
    """What a host asks for."""

    plan: Plan
    name: str
    local: bool
    relay: str
    port: int | None = None
    seated: bool = True
    start_at: int = 0  # the first match starts when so many people sit; 0 leaves it to the host
    seed: int | None = None
    position: State | None = None


class Guest:
    """The other end of one link."""

    def __init__(self) -> None:
        self.arrivals = Arrivals()
        self.unasked: deque[float] = deque(maxlen=MOST_A_SECOND + 1)  # when such lines came


class HostLink:
    """The host's own visit reaches the room through it too, without a network between."""

    def __init__(
        self,
        table: NewTable | Hosted,
        book: AddressBook,
        network: Network,
        scheduler: Scheduler,
        visitor: Visitor,
        hurried: Callable[[], bool],
    ) -> None:
        self._asked, self._book, self._network = table, book, network
        self._scheduler, self._visitor, self._hurried = scheduler, visitor, hurried
        self.key, self.linked = keys.public_key(book.private_key), False
        self._ledger = Ledger(book)
        self._guests: dict[Channel, Guest] = {}
        self._greeted: dict[str, Channel] = {}  # by key
        if isinstance(table, Hosted):
            network.listen(self, book.private_key, table.address, any_port=True)
        else:
            wanted = Address(self.key, table.port or book.port, (), table.relay, table.local)
            network.listen(self, book.private_key, wanted, any_port=not table.port)

    @property
    def invite(self) -> Invite:
        return Invite(self._hosted.address, self.room.seating.secret)

    def send(self, request: Request) -> None:
        self.room.handle(self.key, request)
        if isinstance(request, Remove):
            self._book.forget(request.key)
            self._visitor.tell("invite-changed")
            self._visitor.opened(self.invite.word, is_new=True)

    def leave(self, for_good: bool = False) -> None:
        if self.linked:
            closed = for_good or (self.room.referee is not None and not self.room.under_way)
            self.room.close()
            for channel in list(self._greeted.values()):
                self._deliver(channel, Farewell("closed" if closed else "host-left"))
            if closed:
                self._book.discard_table(self._hosted)
        self.linked = False
        self._guests.clear()
        self._book.unlock()
        self._network.hang_up()

    # Opening

    def listening(self, address: Address) -> None:
        asked, now = self._asked, time.time()
        if isinstance(asked, Hosted):
            # The invite stays the same, unless it would lead nowhere.
            was = asked.address
            is_new = address.local and (address.port != was.port or not set(was.ips) <= set(address.ips))
            self._hosted = replace(asked, used=now, address=address if is_new else was)
        else:
            host = Person(self.key, plain_name(asked.name), 1, 0 if asked.seated else None)
            seating = Seating(Roster(asked.plan, (host,)), fresh_secret(), asked.start_at)
            self._hosted, is_new = Hosted(now, now, address, seating), True
            if not asked.port:
                self._book.keep_port(address.port)
        try:
            if self._hosted.seating.roster.host.key != self.key:
                raise TricktalkError("room-key-lost")
            self.room = FriendsRoom(self._hosted.seating, self._book.store, self._scheduler, self._keep, self._hurried)
        except TricktalkError as error:
            self.failed(error)
            return
        if isinstance(asked, NewTable) and (asked.position or asked.seed is not None):
            self.room.arrange(asked.position, asked.seed)
        self.linked = True
        self._visitor.opened(self.invite.word, is_new)
        self.room.enter(self.key, self._visitor.receive)

    def _keep(self, seating: Seating) -> None:
        self._hosted = replace(self._hosted, seating=seating)
        self._book.keep_hosted(self._hosted)

    def no_relay(self) -> None:
        self._visitor.tell("net-no-relay")

    def failed(self, error: TricktalkError) -> None:
        self.leave()
        self._visitor.ended(error)

    # From the guests

    def connected(self, channel: Channel) -> None:
        self._guests[channel] = Guest()

    def received(self, channel: Channel, line: bytes) -> None:
        if not (guest := self._guests.get(channel)):
            return
        try:
            if self._greeted.get(channel.key) is not channel:
                self._greet(channel, from_line(line, Hello))
            elif not self._take(channel, from_line(line, FromGuest)):
                guest.unasked.append(self._network.now())
                if len(guest.unasked) > MOST_A_SECOND and guest.unasked[-1] - guest.unasked[0] < 1:
                    self.lost(channel, "too-fast")
        except (OtherVersion, Malformed) as error:
            self.lost(channel, "version" if isinstance(error, OtherVersion) else "malformed")

    def lost(self, channel: Channel, fault: str) -> None:
        was_greeted = channel in self._guests and self._greeted.get(channel.key) is channel
        self._drop(channel, cast(Cause, fault))
        if was_greeted:
            self.room.lose(channel.key)

    def _greet(self, channel: Channel, hello: Hello) -> None:
        key, friend = channel.key, self._book.friend(channel.key)
        if key == self.key:
            self._drop(channel, "elsewhere")
            return
        if older := self._greeted.get(key):  # It is dead, or belongs to another window.
            self._drop(older, "elsewhere")
        self._greeted[key] = channel
        self._write(channel, *self._ledger.owed_to(key, self.room.roster.match if self.room.roster.person(key) else 0))
        receiver = partial(self._deliver, channel)
        self.room.arrive(key, receiver, hello.secret, hello.name, hello.watch, friend.name if friend else None)
        if self.room.roster.person(key):
            self._write(channel, *self._ledger.lacking_from(key, except_match=self.room.roster.match))

    def _take(self, channel: Channel, line: FromGuest) -> bool:
        """Returns whether the table was waiting for it."""
        key, arrivals = channel.key, self._guests[channel].arrivals
        match line:
            case HasResult(match):
                self.room.has_result(key, match)
                return self._ledger.settle(key, match)
            case LacksResult(match):
                self._write(channel, *self._ledger.bring_back(key, match, only_if_over=True))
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

    def _take_rounds(self, channel: Channel, seal: Seal, state: State) -> None:
        """Those of this table's match, which our disk may have lost, or a result that this guest owes us."""
        room, key = self.room, channel.key
        if seal.match != room.roster.match or not room.referee:
            if saved := self._ledger.take_result(key, seal, state):
                self._visitor.tell_result(saved.header)
            self._write(channel, HasResult(seal.match))
            return
        is_more = room.under_way and seal.rounds > len(room.referee.state.history.rounds)
        if is_more and keys.has_signed(self.key, seal.match, state, seal.signature):
            room.recover(state.history)
        else:
            room.show_match(key)

    def _take_seen(self, key: str, seen: Seen) -> None:
        room = self.room
        if room.referee and room.under_way and secrets.compare_digest(ascii(seen.proof), ascii(self._proof(seen))):
            round = room.referee.state.round
            if seen.is_beyond(round.number, round.moves):
                room.recover(room.referee.state.history)
                return
        room.show_match(key)

    def _proof(self, seen: Seen) -> str:
        """A recovery makes the earlier ones void, so that none can be used for a second new deal."""
        facts = self.room.roster.match, self.room.seating.recoveries, seen.round, seen.moves
        return keys.proof(self._book.private_key, *facts)

    # To the guests

    def _deliver(self, channel: Channel, message: Message) -> None:
        if isinstance(message, Farewell):
            is_wrong = message.cause == "wrong-secret"
            keeps_seat = is_wrong and any(one.seating.roster.person(channel.key) for one in self._book.hosted)
            self._drop(channel, "other-table" if keeps_seat else message.cause)
            return
        if isinstance(message, Snapshot | Update) and self.room.referee:
            history = self.room.referee.state.history
            if isinstance(message, Snapshot):
                rounds, message = history.rounds, replace(message, history=history._replace(rounds=()))
            else:
                rounds = history.rounds[-1:] if message.view.turn is None else ()
                message = replace(message, events=tuple(e for e in message.events if not isinstance(e, RoundEnded)))
            if rounds:
                seal = self._ledger.seal(self.room.roster.plan, State.after(history), self.room.credit(channel.key))
                self._write(channel, *with_rounds(seal, rounds))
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
