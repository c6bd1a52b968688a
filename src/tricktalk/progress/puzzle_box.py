"""The player's own mistakes, which come back as puzzles until they have been right twice running."""

from collections.abc import Sequence
from datetime import date, timedelta

from msgspec.structs import replace

from tricktalk.coach.rating import RatedRound
from tricktalk.coach.spots import Spot
from tricktalk.engine.deals import draw
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.history import History
from tricktalk.engine.values import Value
from tricktalk.storage.shelves import Shelf
from tricktalk.storage.store import Store

A_DAY = 5
WAITS = (1, 3, 7, 30)  # days before each showing. The last goes on.
LEARNED = 2  # right answers running
FROM_A_MATCH, MOST_UNSHOWN = 3, 30  # More would never be caught up with.


class Boxed(Value, frozen=True):
    id: int
    game: str
    due: date
    spot: Spot
    played: str
    habit: str
    shown: int = 0
    streak: int = 0


class Practised(Value, frozen=True):
    """The answers of the last day on which a game was practised."""

    game: str
    day: date
    answered: int = 0
    solved: int = 0


class PuzzleBox:
    def __init__(self, store: Store, game: str, today: date) -> None:
        self._store, self._game, self._today = store, game, today
        self._boxed: Shelf[Boxed] = store.shelf("puzzles", Boxed)
        self._practised: Shelf[Practised] = store.shelf("practised", Practised)

    @property
    def so_far(self) -> Practised:
        found = self._practised.find(self._game)
        return found if found and found.day == self._today else Practised(self._game, self._today)

    def due(self) -> list[Boxed]:
        """Those that are being learned come first, and then the longest due."""
        found = (one for one in self._all() if one.due <= self._today)
        return sorted(found, key=lambda one: (not one.shown, one.due))

    def add_mistakes(self, match: History, rounds: Sequence[RatedRound]) -> None:
        """The costliest of a match that ended today."""
        found = [(one, round) for round, rated in zip(match.rounds, rounds, strict=True) for one in rated.mistakes]
        grave = [(one, round) for one, round in found if one.is_grave]
        for (place, habit, *_), round in sorted(grave, key=lambda each: -each[0].loss)[:FROM_A_MATCH]:
            moves = tuple(move for _, move in round.moves)
            self._add(Spot.within(match, round.number, round.deal, moves[:place]), moves[place], habit)
        unshown = sorted((one for one in self._all() if not one.shown), key=lambda one: one.due)
        self._boxed.remove(*unshown[:-MOST_UNSHOWN])

    def note_own(self, boxed: Boxed, is_right: bool) -> None:
        shown, streak = boxed.shown + 1, (boxed.streak + 1) * is_right
        with self._store.together():
            self._count(is_right)
            if streak >= LEARNED:
                self.discard(boxed)
            else:
                self._boxed.put(replace(boxed, due=self._due_after(shown), shown=shown, streak=streak))

    def note_fresh(self, spot: Spot, played: str, habit: str, is_right: bool) -> None:
        """A wrong answer is a mistake like any other."""
        with self._store.together():
            self._count(is_right)
            if not is_right:
                self._add(spot, played, habit)

    def discard(self, boxed: Boxed) -> None:
        self._boxed.remove(boxed)

    def _all(self) -> list[Boxed]:
        return [one for one in self._boxed.all() if one.game == self._game and min(one.shown, one.streak) >= 0]

    def _add(self, spot: Spot, played: str, habit: str) -> None:
        self._boxed.put(Boxed(draw(spot.deal, spot.moves), self._game, self._due_after(0), spot, played, habit))

    def _due_after(self, shown: int) -> date:
        return self._today + timedelta(days=WAITS[min(shown, len(WAITS) - 1)])

    def _count(self, is_right: bool) -> None:
        so_far = self.so_far
        self._practised.put(replace(so_far, answered=so_far.answered + 1, solved=so_far.solved + is_right))


def is_sound(boxed: Boxed) -> bool:
    """A stored one may have been damaged."""
    try:
        return boxed.spot.game == boxed.game and boxed.played in boxed.spot.state().legal()
    except TricktalkError:
        return False
