"""Every match, saved move by move, and the statistics. What the disk will not take waits in memory."""

import os
import time
from collections.abc import Callable
from itertools import product
from typing import Any

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.engine.state import State
from tricktalk.options import LEVELS
from tricktalk.storage import rows
from tricktalk.storage.database import Connection, Database
from tricktalk.storage.folders import data_folder
from tricktalk.storage.notices import Notices
from tricktalk.storage.rows import Header, Listing, Result
from tricktalk.storage.tallies import Figures, added, figures

__all__ = ["Listing", "Saved", "Store"]

RECENT = 20


class Saved:
    """A match in the store. Its id changes if it forks."""

    def __init__(self, header: Header, state: State, save: Callable[["Saved"], None]) -> None:
        self.header, self.state, self._save = header, state, save
        self.seed, self.level, self.seat, self.counts = int(header.seed), header.level, header.seat, header.counts
        self.rounds_on_disk = header.rounds

    @property
    def id(self) -> int:
        return self.header.id

    def keep(self, state: State) -> None:
        """Commits the deals and moves that are new, and with the last move the result."""
        if state != self.state:
            self.state, self.header = state, self.header._replace(**_progress(state, self.seat))
            self._save(self)


class Store:
    def __init__(self) -> None:
        self._notices = Notices()
        self._database = Database(data_folder() / "matches.db", self._notices, rows.rescue)
        self._unsaved: list[Saved] = []  # the one played last comes last

    @property
    def up_to_date(self) -> bool:
        """Whether every move has reached the disk."""
        return not self._unsaved

    def begin(self, state: State, seed: int, level: str, counts: bool, seat: int = 0) -> Saved:
        id, game = _new_id(), state.game
        table = (game.name, state.players, rows.compact(game.spelled_out(state.rules)))
        header = Header(id, id, 0, 0, *table, str(seed), level, seat, counts, 0, "", None)
        saved = Saved(header._replace(**_progress(state, seat)), state, self._save)
        self._save(saved)
        return saved

    def load(self, id: int) -> Saved:
        """Raises TricktalkError if the match is gone: another window may have discarded it."""
        waiting = (saved for saved in self._unsaved if saved.id == id)
        if saved := next(waiting, None) or self._stored("id = ?", id):
            return saved
        raise TricktalkError("save-match-gone")

    def last_played(self, unfinished: bool = False) -> Saved | None:
        for saved in reversed(self._unsaved):
            if not unfinished or saved.state.winner is None:
                return saved
        return self._stored(f"{'won IS NULL' if unfinished else '1'} AND {self._not_waiting()}")

    def unfinished(self, limit: int = 50, offset: int = 0) -> list[Listing]:
        return self._listings(False, limit, offset)

    def finished(self, limit: int = 50, offset: int = 0) -> list[Listing]:
        return self._listings(True, limit, offset)

    def discard(self, id: int) -> None:
        """Removes a match. If it was counted, it stays in the statistics."""
        self._unsaved = [saved for saved in self._unsaved if saved.id != id]
        self._database.write(lambda database: rows.delete_match(database, id))

    def statistics(self) -> dict[str, dict[str, Figures]]:
        """By game and level, for those that have a finished match."""
        totals = self._database.read(rows.totals) or {}
        for result in self._waiting_results():
            totals[result.game, result.level] = added(totals.get((result.game, result.level), {}), result.tally)
        found: dict[str, dict[str, Figures]] = {}
        for game, level in filter(totals.__contains__, product(GAMES, LEVELS)):
            found.setdefault(game, {})[level] = figures(totals[game, level])
        return found

    def form(self, game: str, level: str) -> list[int]:
        """The lead over the best opponent at the end of each recent match, the oldest first. Below 0 is a loss."""
        stored = self._database.read(lambda db: rows.results(db, "game = ? AND level = ?", game, level, limit=RECENT))
        waiting = [result for result in self._waiting_results() if (result.game, result.level) == (game, level)]
        return [result.margin for result in (stored or []) + waiting][-RECENT:]

    def reset_statistics(self) -> None:
        """The matches themselves stay."""
        self._database.write(rows.delete_results)
        for saved in self._unsaved:
            if saved.state.winner is not None:
                saved.header = saved.header._replace(counts=False)

    def take_notices(self) -> list[TricktalkError]:
        return self._notices.take()

    def close(self) -> None:
        self._flush()
        self._database.close()

    def _save(self, saved: Saved) -> None:
        self._unsaved = [*(other for other in self._unsaved if other is not saved), saved]
        self._flush()

    def _flush(self) -> None:
        while self._unsaved:
            saved = self._unsaved[0]
            header = self._database.write(lambda database: _write(database, self._unsaved[0]))
            if header is None:
                return
            if header.id != saved.id:
                self._notices.add("save-forked")
            saved.header, saved.rounds_on_disk = header, header.rounds
            del self._unsaved[0]

    def _stored(self, where: str, *values: int) -> Saved | None:
        def first(database: Connection) -> Saved | None:
            for header in rows.headers(database, where, *values):
                return Saved(header, rows.state_of(database, header), self._save)
            return None

        return self._database.read(first)

    def _listings(self, finished: bool, limit: int, offset: int) -> list[Listing]:
        waiting = [saved.header for saved in reversed(self._unsaved) if (saved.header.won is not None) == finished]
        where = f"won IS {'NOT NULL' if finished else 'NULL'} AND {self._not_waiting()}"
        stored = self._database.read(lambda database: rows.headers(database, where, limit=offset + limit)) or []
        return [rows.listing(header) for header in (waiting + stored)[offset : offset + limit]]

    def _not_waiting(self) -> str:
        return f"id NOT IN ({', '.join(str(saved.id) for saved in self._unsaved)})"

    def _waiting_results(self) -> list[Result]:
        """Those that the disk has not counted yet."""
        found = {one.origin: one for saved in self._unsaved if (one := rows.result_of(saved.header, saved.state))}
        where = f"origin IN ({', '.join(map(str, found))})"
        for counted in self._database.read(lambda database: rows.results(database, where)) or []:
            found.pop(counted.origin, None)
        return list(found.values())


def _write(database: Connection, saved: Saved) -> Header:
    header, first = saved.header, saved.rounds_on_disk
    stored = database.execute("SELECT serial FROM matches WHERE id = ?", (header.id,)).fetchone()
    if stored != (header.serial,):
        first = 1
        if stored:  # another window has played on, so this one's match becomes a copy
            header = header._replace(id=_new_id())
    (latest,) = database.execute("SELECT max(serial) FROM matches WHERE typeof(serial) = 'integer'").fetchone()
    header = header._replace(serial=max(latest or 0, header.serial) + 1)
    rows.write_match(database, header, saved.state, first)
    return header


def _progress(state: State, seat: int) -> dict[str, Any]:
    return {
        "played": time.time(),
        "rounds": state.round.number,
        "scores": rows.compact(state.round.scores),
        "won": None if state.winner is None else state.winner == state.game.side(seat),
    }


def _new_id() -> int:
    """Random, because a match needs one before the disk has answered."""
    return int.from_bytes(os.urandom(7))
