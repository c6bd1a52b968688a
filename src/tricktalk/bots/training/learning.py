"""How a network learns, compiled: the gradient of a choice, and a step along it."""

from math import sqrt
from typing import NamedTuple

from tricktalk.bots.policy.bits import lowest
from tricktalk.bots.policy.blocks import BIAS, BLOCK_ONE, LINK_ONE, OUTPUT, ROWS, WIDTH
from tricktalk.bots.policy.guess import Floats
from tricktalk.bots.policy.notes import LINE
from tricktalk.bots.policy.position import Ints
from tricktalk.bots.search.jit import entry, inner, raw
from tricktalk.bots.search.network import ONE, Mind, first_row
from tricktalk.bots.search.vectors import (
    add,
    as_floats,
    clamped,
    dot,
    gated,
    load,
    positive,
    spread,
    store,
    store_bytes,
    times,
)

LOWER, COMMON = 0, 1  # the rows of `Pupil.blames`


class Pupil(NamedTuple):
    weights: Floats  # exact, while a mind has them rounded
    slopes: Floats  # the gradient
    pace: Floats  # its running mean
    power: Floats  # by row, the running mean of its square
    blames: Floats  # working space: the first layer's gradient for one move, and for all of a position's


@inner
def blame(m: Mind, base: int, move: int, error: float, pupil: Pupil) -> None:
    """Add one move's part of the gradient, for the network whose rows begin at `base`."""
    weights, slopes, blames = raw(pupil.weights), raw(pupil.slopes), raw(pupil.blames)
    second = as_floats(load(m.layers, 2 * move + 1))
    store(slopes, base + OUTPUT, add(load(slopes, base + OUTPUT), times(spread(error / ONE), second)))
    upper = gated(times(spread(error), load(weights, base + OUTPUT)), second)
    store(slopes, base + BIAS, add(load(slopes, base + BIAS), upper))
    active = positive(load(m.layers, 2 * move))
    store(blames, LOWER, spread(0.0))
    while active:
        unit = lowest(active)
        active &= active - 1
        level = m.layers[2 * move * WIDTH + unit] / ONE
        store(slopes, base + unit, add(load(slopes, base + unit), times(spread(level), upper)))
        blames[LOWER * WIDTH + unit] = dot(upper, load(weights, base + unit))
    pass_down(m, base, LINE * (move + 1), LOWER, pupil)
    store(blames, COMMON, add(load(blames, COMMON), load(blames, LOWER)))


@inner
def pass_down(m: Mind, base: int, line: int, which: int, pupil: Pupil) -> None:
    """Add one of the blames to every row on a line of the notes."""
    slopes, lower = raw(pupil.slopes), load(raw(pupil.blames), which)
    for at in range(line + 2, line + 2 + m.notes[line]):
        store(slopes, base + m.notes[at], add(load(slopes, base + m.notes[at]), lower))


@inner
def learn(size: int, club: int, wishes: Floats, m: Mind, pupil: Pupil) -> None:
    """Adds the gradient for the moves just rated. A move's wish says how much its score should rise."""
    base = first_row(m, club)
    store(raw(pupil.blames), COMMON, spread(0.0))
    for move in range(size):
        if wishes[move]:
            blame(m, base, move, wishes[move], pupil)
    pass_down(m, base, 0, COMMON, pupil)


@inner
def one_in(row: int) -> float:
    """The byte that stands for 1 in a row of weights."""
    return float(BLOCK_ONE if row % ROWS > OUTPUT else LINK_ONE)


@entry
def improve(pupil: Pupil, rounded: Ints, pull: float, decay: float, floor: float) -> None:
    """One step of Adam with a row's weights sharing their scale. `floor` keeps rare features from wandering."""
    weights, slopes, pace, power = raw(pupil.weights), raw(pupil.slopes), raw(pupil.pace), pupil.power
    for row in range(len(power)):
        slope = load(slopes, row)
        power[row] += 0.005 * (dot(slope, slope) / WIDTH - power[row])
        if power[row] > 0:
            step = pull * (0.25 if row % ROWS <= OUTPUT else 1.0) / (sqrt(power[row]) + floor)
            # The tiny addend keeps the pace of an idle row from fading into slow subnormal numbers.
            moving = add(times(spread(0.9), load(pace, row)), add(times(spread(0.1), slope), spread(1e-20)))
            store(pace, row, moving)
            moved = add(times(spread(1 - pull * decay), load(weights, row)), times(spread(step), moving))
            moved = clamped(moved, spread(-127 / one_in(row)), spread(127 / one_in(row)))
            store(weights, row, moved)
            store(slopes, row, spread(0.0))
            store_bytes(raw(rounded), row, times(spread(one_in(row)), moved))
