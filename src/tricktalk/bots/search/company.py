"""How the others play, compiled: how likely a move is from each kind of player, and what each does in a playout.

A keen player keeps close to the policy, and a loose one roughly. Both keep the customs. A casual one knows none, and
has a network of its own, which values a card as if all later ones fell at random. So it grabs tricks, and never waits
for a better moment.
"""

from typing import NamedTuple

import numpy as np

from tricktalk.bots.policy.bits import count, lowest
from tricktalk.bots.policy.customs import customary
from tricktalk.bots.policy.features import describe
from tricktalk.bots.policy.position import (
    NAME_TRUMP,
    SEAT,
    TRICKS_LEFT,
    Ints,
    advance,
    distinct_cards,
    may_swap_six,
    only,
    options,
    playable,
    stand_in,
)
from tricktalk.bots.search.jit import inner, raw
from tricktalk.bots.search.network import Floats, Mind, best_of, chance, move_at, rate
from tricktalk.engine.tricks import SUIT

SIX_FORGOTTEN = 0.05
MOODS_FOR_HEAT = 3.0  # moods of this size stray about as far as a softmax does
MOST_SEATS, MOVE_NUMBERS = 5, 64


class Trust(NamedTuple):
    """How like its network a kind of player plays. Nothing that is legal is ever ruled out."""

    card_heat: float
    bid_heat: float
    whims: float  # the share of moves that are made for no reason


class Kinds(NamedTuple):
    """A chance for each kind of player: that a seat is of that kind, or that such a player makes some move."""

    keen: float
    loose: float
    casual: float


class Company(NamedTuple):
    """What the search assumes of the other players. Each is of one kind, and their moves show which."""

    keen: Trust
    loose: Trust
    casual: Trust
    partners: Kinds
    opponents: Kinds
    moods: float  # how far opponents stray from the policy. If they never did, they would be too easy to foresee.


def usual_company(casual_heat: float) -> Company:
    return Company(
        keen=Trust(0.02, 0.06, 0.03),
        loose=Trust(0.08, 0.22, 0.1),
        casual=Trust(casual_heat, 0.25, 0.04),
        partners=Kinds(keen=0.6, loose=0.25, casual=0.15),
        opponents=Kinds(keen=0.2, loose=0.2, casual=0.6),
        moods=0.18,
    )


class Styles(NamedTuple):
    """How each seat plays in one playout."""

    casual: Ints  # by seat
    strays: Floats  # by seat: how much the moods count
    moods: Floats  # by move: how much better than usual it looks in this playout


def empty_styles() -> Styles:
    return Styles(np.zeros(MOST_SEATS, np.int64), np.zeros(MOST_SEATS), np.zeros(MOVE_NUMBERS))


@inner
def bare_styles(styles: Styles) -> Styles:
    return Styles(raw(styles.casual), raw(styles.strays), raw(styles.moods))


@inner
def draw_moods(styles: Styles, dice: Ints) -> None:
    for move in range(MOVE_NUMBERS):
        styles.moods[move] = chance(dice) + chance(dice)


@inner
def next_move(s: Ints, styles: Styles, m: Mind) -> int:
    moves, seat = options(s), s[SEAT]
    if not styles.casual[seat]:
        moves = customary(s, moves)
    if only(moves):
        return lowest(moves)
    size = describe(s, moves, m.notes)
    best, top = rate(s, size, m.casual if styles.casual[seat] else m.weights, m), -1e9
    if styles.strays[seat]:
        for place in range(size):
            liking = m.scores[place] + styles.strays[seat] * styles.moods[move_at(m, place)]
            if liking > top:
                best, top = place, liking
    return move_at(m, best)


@inner
def play_out(s: Ints, styles: Styles, m: Mind) -> None:
    while s[TRICKS_LEFT]:
        advance(s, next_move(s, styles, m))


@inner
def likelihoods(s: Ints, move: int, company: Company, m: Mind) -> Kinds:
    """The chance of this move from each kind of player."""
    is_card = move & 15 < NAME_TRUMP
    moves = distinct_cards(s) if is_card else options(s)
    choices, alike, odds = count(moves), 1, 1.0
    if is_card:
        cards, alike, odds = playable(s), 0, SIX_FORGOTTEN if may_swap_six(s) else 1.0
        choices, cards, move = count(cards), cards & SUIT << (move & 48), stand_in(s, move, moves)
        while cards:
            alike += stand_in(s, lowest(cards), moves) == move
            cards &= cards - 1
    keen = loose = casual = 1.0
    if not only(moves):
        size, place = describe(s, moves, m.notes), count(moves & (1 << move) - 1)
        kept = customary(s, moves)
        rate(s, size, m.weights, m)
        keen = share(m, size, kept, place, heat(company.keen, is_card))
        loose = share(m, size, kept, place, heat(company.loose, is_card))
        rate(s, size, m.casual, m)
        casual = share(m, size, moves, place, heat(company.casual, is_card))
    return Kinds(
        odds * with_whims(company.keen, keen / max(alike, 1), choices),
        odds * with_whims(company.loose, loose / max(alike, 1), choices),
        odds * with_whims(company.casual, casual / max(alike, 1), choices),
    )


@inner
def heat(trust: Trust, is_card: bool) -> float:
    return trust.card_heat if is_card else trust.bid_heat


@inner
def with_whims(trust: Trust, likelihood: float, choices: int) -> float:
    return (1 - trust.whims) * likelihood + trust.whims / choices


@inner
def share(m: Mind, size: int, moves: int, place: int, heat: float) -> float:
    """The softmax over these moves, with (1 + x / 8) to the 8th for exp, which would cost as much as the network."""
    best, whole, part = best_of(m, size, moves), 0.0, 0.0
    for other in range(size):
        if moves >> move_at(m, other) & 1:
            weight = 1 / (1 + (m.scores[best] - m.scores[other]) / (8 * heat)) ** 8
            whole += weight
            part += weight * (other == place)
    return part / whole
