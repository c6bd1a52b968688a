"""Every match, saved move by move, and the statistics. What the disk will not take waits in memory."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import Any

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.engine.records import to_record
from tricktalk.engine.state import State
from tricktalk.storage import recount, rows
from tricktalk.storage.challenges import Challenges
from tricktalk.storage.database import Connection, Database
from tricktalk.storage.folders import data_folder, spare_folders, write_new_file
from tricktalk.storage.notices import Notices
from tricktalk.storage.rows import CLOSED, FRIENDS, STORED_LEVELS, Header, Listing, Result
from tricktalk.storage.tallies import Figures, figures

__all__ = ["FRIENDS", "Listing", "Saved", "Store"]

RECENT = 20
# A match with friends can go on only at its table.
_RESUMABLE = f"won IS NULL AND level NOT IN ('{FRIENDS}', '{CLOSED}')"


class Saved:
    """A match in the store. Its id changes if it forks."""

    def __init__(self, header: Header, state: State, save: Callable[["Saved"], None]) -> None:
        self.header, self.state, self._save = header, state, save
        self.seed, self.seat = int(header.seed), header.seat
        self.changed_from = header.rounds  # the rounds before this one are on the disk as they are here
        self._copy: tuple[State, Path] | None = None

    @property
    def id(self) -> int:
        return self.header.id

    @property
    def level(self) -> str:
        return self.header.level

    @property
    def counts(self) -> bool:
        return self.header.counts

    @property
    def can_resume(self) -> bool:
        return self.state.winner is None and self.level not in (FRIENDS, CLOSED)

    def keep(self, state: State) -> None:
        """Commits the deals and moves that are new, and with the last move the result. Drops those taken back."""
        if state != self.state:
            self.state, self.header = state, self.header._replace(**_progress(state, self.seat))
            self.changed_from = min(self.changed_from, state.round.number)
            self._save(self)

    def leave_statistics(self) -> None:
        """The match will not count when it ends. If it has been counted already, that stands."""
        if self.counts:
            self.header = self.header._replace(counts=False)
            self._save(self)

    def close_unfinished(self) -> None:
        """It can still be exported and reviewed, but is no longer offered to go on with."""
        self.header = self.header._replace(level=CLOSED)
        self._save(self)

    def write_copy(self) -> TricktalkError:
        """Writes the record to a spare folder, in place of any earlier copy, and returns the news of that."""
        game, earlier = self.header.game, self._copy
        if earlier and earlier[0] == self.state:
            path = earlier[1]
        elif new := write_new_file(spare_folders(), f"tricktalk-{game}.json", json.dumps(to_record(self.state)) + "\n"):
            path, self._copy = new, (self.state, new)
            if earlier:
                with suppress(OSError):
                    earlier[1].unlink()
        else:
            return TricktalkError("save-nowhere")
        if self.can_resume:
            return TricktalkError("save-copied", command=f'tricktalk play {game} --level {self.level} --from "{path}"')
        return TricktalkError("save-copied-finished", path=path)


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self._notices = Notices()
        self._database = Database(path or data_folder() / "matches.db", self._notices, rows.rescue)
        self.challenges = Challenges(data_folder() / "challenges", self._notices)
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
        if saved := self.find(id):
            return saved
        raise TricktalkError("save-match-gone")

    def find(self, id: int) -> Saved | None:
        waiting = (saved for saved in self._unsaved if saved.id == id)
        return next(waiting, None) or self._stored("id = ?", id)

    def when_played(self, id: int) -> datetime | None:
        """By this computer's clock, without the cost of loading the match."""
        waiting = [saved for saved in self._unsaved if saved.id == id]
        return next((listing.played for listing in self._listings(waiting, f"id = {id}", 1, 0)), None)

    def last_played(self, unfinished: bool = False) -> Saved | None:
        for saved in reversed(self._unsaved):
            if not unfinished or saved.can_resume:
                return saved
        return self._stored(f"{_RESUMABLE if unfinished else '1'} AND {self._not_waiting()}")

    def with_friends(self, limit: int = 5) -> list[Saved]:
        """The latest matches, finished or not."""
        waiting = [saved for saved in self._unsaved if saved.level == FRIENDS]
        listed = self._listings(waiting, f"level = '{FRIENDS}'", limit, 0)
        found = (self._stored("id = ?", one.id) for one in listed[len(waiting) :])
        return [*reversed(waiting), *filter(None, found)]

    def unfinished(self, limit: int = 50, offset: int = 0) -> list[Listing]:
        return self._listings([saved for saved in self._unsaved if saved.can_resume], _RESUMABLE, limit, offset)

    def finished(self, limit: int = 50, offset: int = 0) -> list[Listing]:
        waiting = [saved for saved in self._unsaved if saved.state.winner is not None]
        return self._listings(waiting, "won IS NOT NULL", limit, offset)

    def discard(self, id: int) -> None:
        """Removes a match. If it was counted, it stays in the statistics."""
        self._unsaved = [saved for saved in self._unsaved if saved.id != id]
        self._database.write(lambda database: rows.delete_match(database, id))

    def statistics(self) -> dict[str, dict[str, Figures]]:
        """By game and level, for those that have a finished match."""
        totals = self._database.read(rows.totals) or {}
        if any(map(recount.is_due, totals.values())) and (results := self._database.read(recount.recounted)):
            # Where they cannot be written, they are counted again next time.
            self._database.write(lambda database: rows.correct_results(database, results), needed=False)
            totals = rows.summed(results, {})
        totals = rows.summed(self._waiting_results(), totals)
        found: dict[str, dict[str, Figures]] = {}
        for game, level in filter(totals.__contains__, product(GAMES, STORED_LEVELS)):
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

    def secure(self) -> list[TricktalkError]:
        """Before quitting: tries the database once more, then writes each unsaved match's record to another folder.

        Returns what the player must be told of those matches: nothing, if all are saved.
        """
        self._flush()
        return [saved.write_copy() for saved in self._unsaved]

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
            saved.header, saved.changed_from = header, header.rounds
            del self._unsaved[0]
            if not self._unsaved and self._notices.end("save-failed"):
                self._notices.add("save-works-again")

    def _stored(self, where: str, *values: int) -> Saved | None:
        def first(database: Connection) -> Saved | None:
            for header in rows.headers(database, where, *values):
                return Saved(header, rows.state_of(database, header), self._save)
            return None

        return self._database.read(first)

    def _listings(self, unsaved: list[Saved], which: str, limit: int, offset: int) -> list[Listing]:
        waiting, where = [saved.header for saved in reversed(unsaved)], f"{which} AND {self._not_waiting()}"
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
    header, first = saved.header, saved.changed_from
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
