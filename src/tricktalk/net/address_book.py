"""What is kept for play with friends: this computer's key, the people played with, and the tables to go back to."""

import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from tricktalk.coach.rating import HIGHEST, LOWEST
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.engine.values import Value
from tricktalk.match import company
from tricktalk.match.address import Address, is_key
from tricktalk.match.kept_room import keep_finished
from tricktalk.match.messages import ChatPhrase, ChatText
from tricktalk.match.names import unlike
from tricktalk.match.roster import Person, Roster
from tricktalk.match.seating import Seating
from tricktalk.net.checks import check_roster
from tricktalk.net.invites import Invite
from tricktalk.storage.folders import data_folder, replace_file, set_aside, trouble
from tricktalk.storage.store import Store

MOST_OTHERS = 100  # people who are remembered without being friends
KEPT_NOTES = 30  # for each friend, beside those that wait


class ChallengeResult(Value, frozen=True):
    day: date
    game: str
    points: int


class GameRating(Value, frozen=True):
    game: str
    rating: int
    is_provisional: bool

    def __post_init__(self) -> None:
        if self.game not in GAMES or not LOWEST <= self.rating <= HIGHEST:
            raise ValueError


class Friend(Value, frozen=True):
    """Someone with whom the player has sat at a table."""

    key: str
    name: str
    met: float
    address: Address
    answer: Literal["", "yes", "no"] = ""  # the player's: may they see when you are here, and call you?
    seen: float = 0  # when they were last here. Until then, they have not said yes.
    results: tuple[ChallengeResult, ...] = ()  # as their computer last said
    ratings: tuple[GameRating, ...] = ()

    def found_at(self, address: Address | None) -> "Friend":
        """A relay stays known while they are not at one."""
        if address is None:
            return self
        relay, local = address.relay or self.address.relay, address.local and self.address.local
        near = address if address.ips else self.address
        return replace(self, address=Address(self.key, near.port, near.ips, relay, local))


class PrivateLine(Value, frozen=True):
    """A private line, to a friend or from one."""

    friend: str
    id: int
    own: bool
    text: str
    written: float
    waits: bool = True  # to be delivered, or to be told


class Hosted(Value, frozen=True):
    opened: float  # tells it from the other tables
    used: float
    address: Address
    seating: Seating

    @property
    def match(self) -> int:
        return self.seating.roster.match

    @property
    def roster(self) -> Roster:
        return self.seating.roster


class Visited(Value, frozen=True):
    id: str
    used: float
    invite: Invite
    host: str  # their name
    name: str
    watch: bool
    local: bool  # by our own choice
    match: int = 0  # the one in which we have a seat there, while it is under way
    roster: Roster | None = None  # of that match
    heard: int = 0  # the id of the last chat line
    unsent: tuple[ChatText | ChatPhrase, ...] = ()

    @property
    def address(self) -> Address:
        return replace(self.invite.address, local=self.local or self.invite.address.local)


class Number(Value, frozen=True):
    fact: str
    value: int


class AddressBook:
    def __init__(self, store: Store) -> None:
        self.store, self.folder = store, data_folder() / "friends"
        self._friends, self._computer = store.shelf("friends", Friend), store.shelf("computer", Number)
        self._hosted, self._visited = store.shelf("hosted", Hosted), store.shelf("visited", Visited)
        self._notes = store.shelf("notes", PrivateLine)

    @cached_property
    def private_key(self) -> str:
        """It is made when it is first needed. One that cannot be stored lasts for this table."""
        path, fresh = self.folder / "key", secrets.token_hex(32)
        try:
            if path.exists():
                if len(found := re.sub(rb"[^0-9a-z]", b"", path.read_bytes().lower()).decode()) == len(fresh):
                    with suppress(ValueError):
                        return bytes.fromhex(found).hex()
                self.store.notices.add("friends-file-damaged", path=set_aside(path))
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            replace_file(path, fresh + "\n", 0o600)
        except OSError as error:
            self.store.notices.begin("friends-file-unusable", path=path, reason=trouble(error)["reason"])
        return fresh

    @property
    def port(self) -> int:
        found = self._computer.find("port")
        return found.value % 2**16 if found else 0

    def keep_port(self, port: int) -> None:
        self._computer.put(Number("port", port))

    # Friends

    @property
    def people(self) -> list[Friend]:
        """The latest first."""
        sound = (one for one in self._friends.all() if is_key(one.key) and abs(one.seen) < 2**33)
        return sorted(sound, key=lambda one: -max(one.met, one.seen or one.met))

    @property
    def friends(self) -> list[Friend]:
        """Those to whom the player has said yes."""
        return [one for one in self.people if one.answer == "yes"]

    def person(self, key: str) -> Friend | None:
        return self._friends.find(key)

    def is_friend(self, key: str) -> bool:
        return bool((found := self.person(key)) and found.answer == "yes")

    def remember(self, people: Iterable[Person]) -> None:
        """No two have the same name, so that a name says who calls."""
        known = {one.key: one for one in self.people}
        with self.store.together():
            for person in people:
                key, others = person.key, [one.name for one in known.values() if one.key != person.key]
                was = known.get(key) or Friend(key, "", 0, person.address or Address(key))
                name = unlike(person.name, others) or was.name
                known[key] = replace(was.found_at(person.address), name=name, met=time.time())
                self.keep(known[key])
            self._friends.remove(*[one for one in self.people if one.answer != "yes"][MOST_OTHERS:])

    def keep(self, *people: Friend) -> None:
        self._friends.put(*people)

    def forget(self, key: str) -> None:
        if person := self.person(key):
            self._friends.remove(person)

    def notes(self, key: str | None = None) -> list[PrivateLine]:
        """The earliest first."""
        sound = (one for one in self._notes.all() if key in (None, one.friend) and 0 < one.written < 2**33)
        return sorted(sound, key=lambda note: note.written)

    def keep_note(self, note: PrivateLine) -> None:
        with self.store.together():
            self._notes.put(note)
            self._notes.remove(*[one for one in self.notes(note.friend) if not one.waits][:-KEPT_NOTES])

    def drop_notes(self, key: str) -> None:
        self._notes.remove(*self.notes(key))

    # Tables

    @property
    def tables(self) -> list[Hosted | Visited]:
        """The latest first."""
        found: list[Hosted | Visited] = [*self._visited.all(), *self._hosted.all()]
        return sorted(filter(_is_sound, found), key=lambda table: -table.used)

    @property
    def awaiting(self) -> list[Hosted | Visited]:
        """Those whose match is known to be unfinished."""
        return [table for table in self.tables if table.match and table.roster and not self.is_finished(table.match)]

    def is_finished(self, match: int) -> bool:
        return bool((header := self.store.header(match)) and header.won is not None)

    def table_of(self, match: int) -> Hosted | Visited | None:
        return next((table for table in self.tables if match and table.match == match), None)

    def keep_table(self, table: Hosted | Visited) -> None:
        self._hosted.put(table) if isinstance(table, Hosted) else self._visited.put(table)

    def take_table(self, table: Hosted | Visited) -> None:
        """It takes the place of any other with its match. A match stays until it is discarded, but only one lobby."""
        with self.store.together():
            for other in self.tables:
                if (not other.match or self.is_finished(other.match)) and _name_of(other) != _name_of(table):
                    self.discard_table(other)
                elif other.match == table.match:
                    self._remove(other)
            self.keep_table(table)

    def note_finished(self, match: int) -> None:
        if isinstance(table := self.table_of(match), Visited):
            self.keep_table(replace(table, match=0, roster=None))

    def discard_table(self, table: Hosted | Visited) -> None:
        """Of a match, the finished rounds stay."""
        self._remove(table)
        if isinstance(table, Hosted):
            company.close(self.store, table.match)
            if saved := self.store.find(table.seating.stored or 0):
                keep_finished(self.store, saved, was_begun=bool(table.match))

    def _remove(self, table: Hosted | Visited) -> None:
        self._hosted.remove(table) if isinstance(table, Hosted) else self._visited.remove(table)


def _name_of(table: Hosted | Visited) -> object:
    return table.opened if isinstance(table, Hosted) else table.id


def _is_sound(table: Hosted | Visited) -> bool:
    with suppress(TricktalkError):
        return table.roster is None or bool(check_roster(table.roster))
    return False
