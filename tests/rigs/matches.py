"""Matches of random legal play, and deals laid out by hand."""

import random

from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.rounds import Deal
from tricktalk.engine.state import State, setup
from tricktalk.narration.words import Words

TABLES = [("jass", 4), ("apple", 3), ("apple", 4), ("apple", 5), ("nines", 3), ("schieber", 4)]


def onward(state, seed, chance=None):
    """Each later state of the match, after every deal and random move."""
    chance = chance or random.Random(seed)
    while state.winner is None:
        state, _ = (
            state.deal(next_deal(state, seed)) if state.turn is None else state.play(chance.choice(state.legal()))
        )
        yield state


def states(game, players=None, seed=1, **rules):
    first = first_state(*setup(game, players, rules), seed)
    return [first, *onward(first, seed)]


def finished(game, players=None, seed=1, **rules):
    return states(game, players, seed, **rules)[-1]


def laid_out(game, *hands, spare="", dealer=None, **rules):
    """Each hand starts with the cards named, and is filled from the rest of the deck. Seat 0 leads."""
    game, players, rules = setup(game, len(hands), rules)
    named = [cards.split() for cards in (*hands, spare)]
    rest = (card for card in game.deck if not any(card in cards for cards in named))
    dealt = tuple((*cards, *(next(rest) for _ in range(game.hand_size(players) - len(cards)))) for cards in named[:-1])
    return State.start(
        game, players, rules, Deal(players - 1 if dealer is None else dealer, dealt, (*named[-1], *rest))
    )


def played(state, moves):
    for move in moves.split():
        state, _ = state.play(move)
    return state


def stored(store, history, level="expert", counts=True, seed=1, seat=0, **facts):
    """Keeps these states one after another, as the game does."""
    saved = store.begin(history[0], seed, level, counts, seat, **facts)
    for state in history[1:]:
        saved.keep(state)
    return saved


def told(source):
    """The notices of a store or a settings file, as the player gets them."""
    return [Words().problem(notice) for notice in source.take_notices()]
