"""Teaching the club player: its scores are pulled towards the moves that the intermediate level made."""

from collections.abc import Sequence
from math import exp, log

import numpy as np

from tricktalk.bots import levels
from tricktalk.bots.policy.bid_features import leverage
from tricktalk.bots.policy.bits import count
from tricktalk.bots.policy.customs import customary
from tricktalk.bots.policy.features import describe
from tricktalk.bots.policy.from_view import first_position, step_through
from tricktalk.bots.policy.guess import Floats
from tricktalk.bots.policy.position import (
    BIDS_LEFT,
    CARDS,
    HAND,
    HUNCHES,
    MELDED,
    SIZE,
    TRICKS_LEFT,
    Ints,
    only,
    options,
    stand_in,
)
from tricktalk.bots.search.company import play
from tricktalk.bots.search.jit import entry, inner, raw
from tricktalk.bots.search.network import BY_CLUB, BY_POLICY, Mind, bare, move_at, rate
from tricktalk.bots.training.learning import Pupil, learn
from tricktalk.engine.cards import mask_of
from tricktalk.engine.deals import draw, shuffled
from tricktalk.engine.game import Game
from tricktalk.engine.rules import Rules
from tricktalk.engine.state import State

HEAT = 0.05  # that turns the scores into chances
# That level never wavers, and people do. So this share of each choice goes loosely by the policy.
WAVERING, HEAT_OF_WAVERING = 0.2, 0.15
MOST_STEPS = 48  # in a round


def example(tables: Sequence[tuple[Game, Rules]], players: int, seed: int, number: int) -> Ints:
    """A round among intermediate players: its first position, without the hunches, and then its moves."""
    game, rules = tables[number % len(tables)]
    deal = shuffled(game, players, seed, number)
    state = State.start(game, players, rules, deal, number)
    while state.turn is not None:
        state, _ = state.play(levels.choose(state.view(state.turn), "intermediate", draw(seed, number)))
    view = state.view(0)
    s = first_position(view)
    s[HAND : HAND + players + 1] = map(mask_of, (*deal.hands, deal.spare))
    s[MELDED : MELDED + 4] = [0] * 4
    row = [*s[:HUNCHES], *step_through(view, s)]
    return np.pad(row, (0, HUNCHES + MOST_STEPS - len(row)))


@inner
def chances(s: Ints, size: int, club: int, heat: float, m: Mind, found: Floats) -> None:
    best, whole = rate(s, size, club, m), 0.0
    for place in range(size):
        found[place] = exp((m.scores[place] - m.scores[best]) / heat)
        whole += found[place]
    for place in range(size):
        found[place] /= whole


@inner
def copy_choice(s: Ints, move: int, m: Mind, wishes: Floats, loose: Floats, tally: Floats, pupil: Pupil) -> None:
    """The tally has the log of the chances given to the moves, and their number."""
    moves = options(s)
    if moves & CARDS:
        move = stand_in(s, move, moves)
    if not moves >> move & 1:
        return
    moves = customary(s, moves) | 1 << move
    if only(moves):
        return
    size = describe(s, moves, m.notes, m.odds)
    chances(s, size, BY_POLICY, HEAT_OF_WAVERING, m, loose)
    chances(s, size, BY_CLUB, HEAT, m, wishes)
    tally[0] += log(wishes[count(moves & (1 << move) - 1)] + 1e-6)
    tally[1] += 1
    for place in range(size):
        wishes[place] = (1 - WAVERING) * (move_at(m, place) == move) + WAVERING * loose[place] - wishes[place]
        if s[BIDS_LEFT]:
            wishes[place] *= leverage(s, move_at(m, place))
    learn(size, BY_CLUB, wishes, m, pupil)


@entry
def imitate(examples: Ints, mind: Mind, board: Ints, sums: Floats, pupil: Pupil) -> None:
    """Goes through some rounds and adds up the gradient."""
    m, s = bare(mind), raw(board)
    for number in range(len(examples)):
        for field in range(SIZE):
            s[field] = examples[number, field] if field < HUNCHES else 0
        at = HUNCHES
        while s[TRICKS_LEFT] > 1:
            copy_choice(s, examples[number, at], m, raw(sums[0]), raw(sums[2]), raw(sums[1]), pupil)
            play(s, examples[number, at], m)
            at += 1
