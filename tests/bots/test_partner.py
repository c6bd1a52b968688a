"""Positions in which everyone knows what a good player does."""

from dataclasses import replace

import pytest

from tests.rigs.bots import SEEDS, need_search, seat_view
from tests.rigs.player import Player
from tricktalk.bots import levels


def test_it_draws_trumps_from_the_top(choices):
    view = seat_view("jass", 0, "HJ H9 HA H7 SA SK DA D8 C7", {}, "trump:H")
    assert choices(view) == {"HJ"}


def test_it_draws_trumps_a_second_time(choices):
    view = seat_view("jass", 0, "HJ H9 HK H7 SA SK DA DK C7", {1: "H6", 2: "H8", 3: "HQ"}, "trump:H HJ H6 H8 HQ")
    assert choices(view) == {"H9"}


def test_in_a_near_tie_it_would_rather_draw_the_last_trump_than_lose_a_trick_to_it():
    view = seat_view("jass", 0, "CJ CA C10 C9 C6 H10 H9 H7 DJ", {1: "C7 C8", 2: "CQ", 3: "CK"}, "trump:C CJ C7 CQ CK")
    ranked = levels.rank_without_search(view)
    assert ranked.index("C9") < ranked.index("C6")


def test_it_leads_trump_to_the_partner_who_chose_it(choices):
    view = seat_view("jass", 0, "H8 H6 SA SK S7 DA D8 C9 C7", {}, "pass trump:H")
    assert choices(view) <= {"H6", "H8"}


def test_it_does_not_duck_the_low_trump_that_its_partner_leads_to_it(choices):
    view = seat_view("jass", 2, "HJ H9 HK H7 SA S7 D8 C9 C7", {0: "H6", 1: "H8"}, "pass trump:H H6 H8")
    assert "H7" not in choices(view)


def test_it_stops_drawing_once_the_opponents_have_no_trumps(choices):
    others = {1: "H6 C6", 2: "H8 H10 HK HA", 3: "HQ S6"}
    view = seat_view("jass", 0, "HJ H9 H7 SA S8 DK D8 C9 C7", others, "trump:H HJ H6 H8 HQ H9 C6 H10 S6")
    assert not any(move[0] == "H" for move in choices(view))


def test_of_equal_cards_it_follows_with_the_lowest(choices):
    view = seat_view("jass", 1, "S6 S7 S8 D6 D7 D8 C6 C7 C8", {0: "SA"}, "trump:H SA")
    assert choices(view) == {"S6"}


def test_of_equal_cards_it_takes_the_trick_with_the_lowest(choices):
    hand = "SQ SK SA D2 D3 D4 D5 D6 C2 C3 C4 C5 C6"
    view = seat_view("nines", 2, hand, {0: "S5", 1: "S9"}, "keep keep keep S5 S9", players=3)
    assert choices(view) == {"SQ"}


def test_under_an_ace_it_plays_its_lowest_card(choices):
    hand = "C3 C9 D5 D6 D8 D9 D10 DQ DK S2 S5 S7 SQ"
    view = seat_view("nines", 2, hand, {0: "DA", 1: "D4"}, "keep keep keep DA D4", players=3)
    assert choices(view) == {"D5"}


@pytest.mark.parametrize("swiss", [{}, {"trump_jack_free": True, "undertrump": "swiss"}], ids=["playroom", "swiss"])
def test_it_does_not_cut_its_partners_sure_trick(choices, swiss):
    view = seat_view(
        "jass", 3, "H7 HQ HK D6 D8 DJ C7 C9 CQ", {0: "S6", 1: "SA", 2: "S10"}, "trump:H S6 SA S10", **swiss
    )
    assert not any(move[0] == "H" for move in choices(view))


def test_it_does_not_spend_a_master_on_its_partners_sure_trump(choices):
    others = {0: "H10 C8 SK HQ H8 SA S10 D8 C7", 1: "S8"}
    view = seat_view("jass", 2, "H6 D10 DQ SQ S7 S9 SJ C10 C6", others, "pass trump:S SA S8")
    assert choices(view) <= {"S7", "SQ"}


def test_nor_does_the_expert_in_a_match_where_its_search_favours_the_master_by_luck():
    need_search()
    player = Player(typed=True, game="jass", level="expert").new(3)
    for line in ("pass", "SA"):
        player.type(line)
        player.wait()
    assert player.state.round.moves[4] in ((2, "S7"), (2, "SQ"))


@pytest.mark.parametrize("game", ["jass", "schieber"])
def test_after_passing_it_does_not_lead_the_puur_from_two_trumps(choices, game):
    assert "HJ" not in choices(seat_view(game, 0, "HJ H6 SK S8 S7 DQ D8 C9 C7", {}, "pass trump:H"))


def test_it_keeps_a_bock_from_its_partners_trick(choices):
    view = seat_view("jass", 3, "DA D7 D6 C10 C9 C7 C6 H7 H8", {0: "S6", 1: "SA", 2: "S8"}, "trump:H S6 SA S8")
    assert choices(view) == {"C10"}


@pytest.mark.parametrize(("strong", "weak"), ["SD", "DS"])
def test_its_first_discard_is_from_the_suit_that_it_does_not_want(choices, strong, weak):
    hand = f"{strong}A {strong}Q {strong}8 {strong}7 {strong}6 {weak}J {weak}9 {weak}8 {weak}7"
    assert {move[0] for move in choices(seat_view("jass", 1, hand, {0: "HJ"}, "trump:H HJ"))} == {weak}


@pytest.mark.parametrize(("unwanted", "other"), ["SD", "DS"])
def test_it_does_not_lead_the_suit_that_its_partner_discarded(choices, unwanted, other):
    others = {0: "CK", 2: "C6", 3: f"{unwanted}7 HA HK HQ H10 H8 H7 {other}9 {other}J"}
    view = seat_view(
        "jass", 1, "CA SQ S8 S6 DQ D8 D6 H6 H9", others | {0: "CK HJ"}, "trump:H CK CA C6 " + unwanted + "7"
    )
    assert unwanted not in {move[0] for move in choices(view)}


@pytest.mark.parametrize(("wanted", "other"), ["SD", "DS"])
def test_it_returns_the_suit_that_its_partner_led_low(choices, wanted, other):
    others = {0: "CK", 1: f"CA {wanted}6", 2: f"C7 {wanted}7"}
    hand = f"C6 {wanted}A {wanted}9 {wanted}8 {other}9 {other}8 {other}7 H6 H7"
    others[0] += f" {wanted}J"
    view = seat_view("jass", 3, hand, others, f"trump:H CK CA C7 C6 {wanted}6 {wanted}7 {wanted}A {wanted}J")
    assert {move[0] for move in choices(view)} == {wanted}


@pytest.mark.parametrize(("contract", "hand"), [("obenabe", "SA SK S7"), ("undenufe", "S6 S7 SK")])
def test_without_trumps_it_cashes_its_bocks_strongest_first(choices, contract, hand):
    view = seat_view("schieber", 0, f"{hand} D9 DJ C9 CJ H9 HJ", {}, f"trump:{contract}")
    assert choices(view) == {hand[:2]}


def test_it_gives_points_to_its_partners_sure_trick(choices):
    view = seat_view("jass", 3, "S10 S7 H7 D6 D8 DJ C7 C9 CQ", {0: "S6", 1: "SA", 2: "S8"}, "trump:H S6 SA S8")
    assert choices(view) == {"S10"}


def test_it_gives_no_points_to_a_lost_trick(choices):
    view = seat_view("jass", 3, "SA S10 S7 D6 D8 DJ C7 C9 CQ", {0: "S6", 1: "S8", 2: "H6"}, "trump:H S6 S8 H6")
    assert choices(view) == {"S7"}


def test_it_cuts_a_rich_trick_with_no_more_than_it_takes(choices):
    view = seat_view("jass", 3, "HJ H7 D6 D7 D8 DJ C7 C9 CQ", {0: "SA", 1: "SK", 2: "S10"}, "trump:H SA SK S10")
    assert choices(view) == {"H7"}


def test_it_names_its_strong_suit_and_passes_without_one(choices):
    assert choices(seat_view("jass", 0, "DJ D9 DA D7 D6 SA H8 C9 C7", {}, "")) == {"trump:D"}
    assert choices(seat_view("jass", 0, "D6 D8 H7 HQ S6 S10 C7 C8 CQ", {}, "")) == {"pass"}


@pytest.mark.parametrize("hand", ["SJ SQ S10 S7 D9 DJ H9 HQ C10", "S9 S10 SQ S8 S7 DJ H9 HQ C10"])
@pytest.mark.parametrize("game", ["jass", "schieber"])
def test_intermediate_names_the_puur_with_three_more_and_the_nell_with_four(game, hand):
    assert levels.choose(seat_view(game, 0, hand, {}, ""), "intermediate", 1) == "trump:S"


def test_it_trades_a_poor_hand_and_keeps_a_good_one(choices):
    poor, good = "H2 S2 S3 S4 S6 D2 D3 D5 D7 C2 C4 C5 C6", "HA HK HQ H9 H4 SA SK S3 DA D4 D2 C5 C2"
    assert choices(seat_view("nines", 2, poor, {}, "", players=3)) == {"trade"}
    assert choices(seat_view("nines", 2, good, {}, "", players=3)) == {"keep"}


def test_it_takes_the_kitty_for_a_poor_hand_only(choices):
    poor, good = "S6 S7 S8 D6 D7 D9 C6 C8 CJ", "HJ H9 HA SA SK DA D7 C8 C7"
    assert choices(seat_view("apple", 0, poor, {}, "", players=3, spare="HK")) == {"kitty"}
    assert "kitty" not in choices(seat_view("apple", 0, good, {}, "", players=3, spare="HK"))


def test_it_swaps_the_six(choices):
    assert choices(seat_view("apple", 0, "H6 SA S7 D8 DK C9 C7", {}, "", players=5, spare="HJ")) == {"six"}


def test_the_expert_spends_its_jack_on_a_bare_trick_only_to_win_the_match():
    need_search()
    view = seat_view("jass", 3, "HJ S6 D6 D7 D8 DJ C7 C9 CQ", {0: "S7", 1: "S8", 2: "S9"}, "trump:H S7 S8 S9")
    assert {levels.choose(view, "expert", seed) for seed in SEEDS} == {"S6"}
    assert {levels.choose(replace(view, scores=(990, 980)), "expert", seed) for seed in SEEDS} == {"HJ"}
