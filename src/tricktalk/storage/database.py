"""The SQLite file, and all that can go wrong with it."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path, PurePath
from sqlite3 import Connection
from typing import TypeVar
from urllib.parse import quote

from tricktalk.storage.folders import patiently, set_aside, trouble
from tricktalk.storage.notices import Notices
from tricktalk.storage.schema import APPLICATION, MIGRATIONS, run

T = TypeVar("T")

# Seconds to wait for another window. Once that has failed, the next tries must not hold up every move.
PATIENCE, SHORT_PATIENCE = 3.0, 0.05


class Damage(Exception):
    """The file holds something that we cannot have written. `match` is the one at fault, if that is known."""

    def __init__(self, match: int | None = None) -> None:
        self.match = match


class _Later(Exception):
    """A later version wrote the file."""


Rescue = Callable[[Connection, Connection, int | None], int]


class Database:
    """Runs work in transactions. Trouble becomes a notice, and the work's result is then None."""

    def __init__(self, path: Path, notices: Notices, rescue: Rescue) -> None:
        """`rescue` copies what is sound from a damaged file to a new one, and returns the number of matches."""
        self.path, self._notices, self._rescue = path, notices, rescue
        self._connection: Connection | None = None
        self._opened: tuple[int, int] | None = None
        self._patience = PATIENCE

    def read(self, work: Callable[[Connection], T]) -> T | None:
        if not os.path.lexists(self.path):
            return None
        try:
            result = self._run(work, "BEGIN")
        except _Later:
            return None
        except (OSError, sqlite3.Error) as error:
            fault, self._patience = error, SHORT_PATIENCE
        else:
            self._notices.end("save-unreadable")
            return result
        # Even a reader writes beside a file in WAL mode, which a full or read-only disk forbids.
        for way in ("mode=ro&readonly_shm=1", "immutable=1")[: 1 if _size(_log_of(self.path)) else 2]:
            with suppress(Damage, sqlite3.Error, UnicodeDecodeError), closing(_reader(self.path, way)) as connection:
                try:
                    return self._read_only(connection, work)
                except _Later:
                    return None
        self._notices.begin("save-unreadable", path=self.path, **trouble(fault))
        return None

    def _read_only(self, connection: Connection, work: Callable[[Connection], T]) -> T:
        """A file of an earlier version that cannot be written is migrated in memory."""
        if self._version(connection) == len(MIGRATIONS):
            return work(connection)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            connection.backup(copy)
            self._migrate(copy)
            return work(copy)

    def write(self, work: Callable[[Connection], T], needed: bool = True) -> T | None:
        """A write that is not `needed` fails without a word."""
        try:
            try:
                result = self._run(work, "BEGIN IMMEDIATE")
            except sqlite3.Error as error:
                if trouble(error)["kind"] == "busy":
                    raise
                # The failure closed the file, which emptied its log. On a nearly full disk that makes room.
                result = self._run(work, "BEGIN IMMEDIATE")
        except _Later:
            return None
        except (OSError, sqlite3.Error) as error:
            if needed:
                self._notices.begin("save-failed", path=self.path.parent, **trouble(error))
            self._patience = SHORT_PATIENCE
            return None
        self._patience = PATIENCE
        return result

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
        self._connection = None

    def _run(self, work: Callable[[Connection], T], begin: str) -> T:
        for _ in range(3):
            try:
                return self._transact(work, begin)
            except (Damage, sqlite3.Error, UnicodeDecodeError) as error:
                self.close()
                if not _is_damage(error):
                    raise
                self._start_afresh(getattr(error, "match", None))
        raise sqlite3.DatabaseError("database disk image is malformed")

    def _transact(self, work: Callable[[Connection], T], begin: str) -> T:
        if self._opened != _identity(self.path):
            self.close()  # another window set the file aside, or someone removed it
        connection = self._connection or self._open()
        connection.execute(f"PRAGMA busy_timeout = {round(1000 * self._patience)}")
        with connection:
            connection.execute(begin)
            self._version(connection)
            return work(connection)

    def _open(self) -> Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if _size(self.path) == 1:  # which SQLite would take for an empty file
            self._opened = _identity(self.path)
            raise Damage
        connection = self._connection = sqlite3.connect(self.path, timeout=self._patience, isolation_level=None)
        self._opened = _identity(self.path)
        try:
            version = self._version(connection)
            if version < len(MIGRATIONS):
                with suppress(OSError):  # It holds hidden cards and the secrets of invites. Some disks keep no modes.
                    self.path.chmod(self.path.stat().st_mode & 0o700)
            _use_log(connection, self._patience)
            # A move is on the disk before it is told. macOS flushes the drive only when asked twice.
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("PRAGMA wal_autocheckpoint = 100")
            if version < len(MIGRATIONS):
                self._migrate(connection)
        except BaseException:
            self.close()
            raise
        return connection

    def _version(self, connection: Connection) -> int:
        version, application, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > len(MIGRATIONS):
            self._notices.begin("save-later", path=self.path)
            raise _Later
        if (tables or version) and (application != APPLICATION or version < 1):
            raise Damage
        return int(version)

    def _migrate(self, connection: Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Asked again under the lock: another window may have just done it.
            for statements in MIGRATIONS[self._version(connection) :]:
                run(connection, statements)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _start_afresh(self, bad_match: int | None) -> None:
        if self._opened != _identity(self.path):
            return  # another window got there first
        aside = set_aside(self.path)
        with suppress(FileNotFoundError):
            patiently(lambda: _log_of(self.path).rename(_log_of(aside)))
        Path(f"{self.path}-shm").unlink(missing_ok=True)
        count = 0
        way = "mode=ro" if _size(_log_of(aside)) else "immutable=1"
        with suppress(OSError, sqlite3.Error, UnicodeDecodeError), closing(_reader(aside, way)) as damaged:
            damaged.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
            count = self._transact(lambda new: self._rescue(damaged, new, bad_match), "BEGIN IMMEDIATE")
        self._notices.add("save-set-aside", path=aside, count=count)


def _use_log(connection: Connection, patience: float) -> None:
    """SQLite does not wait for this lock by itself, and two windows may create the file at once."""
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if trouble(error)["kind"] != "busy" or time.monotonic() > deadline:
                raise
            time.sleep(0.005)


def _is_damage(error: Exception) -> bool:
    # SQLITE_ERROR is a missing table or column, and an error without a name is text that cannot be decoded.
    name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT"))


def _reader(path: Path, way: str) -> Connection:
    return sqlite3.connect(f"{file_uri(path)}?{way}", uri=True, timeout=SHORT_PATIENCE, isolation_level=None)


def file_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so the server of a network share goes into the path: file:////server/share."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name}" if name.startswith("/") else f"file:///{name}"


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
