"""The learned policy in plain Python, about a millisecond a choice. search/network.py is the same, compiled."""

from functools import cache
from operator import mul

from tricktalk.bots.heuristics.conventions import needlessly_high
from tricktalk.bots.policy import position as p
from tricktalk.bots.policy.bid_features import leverage
from tricktalk.bots.policy.blocks import BLOCK_ONE, LINK_ONE, OUTPUT, ROWS, WIDTH
from tricktalk.bots.policy.features import describe
from tricktalk.bots.policy.from_view import NUMBERS
from tricktalk.bots.policy.guess import ODDS
from tricktalk.bots.policy.notes import LINE, NETWORK, NOTES
from tricktalk.bots.policy.weights import POLICY, shipped, variant_of
from tricktalk.bots.profiles import unit
from tricktalk.engine.cards import INDEX
from tricktalk.engine.views import View

# The policy always swaps the six, so it has no opinion on keeping it. This is a guess, in marks.
KEEPING_THE_SIX = 0.1


def rate(view: View, s: list[int]) -> dict[str, float]:
    """What each legal move gains, in the game's unit, against the best."""
    if view.choosing:
        bids = _gains(view, s, p.options(s))
        return {move: bids[NUMBERS[move]] for move in view.legal}
    distinct = p.distinct_cards(s)
    cards, loss = _gains(view, s, distinct), KEEPING_THE_SIX * ("six" in view.legal)
    gains = {move: cards[p.stand_in(s, INDEX[move], distinct)] - loss for move in view.legal if move in INDEX}
    for move, lower in needlessly_high(view).items():
        gains[lower] = max(gains[lower], gains[move])
    if "six" in view.legal:
        gains["six"] = 0.0
    if "kitty" in view.legal:
        bids = _gains(view, s, 1 << p.KEEP | 1 << p.TRADE)
        gains = {move: gain + bids[p.KEEP] for move, gain in gains.items()} | {"kitty": bids[p.TRADE]}
    return gains


def _gains(view: View, s: list[int], moves: int) -> dict[int, float]:
    if p.only(moves):
        return {moves.bit_length() - 1: 0.0}
    rated = scores(variant_of(view.game, view.players), s, moves)
    return {move: (score - max(rated.values())) * unit(view) for move, score in rated.items()}


def scores(variant: str, s: list[int], moves: int) -> dict[int, float]:
    notes = [0] * NOTES
    size = describe(s, moves, notes, [0.0] * ODDS)
    base = ROWS * notes[NETWORK]
    weights, (*links, biases, outputs) = shipped(variant, POLICY), _second_layer(variant, base)

    def summed(line: int, *more: list[int]) -> list[int]:
        rows = (_row(weights, base + row) for row in notes[line + 2 : line + 2 + notes[line]])
        return list(map(sum, zip(*more, *rows, strict=True)))

    common, rated = summed(0), {}
    for line in range(LINE, LINE * (size + 1), LINE):
        first = summed(line, common)
        active = [unit for unit, level in enumerate(first) if level > 0]  # most are off
        levels = [1.0, *(first[unit] / BLOCK_ONE for unit in active)]
        inputs = zip(biases, *(links[unit] for unit in active), strict=True)
        score = sum(out * max(sum(map(mul, levels, each)), 0.0) for out, each in zip(outputs, inputs, strict=True))
        rated[notes[line + 1]] = score * leverage(s, notes[line + 1])
    return rated


def _row(weights: memoryview, number: int) -> memoryview:
    return weights[number * WIDTH : (number + 1) * WIDTH]


@cache
def _second_layer(variant: str, base: int) -> list[list[float]]:
    return [[step / LINK_ONE for step in _row(shipped(variant, POLICY), base + row)] for row in range(OUTPUT + 1)]
