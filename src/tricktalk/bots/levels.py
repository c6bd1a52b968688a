"""The four levels. Only the expert searches, and only then is numba imported."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple

from tricktalk.bots.heuristics import conventions, endings, partnership
from tricktalk.bots.heuristics.advanced import advanced
from tricktalk.bots.heuristics.rules_of_thumb import beginner, intermediate
from tricktalk.bots.policy import rating
from tricktalk.bots.policy.from_view import retell
from tricktalk.bots.profiles import PROFILES
from tricktalk.engine.deals import draw, first_state
from tricktalk.engine.state import setup
from tricktalk.engine.views import View

RATINGS = {"beginner": beginner, "intermediate": intermediate, "advanced": advanced}


class Weighed(NamedTuple):
    move: str
    # The side's expected lead over the sides' mean in this round, in points, marks or tricks.
    # Not its own result: under a multiplier that rises with a bad contract too.
    lead: float
    error: float  # the standard error of the difference from the first move
    behind: float = inf  # that move, in what the expert plays for. Near the end of a match that is not the lead.


class Loss(NamedTuple):
    better: str  # the move itself, if none was found
    amount: float  # off the side's lead. Noise can take it below 0.
    error: float


class Playout(NamedTuple):
    """How the round ended in one likely deal."""

    results: tuple[int, ...]  # by side: points, marks or tricks
    won: tuple[int, ...]  # by side: a mask of the cards in its tricks
    first_home: int | None  # the side that reached the limit during the round, in a game that ends there


def searches(level: str) -> bool:
    return level == "expert"


def counts_cards(level: str) -> bool:
    """Whether the level counts cards, and so also works out the endings, and keeps the customs."""
    return level != "beginner"


def choose(view: View, level: str, seed: int) -> str:
    """A level's move, always the same for one view and seed. The expert raises ImportError without numba."""
    if not searches(level) or len(view.legal) == 1:
        return choose_without_search(view, level, seed)
    from tricktalk.bots.search import race

    return race.choose(view, seed)


def choose_without_search(view: View, level: str, seed: int) -> str:
    """A level's move within a few milliseconds: the expert goes by its policy alone."""
    if len(view.legal) == 1:
        return view.legal[0]
    if searches(level):
        return rank_without_search(view)[0]
    chance = Random(draw(seed, view.seat, sorted(view.hand), view.moves))
    ratings = RATINGS[level](view, chance)
    if not counts_cards(level):
        return max(sorted(ratings), key=ratings.__getitem__)
    breaches = partnership.breaches(view)
    return endings.corrected(view, max(sorted(ratings), key=lambda move: (move not in breaches, ratings[move])))


def by_rule_of_thumb(view: View) -> str:
    """What comes first to a club player's mind."""
    ratings = intermediate(view, Random(0))
    return max(sorted(ratings), key=ratings.__getitem__)


def gains_without_search(view: View) -> dict[str, float]:
    """What each legal move gains against the best, as the learned policy sees it."""
    return rating.rate(view, retell(view).now)


def rank_without_search(view: View) -> list[str]:
    """The legal moves, best first, as the learned policy sees them."""
    gains, costs = gains_without_search(view), conventions.costs(view)
    breaches = partnership.breaches(view)
    ranked = sorted(view.legal, key=lambda move: (move in breaches, costs[move] - gains[move], move))
    best = endings.corrected(view, ranked[0])
    return sorted(ranked, key=lambda move: move != best)


def weigh(view: View, seed: int, effort: float = 1.0) -> list[Weighed]:
    """Every legal move: first the expert's choice, then the others by their leads.

    Another move's lead can be the higher one: by a little where a convention settled a near tie, and by more where
    the expert keeps a custom or plays for the match.
    """
    from tricktalk.bots.search import race

    return [Weighed(*each) for each in race.weigh(view, seed, effort)]


def lost_by(view: View, move: str, seed: int) -> Loss:
    """Against the expert's choice for that seed. To keep a custom is no loss. It needs numba."""
    from tricktalk.bots.search import loss

    return Loss(*loss.lost_by(view, move, seed))


def play_out(view: View, moves: Sequence[str], seed: int, deals: int = 200) -> dict[str, list[Playout]]:
    """What came of each of these legal moves, in the same likely deals. It needs numba, as the search does."""
    from tricktalk.bots.search import race

    endings = zip(moves, race.play_out(view, list(moves), seed, deals), strict=True)
    return {
        move: [Playout(tuple(results), tuple(won), None if home < 0 else home) for results, won, home in each]
        for move, each in endings
    }


def warm_up() -> None:
    """Compile the search, or load it from the cache. One compilation serves every game."""
    state = first_state(*setup(next(iter(PROFILES)), None), 0)
    weigh(state.view(state.turn or 0), 0, effort=0.0)
