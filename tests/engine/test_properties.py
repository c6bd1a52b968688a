"""What holds in every match of random play, at every table."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs.matches import TABLES, states
from tricktalk.engine.cards import INDEX, cards_in, mask_of
from tricktalk.engine.deals import shuffled
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.games import GAMES
from tricktalk.engine.knowledge import as_dealt, knowledge
from tricktalk.engine.records import from_record, to_record
from tricktalk.engine.state import State
from tricktalk.narration.words import Words


@pytest.mark.parametrize(("game", "players"), TABLES)
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32), swiss=st.booleans(), free=st.booleans(), rounds=st.sampled_from([0, 0, 2]))
@pytest.mark.sweep
def test_every_match_keeps_its_cards_and_its_secrets_and_ends(game, players, seed, swiss, free, rounds):
    rules = {"undertrump": "swiss" if swiss else "strict", "trump_jack_free": free, "rounds": rounds}
    history, chance = states(game, players, seed, **rules), random.Random(seed)
    assert history[-1].winner is not None
    for state in history:
        round = state.round
        held = [card for mask in (*round.hands, round.spare) for card in cards_in(mask)]
        assert sorted(held + [move for _, move in round.moves if move in INDEX]) == sorted(state.game.deck)
        if not any(round.hands) and players == 4:
            assert sum(trick.points for trick in round.tricks) == 157
    for state in (*chance.sample(history, 3), history[-1]):
        assert from_record(json.loads(json.dumps(to_record(state)))) == state
    for state in chance.sample(history, 10):
        check_refusals(state)
        check_knowledge(state, chance.randrange(players))
        check_view(state, chance.randrange(players))
    for state in history:
        assert state.tied == (state.turn is None and state.history.tied)
    first_round = [state for state in history if state.round.number == 1 and state.turn is not None]
    swaps = [check_secrecy(state, chance.randrange(players), chance) for state in first_round]
    assert any(swaps)


def check_refusals(state):
    for move in (*state.game.deck, *state.game.declarations):
        if move not in state.legal():
            with pytest.raises(IllegalMove) as refusal:
                state.play(move)
            assert Words().problem(refusal.value).endswith(".")


def check_view(state, seat):
    """A view refuses what the engine refuses, for the same reason, and has the same points."""
    view, watched = state.view(seat), state.watched(seat)
    for move in (*state.game.deck, *state.game.declarations, "nonsense"):
        assert str(view.refusal(move)) == str(state.refusal(seat, move))
        assert watched.refusal(move)
    assert (view.points, view.standing) == (state.round.points, state.round.scores)
    assert (watched.hand, watched.discarded, watched.legal) == ((), (), ())
    now = (*state.round.hands, state.round.spare)
    assert all(cards & holder == cards for cards, holder in zip(knowledge(watched).known, now, strict=True))
    assert as_dealt(view, now) == tuple(map(mask_of, (*state.round.deal.hands, state.round.deal.spare)))


def check_knowledge(state, seat):
    """What a seat works out is true."""
    known, round = knowledge(state.view(seat)), state.round
    for cards, holder in zip(known.known, (*round.hands, round.spare), strict=True):
        assert cards & holder == cards
    assert not any(missing & hand for missing, hand in zip(known.missing, round.hands, strict=True))


def check_secrecy(state, seat, chance):
    """Deals again with two cards swapped that the seat has never seen. False if the play would then differ."""
    deal, view = state.round.deal, state.view(seat)
    seen = {*view.hand, *view.discarded, view.turned, *(move for _, move in view.moves), *deal.hands[seat]}
    hidden = [card for card in state.game.deck if card not in seen]
    if len(hidden) < 2:
        return False
    one, other = chance.sample(hidden, 2)
    *hands, spare = (
        tuple({one: other, other: one}.get(card, card) for card in hand) for hand in (*deal.hands, deal.spare)
    )
    twin = State.start(state.game, state.players, state.rules, deal._replace(hands=tuple(hands), spare=spare))
    try:
        for _, move in view.moves:
            twin, _ = twin.play(move)
    except IllegalMove:
        return False
    if any(getattr(twin.round, said) != getattr(state.round, said) for said in ("announced", "shown", "stoeck_seat")):
        return False
    assert twin.view(seat) == view
    assert twin.view(seat).as_data() == view.as_data()
    return twin.round.hands != state.round.hands


def test_a_seed_gives_the_same_deal_in_every_version():
    deal = shuffled(GAMES["jass"], 4, 1, 1)
    assert (deal.dealer, deal.hands[0]) == (1, ("S10", "D6", "SA", "H10", "CQ", "DK", "S9", "S7", "C9"))


def test_every_card_goes_to_every_hand_about_equally_often():
    deals = [shuffled(GAMES["jass"], 4, seed, 1) for seed in range(800)]
    for seat in range(4):
        hands = [mask_of(deal.hands[seat]) for deal in deals]
        for card in GAMES["jass"].deck:
            assert 150 < sum(hand >> INDEX[card] & 1 for hand in hands) < 250  # four standard deviations
