"""The rating: what a player's choices lost, against what was at stake in them, on a scale that the bots fix."""

from bisect import bisect
from collections.abc import Collection, Sequence
from statistics import fmean
from typing import NamedTuple

from tricktalk.bots import levels
from tricktalk.bots.profiles import unit
from tricktalk.coach import hints
from tricktalk.coach.habits import habit_of
from tricktalk.coach.luck import luck_in
from tricktalk.coach.puzzles import GRAVE
from tricktalk.coach.review import Choice, choices_in
from tricktalk.engine.deals import draw
from tricktalk.engine.history import History
from tricktalk.engine.rounds import Round

MARKS = {"expert": 2000, "advanced": 1600, "intermediate": 1200, "beginner": 800}
LOWEST, HIGHEST = 100, 2200  # A rating of 0 would sound like a fault.
# By game and players, the share of the stakes that each of those levels loses. tests/benchmarks/rating.py fits them.
SCALES = {
    ("jass", 4): (0.0, 0.058, 0.14, 0.419),
    ("apple", 3): (0.0, 0.198, 0.486, 0.807),
    ("apple", 4): (0.0, 0.295, 0.557, 0.822),
    ("apple", 5): (0.0, 0.154, 0.545, 0.719),
    ("nines", 3): (0.0, 0.174, 0.269, 0.471),
    ("schieber", 4): (0.0, 0.028, 0.158, 0.477),
}
CLEAR = 2.0  # standard errors, from which a loss is a mistake


class Mistake(NamedTuple):
    place: int  # among the round's moves
    habit: str
    loss: float
    is_grave: bool  # enough for a puzzle


class RatedRound(NamedTuple):
    """Losses are scores of the policy, so that a multiplier makes no choice count for more."""

    choices: int
    lost: float
    staked: float  # what random play would have lost
    luck: float
    mistakes: tuple[Mistake, ...]


def fingerprint(choice: Choice) -> int:
    """Tells a choice from every other of its match. It is never 0."""
    view, move = choice
    return 1 + draw(view.number, *view.hand, *(made for _, made in view.moves), move) % 2**32


def rate_round(match: History, round: Round, seat: int, counted: Collection[int] | None = None) -> RatedRound:
    """`counted` has the fingerprints of the choices that count, unless all do. It is for the child process.

    A round that is not over has no luck yet, since that would tell of the hidden cards.
    """
    chosen = [one for one in choices_in(match, round, seat) if counted is None or fingerprint(one) in counted]
    lost, staked, mistakes = 0.0, 0.0, []
    for view, move in chosen:
        loss = loss_of(Choice(view, move))
        lost += loss.amount / unit(view)
        staked -= fmean(levels.gains_without_search(view).values()) / unit(view)
        if loss.amount >= max(hints.least_loss(view), CLEAR * loss.error):
            habit, is_grave = habit_of(view, move, loss.better), loss.amount >= GRAVE * hints.least_loss(view)
            mistakes.append(Mistake(len(view.moves), habit, loss.amount / unit(view), is_grave))
    luck = luck_in(match, round)[match.game.side(seat)] if round.turn is None else 0.0
    return RatedRound(len(chosen), lost, staked, luck, tuple(mistakes))


def loss_of(choice: Choice) -> levels.Loss:
    """The hint's own move is no loss. It is the expert's, unless one that teaches more is about as good."""
    view, move = choice
    loss = levels.lost_by(view, move, hints.SEED)
    may_be_near = 0 < loss.amount < hints.least_loss(view) + 2 * CLEAR * loss.error
    if may_be_near and hints.advise(view).move == move:
        return levels.Loss(move, 0.0, 0.0)
    return loss


def share_lost(rounds: Sequence[RatedRound]) -> float | None:
    """None if nothing was at stake."""
    staked = sum(round.staked for round in rounds)
    return sum(round.lost for round in rounds) / staked if staked else None


def rating_of(match: History, rounds: Sequence[RatedRound]) -> int | None:
    share = share_lost(rounds)
    return None if share is None else on_scale(share, SCALES[match.game.name, match.players])


def on_scale(share: float, scale: Sequence[float]) -> int:
    """A straight line leads from each level to the next, and goes on beyond the first and the last."""
    marks, lower = list(MARKS.values()), min(max(bisect(scale, share), 1), len(scale) - 1)
    part = (share - scale[lower - 1]) / (scale[lower] - scale[lower - 1])
    return round(min(max(marks[lower - 1] + part * (marks[lower] - marks[lower - 1]), LOWEST), HIGHEST))
