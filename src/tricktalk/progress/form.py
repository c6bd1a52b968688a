"""What the rated matches of a game add up to: the rating, its trend, the luck and the habits."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from tricktalk.coach.habits import LESSONS, VAGUE
from tricktalk.engine.games import GAMES
from tricktalk.progress.ratings import Rated, ratings
from tricktalk.storage.store import Store

MOST_READ, MOST_CHARTED = 200, 40  # matches
# Choices: behind the rating, before it stops being provisional, and in each half of a trend.
LATEST, SETTLED, LEAST_HALF = 1000, 200, 150
NOISE = 2000  # the standard deviation of a rating, times the root of its choices
BEYOND_CHANCE = 1.7  # standard errors
FEWEST_MISTAKES = 3  # of a kind, in the latest matches, to be worth working on


class Prowess(NamedTuple):
    """A player's standing in one game."""

    rating: int
    choices: int  # behind the rating
    charted: tuple[int, ...]  # the latest matches' ratings, the oldest first
    trend: tuple[str, int, int] | None  # "up", "down" or "level", from the earlier rating to the recent one
    matches: int
    luck: float  # in all matches
    fair_luck: float  # a fair shuffle stays within it, 19 times in 20
    mistakes: dict[str, int]  # by habit, in the latest matches, the one to work on first
    improved: str  # a habit that has become rarer, if any

    @property
    def is_provisional(self) -> bool:
        return self.choices < SETTLED

    @property
    def habit(self) -> str:
        """The one to work on, if any. It is not the one that has just been praised."""
        common = (name for name, times in self.mistakes.items() if times >= FEWEST_MISTAKES)
        return next((name for name in common if name != self.improved), "")


def prowess_by_game(store: Store) -> dict[str, Prowess]:
    return {game: found for game in GAMES if (found := prowess(store, game))}


def prowess(store: Store, game: str) -> Prowess | None:
    """None until a match has a rating. It reads only the latest matches, however many there are."""
    read = ratings(store).latest("played", MOST_READ, game=game)
    if not (rated := [one for one in read if one.rating is not None and one.choices]):
        return None
    latest = _making_up(rated, LATEST)
    recent = _making_up(rated[:-1], min(_choices(rated) // 2, LATEST))
    earlier = _making_up(rated[len(recent) :], LATEST)
    has_trend = min(_choices(recent), _choices(earlier)) >= LEAST_HALF
    matches, luck, squares = ratings(store).sums("luck", "luck_squares", game=game)
    return Prowess(
        rating=_mean(latest),
        choices=_choices(latest),
        charted=tuple(one.rating or 0 for one in rated[:MOST_CHARTED])[::-1],
        trend=_trend(earlier, recent) if has_trend else None,
        matches=int(matches),
        luck=luck,
        fair_luck=2 * sqrt(abs(squares)),
        mistakes=_mistakes(latest),
        improved=_improved(earlier, recent) if has_trend else "",
    )


def _choices(matches: Sequence[Rated]) -> int:
    return sum(one.choices for one in matches)


def _making_up(matches: Sequence[Rated], choices: int) -> Sequence[Rated]:
    """The fewest of the first matches that have so many choices."""
    return matches[: 1 + sum(total < choices for total in accumulate(one.choices for one in matches))]


def _mean(matches: Sequence[Rated]) -> int:
    return round(sum((one.rating or 0) * one.choices for one in matches) / _choices(matches))


def _trend(earlier: Sequence[Rated], recent: Sequence[Rated]) -> tuple[str, int, int]:
    before, now = _mean(earlier), _mean(recent)
    chance = BEYOND_CHANCE * NOISE * sqrt(1 / _choices(earlier) + 1 / _choices(recent))
    return "up" if now - before > chance else "down" if before - now > chance else "level", before, now


def _mistakes(matches: Sequence[Rated]) -> dict[str, int]:
    """The costliest kind first, but the vague ones last."""
    times, losses = Counter[str](), dict.fromkeys(LESSONS, 0.0)
    for name, (count, loss) in (habit for one in matches for habit in one.habits.items() if habit[0] in LESSONS):
        times[name] += count
        losses[name] += loss
    return {name: times[name] for name in sorted(+times, key=lambda name: (name in VAGUE, -losses[name]))}


def _improved(earlier: Sequence[Rated], recent: Sequence[Rated]) -> str:
    """The habit whose fall is furthest beyond chance, if one is. The best of many is taken, so it must be clear."""
    before, now = _mistakes(earlier), _mistakes(recent)
    share = _choices(recent) / (_choices(earlier) + _choices(recent))

    def fall(name: str) -> float:
        both = before[name] + now.get(name, 0)
        return (both * share - now.get(name, 0)) / sqrt(both * share * (1 - share))

    return max((name for name in before if name not in VAGUE and fall(name) > 2.2), key=fall, default="")
