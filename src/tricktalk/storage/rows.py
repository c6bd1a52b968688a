"""Matches as rows of the database, and back. What is read is checked: anything odd raises Damage."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple, get_args

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.engine.records import from_record, round_record
from tricktalk.engine.rounds import Round, Scores
from tricktalk.engine.state import State
from tricktalk.options import LEVELS, Level
from tricktalk.storage.database import Damage
from tricktalk.storage.tallies import Tally, added, margin, tally

Kind = Literal["solo", "challenge", "host", "guest"]
FRIENDS = "friends"
HEADINGS = (*LEVELS, FRIENDS)  # under which the statistics count a match
# A later version may store other games, levels and kinds. Such rows are left alone.
KNOWN_MATCH = (
    f"game IN {(*GAMES,)} AND level IN {(*LEVELS, '')} AND kind IN {get_args(Kind)}"
    f" AND (partner_level IS NULL OR partner_level IN {LEVELS})"
)
KNOWN_RESULT = f"game IN {(*GAMES,)} AND level IN {HEADINGS}"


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
    level: str  # of its bots; empty for a match with friends that version 1 stored
    seat: int
    counts: bool
    rounds: int
    scores: Scores
    won: bool | None  # None while it is unfinished
    kind: Kind = "solo"
    closed: bool = False  # it has no winner, and is not to go on
    day: str | None = None  # of a challenge
    signature: str | None = None  # of a guest's match: the host's, on all of its rounds
    partner_level: Level | None = None  # if it differs from `level`, which is then the opponents'

    @property
    def heading(self) -> str:
        return FRIENDS if self.kind in ("host", "guest") else self.level

    @property
    def when(self) -> datetime:
        """When it was last played, by this computer's clock."""
        return datetime.fromtimestamp(self.played)


class Result(NamedTuple):
    """What a finished match adds to the statistics."""

    origin: int
    game: str
    level: str  # one of HEADINGS
    margin: int
    tally: Tally


Totals = dict[tuple[str, str], Tally]  # by game and level

_HEADER = ", ".join(Header._fields)
_RESULT = ", ".join(Result._fields)


def headers(database: Connection, where: str, *values: object, limit: int = 1) -> list[Header]:
    """The one played last comes first."""
    query = f"SELECT {_HEADER} FROM matches WHERE {KNOWN_MATCH} AND {where} ORDER BY serial DESC LIMIT ?"
    # All rows first: a cursor that is left half read keeps the file open, and Windows could not set it aside.
    return [_header(row) for row in database.execute(query, (*values, limit)).fetchall()]


def unsigned_copy(database: Connection, first: Round) -> Header | None:
    """The match with friends that began with this round, as version 1 stored it: with nothing else to know it by."""
    where = "kind = 'guest' AND signature IS NULL AND ? = (SELECT record FROM rounds WHERE match = id AND number = 1)"
    return next(iter(headers(database, where, compact(round_record(first)))), None)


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
    """Writes the header, and the rounds from number `first` on."""
    row = header._asdict() | {"scores": compact(header.scores)}
    database.execute(f"INSERT OR REPLACE INTO matches ({_HEADER}) VALUES (:{', :'.join(row)})", row)
    database.execute("DELETE FROM rounds WHERE match = ? AND number > ?", (header.id, header.rounds))
    database.executemany(
        "INSERT OR REPLACE INTO rounds (match, number, record) VALUES (?, ?, ?)",
        [(header.id, round.number, compact(round_record(round))) for round in (*state.past[first - 1 :], state.round)],
    )


def result_of(header: Header, state: State) -> Result | None:
    if state.winner is None or not header.counts:
        return None
    return Result(header.origin, header.game, header.heading, margin(state, header.seat), tally(state, header.seat))


def results(database: Connection, where: str, *values: object, limit: int = -1) -> list[Result]:
    """The latest ones, the oldest of them first."""
    query = f"SELECT {_RESULT} FROM results WHERE {KNOWN_RESULT} AND {where} ORDER BY number DESC LIMIT ?"
    found = database.execute(query, (*values, limit)).fetchall()
    with _checked():
        return [_result(row) for row in reversed(found)]


def totals(database: Connection, where: str = "1", *values: str) -> Totals:
    found = database.execute(
        f"SELECT game, level, tally FROM totals WHERE {KNOWN_RESULT} AND {where}", values
    ).fetchall()
    with _checked():
        return {(game, level): _tally(text) for game, level, text in found}


def summed(found: Iterable[Result], before: Totals) -> Totals:
    sums = dict(before)
    for result in found:
        sums[result.game, result.level] = added(sums.get((result.game, result.level), {}), result.tally)
    return sums


def correct_results(database: Connection, corrected: Iterable[Result]) -> None:
    """Another window may have added results meanwhile, or reset them, so the totals come from those that are there."""
    changes = [(compact(result.tally), result.origin) for result in corrected]
    database.executemany("UPDATE results SET tally = ? WHERE origin = ?", changes)
    add_up(database)


def add_up(database: Connection) -> None:
    """Makes the totals again from the results."""
    _put_totals(database, summed(results(database, "1"), {}))


def delete_results(database: Connection) -> None:
    database.execute(f"DELETE FROM results WHERE {KNOWN_RESULT}")
    database.execute(f"DELETE FROM totals WHERE {KNOWN_RESULT}")


def delete_match(database: Connection, id: int) -> None:
    database.execute("DELETE FROM matches WHERE id = ?", (id,))
    database.execute("DELETE FROM rounds WHERE match = ?", (id,))
    database.execute("DELETE FROM unrated WHERE match = ?", (id,))


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def count(database: Connection, result: Result) -> None:
    """Adds a result to the statistics, unless its match is there already."""
    row = (*result[:-1], compact(result.tally))
    if database.execute(f"INSERT OR IGNORE INTO results ({_RESULT}) VALUES (?, ?, ?, ?, ?)", row).rowcount:
        _put_totals(database, summed([result], totals(database, "game = ? AND level = ?", result.game, result.level)))


def _put_totals(database: Connection, sums: Totals) -> None:
    found = [(*key, compact(counts)) for key, counts in sums.items()]
    database.executemany("INSERT OR REPLACE INTO totals (game, level, tally) VALUES (?, ?, ?)", found)


def _header(row: Sequence[Any]) -> Header:
    header = Header(*row)
    with _checked(header.id):
        game, scores = GAMES[header.game], tuple(json.loads(str(header.scores)))
        numbers = (header.origin, header.serial, header.players, header.seat, header.rounds, int(header.seed), *scores)
        _require(all(type(number) is int for number in numbers) and bool(header.when))
        _require(header.kind != "challenge" or bool(date.fromisoformat(header.day or "")))
        _require(header.players in game.player_counts and 0 <= header.seat < header.players)
        _require(len(scores) == game.sides(header.players) and 0 < header.rounds < 10**6)
    won = None if header.won is None else bool(header.won)
    return header._replace(scores=scores, counts=bool(header.counts), won=won)


def _result(row: Sequence[Any]) -> Result:
    origin, game, level, margin, text = row
    _require(type(origin) is type(margin) is int)
    return Result(origin, game, level, margin, _tally(text))


def _tally(text: str) -> Tally:
    counts: Tally = json.loads(text)
    _require(all(type(count) is int for count in counts.values()))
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
