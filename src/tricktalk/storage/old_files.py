"""Moves into the database what version 1 kept beside it: the friends' book, a host's matches and the challenges.

A file is deleted only after its rows are committed, and a row that is there already stays. So a kill at any point
only makes the next start do it again.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from tricktalk.engine.games import GAMES
from tricktalk.engine.state import State
from tricktalk.storage import rows
from tricktalk.storage.database import Database
from tricktalk.storage.folders import set_aside, trouble
from tricktalk.storage.notices import Notices
from tricktalk.storage.rescue import rescue
from tricktalk.storage.rows import Header
from tricktalk.storage.shelves import add_row

Rows = list[tuple[str, dict[str, Any]]]  # each with its table
_RULES = "score_limit rounds loss_limit trump_jack_free undertrump multipliers weis stoeck match_bonus"


def take_in(database: Database, notices: Notices) -> None:
    folder = database.path.parent
    book, tables = folder / "friends/book.json", folder / "friends/tables.db"
    readers = dict.fromkeys(folder.glob("challenges/????-??-??-*.json"), _challenge)
    readers = {path: reader for path, reader in readers.items() if "damaged" not in path.name}
    matches = _matches(tables, notices)
    if matches is not None:  # A table must not come without its match.
        readers[book] = _book
    found = {path: some for path, reader in readers.items() if (some := _read(path, reader, notices))}
    if (found or matches) and not database.write(partial(_add, list(found.values()), matches or [])):
        return
    # The database before its log, or else a kill could leave it without its latest moves.
    emptied = [] if matches is None else [Path(f"{tables}{ending}") for ending in ("", "-wal", "-shm")]
    with suppress(OSError):
        for path in (*found, *emptied):
            path.unlink(missing_ok=True)
        (folder / "challenges").rmdir()


def _matches(path: Path, notices: Notices) -> list[tuple[Header, State]] | None:
    """None if they cannot be read just now."""

    def all_of(old: Connection) -> list[tuple[Header, State]]:
        return [(header, rows.state_of(old, header)) for header in rows.headers(old, "1", limit=-1)]

    with closing(Database(path, notices, rescue)) as old:
        return old.read(all_of) if path.exists() else []


def _read(path: Path, reader: Callable[[Any], Iterator[tuple[str, dict[str, Any]]]], notices: Notices) -> Rows:
    try:
        found = list(reader(json.loads(path.read_bytes(), object_hook=_untagged, parse_float=_number)))
        json.dumps(found, ensure_ascii=False).encode()  # Half a character could not be stored.
        return found
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        notices.begin("save-unreadable", path=path, **trouble(error))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        with suppress(OSError):
            notices.add("challenge-damaged" if reader is _challenge else "friends-file-damaged", path=set_aside(path))
    return []


def _untagged(data: dict[str, Any]) -> Any:
    return [data[name] for name in _RULES.split()] if data.pop("is", None) == "Rules" else data


def _number(text: str) -> Any:
    """An editor may have saved 4 as 4.0."""
    return json.loads(text.removesuffix(".0"))


def _challenge(data: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    day, game = date.fromisoformat(data["day"]).isoformat(), GAMES[data["game"]].name
    yield "challenges", {"day": day, "game": game, "match": int(data["match"]) % 2**63, **_some(data, "own expert")}


def _book(data: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    yield "computer", {"fact": "port", "value": int(data["port"]) % 2**16}
    for place, friend in enumerate(data["friends"]):  # The latest stands first.
        yield "friends", {"key": friend["address"]["key"], "met": -place, **_some(friend, "name address")}
    for table in data["tables"]:
        if seating := table.get("seating"):
            roster = seating["roster"]
            del seating["matches"]
            roster |= {"match": roster["match"] and seating["stored"], "aids": roster.pop("hints")}
            seating["rounds"] = int(seating["stored"] is not None)  # at least
            seating["removed"] = [{"key": key, "name": "", "number": 2} for key in seating["removed"]]
            yield "hosted", _some(table, "opened used address seating")
        else:
            id = table["invite"]["address"]["key"] + table["invite"]["secret"]
            # The book did not say whether a match was under way there, so every table is kept as if one were.
            yield "visited", {"id": id, "match": 1, **_some(table, "used invite host name watch local")}


def _some(data: dict[str, Any], names: str) -> dict[str, Any]:
    return {name: data[name] for name in names.split()}


def _add(files: list[Rows], matches: list[tuple[Header, State]], database: Connection) -> bool:
    for found in files:
        for table, row in found:
            add_row(database, table, row)
    for header, state in matches:
        if not rows.headers(database, "id = ?", header.id):
            rows.write_match(database, _in_place_of_copy(database, header, state), state, 1)
    return True


def _in_place_of_copy(database: Connection, header: Header, state: State) -> Header:
    """A host kept each match twice: whole, and its finished rounds as a guest does. The two become one."""
    header, copy = header._replace(kind="host", serial=0), rows.unsigned_copy(database, state.rounds[0])
    if copy is None or rows.state_of(database, copy).rounds != state.rounds[: copy.rounds]:
        return header
    rows.delete_match(database, copy.id)
    counted = copy.counts and copy.won is not None
    won = None if state.winner is None else state.winner == state.game.side(copy.seat)
    return header._replace(origin=copy.origin, serial=copy.serial, seat=copy.seat, counts=counted, won=won)
