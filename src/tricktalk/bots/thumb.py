"""Play without the search: quick, and in need of no compiler."""

from random import Random

from tricktalk.bots.habits import rate
from tricktalk.engine.deals import draw
from tricktalk.engine.views import View


def choose(view: View, level: str, seed: int) -> str:
    ratings = rate(view, level == "beginner", Random(draw(seed, view.hand, view.moves)))
    return max(view.legal, key=ratings.__getitem__)


def weigh(view: View) -> list[str]:
    """The legal moves, best first."""
    ratings = rate(view, False, Random(0))
    return sorted(view.legal, key=ratings.__getitem__, reverse=True)
