"""The tables of the database, and how a file of each version becomes one of the next."""

from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection

APPLICATION = 0x5472546B  # "TrTk"

# Version 1 hid these facts in a match's level and seed. Rows that are rescued from such a file go through this too.
FACTS_TO_COLUMNS = (
    "UPDATE matches SET kind = 'guest', level = '' WHERE level = 'friends'",
    "UPDATE matches SET closed = 1, level = 'expert' WHERE level = 'closed'",
    "UPDATE matches SET kind = 'challenge', day = day_in(seed) WHERE kind = 'solo' AND day_in(seed) IS NOT NULL",
)

# Entry n takes a file from version n to n + 1. Never change an entry: add one, and a sample to the tests.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION}",
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY,
            origin INTEGER NOT NULL,  -- the id of the match that it forked from, or its own
            serial INTEGER NOT NULL,  -- rises with every save in the file, whatever the clock does
            played REAL NOT NULL,
            game TEXT NOT NULL, players INTEGER NOT NULL, rules TEXT NOT NULL,
            seed TEXT NOT NULL, level TEXT NOT NULL, seat INTEGER NOT NULL, counts INTEGER NOT NULL,
            rounds INTEGER NOT NULL, scores TEXT NOT NULL,
            won INTEGER  -- null while it is unfinished
        )""",
        "CREATE INDEX by_serial ON matches (serial)",
        "CREATE INDEX unfinished ON matches (serial) WHERE won IS NULL",
        """CREATE TABLE rounds (
            match INTEGER NOT NULL, number INTEGER NOT NULL,
            record TEXT NOT NULL,  -- the deal and the moves, as in a record
            PRIMARY KEY (match, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE results (
            number INTEGER PRIMARY KEY,
            origin INTEGER NOT NULL UNIQUE,  -- so a match counts once, however it forks
            game TEXT NOT NULL, level TEXT NOT NULL, margin INTEGER NOT NULL, tally TEXT NOT NULL
        )""",
        """CREATE TABLE totals (  -- of the results, so that the statistics take no longer as they grow
            game TEXT NOT NULL, level TEXT NOT NULL, tally TEXT NOT NULL, PRIMARY KEY (game, level)
        )""",
    ),
    (
        "ALTER TABLE matches ADD kind TEXT NOT NULL DEFAULT 'solo'",
        "ALTER TABLE matches ADD closed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE matches ADD day TEXT",
        "ALTER TABLE matches ADD signature TEXT",
        *FACTS_TO_COLUMNS,
        "CREATE TABLE challenges (day, game, match, own, expert, PRIMARY KEY (day, game))",
        "CREATE TABLE friends (key PRIMARY KEY, name, met, address)",
        "CREATE TABLE hosted (opened PRIMARY KEY, used, address, seating)",
        "CREATE TABLE visited (id PRIMARY KEY, used, invite, host, name, watch, local, match)",
        "CREATE TABLE attended (host, match, round, moves, receipt, PRIMARY KEY (host, match))",
        "CREATE TABLE owed (person, match, seat, counts, PRIMARY KEY (person, match))",
        "CREATE TABLE computer (fact PRIMARY KEY, value)",
    ),
    ("ALTER TABLE matches ADD partner_level TEXT",),
    (
        "ALTER TABLE friends ADD answer DEFAULT ''",
        "ALTER TABLE friends ADD seen DEFAULT 0",
        "ALTER TABLE friends ADD results DEFAULT X'5B5D'",  # an empty list
        "ALTER TABLE visited ADD roster",
        "ALTER TABLE visited ADD heard DEFAULT 0",
        "ALTER TABLE visited ADD unsent DEFAULT X'5B5D'",
        "ALTER TABLE attended ADD dealing",
        "ALTER TABLE owed RENAME TO owed_before",
        "CREATE TABLE owed (person, match, PRIMARY KEY (person, match))",
        "INSERT INTO owed SELECT person, match FROM owed_before",
        "DROP TABLE owed_before",
        "CREATE TABLE company (match PRIMARY KEY, played, me, plan, people, parts, winner, closed)",
        "CREATE TABLE notes (friend, id, own, text, written, waits, PRIMARY KEY (friend, id))",
    ),
    (
        "CREATE INDEX by_origin ON matches (origin)",
        "CREATE TABLE unrated (match INTEGER PRIMARY KEY, first, rounds)",
        "CREATE TABLE ratings (match INTEGER PRIMARY KEY, game, played, rating, choices, luck, luck_squares, habits)",
        "CREATE INDEX by_game ON ratings (game, played, luck, luck_squares)",
        "CREATE TABLE puzzles (id INTEGER PRIMARY KEY, game, due, spot, played, habit, shown, streak)",
        "CREATE TABLE practised (game PRIMARY KEY, day, answered, solved)",
        "ALTER TABLE challenges ADD expert_moves DEFAULT X'5B5D'",
        "ALTER TABLE friends ADD ratings DEFAULT X'5B5D'",
    ),
)
# The tables that storage/shelves.py serves, each with the number of columns that name a row.
SHELVES = {
    "friends": 1,
    "hosted": 1,
    "visited": 1,
    "computer": 1,
    "company": 1,
    "unrated": 1,
    "ratings": 1,
    "puzzles": 1,
    "practised": 1,
    "challenges": 2,
    "attended": 2,
    "owed": 2,
    "notes": 2,
}


def run(database: Connection, statements: Iterable[str]) -> None:
    database.create_function("day_in", 1, _day_in)
    for statement in statements:
        database.execute(statement)


def _day_in(seed: object) -> str | None:
    """The day of the challenge that has this seed."""
    ordinal = (int(seed) - 2**63) // 2**32 if isinstance(seed, str) and seed.isdecimal() and len(seed) < 30 else 0
    return date.fromordinal(ordinal).isoformat() if 0 < ordinal <= date.max.toordinal() else None
