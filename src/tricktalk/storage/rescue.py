"""What can still be read of a damaged database, of any version, goes into a new one."""

import sqlite3
from contextlib import suppress
from sqlite3 import Connection

from tricktalk.storage import rows, schema
from tricktalk.storage.database import Damage

MOST_REPLAYED = 100  # Replaying all could take minutes. A fault in an older match is met when it is opened.


def rescue(damaged: Connection, new: Connection, bad_match: int | None) -> int:
    """Returns the number of matches."""
    damaged.text_factory = lambda text: text.decode(errors="replace")
    for table in ("matches", "results", *schema.SHELVES):
        for order in ("ASC", "DESC"):  # from its start up to the damage, and from its end back to it
            _copy(damaged, new, table, f"ORDER BY rowid {order}")
    _copy(damaged, new, "totals", f"WHERE NOT ({rows.KNOWN_RESULT})")
    schema.run(new, schema.FACTS_TO_COLUMNS)
    for place, (id,) in enumerate(new.execute("SELECT id FROM matches ORDER BY serial DESC").fetchall()):
        _copy(damaged, new, "rounds", f"WHERE match = {id}")
        if id == bad_match or not _is_sound(new, id, replay=place < MOST_REPLAYED):
            rows.delete_match(new, id)
    for (number,) in new.execute("SELECT number FROM results").fetchall():
        try:
            rows.results(new, "number = ?", number)
        except Damage:
            new.execute("DELETE FROM results WHERE number = ?", (number,))
    rows.add_up(new)
    return int(new.execute("SELECT count(*) FROM matches").fetchone()[0])


def _copy(damaged: Connection, new: Connection, table: str, which: str) -> None:
    with suppress(sqlite3.DatabaseError, UnicodeError):
        found = damaged.execute(f"SELECT * FROM {table} {which}")
        names = [name for name, *_ in found.description]
        for row in found:
            with suppress(sqlite3.IntegrityError):
                new.execute(f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(row))})", row)


def _is_sound(database: Connection, id: int, replay: bool) -> bool:
    query = "SELECT number FROM rounds WHERE match = ? AND json_valid(CAST(record AS TEXT)) ORDER BY number"
    try:
        for header in rows.headers(database, "id = ?", id):
            if replay:
                rows.state_of(database, header)
            return database.execute(query, (id,)).fetchall() == [(n,) for n in range(1, header.rounds + 1)]
    except Damage:
        return False
    return True  # It is of a game or a level that this version does not know.
