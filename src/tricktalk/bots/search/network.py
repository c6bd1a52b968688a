"""The policy, compiled: sum the features' rows, then two layers. A score is a move's expected gain over the others."""

from typing import Any, NamedTuple

import numpy as np

from tricktalk.bots.policy.bits import count, lowest
from tricktalk.bots.policy.blocks import BIAS, OUTPUT, ROWS, WIDTH
from tricktalk.bots.policy.features import LINE, MOST_MOVES, NOTES, leverage, network_for
from tricktalk.bots.policy.position import BIDS_LEFT, Ints
from tricktalk.bots.policy.weights import Weights
from tricktalk.bots.search.jit import inner, raw
from tricktalk.bots.search.vectors import add, dot, gated, load, positive, spread, store, times

Floats = Any

# The integer that stands for 1: in the first layer, in the weights that follow a layer, and in the second layer.
FIRST_ONE, LINK_ONE = 1 << 12, 1 << 15
SECOND_ONE = FIRST_ONE * LINK_ONE >> 16
SLICE = 1024  # rows


class Mind(NamedTuple):
    """The networks' weights as 16-bit integers, and the arrays that they are worked out in."""

    weights: Ints
    casual: Ints  # the weights of a casual player
    notes: Ints
    layers: Ints  # two rows a move
    scores: Floats
    dice: Ints
    work: Ints  # one number: each position that is rated adds 1, and so does each of its moves


def aligned(rows: Any, kind: Any) -> Any:
    """A copy whose rows begin on cache lines, which makes summing them faster."""
    room = np.zeros(rows.size + 64, kind)
    start = -room.ctypes.data % 64 // room.itemsize
    copy = room[start : start + rows.size].reshape(rows.shape)
    copy[:] = rows
    return copy


def unpacked(weights: Weights, part: slice = slice(None)) -> Floats:
    steps = np.frombuffer(weights.steps, np.int8).reshape(-1, WIDTH)
    return steps[part] * np.array(weights.scales[part], np.float32)[:, None]


@inner
def one_in(row: int) -> float:
    """The integer that stands for 1 in a row of weights."""
    row %= ROWS
    return float(FIRST_ONE if row > OUTPUT else SECOND_ONE if row == BIAS else LINK_ONE)


def fixed_point(weights: Floats | Weights) -> Ints:
    size = len(weights.scales if isinstance(weights, Weights) else weights)
    ones = np.resize(np.array([one_in(row) for row in range(ROWS)], np.float32), size)[:, None]
    result = aligned(np.broadcast_to(0, (size, WIDTH)), np.int16)
    # A few rows at a time, to spare memory.
    for start in range(0, size, SLICE):
        part = slice(start, start + SLICE)
        rows = unpacked(weights, part) if isinstance(weights, Weights) else weights[part]
        result[part] = np.rint(rows * ones[part]).clip(-32767, 32767)
    return result


def mind(weights: Ints, casual: Ints, seed: int) -> Mind:
    notes, layers = np.zeros(NOTES, np.int64), aligned(np.zeros((2 * MOST_MOVES, WIDTH)), np.int16)
    dice, work = np.array([seed], np.uint64), np.zeros(1, np.int64)
    return Mind(weights, casual, notes, layers, np.zeros(MOST_MOVES), dice, work)


@inner
def bare(m: Mind) -> Mind:
    return Mind(raw(m.weights), raw(m.casual), raw(m.notes), raw(m.layers), raw(m.scores), raw(m.dice), raw(m.work))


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
def rate(s: Ints, size: int, weights: Ints, m: Mind) -> int:
    """Score the moves in the notes, and return the place of the best."""
    notes, layers, scores, base = m.notes, m.layers, m.scores, ROWS * network_for(s)
    m.work[0] += 1 + size
    common = load(weights, base + notes[2])
    for at in range(3, 2 + notes[0]):
        common = add(common, load(weights, base + notes[at]))
    for move in range(size):
        line, first = LINE * (move + 1), common
        for at in range(line + 2, line + 2 + notes[line]):
            first = add(first, load(weights, base + notes[at]))
        store(layers, 2 * move, first)
    best = 0
    for move in range(size):
        # Most units are off, and cost nothing.
        active = positive(load(layers, 2 * move))
        # Each product is rounded down, by half a step on average.
        second = add(load(weights, base + BIAS), spread(np.int16(count(active) >> 1)))
        while active:
            unit = lowest(active)
            active &= active - 1
            second = add(second, times(spread(layers[2 * move * WIDTH + unit]), load(weights, base + unit)))
        second = gated(second, second)
        store(layers, 2 * move + 1, second)
        scores[move] = dot(second, load(weights, base + OUTPUT)) / (SECOND_ONE * LINK_ONE)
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
