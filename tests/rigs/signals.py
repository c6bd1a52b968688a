"""Pairs of positions that differ only in the suit that the partner discarded."""

from itertools import count

from tricktalk.bots import levels
from tricktalk.engine.cards import INDEX
from tricktalk.engine.deals import first_state
from tricktalk.engine.signals import signal, standing_signals
from tricktalk.engine.state import setup


def paired_leads(game, seed=1):
    """Without end: two views of a seat on lead, each with the suit discarded in it. The seat holds both suits.

    The round is played by the policy. The partner discards its weakest card of either suit, and play goes on
    with the same cards until the seat leads.
    """
    for number in count(seed):
        states = [first_state(*setup(game, 4), number)]
        while len(states[-1].round.tricks) < 5:
            state = states[-1]
            states.append(state.play(levels.choose_without_search(state.view(state.turn), "expert", 1))[0])
        for at, state in enumerate(states):
            if len(pair := _branches(state, states[-1].round.moves[at:])) >= 2:
                first, second = pair[:2]
                if all(any(card[0] == suit for card in first[0].hand) for _, suit in (first, second)):
                    yield first, second


def _branches(state, moves):
    view, found = state.view(state.turn), {}
    cards = (card for card in view.legal if card in INDEX)
    for card in sorted(cards, key=lambda card: view.contract.strength(card, card[0], 0)):
        said = signal(view, view.played, view.seat, card)
        if said and not said.wanted and card[0] not in found:
            found[card[0]] = _next_lead(state.play(card)[0], view.partner, moves[1:])
    return [
        (lead, suit) for suit, lead in found.items() if lead and standing_signals(lead, view.seat) == [(suit, False)]
    ]


def _next_lead(state, leader, moves):
    for seat, move in moves:
        if state.turn == leader and not state.round.trick:
            return state.view(leader)
        if state.refusal(seat, move):
            break
        state, _ = state.play(move)
    return None


def leads(pairs, level):
    """How often the level leads the discarded suit, and how often the pair's other one."""
    discarded = other = 0
    for pair in pairs:
        for (view, suit), (_, other_suit) in (pair, pair[::-1]):
            led = levels.choose(view, level, 1)[0]
            discarded, other = discarded + (led == suit), other + (led == other_suit)
    return discarded, other
