"""Y never gives away a hand, and what it says is so."""

import pytest

from tests.rigs.bots import random_round
from tests.rigs.matches import TABLES
from tricktalk.engine.cards import INDEX, cards_in
from tricktalk.engine.rounds import PlayedCard
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.why import Onlooker, places_to_explain, why
from tricktalk.narration.words import Words
from tricktalk.options import LANGUAGES


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_seat_hears_what_a_watcher_with_no_cards_hears(game, players):
    narrator = Narrator(Words(), "ABCDE")
    for state in random_round(game, players, 3)[::3]:
        for place in places_to_explain(state.watched(), range(players))[:3:2]:
            views = [state.watched(), *map(state.view, range(players))]
            assert len({why(narrator, view, place, True) for view in views}) == 1


def plays(rounds):
    """Each card of some random rounds with the state before it, and the onlooker that a later view makes of it."""
    for game, players in TABLES:
        for seed in range(rounds):
            states = random_round(game, players, seed)
            view = states[-1].view(0)
            for place, (_, move) in enumerate(view.moves):
                if move in INDEX:
                    yield states[place], move, Onlooker(view, place, signalling=True)


def is_true(reason, state, card):
    """Against the hands themselves."""
    game, round, seat, view = state.game, state.round, state.turn, state.view(state.turn)
    hands = [cards_in(hand) for hand in round.hands]
    opponents = [hand for other, hand in enumerate(hands) if game.side(other) != game.side(seat)]
    leader = view.winning and view.winning[0]
    wins = game.best((*round.trick, PlayedCard(seat, card)), round.trump, state.rules)[1] == seat
    led, points = (round.trick[0][1] if round.trick else card)[0], round.contract.points(card)
    same_suit = [other for hand in hands for other in hand if other[0] == card[0]]
    top = card == max(same_suit, key=lambda other: round.contract.strength(other, card[0], game.style(state.rules)))
    trump_lead, side_lead = not round.trick and led == round.trump, not round.trick and led != round.trump

    def lacks(hand, suit):
        return not any(other[0] == suit for other in hand)

    def partner_may_win():
        unplayed = (other for hand in hands for other in hand if other != card)
        tricks = ((*round.trick, PlayedCard(partner, other)) for other in unplayed)
        return any(game.best(trick, round.trump, state.rules)[1] == partner for trick in tricks)

    partner = view.partner
    return {
        "last": lambda: len(hands[seat]) == 1,
        "sure": lambda: trump_lead and all(lacks(hand, led) for hand in opponents),
        "draws-from-top": lambda: trump_lead and top,
        "draws": lambda: trump_lead,
        "for-partner": lambda: trump_lead and round.made(partner, f"trump:{led}"),
        "returns": lambda: (
            side_lead and any(trick.cards[0][0] == partner and trick.cards[0][1][0] == led for trick in round.tricks)
        ),
        "cashes": lambda: side_lead and top and all(lacks(hand, round.trump) for hand in opponents),
        "cashes-early": lambda: side_lead and top and round.contract.suit,
        "best": lambda: top and wins,
        "partner-cuts": lambda: side_lead and lacks(hands[partner], led),
        "avoids": lambda: side_lead and partner is not None,
        "forces": lambda: side_lead and any(lacks(hand, led) for hand in opponents),
        "risks-nothing": lambda: side_lead and not points,
        "draws-better": lambda: side_lead,
        "overtakes": lambda: wins and leader == partner,
        "guards": lambda: wins and leader == partner and len(round.trick) == 2,
        "cuts": lambda: wins and card[0] == round.trump != led,
        "takes": lambda: wins and len(round.trick) == state.players - 1,
        "beats": lambda: wins and card[0] == led,
        "gives": lambda: not wins and leader == partner and points,
        "leaves": lambda: not wins and leader == partner,
        "stays-under": lambda: not wins and leader != partner,
        "cannot-follow": lambda: not wins and lacks(hands[seat], led),
        "hopes": lambda: not wins and len(round.trick) == 1 and partner_may_win() and points >= 8,
        "waits": lambda: not wins and len(round.trick) == 1 and partner_may_win() and points <= 4,
        "gives-little": lambda: not wins and leader != partner and 0 < points <= 4,
        "spares": lambda: not wins and leader != partner and not points,
        "costs": lambda: not wins and leader != partner and points,
    }[reason]()


@pytest.mark.slow
def test_every_reason_is_true_and_each_comes_up():
    given = set()
    for state, card, onlooker in plays(25):
        given.add(reason := onlooker.reason())
        assert is_true(reason, state, card), (reason, card, state.round.moves)
    assert {f"because-{reason}" for reason in given} == {
        name for name in catalogue("en").sources if name.startswith("because-")
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_worded_in_every_language(language):
    view, narrator = random_round("schieber", 4, 1)[-1].view(0), Narrator(Words(language), "ABCD")
    said = [why(narrator, view, place, True) for place in places_to_explain(view, range(4))[:35]]
    assert len(set(said)) == 35 and not any("{" in text for text in said)
