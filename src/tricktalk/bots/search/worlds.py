"""Where the unseen cards may lie, compiled. A world gives each holder its share of them.

A Metropolis chain walks from world to world, and visits each as often as it explains what the others chose.
"""

from math import log
from typing import NamedTuple

from tricktalk.bots.policy.bits import count, lowest
from tricktalk.bots.policy.guess import Floats
from tricktalk.bots.policy.position import (
    BIDS_LEFT,
    FIRST_HOME,
    GIVEN,
    GIVEN_TO,
    HAND,
    KEPT,
    MISSING,
    PLAYED,
    PLAYERS,
    SEAT,
    SIZE,
    SWAP_SIX,
    TRUMPS,
    WEIS,
    WON,
    Ints,
    copy,
    count_melds,
    result,
    side_of,
)
from tricktalk.bots.search.company import (
    KINDS,
    Styles,
    bare_styles,
    draw_moods,
    kind_in,
    play,
    play_out,
    take_style,
    weigh_move,
)
from tricktalk.bots.search.jit import entry, inlined, inner, raw
from tricktalk.bots.search.network import Mind, any_of, bare, chance
from tricktalk.engine.weis import best_meld, key_points, meld_cards

MEMORY = 1 << 13
# An outcome is, by side, the result and the cards won. Then come the team that first reached the limit, and the work.
RESULTS, CARDS_WON, HOME, WORK, OUTCOME = 0, 5, 10, 11, 12
IN_WORLD, IN_PROPOSAL = 0, 1
FITNESS = KINDS  # in a row of `Chain.fits`
IMPOSSIBLE = -1e6  # as a log likelihood


class Chain(NamedTuple):
    now: Ints
    clues: Ints
    limits: Ints  # each seat's MeldLimits
    world: Ints
    proposal: Ints
    dealt: Ints  # the position in this world
    board: Ints
    keys: Ints  # hands that were weighed before, hashed
    fits: Floats  # for each: by kind the chance that its holder is of it and moved so, and the log of their sum
    kinds: Floats  # those chances by seat, in the world and in the proposal
    styles: Styles


@inner
def melds_fit(c: Chain, world: Ints) -> bool:
    """Whether everyone would have announced and shown what they did."""
    for seat in range(4):
        hand = c.now[HAND + seat] | c.now[PLAYED + seat] | world[seat]
        best, points = best_meld(hand, c.now[TRUMPS]), c.limits[seat, 0]
        if 0 <= points != key_points(best) or best > c.limits[seat, 1] or meld_cards(hand) & ~c.limits[seat, 2]:
            return False
    return True


@inner
def sum_of(chances: Floats) -> float:
    whole = 0.0
    for number in range(KINDS):
        whole += chances[number]
    return whole


@inlined
def fit(c: Chain, world: Ints, company: Floats, least: float, m: Mind) -> float:
    """The log likelihood of the others' choices. It gives up as soon as that is sure to be under `least`."""
    if c.now[WEIS] and not melds_fit(c, world):
        return IMPOSSIBLE
    s, whole = raw(c.board), 0.0
    for seat in range(c.now[PLAYERS]):
        if seat == c.now[SEAT] or whole < least:
            continue
        given = world[c.now[GIVEN_TO + seat]] if c.now[GIVEN_TO + seat] >= 0 else 0
        key = world[seat] * 0x2545F4914F6CDD1D + (given + seat + 1) * 0x1E3779B97F4A7C15
        slot = ((key ^ key >> 32) * 0x2545F4914F6CDD1D >> 40) & MEMORY - 1
        chances = raw(c.fits[slot])
        if c.keys[slot] != key:
            partner = side_of(raw(c.now), seat) == side_of(raw(c.now), c.now[SEAT])
            for number in range(KINDS):
                kind = kind_in(company, number)
                chances[number] = kind.as_partner if partner else kind.as_opponent
            for clue in range(len(c.clues)):
                if c.clues[clue, SEAT] == seat:
                    copy(raw(c.clues[clue]), s)
                    yet_to_trade = s[GIVEN_TO + seat] < 0 <= c.now[GIVEN_TO + seat]
                    s[HAND + seat] |= given if yet_to_trade else world[seat]
                    s[GIVEN + seat] |= 0 if yet_to_trade else given
                    weigh_move(s, c.clues[clue, SIZE], company, m, chances)
            c.keys[slot], chances[FITNESS] = key, log(sum_of(chances))
        whole += chances[FITNESS]
        for number in range(KINDS):
            c.kinds[IN_PROPOSAL, seat, number] = chances[number]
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


@inner
def draw_styles(c: Chain, company: Floats, styles: Styles, dice: Ints) -> None:
    """Draws how each other seat plays: it is of a kind as often as its moves in this world suggest."""
    for seat in range(c.now[PLAYERS]):
        if seat != c.now[SEAT]:
            chances, number = raw(c.kinds[IN_WORLD, seat]), 0
            luck = chance(dice) * sum_of(chances) - chances[0]
            while luck > 0 and number < KINDS - 1:
                number += 1
                luck -= chances[number]
            take_style(kind_in(company, number), seat, styles)
    draw_moods(styles, dice)


@inlined
def lay_out(now: Ints, world: Ints, s: Ints) -> None:
    copy(now, s)
    for holder in range(s[PLAYERS] + 1):
        s[HAND + holder] |= world[holder]
        if holder < s[PLAYERS] and s[GIVEN_TO + holder] >= 0:
            s[GIVEN + holder] |= world[s[GIVEN_TO + holder]]
    if not s[BIDS_LEFT]:
        count_melds(s)


@entry
def explore(c: Chain, company: Floats, steps: int, moves: Ints, outcomes: Ints, mind: Mind) -> None:
    """For each row of the outcomes, walk so many steps, and then play every move out in the world reached."""
    m, now, world, proposal, s = bare(mind), raw(c.now), raw(c.world), raw(c.proposal), raw(c.board)
    players, current, styles = now[PLAYERS], -1e9, bare_styles(c.styles)
    for row in range(len(outcomes)):
        for step in range(steps):
            if row == step == 0:
                for holder in range(players + 1):
                    proposal[holder] = world[holder]
            elif not propose(now, world, proposal, m.dice):
                continue
            least = current + log(1 - chance(m.dice))
            fitness = fit(c, proposal, company, least, m)
            if fitness >= least:
                current = fitness
                for holder in range(players + 1):
                    world[holder] = proposal[holder]
                    for number in range(KINDS):
                        c.kinds[IN_WORLD, holder, number] = c.kinds[IN_PROPOSAL, holder, number]
        draw_styles(c, company, styles, m.dice)
        lay_out(now, world, raw(c.dealt))
        for place in range(len(moves)):
            copy(raw(c.dealt), s)
            s[KEPT] |= moves[place] == SWAP_SIX
            before, outcome = m.work[0], raw(outcomes[row, place])
            play(s, moves[place], m)
            play_out(s, styles, m)
            for side in range(players):
                outcome[RESULTS + side], outcome[CARDS_WON + side] = result(s, side), s[WON + side]
            outcome[HOME], outcome[WORK] = s[FIRST_HOME], m.work[0] - before
