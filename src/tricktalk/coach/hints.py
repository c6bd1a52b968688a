"""The expert's move and what can truly be said for it. A hint depends on the view alone."""

from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.bots import levels, thumb
from tricktalk.bots.levels import Weighed
from tricktalk.coach.reasons import Reason, reason
from tricktalk.engine.views import View

SEED = 0
# Gains are told in whole points, and in tenths of a putz or a trick.
DECIMALS = {"jass": 0, "apple": 1, "nines": 1}


class Hint(NamedTuple):
    move: str
    reason: Reason
    equals: tuple[str, ...] = ()  # the moves that are about as good
    gain: float = 0  # where no fact speaks for the move: how much better it is than `other`
    other: str = ""


def rounded(view: View, amount: float) -> float:
    amount = round(amount, DECIMALS[view.game.name])
    return int(amount) if amount == int(amount) else amount


def advise(view: View) -> Hint:
    """This searches, so it belongs in the child process."""
    from tricktalk.bots import stakes

    return explain(view, levels.weigh(view, SEED), stakes.near_the_end(view))


def guess(view: View) -> Hint:
    """Without the search."""
    move = thumb.weigh(view)[0]
    return Hint(move, reason(view, move) or Reason("thumb"))


def explain(view: View, weighed: Sequence[Weighed], for_match: bool) -> Hint:
    best, *others = weighed

    def as_good(other: Weighed) -> bool:
        gap = best.value - other.value
        if for_match:
            # The same points can be worth more or less in the match, so only interchangeable cards are equal.
            return gap == other.error == 0
        return abs(gap) <= other.error or not rounded(view, gap)

    equals = tuple(other.move for other in others if as_good(other))
    if fact := reason(view, best.move):
        return Hint(best.move, fact, equals)
    second = max((other for other in others if not as_good(other)), key=lambda other: other.value, default=None)
    if second is None:
        return Hint(best.move, Reason("none"), equals)
    if (gain := rounded(view, best.value - second.value)) > 0:
        return Hint(best.move, Reason("gain"), equals, gain, second.move)
    return Hint(best.move, Reason("scores" if for_match else "none"), equals)
