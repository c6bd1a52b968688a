"""How the others play, compiled: how likely a move is from each kind of player, and what each does in a playout.

Every kind goes by a blend of two networks. One is the policy, and the other has learned to play as a club player does.
"""

from typing import NamedTuple

import numpy as np

from tricktalk.bots.policy.bits import count, lowest
from tricktalk.bots.policy.customs import customary
from tricktalk.bots.policy.features import describe
from tricktalk.bots.policy.guess import Floats, hear
from tricktalk.bots.policy.position import (
    NAME_TRUMP,
    PLACE,
    SEAT,
    TRICKS,
    TRICKS_LEFT,
    TRUMPS,
    Ints,
    advance,
    distinct_cards,
    may_swap_six,
    only,
    options,
    outstanding,
    playable,
    stand_in,
)
from tricktalk.bots.policy.sight import suit_cards
from tricktalk.bots.search.jit import inlined, inner, raw
from tricktalk.bots.search.network import BY_CLUB, BY_POLICY, Mind, chance, move_at, rate
from tricktalk.engine.tricks import SUIT

SIX_FORGOTTEN = 0.05
NO_TRUMP_LED = 0.1  # how much rarer than other breaches it is to open with a side suit where a trump is due
MOST_SEATS, MOVE_NUMBERS = 5, 64


class PlayerKind(NamedTuple):
    """A kind of player. Heats and the breach are scores of the policy. Nothing that is legal is ever ruled out."""

    clubbish: float  # the club player's share in its opinion of a move
    card_heat: float  # how far below the best score a card is still likely
    bid_heat: float
    breach: float  # how much less it likes a move that breaks a custom
    tidy: float  # how often it makes a point of playing the lowest of equal cards
    whims: float  # the share of moves that are made for no reason
    strays: float  # how far it errs in a playout. A strong player leaves the policy for better moves, not worse ones.
    as_partner: float  # the chance that a seat is of this kind, before any move
    as_opponent: float


KEEN = PlayerKind(0.15, 0.045, 0.05, 0.2, 0.95, 0.01, 0.06, as_partner=0.35, as_opponent=0.25)
HEADSTRONG = PlayerKind(0.1, 0.05, 0.07, 0.0, 0.8, 0.02, 0.06, as_partner=0.005, as_opponent=0.35)
CLUB_PLAYER = PlayerKind(0.9, 0.018, 0.05, 0.5, 0.95, 0.015, 0.03, as_partner=0.17, as_opponent=0.1)
ERRING = PlayerKind(0.7, 0.06, 0.12, 0.15, 0.7, 0.04, 0.15, as_partner=0.46, as_opponent=0.2)
CARELESS = PlayerKind(0.8, 0.18, 0.25, 0.0, 0.4, 0.08, 0.45, as_partner=0.015, as_opponent=0.1)
COMPANY = (KEEN, HEADSTRONG, CLUB_PLAYER, ERRING, CARELESS)
KINDS = len(COMPANY)


@inner
def kind_in(company: Floats, number: int) -> PlayerKind:
    """One row of an array of kinds."""
    k = raw(company[number])
    return PlayerKind(k[0], k[1], k[2], k[3], k[4], k[5], k[6], k[7], k[8])


class Styles(NamedTuple):
    """How each seat plays in one playout."""

    club: Ints  # by seat: whether it goes by the club player's network
    free: Ints  # by seat: whether it ignores the customs
    strays: Floats  # by seat: how much the moods count
    moods: Floats  # by move: how much better than usual it looks in this playout


def empty_styles() -> Styles:
    flags = np.zeros(MOST_SEATS, np.int64)
    return Styles(flags, flags.copy(), np.zeros(MOST_SEATS), np.zeros(MOVE_NUMBERS))


@inner
def bare_styles(styles: Styles) -> Styles:
    return Styles(raw(styles.club), raw(styles.free), raw(styles.strays), raw(styles.moods))


@inner
def take_style(kind: PlayerKind, seat: int, styles: Styles) -> None:
    styles.club[seat], styles.free[seat] = kind.clubbish > 0.5, not kind.breach
    styles.strays[seat] = kind.strays


@inner
def draw_moods(styles: Styles, dice: Ints) -> None:
    for move in range(MOVE_NUMBERS):
        styles.moods[move] = chance(dice) + chance(dice)


@inlined
def next_move(s: Ints, styles: Styles, m: Mind) -> int:
    moves, seat = options(s), s[SEAT]
    if not styles.free[seat]:
        moves = customary(s, moves)
    if only(moves):
        return lowest(moves)
    size = describe(s, moves, m.notes, m.odds)
    best, top = rate(s, size, styles.club[seat], m), -1e9
    if styles.strays[seat]:
        for place in range(size):
            liking = m.scores[place] + styles.strays[seat] * styles.moods[move_at(m, place)]
            if liking > top:
                best, top = place, liking
    return move_at(m, best)


@inner
def play(s: Ints, move: int, m: Mind) -> None:
    hear(s, move, m.hints, m.heard)
    advance(s, move)


@inlined
def play_out(s: Ints, styles: Styles, m: Mind) -> None:
    while s[TRICKS_LEFT]:
        play(s, next_move(s, styles, m), m)


@inlined
def weigh_move(s: Ints, move: int, company: Floats, m: Mind, chances: Floats) -> None:
    """Multiplies each kind's chance by how likely this move is from it."""
    is_card = move & 15 < NAME_TRUMP
    moves = distinct_cards(s) if is_card else options(s)
    choices, alike, odds, usual = count(moves), 1, 1.0, move
    if is_card:
        cards, alike, odds = playable(s), 0, SIX_FORGOTTEN if may_swap_six(s) else 1.0
        choices, cards, usual = count(cards), cards & SUIT << (move & 48), stand_in(s, move, moves)
        while cards:
            alike += stand_in(s, lowest(cards), moves) == usual
            cards &= cards - 1
    size, kept = count(moves), customary(s, moves)
    beaten = outstanding(s) >> move & SUIT >> (move & 15) != 0  # a master is led from the top as often as not
    trump_due = not s[TRICKS] and not s[PLACE] and is_card and not kept & ~suit_cards(s[TRUMPS])
    if size > 1:
        describe(s, moves, m.notes, m.odds)
        rate(s, size, BY_CLUB, m)
        for place in range(size):
            m.club_scores[place] = m.scores[place]
        rate(s, size, BY_POLICY, m)
    for number in range(KINDS):
        kind = kind_in(company, number)
        tidy = kind.tidy * (s[PLACE] > 0 or beaten)
        likelihood = tidy * (move == usual) + (1 - tidy) / max(alike, 1)
        if size > 1:
            likelihood *= share(m, size, kept, usual, kind, kind.card_heat if is_card else kind.bid_heat)
        if trump_due and kind.breach and move >> 4 != s[TRUMPS]:
            chances[number] *= NO_TRUMP_LED
        chances[number] *= odds * ((1 - kind.whims) * likelihood + kind.whims / choices)


@inner
def liking(m: Mind, place: int, kept: int, kind: PlayerKind) -> float:
    score: float = m.scores[place] + kind.clubbish * (m.club_scores[place] - m.scores[place])
    return score + kind.breach * (kept >> move_at(m, place) & 1)


@inner
def share(m: Mind, size: int, kept: int, move: int, kind: PlayerKind, heat: float) -> float:
    """The move's part of the softmax, with (1 + x / 8) to the 8th for exp, which would cost as much as the network."""
    top, whole, part = -1e9, 0.0, 0.0
    for place in range(size):
        top = max(top, liking(m, place, kept, kind))
    for place in range(size):
        weight = 1 / (1 + (top - liking(m, place, kept, kind)) / (8 * heat)) ** 8
        whole += weight
        part += weight * (move_at(m, place) == move)
    return part / whole
