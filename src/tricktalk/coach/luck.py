"""Luck: what a deal is worth to each side over an even share, with the expert's policy in every seat."""

from statistics import fmean

from tricktalk.bots import giving_way, levels
from tricktalk.engine.history import History
from tricktalk.engine.rounds import Round
from tricktalk.engine.state import State

OUT_OF_REACH = 10**6


def luck_in(match: History, round: Round) -> list[float]:
    """By side, in points, marks or tricks. It depends on the deal alone, not on the play or the scores."""
    game, rules = match.game, match.rules._replace(score_limit=OUT_OF_REACH, loss_limit=OUT_OF_REACH, rounds=0)
    state = State.start(game, match.players, rules, round.deal, round.number)
    while state.turn is not None:
        giving_way.to_urgent_work()
        state, _ = state.play(levels.choose_without_search(state.view(state.turn), "expert", 0))
    results = game.results(state.round.points)
    return [result - fmean(results) for result in results]
