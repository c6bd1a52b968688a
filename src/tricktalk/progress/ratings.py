"""Which of a match's choices count, and its rating once they are weighed."""

from collections.abc import Sequence
from math import isfinite

from msgspec.structs import replace

from tricktalk.coach.rating import HIGHEST, LOWEST, RatedRound, fingerprint, rating_of
from tricktalk.coach.review import Choice
from tricktalk.engine.history import History
from tricktalk.engine.values import Value
from tricktalk.engine.views import View
from tricktalk.storage.rows import Header
from tricktalk.storage.shelves import Shelf
from tricktalk.storage.store import Store


class Unrated(Value, frozen=True):
    """The choices that the player made unaided. They are all that the stored match lacks for its rating."""

    match: int
    first: int  # In the rounds before this one every choice counts, since nobody took note.
    rounds: dict[int, tuple[int, ...]]  # by number: for each of the player's moves its fingerprint, or 0

    def counted_in(self, number: int) -> frozenset[int] | None:
        return None if number < self.first else frozenset(self.rounds.get(number, ()))

    def after(self, view: View, move: str | None) -> "Unrated":
        """With that move made, or with None a hint asked. One who has been here before has had help, or taken back."""
        own = sum(seat == view.seat for seat, _ in view.moves)
        seen = self.rounds.get(view.number, ())
        mark = fingerprint(Choice(view, move)) if move and len(seen) <= own else 0
        marks = (*(seen + (0,) * own)[:own], mark, *(0 for _ in seen[own + 1 :]))
        return replace(self, rounds=self.rounds | {view.number: marks})


class Rated(Value, frozen=True):
    """It never changes once it is stored."""

    match: int
    game: str
    played: float
    rating: int | None  # None if no choice counted
    choices: int
    luck: float
    luck_squares: float  # summed over the rounds, to tell how far a fair shuffle strays
    habits: dict[str, tuple[int, float]]  # how many mistakes of each kind, and what they lost

    def __post_init__(self) -> None:
        numbers = (self.luck, self.luck_squares, *(loss for _, loss in self.habits.values()))
        is_on_scale = self.rating is None or LOWEST <= self.rating <= HIGHEST
        if not (is_on_scale and self.choices >= 0 and all(map(isfinite, numbers))):
            raise ValueError  # A stored one may have been damaged.


def unrated(store: Store) -> Shelf[Unrated]:
    return store.shelf("unrated", Unrated)


def ratings(store: Store) -> Shelf[Rated]:
    return store.shelf("ratings", Rated)


def key_of(header: Header) -> int:
    """What a match is noted under. One that forks is rated once, and friends know theirs by its id."""
    return header.origin if header.kind in ("solo", "challenge") else header.id


def as_rated(match: History, is_challenge: bool) -> History:
    """A challenge is played for each deal's result, so its last deal is no end of a match."""
    return match._replace(rules=match.rules._replace(rounds=0)) if is_challenge else match


def summed_up(match: History, rounds: Sequence[RatedRound], id: int = 0, played: float = 0.0) -> Rated:
    habits: dict[str, tuple[int, float]] = {}
    for _, habit, loss, _ in (mistake for one in rounds for mistake in one.mistakes):
        times, lost = habits.get(habit, (0, 0.0))
        habits[habit] = times + 1, round(lost + loss, 3)
    choices, lucks = sum(one.choices for one in rounds), [one.luck for one in rounds]
    squares = sum(luck**2 for luck in lucks)
    return Rated(id, match.game.name, played, rating_of(match, rounds), choices, sum(lucks), squares, habits)
