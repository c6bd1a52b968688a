"""Deals come from a hash of the seed and the round, so they are the same on every machine and in every version."""

from hashlib import blake2b

from tricktalk.engine.game import Game
from tricktalk.engine.rounds import Deal
from tricktalk.engine.rules import Rules
from tricktalk.engine.state import State


def draw(*parts: object) -> int:
    """A 63-bit number that depends on these parts alone."""
    return int.from_bytes(blake2b("/".join(map(str, parts)).encode(), digest_size=8).digest()) >> 1


def shuffled(game: Game, players: int, seed: int, number: int, dealer: int | None = None) -> Deal:
    """The deal of round `number`, counted from 1."""
    deck = tuple(sorted(game.deck, key=lambda card: draw(seed, number, card)))
    size = game.hand_size(players)
    hands = tuple(deck[seat * size : (seat + 1) * size] for seat in range(players))
    if dealer is None:
        dealer = (draw(seed, "dealer") + number - 1) % players
    return Deal(dealer, hands, deck[players * size :])


def first_state(game: Game, players: int, rules: Rules, seed: int) -> State:
    return State.start(game, players, rules, shuffled(game, players, seed, 1))


def next_deal(state: State, seed: int) -> Deal:
    return shuffled(state.game, state.players, seed, state.round.number + 1, state.next_dealer)
