"""Where the unseen cards may lie, compiled. A world gives each holder its share of them.

A Metropolis chain walks from world to world, and visits each as often as it explains what the others chose.
"""

from math import exp, log
from typing import NamedTuple

from tricktalk.bots.bits import count, lowest
from tricktalk.bots.jit import entry, inner, raw
from tricktalk.bots.network import Floats, Mind, any_of, bare, chance, move_at, play_out, think
from tricktalk.bots.position import (
    FIRST_HOME,
    GIVEN,
    GIVEN_TO,
    HAND,
    KEPT,
    MISSING,
    NAME_TRUMP,
    PLAYERS,
    SEAT,
    SIZE,
    SWAP_SIX,
    Ints,
    copy,
    distinct_cards,
    make,
    may_swap_six,
    only,
    options,
    playable,
    result,
    stand_in,
)
from tricktalk.engine.tricks import SUIT

MEMORY = 1 << 13
HOME = 5  # an outcome is each seat's result, and then the Jass team that first reached the limit
SIX_FORGOTTEN = 0.05


class Trust(NamedTuple):
    """How like the policy the others are taken to play. Nothing that is legal is ever ruled out."""

    card_heat: float
    bid_heat: float
    whims: float  # the share of moves that are made for no reason


class Chain(NamedTuple):
    now: Ints
    clues: Ints
    world: Ints
    proposal: Ints
    board: Ints
    keys: Ints  # hands that were weighed before, hashed
    fits: Floats  # and how well they fitted


@inner
def likelihood(s: Ints, move: int, trust: Trust, m: Mind) -> float:
    moves, alike, choices, heat, odds = options(s), 1, 0, trust.bid_heat, 1.0
    if move & 15 < NAME_TRUMP:
        moves, cards, alike, heat = distinct_cards(s), playable(s), 0, trust.card_heat
        choices, odds = count(cards), SIX_FORGOTTEN if may_swap_six(s) else 1.0
        cards &= SUIT << (move & 48)
        move = stand_in(s, move, moves)
        while cards:
            alike += stand_in(s, lowest(cards), moves) == move
            cards &= cards - 1
    share = 1.0
    if not only(moves):
        best, whole = think(s, moves, m), 0.0
        for place in range(count(moves)):
            weight = exp((m.scores[place] - m.scores[best]) / heat)
            whole += weight
            if move_at(m, place) == move:
                share = weight
        share /= whole
    return odds * ((1 - trust.whims) * share / max(alike, 1) + trust.whims / (choices or count(moves)))


@inner
def fit(c: Chain, world: Ints, trust: Trust, least: float, m: Mind) -> float:
    """The log likelihood of the others' choices. It gives up as soon as that is sure to be under `least`."""
    s, whole = raw(c.board), 0.0
    for seat in range(c.now[PLAYERS]):
        if seat == c.now[SEAT] or whole < least:
            continue
        given = world[c.now[GIVEN_TO + seat]] if c.now[GIVEN_TO + seat] >= 0 else 0
        key = world[seat] * 0x2545F4914F6CDD1D + (given + seat + 1) * 0x1E3779B97F4A7C15
        slot = ((key ^ key >> 32) * 0x2545F4914F6CDD1D >> 40) & MEMORY - 1
        if c.keys[slot] != key:
            product = 1.0
            for clue in range(len(c.clues)):
                if c.clues[clue, SEAT] == seat:
                    copy(raw(c.clues[clue]), s)
                    yet_to_trade = s[GIVEN_TO + seat] < 0 <= c.now[GIVEN_TO + seat]
                    s[HAND + seat] |= given if yet_to_trade else world[seat]
                    s[GIVEN + seat] |= 0 if yet_to_trade else given
                    product *= likelihood(s, c.clues[clue, SIZE], trust, m)
            c.keys[slot], c.fits[slot] = key, log(product)
        whole += c.fits[slot]
    return whole


@inner
def propose(now: Ints, world: Ints, proposal: Ints, dice: Ints) -> bool:
    """Deal some of the cards of two or three holders again. Whether that gave a new world that is possible."""
    players, holders, chosen, once, twice, pool = now[PLAYERS], 0, 0, 0, 0, 0
    for holder in range(players + 1):
        proposal[holder] = world[holder]
        holders |= (world[holder] != 0) << holder
    # With voids, some worlds can only be reached by passing cards round three holders.
    for _ in range(min(count(holders), 3 if chance(dice) < 0.15 else 2)):
        holder = any_of(holders & ~chosen, dice)
        allowed = ~now[MISSING + holder] if holder < players else -1
        chosen, twice, once, pool = chosen | 1 << holder, twice | once & allowed, once | allowed, pool | world[holder]
    cards, pool, share = pool & twice, 0, 0.25 + chance(dice)
    while cards:
        pool |= (chance(dice) < share) << lowest(cards)
        cards &= cards - 1
    left, changed = pool, False
    for holder in range(players + 1):
        proposal[holder] &= ~pool
        for _ in range(count(world[holder] & pool)):
            card = 1 << any_of(left, dice)
            proposal[holder] |= card
            left ^= card
        if holder < players and proposal[holder] & now[MISSING + holder]:
            return False
        changed |= proposal[holder] != world[holder]
    return changed


@entry
def explore(c: Chain, trust: Trust, steps: int, moves: Ints, outcomes: Ints, mind: Mind) -> None:
    """For each row of the outcomes, walk so many steps, and then play every move out in the world reached."""
    m, now, world, proposal, s = bare(mind), raw(c.now), raw(c.world), raw(c.proposal), raw(c.board)
    players, current = now[PLAYERS], -1e9
    for row in range(len(outcomes)):
        moved = row == 0
        for step in range(steps):
            if row == step == 0:
                for holder in range(players + 1):
                    proposal[holder] = world[holder]
            elif not propose(now, world, proposal, m.dice):
                continue
            least = current + log(1 - chance(m.dice))
            fitness = fit(c, proposal, trust, least, m)
            if fitness >= least:
                current, moved = fitness, True
                for holder in range(players + 1):
                    world[holder] = proposal[holder]
        for place in range(len(moves)):
            if not moved:
                for field in range(HOME + 1):
                    outcomes[row, place, field] = outcomes[row - 1, place, field]
                continue
            copy(now, s)
            for holder in range(players + 1):
                s[HAND + holder] |= world[holder]
                if holder < players and s[GIVEN_TO + holder] >= 0:
                    s[GIVEN + holder] |= world[s[GIVEN_TO + holder]]
            s[KEPT] |= moves[place] == SWAP_SIX
            make(s, moves[place])
            play_out(s, m)
            for seat in range(players):
                outcomes[row, place, seat] = result(s, seat)
            outcomes[row, place, HOME] = s[FIRST_HOME]
