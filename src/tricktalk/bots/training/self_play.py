"""Self-play, compiled. At each choice the likely moves are all played out on the same deal, and the scores are
pulled towards the differences between the results. Weighting that by the policy makes it a policy gradient.

The policy keeps the customs but for a slip, and yet learns what a breach would bring, which the expert needs to know.
It meets casual players as often as itself. A casual player learns in the same way, from random playouts.
"""

from math import exp, sqrt
from typing import NamedTuple

from tricktalk.bots.policy.bits import lowest
from tricktalk.bots.policy.blocks import BIAS, OUTPUT, ROWS, WIDTH
from tricktalk.bots.policy.customs import customary
from tricktalk.bots.policy.features import LINE, MOST_MOVES, NAMING_TRUMP, describe, leverage, network_for
from tricktalk.bots.policy.position import (
    CARDS,
    HAND,
    LEADER,
    PLAYERS,
    SEAT,
    TAKEN,
    TRAITS,
    TRICKS,
    TRICKS_LEFT,
    TURNING,
    UNPLAYED,
    Ints,
    advance,
    after,
    copy,
    gain,
    only,
    options,
    playable,
    side_of,
    sides,
    stakes,
    turn_up,
)
from tricktalk.bots.search.company import Styles, bare_styles, draw_moods, next_move, play_out
from tricktalk.bots.search.jit import entry, inner, raw
from tricktalk.bots.search.network import (
    FIRST_ONE,
    SECOND_ONE,
    Floats,
    Mind,
    any_of,
    bare,
    best_of,
    chance,
    move_at,
    one_in,
    rate,
)
from tricktalk.bots.search.vectors import add, as_floats, as_shorts, dot, gated, load, positive, spread, store, times

# Every move is tried now and then, and one that has this share of the policy always.
LEAST_SHARE, SURE_SHARE = 0.01, 0.2
SLIPS = 0.03
RANDOM_PLAYOUTS = 4  # for each move of a casual player
LOWER, COMMON = 0, 1  # the rows of `Pupil.blames`


class Drill(NamedTuple):
    positions: Ints  # empty ones, of which each deal takes any
    unit: float  # the gain that a score of 1 stands for
    heat: float  # how far below the best score a move is still likely
    greed: float  # in a game for marks, what a point is worth, to smooth the first steps
    at_random: bool  # whether the moves are played out at random, which teaches a casual player
    casual_share: float  # of the sides
    strays: float  # how far those stray
    styles: Styles


class Pupil(NamedTuple):
    weights: Floats  # exact, while a mind has them rounded
    slopes: Floats  # the gradient
    pace: Floats  # its running mean
    power: Floats  # by row, the running mean of its square
    blames: Floats  # working space: the first layer's gradient for one move, and for all of a position's


@inner
def deal(s: Ints, positions: Ints, dice: Ints) -> None:
    copy(raw(positions[int(chance(dice) * len(positions))]), s)
    players, deck = s[PLAYERS], s[UNPLAYED]
    for seat in range(players):
        for _ in range(s[TRICKS_LEFT]):
            card = any_of(deck, dice)
            s[HAND + seat] |= 1 << card
            deck ^= 1 << card
    s[HAND + players] = deck
    if s[TRAITS] & TURNING:
        turn_up(s, any_of(deck if deck else s[HAND + after(s[LEADER], players - 1, players)], dice))


@inner
def seat_casual(s: Ints, casual_sides: int, strays: float, styles: Styles) -> None:
    for seat in range(s[PLAYERS]):
        styles.casual[seat] = casual_sides >> side_of(s, seat) & 1
        styles.strays[seat] = strays * styles.casual[seat]


@inner
def random_worth(s: Ints, move: int, board: Ints, styles: Styles, m: Mind) -> float:
    """The mean gain when all later cards fall at random."""
    total = 0.0
    for _ in range(RANDOM_PLAYOUTS):
        copy(s, board)
        advance(board, move)
        while board[TRICKS_LEFT]:
            card_due = board[TRICKS] or options(board) & CARDS
            advance(board, any_of(playable(board), m.dice) if card_due else next_move(board, styles, m))
        total += gain(board, s[SEAT])
    return total / RANDOM_PLAYOUTS


@inner
def blame(m: Mind, base: int, move: int, error: float, pupil: Pupil) -> None:
    """Add one move's part of the gradient, for the network whose rows begin at `base`."""
    weights, slopes, blames = raw(pupil.weights), raw(pupil.slopes), raw(pupil.blames)
    second = as_floats(load(m.layers, 2 * move + 1))
    store(slopes, base + OUTPUT, add(load(slopes, base + OUTPUT), times(spread(error / SECOND_ONE), second)))
    upper = gated(times(spread(error), load(weights, base + OUTPUT)), second)
    store(slopes, base + BIAS, add(load(slopes, base + BIAS), upper))
    active = positive(load(m.layers, 2 * move))
    store(blames, LOWER, spread(0.0))
    while active:
        unit = lowest(active)
        active &= active - 1
        level = m.layers[2 * move * WIDTH + unit] / FIRST_ONE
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
def learn(s: Ints, size: int, shares: Floats, errors: Floats, m: Mind, pupil: Pupil) -> None:
    """Adds a choice's gradient. Only the differences between moves matter, unless their multipliers differ."""
    base, weight, mean = ROWS * network_for(s), 0.0, 0.0
    for move in range(size):
        weight += shares[move]
        mean += shares[move] * errors[move]
    store(raw(pupil.blames), COMMON, spread(0.0))
    for move in range(size):
        if shares[move]:
            error = weight * errors[move] - mean
            if network_for(s) == NAMING_TRUMP:
                error = errors[move] / leverage(s, move_at(m, move))
            blame(m, base, move, shares[move] * error, pupil)
    pass_down(m, base, 0, COMMON, pupil)


@entry
def practise(drill: Drill, deals: int, minds: tuple[Mind, Mind], boards: Ints, sums: Floats, pupil: Pupil) -> None:
    """Play some deals and add up the gradient. The second mind shares the weights, and does the playing out."""
    m, other, styles = bare(minds[0]), bare(minds[1]), bare_styles(drill.styles)
    s, shares, errors = raw(boards[MOST_MOVES]), raw(sums[0]), raw(sums[1])
    ending = raw(boards[MOST_MOVES + 1])  # how the round ends if everyone plays as usual from here
    for _ in range(deals):
        deal(s, drill.positions, m.dice)
        foreseen, casual_sides = False, 0
        for side in range(sides(s)):
            casual_sides |= (chance(m.dice) < drill.casual_share) << side
        seat_casual(s, casual_sides, drill.strays, styles)
        draw_moods(styles, m.dice)
        while s[TRICKS_LEFT]:
            seat, moves = s[SEAT], options(s)
            if only(moves) or styles.casual[seat]:
                advance(s, next_move(s, styles, other))
                continue
            size = describe(s, moves, m.notes)
            kept = moves if drill.at_random else customary(s, moves)
            rate(s, size, m.weights, m)
            best, whole = best_of(m, size, kept), 0.0
            for move in range(size):
                shares[move] = exp(min(m.scores[move] - m.scores[best], 0.0) / drill.heat)
                whole += shares[move]
            chosen, luck, tried = best, 0.0, 0
            slip, every_move = chance(m.dice) < SLIPS, network_for(s) == NAMING_TRUMP
            for move in range(size):
                share = shares[move] / whole + LEAST_SHARE
                if move != best and not every_move and chance(m.dice) * SURE_SHARE > share:
                    shares[move] = 0.0
                    continue
                shares[move] = share if move == best else max(share, SURE_SHARE)
                board = raw(boards[move])
                if drill.at_random:
                    worth = random_worth(s, move_at(m, move), board, styles, other) / stakes(s)
                else:
                    copy(ending if move == best and foreseen else s, board)
                    if board[TRICKS_LEFT]:
                        advance(board, move_at(m, move))
                        play_out(board, styles, other)
                    worth = gain(board, seat) / stakes(s) + drill.greed * board[TAKEN + side_of(s, seat)]
                errors[move] = worth / drill.unit - m.scores[move]
                odds = 1.0 if slip else share * share * (kept >> move_at(m, move) & 1)
                luck, tried = luck + odds, tried + 1
                if chance(m.dice) * luck < odds:
                    chosen = move
            if tried > 1:
                learn(s, size, shares, errors, m, pupil)
            copy(raw(boards[chosen]), ending)
            foreseen = True
            advance(s, move_at(m, chosen))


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
            store(weights, row, add(times(spread(1 - pull * decay), load(weights, row)), times(spread(step), moving)))
            store(slopes, row, spread(0.0))
            store(raw(rounded), row, as_shorts(times(spread(one_in(row)), load(weights, row))))


@entry
def duel(positions: Ints, deals: int, mind: Mind, given: Styles, boards: Ints) -> float:
    """The edge of a mind's first weights over its second, on duplicate deals. The second keeps no customs."""
    m, styles, dealt, s = bare(mind), bare_styles(given), raw(boards[0]), raw(boards[1])
    edge = 0.0
    for _ in range(deals):
        deal(dealt, positions, m.dice)
        for side in range(sides(dealt)):
            copy(dealt, s)
            seat_casual(s, ~(1 << side), 0.0, styles)
            play_out(s, styles, m)
            edge += gain(s, side) / sides(s)
    return edge / deals
