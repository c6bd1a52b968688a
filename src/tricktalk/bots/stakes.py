"""What the outcome of a round is worth: its result, and near the end of a match the chance of winning that."""

import numpy as np

from tricktalk.bots.network import Floats
from tricktalk.bots.position import Ints
from tricktalk.bots.worlds import HOME
from tricktalk.engine.games.jass import ROUND_POINTS
from tricktalk.engine.games.nines import PAR
from tricktalk.engine.views import View

# The whole match, in the game's unit. In a close match a point then counts about as much as it does earlier on.
MATCH = {"jass": 120.0, "apple": 4.0, "nines": 8.0}
# The share of the result that still counts, so that a bot plays on properly when the match is decided.
PRIDE = 0.1
# The lead that multiplies the odds of winning by e, with one round to go.
SWING = {"jass": 40.0, "apple": 0.75, "nines": 1.6}
CHOOSERS_LEAD = 35


def near_the_end(view: View) -> bool:
    rules, scores = view.rules, view.scores
    if 0 < rules.rounds <= view.number:
        return True
    if view.game.name == "jass":
        return max(scores) + 1.5 * ROUND_POINTS >= rules.score_limit
    if view.game.name == "nines":
        return min(scores) <= PAR
    return max(scores) + 2 >= rules.score_limit or min(scores) - 1 <= -rules.loss_limit


def worth(view: View, outcomes: Ints) -> Floats:
    results = outcomes[..., : view.game.sides(view.players)]
    gain = results[..., view.game.side(view.seat)] - results.mean(axis=-1)
    return MATCH[view.game.name] * chance_to_win(view, outcomes) + PRIDE * gain if near_the_end(view) else gain


def chance_to_win(view: View, outcomes: Ints) -> Floats:
    """Exact where this round ends the match, and otherwise a guess from the leads and the rounds to go."""
    name, rules, side = view.game.name, view.rules, view.game.side(view.seat)
    results, before = outcomes[..., : len(view.scores)], np.array(view.scores)
    scores = results - PAR - before if name == "nines" else before + results  # the highest wins
    top = scores.max(axis=-1)
    if name == "jass":
        to_go = (rules.score_limit - scores).sum(axis=-1) / ROUND_POINTS * (top < rules.score_limit)
    elif name == "nines":
        to_go = -top / 1.5
    else:
        to_go = np.minimum(rules.score_limit - top, 2 * (scores.min(axis=-1) + rules.loss_limit))
        to_go *= not view.game.limit_reached(view.scores, rules)
    if rules.rounds:
        to_go = np.minimum(to_go, rules.rounds - view.number)
    leads = scores - top[..., None]
    decided = (to_go <= 0) & ((leads == 0).sum(axis=-1) == 1)
    if name == "jass":
        leads[..., view.dealer % 2] += CHOOSERS_LEAD * ~decided  # the dealer's team chooses the next trump
    odds = np.exp(leads / (SWING[name] * np.sqrt(np.maximum(to_go, 0.7)))[..., None])
    chance = np.where(decided, leads[..., side] == 0, odds[..., side] / odds.sum(axis=-1))
    return np.where(outcomes[..., HOME] < 0, chance, outcomes[..., HOME] == side)
