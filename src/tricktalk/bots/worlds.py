"""Where the unseen cards may lie, compiled. A world gives each holder its share of them.

A Metropolis chain walks from world to world, and visits each as often as it explains what the others chose.
"""

from math import log
from typing import NamedTuple

from tricktalk.bots.bits import count, lowest
from tricktalk.bots.jit import entry, inner, raw
from tricktalk.bots.network import Floats, Mind, any_of, bare, chance, move_at, think
from tricktalk.bots.position import (
    FIRST_HOME,
    GAME,
    GIVEN,
    GIVEN_TO,
    HAND,
    JASS,
    KEPT,
    MISSING,
    NAME_TRUMP,
    PLAYERS,
    SEAT,
    SIZE,
    SWAP_SIX,
    TRICKS_LEFT,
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
    """How like the policy someone plays. Nothing that is legal is ever ruled out."""

    card_heat: float
    bid_heat: float
    whims: float  # the share of moves that are made for no reason


class Company(NamedTuple):
    """Each of the others is either a keen player or a loose one, and their moves show which."""

    keen: Trust
    loose: Trust
    keen_partners: float
    keen_opponents: float
    moods: float  # how far opponents stray from the policy when a round is played out


class Chain(NamedTuple):
    now: Ints
    clues: Ints
    world: Ints
    proposal: Ints
    board: Ints
    keys: Ints  # hands that were weighed before, hashed
    fits: Floats  # and how well they fitted
    moods: Floats  # by move, in this world: opponents who never strayed from the policy would be too easy to foresee


@inner
def likelihoods(s: Ints, move: int, company: Company, m: Mind) -> tuple[float, float]:
    """The chance of this move from a keen player, and from a loose one."""
    is_card = move & 15 < NAME_TRUMP
    moves = distinct_cards(s) if is_card else options(s)
    choices, alike, odds = count(moves), 1, 1.0
    if is_card:
        cards, alike, odds = playable(s), 0, SIX_FORGOTTEN if may_swap_six(s) else 1.0
        choices, cards, move = count(cards), cards & SUIT << (move & 48), stand_in(s, move, moves)
        while cards:
            alike += stand_in(s, lowest(cards), moves) == move
            cards &= cards - 1
    keen = loose = 1.0
    if not only(moves):
        best, place = think(s, moves, m), count(moves & (1 << move) - 1)
        keen = share(m, count(moves), best, place, company.keen.card_heat if is_card else company.keen.bid_heat)
        loose = share(m, count(moves), best, place, company.loose.card_heat if is_card else company.loose.bid_heat)
    return (
        odds * ((1 - company.keen.whims) * keen / max(alike, 1) + company.keen.whims / choices),
        odds * ((1 - company.loose.whims) * loose / max(alike, 1) + company.loose.whims / choices),
    )


@inner
def share(m: Mind, size: int, best: int, place: int, heat: float) -> float:
    """The softmax of the scores, with (1 + x / 8) to the 8th for exp, which would cost as much as the network."""
    whole = part = 0.0
    for other in range(size):
        weight = 1 / (1 + (m.scores[best] - m.scores[other]) / (8 * heat)) ** 8
        whole += weight
        part += weight * (other == place)
    return part / whole


@inner
def fit(c: Chain, world: Ints, company: Company, least: float, m: Mind) -> float:
    """The log likelihood of the others' choices. It gives up as soon as that is sure to be under `least`."""
    s, whole = raw(c.board), 0.0
    for seat in range(c.now[PLAYERS]):
        if seat == c.now[SEAT] or whole < least:
            continue
        given = world[c.now[GIVEN_TO + seat]] if c.now[GIVEN_TO + seat] >= 0 else 0
        key = world[seat] * 0x2545F4914F6CDD1D + (given + seat + 1) * 0x1E3779B97F4A7C15
        slot = ((key ^ key >> 32) * 0x2545F4914F6CDD1D >> 40) & MEMORY - 1
        if c.keys[slot] != key:
            partner = c.now[GAME] == JASS and seat == c.now[SEAT] ^ 2
            keen = company.keen_partners if partner else company.keen_opponents
            loose = 1 - keen
            for clue in range(len(c.clues)):
                if c.clues[clue, SEAT] == seat:
                    copy(raw(c.clues[clue]), s)
                    yet_to_trade = s[GIVEN_TO + seat] < 0 <= c.now[GIVEN_TO + seat]
                    s[HAND + seat] |= given if yet_to_trade else world[seat]
                    s[GIVEN + seat] |= 0 if yet_to_trade else given
                    if_keen, if_loose = likelihoods(s, c.clues[clue, SIZE], company, m)
                    keen, loose = keen * if_keen, loose * if_loose
            c.keys[slot], c.fits[slot] = key, log(keen + loose)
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
    cards, pool, stir = pool & twice, 0, 0.25 + chance(dice)
    while cards:
        pool |= (chance(dice) < stir) << lowest(cards)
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
def play_on(s: Ints, seat: int, moods: Floats, m: Mind) -> None:
    """To the end of the round. The seat's side plays by the policy, and the opponents also by their moods."""
    while s[TRICKS_LEFT]:
        moves = options(s)
        if only(moves):
            make(s, lowest(moves))
            continue
        best = think(s, moves, m)
        if s[SEAT] != seat and (s[GAME] != JASS or s[SEAT] != seat ^ 2):
            top = -1e9
            for place in range(count(moves)):
                liking = m.scores[place] + moods[move_at(m, place)]
                if liking > top:
                    best, top = place, liking
        make(s, move_at(m, best))


@entry
def explore(c: Chain, company: Company, steps: int, moves: Ints, outcomes: Ints, mind: Mind) -> None:
    """For each row of the outcomes, walk so many steps, and then play every move out in the world reached."""
    m, now, world, proposal, s = bare(mind), raw(c.now), raw(c.world), raw(c.proposal), raw(c.board)
    players, current = now[PLAYERS], -1e9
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
        for move in range(len(c.moods)):
            c.moods[move] = company.moods * (chance(m.dice) + chance(m.dice))
        for place in range(len(moves)):
            copy(now, s)
            for holder in range(players + 1):
                s[HAND + holder] |= world[holder]
                if holder < players and s[GIVEN_TO + holder] >= 0:
                    s[GIVEN + holder] |= world[s[GIVEN_TO + holder]]
            s[KEPT] |= moves[place] == SWAP_SIX
            make(s, moves[place])
            play_on(s, now[SEAT], raw(c.moods), m)
            for seat in range(players):
                outcomes[row, place, seat] = result(s, seat)
            outcomes[row, place, HOME] = s[FIRST_HOME]
