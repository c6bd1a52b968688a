"""Duplicate deals: each is played with the challenger on every side in turn, which cancels most of the luck."""

from collections.abc import Mapping, Sequence
from statistics import fmean, stdev
from typing import Any

from tricktalk.bots.profiles import profile
from tricktalk.engine.deals import shuffled
from tricktalk.engine.game import Game
from tricktalk.engine.state import State

# Student's t for a 95% interval, by degrees of freedom, where the series in `edge` is too rough.
FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def start(game: Game, players: int, seed: int, number: int, rules: Mapping[str, Any] | None = None) -> State:
    """The start of a single round, at the first scores. Its number counts only where it sets trump."""
    deal = shuffled(game, players, seed, number)
    return State.start(game, players, game.rules(players, {**profile(game).arena_rules, **(rules or {})}), deal, number)


def gain(state: State, side: int) -> float:
    """A side's points, marks or tricks in a finished round, above the sides' mean."""
    changes = state.game.changes(state.round.points)
    return (changes[side] - fmean(changes)) * (-1 if state.game.lowest_wins else 1)


def edge(gains: Sequence[float]) -> tuple[float, float | None]:
    """The mean of the deals' gains, and half its 95% interval, which one deal does not have."""
    freedom = len(gains) - 1
    if not freedom:
        return gains[0], None
    reach = FEW.get(freedom, 1.96 + 2.372 / freedom + 3.4 / freedom**2)
    return fmean(gains), reach * stdev(gains) / len(gains) ** 0.5
