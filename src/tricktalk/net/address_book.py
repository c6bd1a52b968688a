"""What is kept for play with friends: this computer's key, the people played with, and the tables to go back to."""

import re
import secrets
import sqlite3
import time
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.values import Value
from tricktalk.match.seating import Seating
from tricktalk.net.checks import check_roster
from tricktalk.net.invites import Address, Invite
from tricktalk.storage.folders import data_folder, lock, replace_file, set_aside, trouble
from tricktalk.storage.store import Store

MOST_FRIENDS, MOST_LOBBIES = 100, 5


class Friend(Value, frozen=True):
    key: str
    name: str
    met: float
    address: Address  # only the key, unless we have been to their table


class Hosted(Value, frozen=True):
    opened: float  # tells it from the other tables
    used: float
    address: Address
    seating: Seating

    @property
    def match(self) -> int:
        return self.seating.roster.match


class Visited(Value, frozen=True):
    id: str  # the host's key and the secret
    used: float
    invite: Invite
    host: str  # their name
    name: str
    watch: bool
    local: bool  # by our own choice
    match: int = 0  # the one in which we have a seat there, while it is under way


class Number(Value, frozen=True):
    fact: str
    value: int


class AddressBook:
    def __init__(self, store: Store) -> None:
        self.store, self._folder = store, data_folder() / "friends"
        self._friends, self._computer = store.shelf("friends", Friend), store.shelf("computer", Number)
        self._hosted, self._visited = store.shelf("hosted", Hosted), store.shelf("visited", Visited)
        self._lock: sqlite3.Connection | None = None

    @cached_property
    def private_key(self) -> str:
        """It is made when it is first needed. One that cannot be stored lasts for this table."""
        path, fresh = self._folder / "key", secrets.token_hex(32)
        try:
            if path.exists():
                if len(found := re.sub(rb"[^0-9a-z]", b"", path.read_bytes().lower()).decode()) == len(fresh):
                    with suppress(ValueError):
                        return bytes.fromhex(found).hex()
                self.store.notices.add("friends-file-damaged", path=set_aside(path))
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            replace_file(path, fresh + "\n", 0o600)
        except OSError as error:
            self.store.notices.begin("friends-file-unusable", path=path, reason=trouble(error)["reason"])
        return fresh

    def lock(self) -> None:
        """A relay knows one place for a key, so a second window would take the first one's links."""
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            self._lock = lock(self._folder / "lock", seconds=0.5)
        except (OSError, sqlite3.Error) as error:
            if trouble(error)["kind"] == "busy":
                raise TricktalkError("friends-other-window") from None

    def unlock(self) -> None:
        if self._lock:
            self._lock.close()

    @property
    def port(self) -> int:
        found = self._computer.find("port")
        return found.value % 2**16 if found else 0

    def keep_port(self, port: int) -> None:
        self._computer.put(Number("port", port))

    # Friends

    @property
    def friends(self) -> list[Friend]:
        """The latest first."""
        return sorted(self._friends.all(), key=lambda friend: -friend.met)

    def friend(self, key: str) -> Friend | None:
        return self._friends.find(key)

    def remember(self, names: dict[str, str], address: Address | None = None) -> None:
        """The names go by key. An address that is known stays so."""
        known = {friend.key: friend.address for friend in self.friends} | ({address.key: address} if address else {})
        self._friends.put(*(Friend(key, names[key], time.time(), known.get(key) or Address(key)) for key in names))
        self._friends.remove(*self.friends[MOST_FRIENDS:])

    def forget(self, key: str) -> None:
        if friend := self.friend(key):
            self._friends.remove(friend)

    # Tables

    @property
    def hosted(self) -> list[Hosted]:
        sound = []
        for table in self._hosted.all():
            with suppress(TricktalkError):
                check_roster(table.seating.roster)
                sound.append(table)
        return sound

    @property
    def tables(self) -> list[Hosted | Visited]:
        """The latest first."""
        found: list[Hosted | Visited] = [*self._visited.all(), *self.hosted]
        return sorted(found, key=lambda table: -table.used)

    def keep_hosted(self, table: Hosted) -> None:
        """A match stays until it is discarded, but a lobby of ours gives way to the next."""
        self._hosted.put(table)
        for other in self._hosted.all():
            if not other.match and other.opened != table.opened:
                self.discard_table(other)

    def keep_visited(self, table: Visited) -> None:
        """Here too only lobbies give way: to another table of the same host, and to newer ones."""
        self._visited.put(table)
        lobbies = [one for one in self._visited.all() if not one.match and one.id != table.id]
        lobbies.sort(key=lambda one: -one.used)
        same_host = [one for one in lobbies if one.invite.address.key == table.invite.address.key]
        self._visited.remove(*same_host, *[one for one in lobbies if one not in same_host][MOST_LOBBIES - 1 :])

    def note_finished(self, host: str, match: int) -> None:
        tables = (one for one in self._visited.all() if (one.invite.address.key, one.match) == (host, match))
        self._visited.put(*(replace(table, match=0) for table in tables))

    def discard_table(self, table: Hosted | Visited) -> None:
        """Of a host's match, the finished rounds stay."""
        if isinstance(table, Visited):
            self._visited.remove(table)
            return
        self._hosted.remove(table)
        saved = self.store.find(table.seating.stored or 0)
        if saved and not (table.match and saved.open_state):
            self.store.discard(saved.id)
        elif saved and saved.open_state and saved.state.turn is not None:
            saved.keep(saved.open_state)
