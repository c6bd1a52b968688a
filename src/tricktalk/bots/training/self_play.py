"""Self-play, compiled. At each choice the likely moves are all played out on the same deal, and the scores are
pulled towards the differences between the results. Weighting that by the policy makes it a policy gradient.

The policy keeps the customs but for a slip, and yet learns what a breach would bring, which the expert needs to know.
"""

from math import exp
from typing import NamedTuple

from tricktalk.bots.policy.bid_features import leverage
from tricktalk.bots.policy.customs import customary
from tricktalk.bots.policy.features import describe
from tricktalk.bots.policy.guess import Floats
from tricktalk.bots.policy.notes import MOST_MOVES
from tricktalk.bots.policy.position import (
    BIDS_LEFT,
    HAND,
    LEADER,
    NAMING,
    PLAYERS,
    SEAT,
    TAKEN,
    TRAITS,
    TRICKS_LEFT,
    TURNING,
    UNPLAYED,
    Ints,
    after,
    copy,
    gain,
    only,
    options,
    side_of,
    sides,
    stakes,
    turn_up,
)
from tricktalk.bots.search.company import Styles, bare_styles, draw_moods, next_move, play, play_out
from tricktalk.bots.search.jit import entry, inner, raw
from tricktalk.bots.search.network import BY_POLICY, Mind, any_of, bare, best_of, chance, move_at, rate
from tricktalk.bots.training.learning import Pupil, learn

# Every move is tried now and then, and one that has this share of the policy always.
LEAST_SHARE, SURE_SHARE = 0.01, 0.2
SLIPS = 0.03
# The share of seats with a club player, how far that strays, and the share of sides that ignore the customs.
CLUB_SEATS, CLUB_STRAYS, FREE_SIDES = 0.15, 0.2, 0.2


class Drill(NamedTuple):
    positions: Ints  # empty ones, of which each deal takes any
    unit: float  # the gain that a score of 1 stands for
    heat: float  # how far below the best score a move is still likely
    greed: float  # in a game for marks, what a point is worth, to smooth the first steps
    styles: Styles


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
def seat_company(s: Ints, styles: Styles, dice: Ints) -> None:
    free_sides = 0
    for side in range(sides(s)):
        free_sides |= (chance(dice) < FREE_SIDES) << side
    for seat in range(s[PLAYERS]):
        styles.club[seat], styles.free[seat] = chance(dice) < CLUB_SEATS, free_sides >> side_of(s, seat) & 1
        styles.strays[seat] = CLUB_STRAYS * styles.club[seat]
    draw_moods(styles, dice)


@inner
def wish(s: Ints, size: int, shares: Floats, errors: Floats, m: Mind) -> None:
    """Turns the errors into wishes. Only the differences between moves matter, unless their multipliers may differ."""
    weight, mean, naming = 0.0, 0.0, names_trump(s)
    for move in range(size):
        weight += shares[move]
        mean += shares[move] * errors[move]
    for move in range(size):
        error = errors[move] / leverage(s, move_at(m, move)) if naming else weight * errors[move] - mean
        errors[move] = shares[move] * error


@inner
def names_trump(s: Ints) -> bool:
    return bool(s[BIDS_LEFT] and s[TRAITS] & NAMING)


@entry
def practise(drill: Drill, deals: int, minds: tuple[Mind, Mind], boards: Ints, sums: Floats, pupil: Pupil) -> None:
    """Play some deals and add up the gradient. The second mind shares the weights, and does the playing out."""
    m, other, styles = bare(minds[0]), bare(minds[1]), bare_styles(drill.styles)
    s, shares, errors = raw(boards[MOST_MOVES]), raw(sums[0]), raw(sums[1])
    ending = raw(boards[MOST_MOVES + 1])  # how the round ends if everyone plays as usual from here
    for _ in range(deals):
        deal(s, drill.positions, m.dice)
        seat_company(s, styles, m.dice)
        foreseen = False
        while s[TRICKS_LEFT]:
            seat, moves = s[SEAT], options(s)
            if only(moves) or styles.club[seat]:
                play(s, next_move(s, styles, other), other)
                continue
            size = describe(s, moves, m.notes, m.odds)
            kept = moves if styles.free[seat] else customary(s, moves)
            rate(s, size, BY_POLICY, m)
            best, whole = best_of(m, size, kept), 0.0
            for move in range(size):
                shares[move] = exp(min(m.scores[move] - m.scores[best], 0.0) / drill.heat)
                whole += shares[move]
            chosen, luck, tried = best, 0.0, 0
            slip, every_move = chance(m.dice) < SLIPS, names_trump(s)
            for move in range(size):
                share = shares[move] / whole + LEAST_SHARE
                if move != best and not every_move and chance(m.dice) * SURE_SHARE > share:
                    shares[move] = errors[move] = 0.0
                    continue
                shares[move] = share if move == best else max(share, SURE_SHARE)
                board = raw(boards[move])
                copy(ending if move == best and foreseen else s, board)
                if board[TRICKS_LEFT]:
                    play(board, move_at(m, move), other)
                    play_out(board, styles, other)
                worth = gain(board, seat) / stakes(s) + drill.greed * board[TAKEN + side_of(s, seat)]
                errors[move] = worth / drill.unit - m.scores[move]
                odds = 1.0 if slip else share * share * (kept >> move_at(m, move) & 1)
                luck, tried = luck + odds, tried + 1
                if chance(m.dice) * luck < odds:
                    chosen = move
            if tried > 1:
                wish(s, size, shares, errors, m)
                learn(size, BY_POLICY, errors, m, pupil)
            copy(raw(boards[chosen]), ending)
            foreseen = True
            play(s, move_at(m, chosen), m)


@entry
def duel(positions: Ints, deals: int, minds: tuple[Mind, Mind], given: Styles, boards: Ints) -> float:
    """The edge of the first mind's policy over the second's, on duplicate deals."""
    m, rival, styles, dealt, s = bare(minds[0]), bare(minds[1]), bare_styles(given), raw(boards[0]), raw(boards[1])
    edge = 0.0
    for _ in range(deals):
        deal(dealt, positions, m.dice)
        for side in range(sides(dealt)):
            copy(dealt, s)
            while s[TRICKS_LEFT]:
                play(s, next_move(s, styles, m if side_of(s, s[SEAT]) == side else rival), m)
            edge += gain(s, side) / sides(s)
    return edge / deals
