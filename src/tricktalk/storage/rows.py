"""Matches as rows of the database, and back. What is read is checked: anything odd raises Damage."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any, NamedTuple

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.engine.records import from_record, round_record
from tricktalk.engine.state import State
from tricktalk.options import LEVELS
from tricktalk.storage.database import Connection, Damage
from tricktalk.storage.tallies import Tally, added, margin, tally

FRIENDS = "friends"  # the level of a match with other people
CLOSED = "closed"  # the level of a match that has no winner, and is not to go on
STORED_LEVELS = (*LEVELS, FRIENDS, CLOSED)


class Header(NamedTuple):
    """A row of `matches`."""

    id: int
    origin: int
    serial: int
    played: float
    game: str
    players: int
    rules: str
    seed: str
    level: str
    seat: int
    counts: bool
    rounds: int
    scores: str
    won: bool | None


class Listing(NamedTuple):
    id: int
    game: str
    players: int
    level: str
    played: datetime  # local time
    rounds: int
    scores: tuple[int, ...]  # by side
    seat: int
    won: bool | None  # None while it is unfinished
    counts: bool


class Result(NamedTuple):
    """What a finished match adds to the statistics."""

    origin: int
    game: str
    level: str
    margin: int
    tally: Tally


Totals = dict[tuple[str, str], Tally]  # by game and level

_HEADER = ", ".join(Header._fields)
_RESULT = ", ".join(Result._fields)


def headers(database: Connection, where: str, *values: int, limit: int = 1) -> list[Header]:
    """The one played last comes first."""
    query = f"SELECT {_HEADER} FROM matches WHERE {where} ORDER BY serial DESC LIMIT ?"
    # All rows first: a cursor that is left half read keeps the file open, and Windows could not set it aside.
    return [_header(row) for row in database.execute(query, (*values, limit)).fetchall()]


def listing(header: Header) -> Listing:
    id, _, _, played, game, players, _, _, level, seat, counts, rounds, scores, won = header
    when = datetime.fromtimestamp(played)
    return Listing(id, game, players, level, when, rounds, tuple(json.loads(scores)), seat, won, counts)


def state_of(database: Connection, header: Header) -> State:
    state = _replayed(database, header, 1)
    with _checked(header.id):
        _require(state.round.number == header.rounds and (state.winner is None) == (header.won is None))
    return state


def last_round_alone(database: Connection, header: Header) -> State:
    """As if the match had begun with it."""
    return _replayed(database, header, header.rounds)


def _replayed(database: Connection, header: Header, first: int) -> State:
    query = "SELECT CAST(record AS BLOB) FROM rounds WHERE match = ? AND number >= ? ORDER BY number"
    stored = database.execute(query, (header.id, first)).fetchall()
    with _checked(header.id):
        rounds, rules = [json.loads(record) for (record,) in stored], json.loads(header.rules)
        record = {"format": 1, "game": header.game, "players": header.players, "rules": rules, "rounds": rounds}
        return from_record(record)


def write_match(database: Connection, header: Header, state: State, first: int) -> None:
    """Writes the rounds from number `first` on, and the result with the last move."""
    _put(database, header)
    database.execute("DELETE FROM rounds WHERE match = ? AND number > ?", (header.id, header.rounds))
    database.executemany(
        "INSERT OR REPLACE INTO rounds (match, number, record) VALUES (?, ?, ?)",
        [(header.id, round.number, compact(round_record(round))) for round in (*state.past[first - 1 :], state.round)],
    )
    if result := result_of(header, state):
        _count(database, result)


def result_of(header: Header, state: State) -> Result | None:
    if state.winner is None or not header.counts:
        return None
    return Result(header.origin, header.game, header.level, margin(state, header.seat), tally(state, header.seat))


def results(database: Connection, where: str, *values: object, limit: int = -1) -> list[Result]:
    """The latest ones, the oldest of them first."""
    query = f"SELECT {_RESULT} FROM results WHERE {where} ORDER BY number DESC LIMIT ?"
    found = database.execute(query, (*values, limit)).fetchall()
    with _checked():
        return [_result(row) for row in reversed(found)]


def totals(database: Connection, where: str = "1", *values: str) -> Totals:
    found = database.execute(f"SELECT game, level, tally FROM totals WHERE {where}", values).fetchall()
    with _checked():
        return {(game, level): _tally(game, level, text) for game, level, text in found}


def summed(found: Iterable[Result], before: Totals) -> Totals:
    sums = dict(before)
    for result in found:
        sums[result.game, result.level] = added(sums.get((result.game, result.level), {}), result.tally)
    return sums


def correct_results(database: Connection, corrected: Iterable[Result]) -> None:
    """Another window may have added results meanwhile, or reset them, so the totals come from those that are there."""
    changes = [(compact(result.tally), result.origin) for result in corrected]
    database.executemany("UPDATE results SET tally = ? WHERE origin = ?", changes)
    _put_totals(database, summed(results(database, "1"), {}))


def delete_results(database: Connection) -> None:
    database.execute("DELETE FROM results")
    database.execute("DELETE FROM totals")


def delete_match(database: Connection, id: int) -> None:
    database.execute("DELETE FROM matches WHERE id = ?", (id,))
    database.execute("DELETE FROM rounds WHERE match = ?", (id,))


def rescue(damaged: Connection, new: Connection, bad_match: int | None) -> int:
    """Copies every match and result that can still be read. Returns the number of matches."""
    for row in _readable(damaged, "matches", "id", _HEADER):
        with suppress(Damage, sqlite3.DatabaseError), _checked():
            header = _header(row)
            query = "SELECT match, number, record FROM rounds WHERE match = ?"
            rounds = damaged.execute(query, (header.id,)).fetchall()
            numbers = [number for _, number, record in rounds if json.loads(record)]
            if header.id != bad_match and numbers == list(range(1, header.rounds + 1)):
                new.executemany("INSERT OR REPLACE INTO rounds (match, number, record) VALUES (?, ?, ?)", rounds)
                _put(new, header)
    # Replaying all could take minutes. A fault in an older one is met when it is opened.
    for header in headers(new, "1", limit=100):
        try:
            state_of(new, header)
        except Damage:
            delete_match(new, header.id)
    for row in _readable(damaged, "results", "number", _RESULT):
        with suppress(Damage), _checked():
            _count(new, _result(row))
    return int(new.execute("SELECT count(*) FROM matches").fetchone()[0])


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _put(database: Connection, header: Header) -> None:
    database.execute(f"INSERT OR REPLACE INTO matches ({_HEADER}) VALUES ({', '.join('?' * len(header))})", header)


def _count(database: Connection, result: Result) -> None:
    row = (*result[:-1], compact(result.tally))
    if database.execute(f"INSERT OR IGNORE INTO results ({_RESULT}) VALUES (?, ?, ?, ?, ?)", row).rowcount:
        _put_totals(database, summed([result], totals(database, "game = ? AND level = ?", result.game, result.level)))


def _put_totals(database: Connection, sums: Totals) -> None:
    found = [(*key, compact(counts)) for key, counts in sums.items()]
    database.executemany("INSERT OR REPLACE INTO totals (game, level, tally) VALUES (?, ?, ?)", found)


def _readable(damaged: Connection, table: str, key: str, columns: str) -> list[Sequence[Any]]:
    """A table's rows from its start up to the damage, and from its end back to it."""
    damaged.text_factory = lambda text: text.decode(errors="replace")
    found = {}
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeError):
            for number, *row in damaged.execute(f"SELECT {key}, {columns} FROM {table} ORDER BY {key} {order}"):
                found[number] = row
    return [found[number] for number in sorted(found)]


def _header(row: Sequence[Any]) -> Header:
    header = Header(*row)
    with _checked(header.id):
        game, scores = GAMES[header.game], listing(header).scores
        numbers = (header.origin, header.serial, header.players, header.seat, header.rounds, int(header.seed), *scores)
        _require(all(type(number) is int for number in numbers) and header.level in STORED_LEVELS)
        _require(header.players in game.tables and 0 <= header.seat < header.players)
        _require(len(scores) == game.sides(header.players) and 0 < header.rounds < 10**6)
    return header._replace(counts=bool(header.counts), won=None if header.won is None else bool(header.won))


def _result(row: Sequence[Any]) -> Result:
    origin, game, level, margin, text = row
    _require(type(origin) is type(margin) is int)
    return Result(origin, game, level, margin, _tally(game, level, text))


def _tally(game: str, level: str, text: str) -> Tally:
    counts: Tally = json.loads(text)
    _require(game in GAMES and level in STORED_LEVELS and all(type(count) is int for count in counts.values()))
    _require(0 <= counts["games_won"] <= counts["games_played"] <= counts["rounds_played"])
    _require(0 <= counts["rounds_complete"] <= counts["rounds_played"])
    return counts


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError


@contextmanager
def _checked(match: int | None = None) -> Iterator[None]:
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, OSError, TricktalkError, TypeError, ValueError):
        raise Damage(match) from None
