"""The policy, compiled: sum the features' rows, then two layers. A score is a move's expected gain over the others."""

from typing import Any, NamedTuple

import numpy as np

from tricktalk.bots.policy.bid_features import leverage
from tricktalk.bots.policy.bits import count, lowest
from tricktalk.bots.policy.blocks import BIAS, BLOCK_ONE, LINK_ONE, OUTPUT, ROWS, WIDTH
from tricktalk.bots.policy.guess import HEARD, ODDS, Floats
from tricktalk.bots.policy.notes import LINE, MOST_MOVES, NETWORK, NOTES
from tricktalk.bots.policy.position import BIDS_LEFT, Ints
from tricktalk.bots.search import guessing  # noqa: F401
from tricktalk.bots.search.jit import inner, raw
from tricktalk.bots.search.vectors import (
    add,
    clamped,
    dot,
    gated,
    load,
    load_bytes,
    multiplied,
    positive,
    spread,
    store,
    times,
)

# The integer that stands for 1 in either layer, and the largest sum of rows that fits.
ONE = 1 << 11
HIGHEST_SUM = 32767 * BLOCK_ONE // ONE
BY_POLICY, BY_CLUB = 0, 1


class Mind(NamedTuple):
    """The networks' weights, and the arrays that they are worked out in."""

    policy: Ints
    club: Ints
    hints: Ints  # of the guess
    heard: Ints
    odds: Floats
    notes: Ints
    layers: Ints  # two rows a move
    scores: Floats
    club_scores: Floats
    dice: Ints
    work: Ints  # one number: each position that is rated adds 1, and so does each of its moves


def aligned(rows: Any) -> Any:
    """A copy whose rows begin on cache lines, which makes summing them faster."""
    room = np.zeros(rows.size + 64, rows.dtype)
    start = -room.ctypes.data % 64 // room.itemsize
    copy = room[start : start + rows.size].reshape(rows.shape)
    copy[:] = rows
    return copy


def mind(policy: Ints, club: Ints, hints: Ints, seed: int) -> Mind:
    return Mind(
        policy=policy,
        club=club,
        hints=hints,
        heard=np.zeros(HEARD, np.int64),
        odds=aligned(np.zeros(ODDS, np.float32)),
        notes=np.zeros(NOTES, np.int64),
        layers=aligned(np.zeros((2 * MOST_MOVES, WIDTH), np.int16)),
        scores=np.zeros(MOST_MOVES),
        club_scores=np.zeros(MOST_MOVES),
        dice=np.array([seed], np.uint64),
        work=np.zeros(1, np.int64),
    )


@inner
def bare(m: Mind) -> Mind:
    return Mind(
        raw(m.policy),
        raw(m.club),
        raw(m.hints),
        raw(m.heard),
        raw(m.odds),
        raw(m.notes),
        raw(m.layers),
        raw(m.scores),
        raw(m.club_scores),
        raw(m.dice),
        raw(m.work),
    )


@inner
def chance(dice: Ints) -> float:
    """A number from 0 up to 1, by SplitMix64."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed = (dice[0] ^ dice[0] >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return float(np.int64(mixed >> np.uint64(11))) / (1 << 53)


@inner
def any_of(cards: int, dice: Ints) -> int:
    for _ in range(int(chance(dice) * count(cards))):
        cards &= cards - 1
    return lowest(cards)


@inner
def shorts(number: int) -> Any:
    return spread(np.int16(number))


@inner
def first_row(m: Mind, club: int) -> int:
    """Of the network for the moves in the notes. The club player has one for each of the policy's pairs."""
    network: int = m.notes[NETWORK]
    return ROWS * ((network + 1) // 2 if club else network)


@inner
def rate(s: Ints, size: int, club: int, m: Mind) -> int:
    """Score the moves in the notes, by the club player or else the policy, and return the place of the best."""
    notes, layers, scores = m.notes, m.layers, m.scores
    weights, base = m.club if club else m.policy, first_row(m, club)
    m.work[0] += 1 + size
    common = load_bytes(weights, base + notes[2])
    for at in range(3, 2 + notes[0]):
        common = add(common, load_bytes(weights, base + notes[at]))
    for move in range(size):
        line, first = LINE * (move + 1), common
        for at in range(line + 2, line + 2 + notes[line]):
            first = add(first, load_bytes(weights, base + notes[at]))
        first = clamped(first, shorts(0), shorts(HIGHEST_SUM))
        store(layers, 2 * move, multiplied(first, shorts(ONE // BLOCK_ONE)))
    best = 0
    for move in range(size):
        # Most units are off, and cost nothing.
        active = positive(load(layers, 2 * move))
        # Each product is rounded down, by half a step on average.
        second = add(multiplied(load_bytes(weights, base + BIAS), shorts(ONE // LINK_ONE)), shorts(count(active) >> 1))
        while active:
            unit = lowest(active)
            active &= active - 1
            links = multiplied(load_bytes(weights, base + unit), shorts((1 << 16) // LINK_ONE))
            second = add(second, times(spread(layers[2 * move * WIDTH + unit]), links))
        second = gated(second, second)
        store(layers, 2 * move + 1, second)
        scores[move] = dot(second, load_bytes(weights, base + OUTPUT)) / (ONE * LINK_ONE)
        if s[BIDS_LEFT]:
            scores[move] *= leverage(s, move_at(m, move))
        best = move if scores[move] > scores[best] else best
    return best


@inner
def best_of(m: Mind, size: int, moves: int) -> int:
    """The place of the best of these moves, among all that were rated."""
    best = -1
    for place in range(size):
        if moves >> move_at(m, place) & 1 and (best < 0 or m.scores[place] > m.scores[best]):
            best = place
    return best


@inner
def move_at(m: Mind, place: int) -> int:
    move: int = m.notes[LINE * (place + 1) + 1]
    return move
