"""What the outcome of a round is worth: its result, and near the end of a match the chance of winning that."""

from math import exp, sqrt
from statistics import fmean

from tricktalk.bots.profiles import profile
from tricktalk.engine.rounds import Scores
from tricktalk.engine.views import View

# The share of the result that still counts, so that a bot plays on properly when the match is decided.
RESULT_SHARE = 0.1
FEWEST_ROUNDS = 0.7  # a match that goes on is never surer than with so many to go


def near_the_end(view: View) -> bool:
    return 0 < view.rules.rounds <= view.number or profile(view.game).near_limit(view.scores, view.rules)


def worth(view: View, results: Scores, first_home: int | None) -> float:
    """What a round's `results` (points, marks or tricks) are worth near the end of a match, in the game's unit."""
    match = profile(view.game).match_worth * view.rules.mean_multiplier
    gain = results[view.game.side(view.seat)] - fmean(results)
    return match * chance_to_win(view, results, first_home) + RESULT_SHARE * gain


def chance_to_win(view: View, results: Scores, first_home: int | None) -> float:
    """The chance of winning the match: exact if this round ends it, or else a guess from the leads and rounds to go.

    `first_home` is the side that reached the limit during the round, in a game that ends there.
    """
    game, rules, mine = view.game, view.rules, view.game.side(view.seat)
    changes = results if game.gives_marks else game.changes(results)
    scores = tuple(score + change for score, change in zip(view.scores, changes, strict=True))
    overtime = game.overtime_lasts and game.limit_reached(view.scores, rules)
    due = game.end_due(scores, rules, view.number, overtime=overtime)
    winner = game.sole_leader(scores) if due and first_home is None else first_home
    if winner is not None:
        return float(winner == mine)

    known, stakes = profile(game), rules.mean_multiplier
    to_go = 0 if due else known.rounds_to_go(scores, rules)
    if rules.rounds:
        to_go = min(to_go, rules.rounds - view.number)
    leads = [(-score if game.lowest_wins else score) / stakes for score in scores]
    leads[game.side((view.dealer + 2) % view.players)] += known.choosers_lead
    odds = [exp((lead - max(leads)) / (known.swing * sqrt(max(to_go, FEWEST_ROUNDS)))) for lead in leads]
    return odds[mine] / sum(odds)
