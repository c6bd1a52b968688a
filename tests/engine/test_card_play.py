"""The order and points of the cards, and what may be played, in Jass and Apple."""

from itertools import combinations

import pytest

from tests.rigs.matches import laid_out, played
from tricktalk.engine.cards import INDEX, SUIT_INDEX, cards_in, mask_of
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.games import GAMES
from tricktalk.engine.rounds import PlayedCard
from tricktalk.engine.tricks import legal_cards

TRUMPS = {"J": 20, "9": 14, "A": 11, "K": 4, "Q": 3, "10": 10, "8": 0, "7": 0, "6": 0}
OTHERS = {"A": 11, "K": 4, "Q": 3, "J": 2, "10": 10, "9": 0, "8": 0, "7": 0, "6": 0}


@pytest.fixture(params=["jass", "apple"])
def game(request):
    return GAMES[request.param]


def judged(game, cards, last=False):
    """Hearts are trump throughout."""
    return game.judge(tuple(map(PlayedCard._make, enumerate(cards.split()))), "H", game.rules(4), last)


def allowed(game, hand, table, **rules):
    rules = game.rules(4, rules)
    best, _ = game.best(tuple(map(PlayedCard._make, enumerate(table.split()))), "H", rules)
    mask = legal_cards(mask_of(hand.split()), INDEX[table.split()[0]] >> 4, best, SUIT_INDEX["H"], game.style(rules))
    return set(cards_in(mask))


@pytest.mark.parametrize(("suit", "ranks"), [("H", TRUMPS), ("S", OTHERS)])
def test_each_card_has_its_place_and_its_points(game, suit, ranks):
    for stronger, weaker in combinations(ranks, 2):
        assert judged(game, f"{suit}{stronger} {suit}{weaker}").winner == 0
        assert judged(game, f"{suit}{weaker} {suit}{stronger}").winner == 1
    assert {rank: judged(game, suit + rank).points for rank in ranks} == ranks


def test_the_lowest_trump_beats_the_ace_led(game):
    assert judged(game, "SA H6 SK S10").winner == 1


def test_a_card_that_neither_follows_nor_trumps_cannot_win(game):
    assert judged(game, "S6 CA DA C10").winner == 0


def test_the_last_trick_adds_five(game):
    assert judged(game, "S6 S7 S8 SA", last=True).points == 16


@pytest.mark.parametrize(
    ("hand", "table", "legal"),
    [
        pytest.param("H6 HJ SA", "HA", "H6 HJ", id="trump led: any trump, high or low"),
        pytest.param("SA C6", "HA", "SA C6", id="trump led: without one, any card"),
        pytest.param("HJ SA", "H6", "HJ", id="trump led: even the bare jack must fall"),
        pytest.param("S6 H7 CA", "SA", "S6 H7", id="follow, or cut although you could follow"),
        pytest.param("H7 CA D6", "SA", "H7 CA D6", id="without the suit, any card"),
        pytest.param("S6 H7 H9 CA", "SA HA", "S6 H9", id="after a cut, follow or overtrump"),
        pytest.param("H7 H9 CA", "SA HA", "H9 CA", id="after a cut, discard or overtrump"),
        pytest.param("H7 CA", "SA HA", "CA", id="no undertrumping while another card is legal"),
        pytest.param("H7 H9", "SA HA", "H9", id="only trumps: overtrump if you can"),
        pytest.param("H7 H8", "SA HA", "H7 H8", id="only lower trumps: any of them"),
        pytest.param("HK HJ CA", "SA H6 H9", "HJ CA", id="the best trump on the table is the one to beat"),
        pytest.param("H10 CA", "SA HQ", "CA", id="the ten is below the queen"),
    ],
)
def test_what_may_be_played(game, hand, table, legal):
    assert allowed(game, hand, table) == set(legal.split())


def test_a_free_jack_may_be_held_back_only_when_it_is_bare(game):
    assert allowed(game, "HJ SA", "H6", trump_jack_free=True) == {"HJ", "SA"}
    assert allowed(game, "HJ H7 SA", "H6", trump_jack_free=True) == {"HJ", "H7"}
    assert allowed(game, "SJ CA", "S6", trump_jack_free=True) == {"SJ"}


def test_swiss_undertrumping_needs_a_hand_of_trumps_alone(game):
    assert allowed(game, "H7 H9", "SA HA", undertrump="swiss") == {"H7", "H9"}
    assert allowed(game, "H7 H9 CA", "SA HA", undertrump="swiss") == {"H9", "CA"}


@pytest.mark.parametrize(
    ("third", "moves", "card", "code"),
    [
        ("H7 CA", "HK HA", "CA", "illegal-follow-trump"),
        ("S6 H7 CA", "SA S7", "CA", "illegal-follow-or-cut"),
        ("S6 H9 CA", "SA HA", "CA", "illegal-follow-or-overtrump"),
        ("S6 CA", "SA HA", "CA", "illegal-follow"),
        ("S6 H7", "SA HA", "H7", "illegal-undertrump-follow"),
        ("H7 CA", "SA HA", "H7", "illegal-undertrump-discard"),
        ("S6", "SA HA", "SA", "illegal-not-held"),
        ("S6", "SA HA", "S2", "illegal-unknown"),
        ("S6", "SA HA", "kitty", "illegal-unknown"),
    ],
)
def test_an_illegal_card_carries_its_reason(third, moves, card, code):
    diamonds = ["D6", "D7", "D8", "D9", "D10", "DJ", "DQ", "DK", "DA"]
    third = " ".join([*third.split(), *diamonds][:9])
    state = played(laid_out("jass", "SA HK", "S7 HA", third, ""), f"trump:H {moves}")
    with pytest.raises(IllegalMove) as refusal:
        state.play(card)
    assert refusal.value.code == code


def test_a_hand_of_trumps_is_told_to_play_a_higher_one():
    state = played(laid_out("jass", "SA C6", "C7 HA", "H6 H7 H8 H9 H10 HJ HQ HK CA", ""), "trump:H C6 C7 CA")
    state = played(state, next(card for card in state.legal() if card[0] != "H"))
    assert state.turn == 2
    state = state._replace(round=state.round._replace(trick=(PlayedCard(0, "SA"), PlayedCard(1, "HA"))))
    assert state.refusal(2, "H6").code == "illegal-undertrump-higher"
    assert state.legal() == ("H9", "HJ")
