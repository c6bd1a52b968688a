"""Rating matches while the child process is idle, a round at a time. What a quit leaves undone is done again later."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from tricktalk.app.input.jobs import Jobs
from tricktalk.app.visit import Visit
from tricktalk.coach.rating import RatedRound, rate_round
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.history import History
from tricktalk.engine.values import Value
from tricktalk.engine.views import View
from tricktalk.match.messages import Snapshot
from tricktalk.match.room import LocalLink
from tricktalk.progress.puzzle_box import PuzzleBox
from tricktalk.progress.ratings import Unrated, as_rated, key_of, ratings, summed_up, unrated
from tricktalk.storage.rows import Header
from tricktalk.storage.store import Store


class Asking(Value, frozen=True):
    """A row among the computer's facts. While it is there, matches of earlier versions are rated too."""

    fact: str
    value: int = 1


EARLIER = Asking("rate-earlier")


class ToRate(NamedTuple):
    noted: Unrated
    history: History
    seat: int
    header: Header | None = None  # once it is over


def key_at(visit: Visit) -> int:
    """What the visit's match is noted under, or 0 if it is not stored."""
    if visit.role != "solo":
        return visit.roster.match if visit.roster else 0
    referee = visit.link.room.referee if isinstance(visit.link, LocalLink) else None
    return key_of(referee.saved.header) if referee and referee.saved else 0


class Rater:
    """The match on the table comes first, then finished ones, and then those of earlier versions."""

    def __init__(self, store: Store, jobs: Jobs, tell: Callable[[int], object], is_on: bool) -> None:
        self._store, self._jobs, self._tell, self._is_on = store, jobs, tell, is_on
        self._rounds: dict[int, dict[object, RatedRound]] = {}  # by match: those that are weighed
        self._on_table: tuple[int, Snapshot] | None = None  # with its key
        self._finished: ToRate | None = None
        self._passed_over: set[int] = set()  # until the next launch
        self._is_busy = False
        self.count = 0  # of the matches that it has rated

    # What counts

    def note(self, visit: Visit, view: View, move: str | None) -> None:
        """The player makes that move, or with None asks for a hint."""
        match, shelf, key = visit.latest, unrated(self._store), key_at(visit)
        if not (key and match and visit.roster) or len(view.legal) < 2:
            return
        counts = match.challenge.counts if match.challenge else match.counts and not visit.roster.plan.arranged
        # Among friends, a round that nobody noted was played by someone else.
        noted = shelf.find(key) or (Unrated(key, view.number if visit.role == "solo" else 1, {}) if counts else None)
        if noted:
            # A referee here stores the move next, and one write to the disk serves both.
            (shelf.hold if move and visit.role != "guest" else shelf.put)(noted.after(view, move))

    @property
    def rates_earlier(self) -> bool:
        return self._store.shelf("computer", Asking).find(EARLIER.fact) is not None

    def rate_earlier(self) -> None:
        self._store.shelf("computer", Asking).put(EARLIER)
        self.wake()

    def forget(self) -> None:
        """The statistics were reset."""
        self._store.shelf("computer", Asking).remove(EARLIER)
        self._finished, self.count = None, self.count + 1

    # The work

    def follow(self, visit: Visit | None) -> None:
        """After every input. A round is weighed as soon as it is over, so the last leaves little to do."""
        match, before = visit.latest if visit else None, self._on_table
        if not (visit and match and match.history.rounds) or match.view.watching:
            self._on_table = None
        elif not before or before[1].history is not match.history:
            self._on_table = key_at(visit), match
            self.wake()

    def wake(self) -> None:
        while self._is_on and not (self._is_busy or self._jobs.lost):
            if (on_table := self._noted_on_table()) and self._weigh_a_round(on_table):
                return
            self._finished = finished = self._finished or self._next_finished()
            if finished is None or self._weigh_a_round(finished):
                return
            self._keep(finished)

    def _noted_on_table(self) -> ToRate | None:
        if not self._on_table or self._on_table[0] in self._passed_over:
            return None
        key, match = self._on_table
        noted = unrated(self._store).find(key)
        return ToRate(noted, as_rated(match.history, bool(match.challenge)), match.view.seat) if noted else None

    def _next_finished(self) -> ToRate | None:
        store = self._store
        while header := store.next_to_rate(self._passed_over) or self._next_earlier():
            self._passed_over.add(header.id)  # Whatever comes of it, it has had its turn.
            with suppress(TricktalkError):
                noted = unrated(store).find(key_of(header)) or Unrated(key_of(header), header.rounds + 1, {})
                history = as_rated(store.load(header.id).state.history, header.kind == "challenge")
                return ToRate(noted, history, header.seat, header)
        return None

    def _next_earlier(self) -> Header | None:
        if not self.rates_earlier:
            return None
        if (header := self._store.next_to_rate(self._passed_over, earlier=True)) is None:
            self._store.shelf("computer", Asking).remove(EARLIER)
        return header

    def _names(self, match: ToRate) -> list[object]:
        """Of its rounds. One that was taken back and played again has another."""
        noted, history, seat, _ = match
        return [(round, seat, noted.counted_in(round.number)) for round in history.rounds]

    def _weigh_a_round(self, match: ToRate) -> bool:
        """False if all are weighed."""
        (noted, history, seat, _), weighed = match, self._rounds.setdefault(match.noted.match, {})
        for name, round in zip(self._names(match), history.rounds, strict=True):
            if name not in weighed:
                self._is_busy = True
                job = partial(rate_round, history._replace(rounds=()), round, seat, noted.counted_in(round.number))
                self._jobs.when_idle(job, partial(self._weighed, noted.match, name))
                return True
        return False

    def _weighed(self, key: int, name: object, rated: RatedRound | None) -> None:
        self._is_busy = False
        if rated:
            self._rounds.setdefault(key, {})[name] = rated
        else:
            self._passed_over.add(key)
            self._finished = None if self._finished and self._finished.noted.match == key else self._finished
            self._tell(key)
        self.wake()

    def _keep(self, match: ToRate) -> None:
        (noted, history, _, header), store = match, self._store
        assert header
        weighed, self._finished = self._rounds.pop(noted.match), None
        rounds = [weighed[name] for name in self._names(match)]
        with store.together():
            unrated(store).remove(noted)
            if not ratings(store).find(header.origin):
                ratings(store).put(summed_up(history, rounds, header.origin, header.played))
                PuzzleBox(store, header.game, min(header.when.date(), date.today())).add_mistakes(history, rounds)
        self.count += 1
        self._tell(noted.match)
