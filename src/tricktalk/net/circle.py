"""The links to friends: who is here, their calls and their messages.

A link stands only if both have said yes: we dial and answer nobody else, and nor do they.
"""

import secrets
import time
from functools import partial
from typing import Literal, NamedTuple, Protocol

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.engine.values import Tagged
from tricktalk.match.address import Address
from tricktalk.match.challenge import DEALS, MOST_POINTS
from tricktalk.match.driver import Clock
from tricktalk.match.messages import Farewell
from tricktalk.match.names import plain_chat, unlike
from tricktalk.net.address_book import AddressBook, ChallengeResult, Friend, GameRating, PrivateLine
from tricktalk.net.channel import Channel
from tricktalk.net.friend_lines import Delivered, Doing, FromFriend, Greeting, NotNow, Status, Summons, Written
from tricktalk.net.lines import MOST_A_SECOND, OtherVersion, Pace, from_line, require, to_line
from tricktalk.net.network import Network
from tricktalk.storage.rows import Header
from tricktalk.storage.store import new_id

# Seconds. The public relays are a favour, so we dial sparingly: whoever comes later finds those who are there.
EVERY, AT_MOST_EVERY, AFTER_LOSS, AFTER_YES = 600.0, 8.0, 2.0, 10.0
BETWEEN_DIALS, DIALS_AT_ONCE = 0.02, 5  # so that no key waits for them all
BEFORE_STORING = 0.5  # one transaction for all who come together
NOTES_A_MINUTE, NOTE_AGAIN = 6, 15.0  # More are not taken, and their sender tries again.
MOST_WAITING = 10  # messages to one friend, or from one
LINKS_A_MINUTE = 12


CircleNews = Literal["came", "calls", "not-now", "wrote", "delivered", "other-version", "changed"]


class Neighbour(Protocol):
    """The player, as the links to friends need them."""

    def hear(self, news: CircleNews, key: str) -> None: ...

    def tell_result(self, match: Header) -> None: ...


class Line(NamedTuple):
    channel: Channel
    run: int
    is_ours: bool  # we dialled


class ClosedDoor:
    """Answers a friend who comes to a table that we do not have open."""

    def connected(self, channel: Channel) -> None:
        channel.send(to_line(Farewell("no-table")))
        channel.close()

    def received(self, channel: Channel, line: bytes) -> None: ...

    def lost(self, channel: Channel, fault: str) -> None: ...


class Dialler(NamedTuple):
    """The listener for the links that we make. The side that dials speaks first."""

    circle: "Circle"

    def connected(self, channel: Channel) -> None:
        self.circle.greet(channel, dialled=True)

    def received(self, channel: Channel, line: bytes) -> None:
        self.circle.received(channel, line)

    def lost(self, channel: Channel, fault: str) -> None:
        self.circle.lost(channel, fault)


class Circle:
    closed_door = ClosedDoor()

    def __init__(self, book: AddressBook, network: Network, clock: Clock, neighbour: Neighbour) -> None:
        self._book, self._network, self._clock, self._neighbour = book, network, clock, neighbour
        self.here: dict[str, Status] = {}
        self.calls: dict[str, Summons] = {}  # that we have yet to answer
        self.calling: dict[str, Summons] = {}  # ours; they wait for those who are away
        self.is_shown = self.only_asks = False
        self._own: Status | None = None
        self._about: tuple[str, Doing, tuple[ChallengeResult, ...], tuple[GameRating, ...]] = "", Doing(), (), ()
        self._run = self._shown_as = 0
        self._lines: dict[str, Line] = {}
        self._dialled: dict[str, float] = {}
        self._unstored: dict[str, Status] = {}
        self._tried: dict[str, float] = {}  # when a message was last sent to each
        self._pace, self._links = Pace(MOST_A_SECOND, 1), Pace(LINKS_A_MINUTE, 60)
        self._notes = Pace(NOTES_A_MINUTE, 60)

    # Being seen

    def shows_to(self, key: str) -> bool:
        return self.is_shown and not self.only_asks and self._book.is_friend(key)

    def show(self, yes: bool) -> None:
        if yes == self.is_shown:
            return
        self.is_shown, self._run, self._dialled = yes, secrets.randbits(48), {}
        for key in list(self._lines):
            self._drop(key)
        if yes:
            self._shown_as = self._run
            self._look_now_and_then(self._run)

    def close(self) -> None:
        self.show(False)
        self._store()

    def listening(self, address: Address, is_fresh: bool) -> None:
        has_moved = self._own and self._own.address.ips != address.ips
        self._own = Status(self._about[0], address, *self._about[1:])
        self._send_all(self._own)
        if is_fresh or has_moved:
            self._run, self._dialled = self._run + 1, {}
            self.look()

    def tell(
        self, name: str, doing: Doing, results: tuple[ChallengeResult, ...], ratings: tuple[GameRating, ...]
    ) -> None:
        """What friends are to know of the player."""
        was, self._about = self._about, (name, doing, results, ratings)
        if self._own and was != self._about:
            self._own = Status(name, self._own.address, doing, results, ratings)
            self._send_all(self._own)

    def _look_now_and_then(self, run: int) -> None:
        if self.is_shown and run == self._shown_as:
            self.look()
            self._unstored |= self.here
            self._store()
            self._clock.after(EVERY, partial(self._look_now_and_then, run))

    def look(self) -> None:
        self._dial_in_turn(self._book.friends if self.is_shown and self._own else [])

    def _is_due(self, key: str) -> bool:
        return self._network.now() - self._dialled.get(key, -EVERY) >= AT_MOST_EVERY

    def _carries(self, channel: Channel) -> bool:
        """Whether it is the link that stands with that friend."""
        return channel.key in self._lines and self._lines[channel.key].channel is channel

    def _dial_in_turn(self, friends: list[Friend]) -> None:
        for friend in friends[:DIALS_AT_ONCE]:
            if self._is_due(friend.key) and self.is_shown and friend.key not in self._lines:
                self._dialled[friend.key] = self._network.now()
                self._network.dial(Dialler(self), friend.address, "friends")
        if rest := friends[DIALS_AT_ONCE:]:
            self._clock.after(BETWEEN_DIALS, lambda: self._dial_in_turn(rest))

    def look_for(self, key: str) -> None:
        if self._own and (friend := self._book.person(key)) and friend.answer == "yes":
            self._dialled.pop(key, None)
            self._dial_in_turn([friend])

    def answer(self, keys: list[str], yes: bool) -> None:
        """May they see when the player is here, and call?"""
        with self._book.store.together():
            for person in filter(None, map(self._book.person, keys)):
                self._book.keep(replace(person, answer="yes" if yes else "no"))
                if not yes:
                    self._book.drop_notes(person.key)
        for key in keys:
            if yes:
                self.look_for(key)
                self._clock.after(AFTER_YES, partial(self.look_for, key))
            else:
                self.calling.pop(key, None)
                self._drop(key)

    # Calls and messages

    def call(self, key: str, call: Summons) -> None:
        self.calling[key] = call
        if not self._send(key, call) and self._is_due(key):
            self.look_for(key)

    def end_calls(self, *keys: str) -> None:
        """Without keys, all of them."""
        for key in keys or list(self.calling):
            if self.calling.pop(key, None):
                self._send(key, Summons(None))

    def decline(self, key: str) -> None:
        if self.calls.pop(key, None):
            self._send(key, NotNow())

    def write(self, key: str, text: str) -> bool:
        """Returns whether the friend is here. Raises TricktalkError."""
        waiting = self._waiting(key, own=True)
        if len(waiting) >= MOST_WAITING:
            raise TricktalkError("message-too-many", most=MOST_WAITING)
        self._book.keep_note(PrivateLine(key, new_id(), True, plain_chat(text), time.time()))
        if not waiting:
            self._send_note(key)
        return key in self.here

    def _waiting(self, key: str, own: bool) -> list[PrivateLine]:
        return [note for note in self._book.notes(key) if note.waits and note.own == own]

    def _send_note(self, key: str, unless_tried_since: float | None = None) -> None:
        """One at a time, in their order."""
        if unless_tried_since not in (None, self._tried.get(key)):
            return
        self._tried[key] = now = self._network.now()
        for note in self._waiting(key, own=True)[:1]:
            if self._send(key, Written(note.id, note.text, max(0, time.time() - note.written))):
                self._clock.after(NOTE_AGAIN, partial(self._send_note, key, now))

    # The links

    def _send(self, key: str, line: Tagged) -> bool:
        if found := self._lines.get(key):
            found.channel.send(to_line(line))
        return found is not None

    def _send_all(self, line: Tagged) -> None:
        for key in [] if self.only_asks else self._lines:
            self._send(key, line)

    def greet(self, channel: Channel, dialled: bool) -> None:
        if self.is_shown and self._book.is_friend(channel.key):
            channel.send(to_line(Greeting(self._run, dialled, self.only_asks)))
        else:
            channel.close()

    def connected(self, channel: Channel) -> None:
        if self._links.allows(channel.key, self._network.now()):
            self.greet(channel, dialled=False)
        else:
            channel.close()

    def received(self, channel: Channel, line: bytes) -> None:
        key = channel.key
        is_greeted = self._carries(channel)
        try:
            require(self._pace.allows(key, self._network.now()))
            said = from_line(line, FromFriend)
            require(isinstance(said, Greeting) != is_greeted)
            if isinstance(said, Greeting):
                self._take_greeting(channel, said)
            else:
                self._take(key, said)
        except TricktalkError as error:
            self._drop(key) if is_greeted else channel.close()
            if isinstance(error, OtherVersion):
                self._neighbour.hear("other-version", key)

    def lost(self, channel: Channel, fault: str) -> None:
        key = channel.key
        if self._carries(channel):
            was_here = key in self.here
            self._drop(key)
            if was_here and not fault:
                self._clock.after(AFTER_LOSS, lambda: self.look_for(key))

    def _drop(self, key: str) -> None:
        if line := self._lines.pop(key, None):
            line.channel.close()
        self.calls.pop(key, None)
        if status := self.here.pop(key, None):
            self._store_soon(key, status)
            self._neighbour.hear("changed", key)

    def _take_greeting(self, channel: Channel, greeting: Greeting) -> None:
        """If both have dialled at once, the link of the lower key stays."""
        key, own, older = channel.key, self._own, self._lines.get(channel.key)
        require(own and self.is_shown and self._book.is_friend(key))
        assert own
        line = Line(channel, greeting.run, is_ours=not greeting.dialled)
        is_twin = older and older.run == line.run and older.is_ours != line.is_ours
        if greeting.only_asks:
            channel.send(to_line(own))
        if greeting.only_asks or (is_twin and line.is_ours != (own.address.key < key)):
            channel.close()
            return
        if older:
            older.channel.close()
        self._lines[key] = line
        if not self.only_asks:
            self._send(key, own)
            if call := self.calling.get(key):
                self._send(key, call)
            self._send_note(key)

    def _take(self, key: str, said: FromFriend) -> None:
        require(isinstance(said, Status) or key in self.here)
        match said:
            case Status():
                self._take_status(key, said)
            case Summons(None):
                self.calls.pop(key, None)
                self._neighbour.hear("changed", key)
            case Summons(_, match):
                require(0 <= match < 2**63)
                self.calls[key] = said
                self._neighbour.hear("calls", key)
            case NotNow() if self.calling.pop(key, None):
                self._neighbour.hear("not-now", key)
            case Written():
                self._take_note(key, said)
            case Delivered(id):
                for note in self._waiting(key, own=True)[:1]:
                    if note.id == id:
                        self._book.keep_note(replace(note, waits=False))
                        self._neighbour.hear("delivered", key)
                        self._send_note(key)

    def _take_status(self, key: str, status: Status) -> None:
        doing, results, before = status.doing, status.results, self.here.get(key)
        require(status.address.key == key and 0 <= doing.free_seats <= 5 and (doing.game or doing.what == "nothing"))
        require(max(len(results), len(status.ratings)) <= len(GAMES) and all(one.game in GAMES for one in results))
        require(all(abs(one.points) <= DEALS * MOST_POINTS for one in results))
        self.here[key] = status
        if before is None or replace(before, doing=doing) != status:
            self._store_soon(key, status)
        self._neighbour.hear("changed" if before else "came", key)
        if status.name and before is None and (friend := self._book.person(key)) and not friend.name:
            self._store()  # The news is about to name them.

    def _take_note(self, key: str, written: Written) -> None:
        require(0 < written.id < 2**63 and 0 <= written.age < 2**30 and (text := plain_chat(written.text)))
        if not any(note.id == written.id for note in self._book.notes(key)):
            if len(self._waiting(key, own=False)) >= MOST_WAITING or not self._notes.allows(key, self._network.now()):
                return
            self._book.keep_note(PrivateLine(key, written.id, False, text, time.time() - written.age))
            self._neighbour.hear("wrote", key)
        self._send(key, Delivered(written.id))

    # What is remembered of them

    def _store_soon(self, key: str, status: Status) -> None:
        if not self._unstored:
            self._clock.after(BEFORE_STORING, self._store)
        self._unstored[key] = status

    def _store(self) -> None:
        """A name is taken only where there is none: it is the table that says who someone is."""
        unstored, self._unstored = self._unstored, {}
        with self._book.store.together():
            for key, status in unstored.items():
                if friend := self._book.person(key):
                    name = friend.name or unlike(status.name, [one.name for one in self._book.people])
                    found = replace(friend.found_at(status.address), results=status.results, ratings=status.ratings)
                    self._book.keep(replace(found, name=name, seen=time.time()))
