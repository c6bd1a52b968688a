import pytest

from tests.rigs.matches import finished, laid_out, onward, played, states
from tricktalk.engine.deals import next_deal
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.events import MatchEnded, Played, RoundEnded, TrickTaken

SUITS = [" ".join(suit + rank for rank in ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]) for suit in "HSDC"]


def test_the_seat_left_of_the_dealer_names_trump_or_passes():
    state = laid_out("jass", *SUITS, dealer=1)
    assert (state.turn, state.round.trump) == (2, None)
    assert state.legal() == ("pass", "trump:C", "trump:D", "trump:H", "trump:S")


def test_after_a_pass_the_partner_must_name_a_suit_and_the_leader_stays():
    state = played(laid_out("jass", *SUITS, dealer=1), "pass")
    assert state.turn == 0
    assert state.legal() == ("trump:C", "trump:D", "trump:H", "trump:S")
    assert state.refusal(0, "pass").code == "illegal-pass-twice"
    state = played(state, "trump:S")
    assert (state.turn, state.round.trump) == (2, "S")


def test_trump_is_chosen_first_and_once():
    state = laid_out("jass", *SUITS)
    assert state.refusal(0, "HA").code == "illegal-trump-first"
    assert state.refusal(0, "trump:none").code == "illegal-unknown"
    assert played(state, "trump:H").refusal(0, "trump:S").code == "illegal-trump-chosen"


def test_the_leader_plays_any_card_and_nobody_plays_out_of_turn():
    state = played(laid_out("jass", *SUITS), "trump:S")
    assert set(state.legal()) == set(SUITS[0].split())
    assert state.refusal(1, "SA").code == "illegal-out-of-turn"


def test_a_trick_scores_for_its_team_at_once_and_its_winner_leads():
    state = played(laid_out("jass", *SUITS), "trump:C HA S10 DK C6")
    assert (state.round.scores, state.turn) == ((0, 25), 3)


def test_taking_every_trick_earns_157_and_no_bonus():
    state = played(laid_out("jass", *SUITS), "trump:H")
    while state.turn is not None:
        state = played(state, state.legal()[0])
    assert state.round.scores == (157, 0)


def test_the_first_team_at_the_limit_wins_in_the_middle_of_a_round():
    state, events = played(laid_out("jass", *SUITS, score_limit=25), "trump:C HA S10 DK").play("C6")
    assert [type(event) for event in events] == [Played, TrickTaken, RoundEnded, MatchEnded]
    assert (state.winner, state.turn, state.legal()) == (1, None, ())
    with pytest.raises(IllegalMove, match="illegal-match-over"):
        state.play("C7")
    with pytest.raises(IllegalMove, match="illegal-match-over"):
        state.deal(next_deal(state, 1))


def test_one_point_short_of_the_limit_play_goes_on():
    assert played(laid_out("jass", *SUITS, score_limit=26), "trump:C HA S10 DK C6").winner is None


def test_the_limit_is_1000_at_first():
    *_, before, end = states("jass")
    assert max(before.round.scores) < 1000 <= end.round.scores[end.winner]


def test_the_deal_moves_left_and_the_first_dealer_depends_on_the_seed():
    dealers = [round.deal.dealer for round in finished("jass").rounds]
    assert dealers == [(dealers[0] + number) % 4 for number in range(len(dealers))]
    assert {states("jass", seed=seed, score_limit=1)[0].round.deal.dealer for seed in range(20)} == {0, 1, 2, 3}


def test_rounds_to_play_ends_the_match_and_the_leader_wins():
    state = finished("jass", rounds=3)
    assert (state.round.number, sum(state.round.scores)) == (3, 3 * 157)
    assert state.round.scores[state.winner] > state.round.scores[1 - state.winner]


def test_a_shared_lead_after_the_last_round_adds_a_whole_round():
    state = laid_out("jass", *SUITS, rounds=2)
    for trump in "HS":
        state = played(state, f"trump:{trump}")
        while state.turn is not None:
            state = played(state, state.legal()[0])
        assert state.winner is None
        state, _ = state.deal(state.round.deal._replace(dealer=state.next_dealer))
    assert state.round.before == (157, 157)
    *_, end = onward(state, 1)
    assert (end.round.number, len(end.round.tricks)) == (3, 9)
