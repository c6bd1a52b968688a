import pytest

from tests.rigs.matches import finished, laid_out, played
from tricktalk.engine.cards import RANKS, cards_in
from tricktalk.engine.games import GAMES
from tricktalk.engine.rounds import PlayedCard

NINES = GAMES["nines"]
SUITS = [" ".join(suit + rank for rank in RANKS) for suit in "HSD"]


def hands(state):
    return ["".join({card[0] for card in cards_in(hand)}) for hand in state.round.hands]


def test_four_hands_of_thirteen_are_dealt_and_everyone_starts_at_the_limit():
    round = finished("nines").rounds[0]
    assert [len(hand) for hand in (*round.deal.hands, round.deal.spare)] == [13] * 4
    assert round.before == (9, 9, 9)
    assert laid_out("nines", *SUITS, score_limit=5).round.scores == (5, 5, 5)


def test_trump_goes_round_by_round():
    rounds = finished("nines", score_limit=99, rounds=7).rounds
    assert [round.trump for round in rounds[:7]] == ["H", "S", "D", "C", "none", "H", "S"]


def test_from_the_dealer_on_each_keeps_or_trades_once_and_then_the_dealers_left_leads():
    state, turns = laid_out("nines", *SUITS, dealer=1), []
    for _ in range(3):
        assert state.legal() == ("keep", "trade")
        assert state.refusal(state.turn, "HA").code == "illegal-trade-first"
        turns.append(state.turn)
        state = played(state, "keep")
    assert (turns, state.turn) == ([1, 2, 0], 2)
    assert state.refusal(2, "trade").code == "illegal-trade-over"


def test_a_hand_traded_in_becomes_the_spare_one():
    assert hands(played(laid_out("nines", *SUITS, dealer=0), "trade keep trade")) == ["C", "S", "H"]


def test_you_follow_suit_if_you_can_and_may_not_cut():
    state = played(laid_out("nines", "SA", "S2 HA", ""), "keep keep keep SA")
    assert state.legal() == ("S2",)
    assert state.refusal(1, "HA").code == "illegal-follow"


def test_without_the_suit_nobody_has_to_trump_or_to_overtrump():
    state = played(laid_out("nines", SUITS[1], "HK", "H2 HA"), "keep keep keep SA")
    assert len(state.legal()) == len(played(state, "HK").legal()) == 13


@pytest.mark.parametrize(
    ("cards", "trump", "winner"),
    [("HJ H9 HQ", "H", 2), ("H10 HA HK", "H", 1), ("SA H2 SK", "H", 1), ("S2 HA CA", "none", 0), ("S9 SJ S10", "H", 1)],
)
def test_cards_rank_from_two_to_ace_in_trumps_too(cards, trump, winner):
    assert (
        NINES.judge(tuple(map(PlayedCard._make, enumerate(cards.split()))), trump, NINES.rules(3), False).winner
        == winner
    )


def test_a_score_changes_by_four_less_the_tricks():
    assert NINES.changes((3, 6, 4)) == (1, -2, 0)


def ended(before, **rules):
    """A round that changes the scores by -9, +4, +4."""
    state = played(laid_out("nines", *SUITS, **rules), "keep keep keep")
    state = state._replace(round=state.round._replace(before=before, scores=before))
    while state.turn is not None:
        assert state.round.scores == before
        state = played(state, state.legal()[0])
    assert state.round.scores == (before[0] - 9, before[1] + 4, before[2] + 4)
    return state


@pytest.mark.parametrize(
    ("before", "rules", "winner"),
    [
        pytest.param((10, 9, 9), {}, None, id="1 is not enough"),
        pytest.param((9, 9, 9), {}, 0, id="0 wins"),
        pytest.param((8, -6, 9), {}, 1, id="the lowest of two below 0 wins"),
        pytest.param((9, -4, 9), {}, None, id="a tie plays on"),
        pytest.param((9, 2, 2), {}, 0, id="a tie behind the winner does not matter"),
        pytest.param((20, 2, 9), {"rounds": 1}, 1, id="rounds to play: the lowest wins"),
        pytest.param((20, 7, 9), {"rounds": 1}, None, id="rounds to play: a shared lead plays on"),
    ],
)
def test_the_match_ends_when_the_lowest_score_stands_alone_at_zero_or_below(before, rules, winner):
    assert ended(before, **rules).winner == winner


def test_after_a_tie_the_same_test_holds_so_leading_above_zero_does_not_win():
    state = ended((9, -4, 9))
    hands = state.round.deal.hands
    state, _ = state.deal(state.round.deal._replace(dealer=0, hands=(hands[0], hands[2], hands[1])))
    state = state._replace(round=state.round._replace(before=(0, 0, 12)))
    state = played(state, "keep keep keep")
    while state.turn is not None:
        state = played(state, state.legal()[0])
    assert (state.round.scores, state.winner) == ((4, 4, 3), None)
