"""The database's small tables. A row is a value with a column for each field, and what is nested is JSON."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, Generic, TypeVar

import msgspec

from tricktalk.engine.values import Value
from tricktalk.storage.database import Database
from tricktalk.storage.plain import from_data, to_data
from tricktalk.storage.schema import SHELVES

Shelved = TypeVar("Shelved", bound=Value)


class Shelf(Generic[Shelved]):
    """A row's first fields are its key. Changes wait here until the disk has taken them."""

    def __init__(self, name: str, kind: type[Shelved], database: Database, flush: Callable[[], object]) -> None:
        self._name, self._kind, self._database, self._flush = name, kind, database, flush
        self._key_names = kind.__struct_fields__[: SHELVES[name]]
        self._by_key = _all_equal(self._key_names)
        self.unsaved: dict[tuple[object, ...], Shelved | None] = {}  # None: to be removed

    def all(self) -> list[Shelved]:
        found = {self._key(row): row for row in self._stored("1")} | self.unsaved
        return [row for row in found.values() if row]

    def find(self, *key: object) -> Shelved | None:
        key = tuple(to_data(key))
        return self.unsaved[key] if key in self.unsaved else next(self._stored(self._by_key, *key), None)

    def latest(self, by: str, most: int, **equal: object) -> list[Shelved]:
        """So many of the stored rows with those values, the highest in column `by` first."""
        return list(self._stored(f"{_all_equal(equal)} ORDER BY {by} DESC LIMIT {most}", *equal.values()))

    def sums(self, *columns: str, **equal: object) -> tuple[float, ...]:
        """The number of stored rows with those values, and the sum of each column."""
        totals = ", ".join(f"total({column})" for column in columns)
        query, values = f"SELECT count(*), {totals} FROM {self._name} WHERE {_all_equal(equal)}", (*equal.values(),)
        found = self._database.read(lambda database: database.execute(query, values).fetchone())
        return found or (0,) * (1 + len(columns))

    def put(self, *rows: Shelved) -> None:
        self.hold(*rows)
        self._flush()

    def hold(self, *rows: Shelved) -> None:
        """They go to the disk with whatever is saved next."""
        self.unsaved |= {self._key(row): row for row in rows}

    def remove(self, *rows: Shelved) -> None:
        self.unsaved |= dict.fromkeys(map(self._key, rows))
        self._flush()

    def write(self, database: Connection) -> None:
        for key, row in self.unsaved.items():
            database.execute(f"DELETE FROM {self._name} WHERE {self._by_key}", key)
            if row:
                add_row(database, self._name, to_data(row))

    def _key(self, row: Shelved) -> tuple[object, ...]:
        return tuple(to_data(getattr(row, name)) for name in self._key_names)

    def _stored(self, where: str, *values: object) -> Iterator[Shelved]:
        """A row that makes no sense to this version is left alone, and not listed."""
        names = self._kind.__struct_fields__
        query = f"SELECT {', '.join(names)} FROM {self._name} WHERE {where}"
        for row in self._database.read(lambda database: database.execute(query, values).fetchall()) or ():
            with suppress(msgspec.MsgspecError, ValueError, RecursionError):
                columns = (msgspec.json.decode(column) if isinstance(column, bytes) else column for column in row)
                yield from_data(dict(zip(names, columns, strict=True)), self._kind, strict=False)


def _all_equal(names: Iterable[str]) -> str:
    return " AND ".join(f"{name} = ?" for name in names)


def add_row(database: Connection, table: str, data: Mapping[str, Any]) -> None:
    """Unless one with its key is there."""
    columns = [msgspec.json.encode(one) if isinstance(one, dict | list | tuple) else one for one in data.values()]
    marks = ", ".join("?" * len(data))
    database.execute(f"INSERT OR IGNORE INTO {table} ({', '.join(data)}) VALUES ({marks})", columns)
