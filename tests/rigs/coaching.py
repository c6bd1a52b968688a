"""Positions whose best move no expert could doubt, and matches that are played by the hints."""

import random
import time
from itertools import count

from tests.rigs.matches import laid_out, played
from tricktalk.bots import levels
from tricktalk.bots.profiles import unit
from tricktalk.coach import hints
from tricktalk.coach.spots import Spot
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.state import setup
from tricktalk.progress.ratings import Rated

STRAYING = 0.15  # how often the move played is not the hint's
LIMITS = {"jass": 500, "schieber": 1500, "apple": 5, "nines": 7}


def trump_to_choose(**rules):
    """Hearts are worth far more than any other choice."""
    return laid_out("jass", "HJ H9 HA HK HQ H10 CA DA S6", "C6 D6 S7 H6", "C7 D7 S8 H7", "C8 D8 S9 H8", **rules)


def ten_to_give():
    """The partner has the trick and the player is last, with a bare 10 that would otherwise fall to the ace."""
    deal = laid_out("jass", "C6 C7 C8 C9 CJ CQ CK S6 D10", "H7", "HA", "H8", dealer=0)
    return played(deal, "trump:S H7 HA H8")


def played_out(state):
    while state.turn is not None:
        state, _ = state.play(state.legal()[0])
    return state


def blundered(**rules):
    """A round in which the player made spades trump."""
    return played_out(played(trump_to_choose(**rules), "trump:S"))


def hinted(game, players, first_seed):
    """Positions with a choice, each with its hint, the processor time of the reason, and any move made instead."""
    for seed in count(first_seed):
        state, chance = first_state(*setup(game, players, {"score_limit": LIMITS[game]}), seed), random.Random(seed)
        while state.winner is None:
            if state.turn is None:
                state, _ = state.deal(next_deal(state, seed))
                continue
            view, move = state.view(state.turn), chance.choice(state.legal())
            if len(view.legal) > 1:
                weighed, began = levels.weigh(view, hints.SEED), time.process_time()
                hint = hints.explain(view, weighed)
                strays = chance.random() < STRAYING
                yield state, hint, time.process_time() - began, move if strays else None
                move = move if strays else hint.move
            state, _ = state.play(move)


def quick_loss(view, move, seed):
    """In the place of the search: every move but the first that is legal loses a third of a unit."""
    return levels.Loss(view.legal[0], unit(view) / 3 * (move != view.legal[0]), 0.0)


def rated(match, rating, game="jass", choices=100, luck=0.0, **habits):
    """Its id is also when it was played."""
    mistakes = {name.replace("_", "-"): (times, float(times)) for name, times in habits.items()}
    return Rated(match, game, float(match), rating, choices, luck, luck**2, mistakes)


def spot_of(state):
    round = state.round
    return Spot.within(state.history, round.number, round.deal, tuple(move for _, move in round.moves))
