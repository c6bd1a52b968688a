"""Self-play, compiled. At each choice the likely moves are all played out on the same deal, and the scores are
pulled towards the differences between the results. Weighting that by the policy makes it a policy gradient.
"""

from math import exp, sqrt
from typing import NamedTuple

from tricktalk.bots.bits import count, lowest
from tricktalk.bots.features import BIAS, LINE, MOST_MOVES, OUTPUT, WIDTH
from tricktalk.bots.jit import add, entry, gated, inner, load, positive, raw, spread, store, times, total
from tricktalk.bots.network import Floats, Mind, any_of, bare, best_move, chance, move_at, play_out, think
from tricktalk.bots.position import (
    APPLE,
    HAND,
    JASS,
    NINES,
    NONE,
    SEAT,
    TAKEN,
    TRICKS_LEFT,
    TRUMPS,
    UNPLAYED,
    Ints,
    begin,
    copy,
    gain,
    make,
    only,
    options,
)
from tricktalk.engine.tricks import CUTTING, JACK_FREE, SWISS

# Every move is tried now and then, and one that has this share of the policy always.
LEAST_SHARE, SURE_SHARE = 0.01, 0.2
SLIPS = 0.03


class Lesson(NamedTuple):
    game: int
    players: int
    unit: float  # the gain that a score of 1 stands for
    heat: float  # how far below the best score a move is still likely
    greed: float  # Apple: the marks that a point is worth, to smooth the early lessons


@inner
def deal(s: Ints, game: int, players: int, dice: Ints) -> None:
    """A random deal, under either setting of the house rules."""
    style = 0 if game == NINES else CUTTING if chance(dice) < 0.5 else CUTTING | JACK_FREE | SWISS
    begin(s, game, players, style, 0, NONE, 0)
    deck = s[UNPLAYED]
    for seat in range(players):
        s[HAND + seat] = 0
        for _ in range(s[TRICKS_LEFT]):
            card = any_of(deck, dice)
            s[HAND + seat] |= 1 << card
            deck ^= 1 << card
    s[HAND + players] = deck
    if game == APPLE:
        turned = any_of(deck if deck else s[HAND], dice)
        begin(s, game, players, style, 0, turned >> 4, turned)
    elif game == NINES:
        s[TRUMPS] = int(chance(dice) * 5)


@inner
def blame(m: Mind, move: int, error: float, slopes: Floats) -> None:
    """Add one move's part of the gradient. The position's part gathers in the last layer row."""
    weights, notes, layers = m.weights, m.notes, m.layers
    second = load(layers, 2 * move + 1)
    store(slopes, OUTPUT, add(load(slopes, OUTPUT), times(spread(error), second)))
    upper = gated(times(spread(error), load(weights, OUTPUT)), second)
    store(slopes, BIAS, add(load(slopes, BIAS), upper))
    active = positive(load(layers, 2 * move))
    store(layers, 2 * move + 1, spread(0.0))
    while active:
        unit = lowest(active)
        active &= active - 1
        store(slopes, unit, add(load(slopes, unit), times(spread(layers[2 * move * WIDTH + unit]), upper)))
        layers[(2 * move + 1) * WIDTH + unit] = total(times(upper, load(weights, unit)))
    lower, line = load(layers, 2 * move + 1), LINE * (move + 1)
    for at in range(line + 2, line + 2 + notes[line]):
        store(slopes, notes[at], add(load(slopes, notes[at]), lower))
    store(layers, 2 * MOST_MOVES, add(load(layers, 2 * MOST_MOVES), lower))


@entry
def practise(
    lesson: Lesson, deals: int, minds: tuple[Mind, Mind], boards: Ints, sums: Floats, gradient: Floats
) -> None:
    """Play some deals and add up the gradient. The second mind shares the weights, and does the playing out."""
    m, other, slopes = bare(minds[0]), bare(minds[1]), raw(gradient)
    s, shares, errors = raw(boards[MOST_MOVES]), sums[0], sums[1]
    ending = raw(boards[MOST_MOVES + 1])  # how the round ends if everyone plays their best from here
    for _ in range(deals):
        deal(s, lesson.game, lesson.players, m.dice)
        foreseen = False
        while s[TRICKS_LEFT]:
            moves = options(s)
            if only(moves):
                make(s, lowest(moves))
                continue
            seat, size, best, whole = s[SEAT], count(moves), think(s, moves, m), 0.0
            for move in range(size):
                shares[move] = exp((m.scores[move] - m.scores[best]) / lesson.heat)
                whole += shares[move]
            chosen, luck, weight, mean = best, 0.0, 0.0, 0.0
            slip = chance(m.dice) < SLIPS
            for move in range(size):
                share = shares[move] / whole + LEAST_SHARE
                if move != best and chance(m.dice) * SURE_SHARE > share:
                    shares[move] = 0.0
                    continue
                shares[move] = share if move == best else max(share, SURE_SHARE)
                board = raw(boards[move])
                copy(ending if move == best and foreseen else s, board)
                if board[TRICKS_LEFT]:
                    make(board, move_at(m, move))
                    play_out(board, other)
                worth = gain(board, seat) + lesson.greed * board[TAKEN + seat]
                errors[move] = worth / lesson.unit - m.scores[move]
                weight += shares[move]
                mean += shares[move] * errors[move]
                odds = 1.0 if slip else share * share
                luck += odds
                if chance(m.dice) * luck < odds:
                    chosen = move
            if weight > shares[best]:
                store(m.layers, 2 * MOST_MOVES, spread(0.0))
                for move in range(size):
                    if shares[move]:
                        blame(m, move, shares[move] * (weight * errors[move] - mean), slopes)
                for at in range(2, 2 + m.notes[0]):
                    store(slopes, m.notes[at], add(load(slopes, m.notes[at]), load(m.layers, 2 * MOST_MOVES)))
            copy(raw(boards[chosen]), ending)
            foreseen = True
            make(s, move_at(m, chosen))


@entry
def improve(tables: Floats, power: Floats, rate: float, decay: float, floor: float) -> None:
    """One step of Adam with a row's weights sharing their scale. `floor` keeps rare features from wandering."""
    weights, slopes, pace = raw(tables[0]), raw(tables[1]), raw(tables[2])
    for row in range(len(power)):
        slope = load(slopes, row)
        power[row] += 0.005 * (total(times(slope, slope)) / WIDTH - power[row])
        if power[row] > 0:
            step = rate * (0.25 if row <= OUTPUT else 1.0) / (sqrt(power[row]) + floor)
            # The tiny addend keeps the pace of an idle row from fading into slow subnormal numbers.
            moving = add(times(spread(0.9), load(pace, row)), add(times(spread(0.1), slope), spread(1e-20)))
            store(pace, row, moving)
            store(weights, row, add(times(spread(1 - rate * decay), load(weights, row)), times(spread(step), moving)))
            store(slopes, row, spread(0.0))


@entry
def duel(game: int, players: int, deals: int, minds: tuple[Mind, Mind], boards: Ints) -> float:
    """One policy's edge over another on duplicate deals."""
    m, rival, dealt, s = bare(minds[0]), bare(minds[1]), raw(boards[0]), raw(boards[1])
    edge, sides = 0.0, 2 if game == JASS else players
    for _ in range(deals):
        deal(dealt, game, players, m.dice)
        for side in range(sides):
            copy(dealt, s)
            while s[TRICKS_LEFT]:
                make(s, best_move(s, m) if s[SEAT] % sides == side else best_move(s, rival))
            edge += gain(s, side)
    return edge / deals / sides
