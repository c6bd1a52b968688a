"""The four levels. Only the expert searches, and only then is numba imported."""

from typing import NamedTuple

from tricktalk.bots import thumb
from tricktalk.engine.deals import first_state
from tricktalk.engine.state import table
from tricktalk.engine.views import View


class Weighed(NamedTuple):
    move: str
    value: float  # the round's expected result for the seat's side: points, marks or tricks
    error: float  # the standard error of the difference from the first move


def searches(level: str) -> bool:
    return level == "expert"


def choose(view: View, level: str, seed: int) -> str:
    """The same view, level and seed give the same move. A level that searches raises ImportError without numba."""
    if not searches(level) or len(view.legal) == 1:
        return thumb.choose(view, level, seed)
    from tricktalk.bots import search

    return search.choose(view, seed)


def weigh(view: View, seed: int, effort: float = 1.0) -> list[Weighed]:
    """Every legal move: first the expert's choice, then the others by value.

    Another move's value can be the higher one: by a little where manners settled a near tie or where the
    expert plays for its lead over the table, and by a lot where it plays for the match.
    """
    from tricktalk.bots import search

    return [Weighed(*each) for each in search.weigh(view, seed, effort)]


def warm_up() -> None:
    """Compile the search, or load it from the cache. One compilation serves every table."""
    state = first_state(*table("jass", 4), 0)
    weigh(state.view(state.turn or 0), 0, effort=0.0)
