"""The customs as an onlooker would count them. This shares no code with the bots' own idea of them."""

import gzip
import json
from collections import defaultdict
from itertools import islice

from tests.rigs.needs import SHARED
from tricktalk.bots import levels
from tricktalk.coach.review import choices
from tricktalk.engine.cards import SUITS
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.deals import first_state
from tricktalk.engine.records import replay
from tricktalk.engine.signals import signal
from tricktalk.engine.state import setup

PEOPLE = SHARED / "conformance" / "schieber-people.jsonl.gz"


def peoples_choices(first, last):
    """Each view in which a person had a choice, with their move."""
    with gzip.open(PEOPLE) as lines:
        for line in islice(lines, first, last):
            *_, (state, _) = replay(json.loads(line)["record"])
            yield from (choice for seat in range(4) for choice in choices(state, seat))


def own_choices(game, choose, seeds):
    """The same, in fresh deals that one bot plays in every seat."""
    for seed in seeds:
        state = first_state(*setup(game, 4), seed)
        while state.turn is not None:
            view = state.view(state.turn)
            move = choose(view)
            if len(view.legal) > 1:
                yield view, move
            state, _ = state.play(move)


def tally(made):
    """By the name of each count, whether each of its choices was a case of it."""
    cases = defaultdict(list)
    for view, move in made:
        for what, case in observed(view, move):
            cases[what].append(case)
    return cases


def beside_people(level, theirs):
    """The tally of a level in the people's positions, and how often it agrees with them."""
    mine = [(view, levels.choose(view, level, 1)) for view, _ in theirs]
    cases = tally(mine)
    for (view, move), (_, own) in zip(theirs, mine, strict=True):
        cases["agrees on a call" if view.choosing else "agrees on a card"].append(move == own)
    return cases


def held(view, suit):
    """Strongest first."""
    return sorted((card for card in view.hand if card[0] == suit), key=view.strength, reverse=True)


def better(view, card):
    """How many stronger cards of its suit the others hold."""
    gone = {*view.hand, *(old for _, old in view.played)}
    return sum(each[0] == card[0] and view.strength(each) > view.strength(card) for each in {*view.game.deck} - gone)


def standing(view, suit):
    cards = held(view, suit)
    return {0: 2, 1: len(cards) > 1}.get(better(view, cards[0]), 0)


def misleads(view, card):
    """A call for a suit that is no good or not the best, or a warning against one that is not the worst."""
    said = signal(view, view.played, view.seat, card)
    if said is None:
        return False
    suits = [standing(view, suit) for suit in {each[0] for each in view.hand} - {view.trump}]
    return standing(view, card[0]) < max(1, *suits) if said.wanted else standing(view, card[0]) > min(suits)


def observed(view, move):
    """For each count that this choice is part of, its name and whether the move is a case of it."""
    if view.choosing:
        yield from _in_calling(view, contract_named_by(move))
    elif not view.trick:
        yield from _in_leading(view, move)
    else:
        yield from _in_following(view, move)
    if not view.choosing and signal(view, view.played, view.seat, move):
        yield "a signal misleads needlessly", misleads(view, move) and not all(misleads(view, c) for c in view.legal)


def _in_calling(view, contract):
    if contract and len(view.game.contracts) > len(SUITS):
        yield "a contract is Obenabe or Undenufe", not contract.suit
    if "pass" in view.legal:
        yield (
            "names a suit of one or two where it may pass",
            bool(contract and contract.suit) and len(held(view, contract.suit)) <= 2,
        )
    elif any(f"{suit}J" in view.hand and len(held(view, suit)) >= 4 for suit in SUITS):
        power = {card: contract.strength(card, card[0], 0) for card in view.game.deck}
        rivals = [card for card in power if card not in view.hand]
        tops = sum(all(other[0] != card[0] or power[other] < power[card] for other in rivals) for card in view.hand)
        yield "after a pass, goes without trumps on two tops, with a jack and three", not contract.suit and tops <= 2


def _in_leading(view, card):
    trump = view.contract.suit
    trumps, bocks = held(view, trump), [each for each in view.hand if not better(view, each)]
    has_jack = f"{trump}J" in trumps
    if not view.played and view.who("pass"):
        if trumps and not (has_jack and len(trumps) <= 2):
            yield "after passing, leads a trump", card in trumps
            if len(trumps) > 1:
                yield "and of several, the highest", card == trumps[0]
        if not trump and bocks:
            yield "after passing, without trumps, leads a Bock", card in bocks
    elif not view.played and has_jack:
        yield "opens its own suit, with the jack, with a trump", card in trumps
    elif not trump and view.tricks and len(view.hand) > 3:
        seat, last = view.tricks[-1].cards[0]
        if seat == view.seat and any(each[0] == last[0] for each in bocks):
            yield "without trumps, goes on with a Bock of its suit", card in bocks and card[0] == last[0]


def _in_following(view, card):
    winner, best = view.winning
    follows, points = held(view, view.suit_led), view.contract.points
    beats = [each for each in view.legal if view.strength(each, view.suit_led) > view.strength(best, view.suit_led)]
    last, ten = len(view.trick) == 3, f"{view.suit_led}10"
    if len(view.hand) <= 3:
        return
    if winner == view.partner:
        if (last or (not better(view, best) and view.trump not in {*SUITS} - {view.suit_led})) and (
            ten in follows and better(view, ten)
        ):
            yield "follows its partner's sure trick with ten or more", points(card) >= 10
    elif len(view.trick) > 1:
        cheaper = [
            each for each in follows if view.strength(each) < view.strength(card) and points(each) < points(card)
        ]
        if len(follows) > 1 and card in follows and card not in beats:
            yield "follows a lost trick with a higher, dearer card", bool(cheaper)
        small = [each for each in beats if each[0] != view.trump or each[1:] not in ("J", "9")]
        if last and small and view.suit_led != view.trump and sum(points(each) for _, each in view.trick) >= 10:
            yield "takes ten points or more as the last to play", card in beats
