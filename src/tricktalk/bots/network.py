"""The policy, compiled: sum the features' rows, then two layers. A score is a move's expected gain over the others."""

from typing import Any, NamedTuple

import numpy as np

from tricktalk.bots.bits import count, lowest
from tricktalk.bots.features import BIAS, LINE, MOST_MOVES, NOTES, OUTPUT, WIDTH, describe
from tricktalk.bots.jit import add, gated, inner, load, positive, raw, spread, store, times, total
from tricktalk.bots.position import TRICKS_LEFT, Ints, make, only, options
from tricktalk.bots.weights import Weights

Floats = Any


class Mind(NamedTuple):
    """Weights, and the space to think in."""

    weights: Floats
    notes: Ints
    layers: Floats  # two rows a move
    scores: Floats
    dice: Ints


def aligned(rows: Floats) -> Floats:
    """A copy whose rows begin on cache lines, which makes summing them faster."""
    room = np.zeros(rows.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    copy = room[start : start + rows.size].reshape(rows.shape)
    copy[:] = rows
    return copy


def unpacked(weights: Weights) -> Floats:
    steps = np.frombuffer(weights.steps, np.int8).reshape(-1, WIDTH)
    return aligned(steps * np.array(weights.scales, np.float32)[:, None])


def packed(rows: Floats) -> Weights:
    scales = np.abs(rows).max(axis=1) / 127
    steps = np.rint(rows / np.maximum(scales, 1e-12)[:, None]).astype(np.int8)
    return Weights(scales.tolist(), memoryview(steps.tobytes()).cast("b"))


def mind(weights: Floats, seed: int) -> Mind:
    layers, scores = aligned(np.zeros((2 * MOST_MOVES + 1, WIDTH))), np.zeros(MOST_MOVES)
    return Mind(weights, np.zeros(NOTES, np.int64), layers, scores, np.array([seed], np.uint64))


@inner
def bare(m: Mind) -> Mind:
    return Mind(raw(m.weights), raw(m.notes), raw(m.layers), raw(m.scores), raw(m.dice))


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
def think(s: Ints, moves: int, m: Mind) -> int:
    """Score the moves, in rising order, and return the place of the best."""
    weights, notes, layers, scores = m.weights, m.notes, m.layers, m.scores
    size = describe(s, moves, notes)
    common = load(weights, notes[2])
    for at in range(3, 2 + notes[0]):
        common = add(common, load(weights, notes[at]))
    store(layers, 2 * MOST_MOVES, common)
    best = 0
    for move in range(size):
        line, first = LINE * (move + 1), load(layers, 2 * MOST_MOVES)
        for at in range(line + 2, line + 2 + notes[line]):
            first = add(first, load(weights, notes[at]))
        store(layers, 2 * move, first)
        # Most units are off, and cost nothing.
        active, second = positive(first), load(weights, BIAS)
        while active:
            unit = lowest(active)
            active &= active - 1
            second = add(second, times(spread(layers[2 * move * WIDTH + unit]), load(weights, unit)))
        second = gated(second, second)
        store(layers, 2 * move + 1, second)
        scores[move] = total(times(second, load(weights, OUTPUT)))
        if scores[move] > scores[best]:
            best = move
    return best


@inner
def move_at(m: Mind, place: int) -> int:
    move: int = m.notes[LINE * (place + 1) + 1]
    return move


@inner
def best_move(s: Ints, m: Mind) -> int:
    moves = options(s)
    return lowest(moves) if only(moves) else move_at(m, think(s, moves, m))


@inner
def play_out(s: Ints, m: Mind) -> None:
    while s[TRICKS_LEFT]:
        make(s, best_move(s, m))
