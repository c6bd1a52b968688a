"""Teaching the guess, compiled. At each turn of a round, its odds are pulled towards where the cards really lie."""

from math import log

from tricktalk.bots.policy.bits import lowest
from tricktalk.bots.policy.features import note_holders
from tricktalk.bots.policy.guess import RANKS, Floats, holder_at, hunches_of, weigh_up
from tricktalk.bots.policy.notes import MAY_HOLD
from tricktalk.bots.policy.position import (
    BIDS_LEFT,
    HAND,
    HUNCHES,
    PLAYERS,
    SIZE,
    TRICKS_LEFT,
    TRUMPS,
    Ints,
    outstanding,
)
from tricktalk.bots.policy.sight import by_strength
from tricktalk.bots.search.company import Styles, bare_styles, next_move, play
from tricktalk.bots.search.jit import entry, inner, raw
from tricktalk.bots.search.network import Mind, bare, chance
from tricktalk.bots.training.self_play import deal, seat_company

STRAYS = 0.3  # at most, so that the guess is not too sure of anybody


@inner
def judge(s: Ints, m: Mind, wishes: Floats, tally: Floats) -> None:
    """Adds to each hunch's wish. The tally has the log of the odds given to the real holders, and their number."""
    out = outstanding(s)
    note_holders(s, out, m.notes)
    weigh_up(s, out, m.notes, MAY_HOLD, m.odds)
    for steps in range(1, s[PLAYERS] + (s[PLAYERS] == 3)):
        holder, cards = holder_at(s, steps), m.notes[MAY_HOLD + steps]
        hand, first = by_strength(s[HAND + holder], s[TRUMPS]), hunches_of(s, holder)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            odds = m.odds[64 * (steps - 1) + card]
            wishes[first + card] += (hand >> card & 1) - odds
            if hand >> card & 1:
                tally[0] += log(odds + 1e-6)
                tally[1] += 1


@inner
def pass_on(trail: Ints, first: int, last: int, sign: float, wishes: Floats, slopes: Floats) -> None:
    for at in range(first, last, 2):
        for rank in range(RANKS):
            slopes[trail[at + 1] + rank] += sign * wishes[trail[at] + rank]


@entry
def watch(positions: Ints, deals: int, mind: Mind, given: Styles, room: Ints, sums: Floats, slopes: Floats) -> None:
    """Plays some deals and adds up the gradient. A hint answers for all the wishes that come after it."""
    m, styles, s, trail = bare(mind), bare_styles(given), raw(room), raw(room[SIZE:])
    wishes, tally = raw(sums), raw(sums[SIZE:])
    for _ in range(deals):
        deal(s, positions, m.dice)
        seat_company(s, styles, m.dice)
        for seat in range(s[PLAYERS]):
            styles.strays[seat] = STRAYS * chance(m.dice)
        for field in range(HUNCHES, SIZE):
            wishes[field] = 0.0
        end = 0
        while s[TRICKS_LEFT] > 1:
            if not s[BIDS_LEFT]:
                judge(s, m, wishes, tally)
            play(s, next_move(s, styles, m), m)
            for at in range(2 * m.heard[0]):
                trail[end + at] = m.heard[1 + at]
            pass_on(trail, end, end + 2 * m.heard[0], -1.0, wishes, raw(slopes))
            end += 2 * m.heard[0]
        pass_on(trail, 0, end, 1.0, wishes, raw(slopes))
