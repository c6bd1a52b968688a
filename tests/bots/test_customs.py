"""The Swiss customs: single positions in which a partner would shout, and counts over many rounds."""

from functools import partial
from statistics import fmean

import pytest

from tests.rigs.bots import need_search, random_views, seat_view, think_less
from tests.rigs.customs import PEOPLE, beside_people, misleads, own_choices, peoples_choices, tally
from tests.rigs.needs import need
from tricktalk.bots import levels
from tricktalk.bots.heuristics import conventions, partnership
from tricktalk.bots.policy import customs
from tricktalk.bots.policy.from_view import position_of
from tricktalk.engine.cards import INDEX

GAMES = ["jass", "schieber"]
SWISS = {"trump_jack_free": True, "undertrump": "swiss"}
AT_LEAST = {
    "after passing, leads a trump": 0.98,
    "and of several, the highest": 0.75,
    "opens its own suit, with the jack, with a trump": 0.98,
    "after passing, without trumps, leads a Bock": 0.65,
}
AT_MOST = {"names a suit of one or two where it may pass": 0.003, "a signal misleads needlessly": 0.02}


def whole_deal(hands, moves):
    """A round of Schieber with every hand given, the leader's first. A star marks the one on turn."""
    hands = dict(enumerate(hands.split(" | ")))
    seat = next(seat for seat, hand in hands.items() if hand.startswith("*"))
    return seat_view("schieber", seat, hands[seat][1:], hands, moves, **SWISS)


def test_after_passing_it_leads_the_nine_from_ace_and_nine(choices):
    hands = (
        "*C9 CA S7 DJ H8 HQ S8 HJ D8 | HA CQ D7 HK SA C10 D6 SQ S6 | "
        "H10 H6 H7 S9 C7 C8 D9 DA CJ | C6 DQ SJ H9 CK DK S10 SK D10"
    )
    assert choices(whole_deal(hands, "pass trump:C")) == {"C9"}


def test_it_puts_no_ten_on_the_opponents_ace(choices):
    hands = (
        "D6 C10 C7 HJ D7 D10 DA DQ SA | *HK S8 D8 H10 S10 CA S6 H7 S9 | "
        "D9 S7 DJ DK C8 SK CQ H9 HQ | SJ CK C6 H8 HA CJ H6 C9 SQ"
    )
    assert choices(whole_deal(hands, "pass trump:D D10 D8 D9 C6 HQ H6 DA HK SA")) == {"S6"}


def test_in_undenufe_it_keeps_no_bocks_back(choices):
    hands = (
        "*H6 H7 S9 C9 C6 D6 C10 DA D9 | CJ C8 S7 HA HJ S8 D10 DJ CQ | "
        "SJ SA CA SK C7 SQ HK D7 DQ | H9 H10 S10 CK D8 S6 DK H8 HQ"
    )
    assert choices(whole_deal(hands, "trump:undenufe H6 HA HK H9")) == {"H7"}


def test_it_does_not_duck_a_trick_that_the_bonus_needs(choices):
    hands = (
        "*C7 HJ DQ CK SA S6 H10 S10 DK | HK H8 HA D8 H7 D9 SK C6 CQ | "
        "S8 SQ C9 SJ CA C10 C8 S9 D6 | H9 DJ H6 CJ D7 D10 S7 DA HQ"
    )
    assert choices(whole_deal(hands, "pass trump:S S6 SK S9 S7 SJ H6 S10 C6 C8 CJ")) == {"CK"}


@pytest.mark.parametrize(
    ("seat", "hand", "others", "moves", "right"),
    [
        pytest.param(0, "HK H8 H6 SA S7 DQ D8 C9 C7", {}, "pass trump:H", "HK", id="the highest trump"),
        pytest.param(0, "HJ H8 H6 SA S7 DQ D8 C9 C7", {}, "pass trump:H", "HJ", id="the jack from three"),
        pytest.param(0, "H9 HK HQ H10 S9 DQ DJ C9 CK", {}, "trump:H", "HK HQ H10", id="no nine into the jack"),
        pytest.param(1, "HJ SA SQ SJ S7 DK D10 CK C6", {0: "H9"}, "pass trump:H H9", "HJ", id="the jack on the nine"),
        pytest.param(1, "S10 S7 DQ D6 C10 C7 C6 H7 H6", {0: "SK"}, "trump:H SK", "S7 H7 H6", id="no ten under a king"),
        pytest.param(
            3, "SA S7 D9 D7 H9 H7 CJ C8 C6", {0: "SQ", 1: "S6", 2: "S8"}, "trump:H SQ S6 S8", "SA", id="the last takes"
        ),
        pytest.param(2, "SK S8 S7 D10 D7 D6 C9 C8 C6", {0: "SJ", 1: "SQ"}, "trump:H SJ SQ", "SK", id="third hand high"),
    ],
)
def test_a_club_player_would_not_shout(choices, seat, hand, others, moves, right):
    assert choices(seat_view("jass", seat, hand, others, moves, **SWISS)) <= set(right.split())


def test_the_intermediate_level_cuts_its_partners_weak_card_to_make_sure_of_the_bonus():
    hands = (
        "*DJ D9 DA DK DQ CA CK SA H6 | D6 D7 S6 S7 C6 H10 HJ HQ HK | "
        "D8 S8 S9 S10 HA H7 H8 CJ CQ | D10 SJ SQ SK H9 C7 C8 C9 C10"
    )
    moves = "trump:D D9 D6 D8 D10 DA D7 S8 SJ DQ C6 S9 SQ SA S6 S10 SK H6 H10 HA H9 H7 C7"
    assert levels.choose(whole_deal(hands, moves), "intermediate", 1) in ("DK", "DJ")


@pytest.mark.parametrize(
    ("hand", "moves", "wrong"),
    [
        ("SJ S9 DA D7 D6 HA HK CQ C8", "", "trump:S"),
        ("SJ S8 S6 D10 D7 HQ H9 CQ C8", "", "trump:S"),
        ("HJ HQ H8 H7 DA D9 SA SQ CK", "pass", "trump:obenabe"),
        ("HJ CA CK CQ DK DQ D8 S7 S6", "pass", "trump:H"),
    ],
)
def test_it_makes_no_call_that_people_would_not(choices, hand, moves, wrong):
    assert wrong not in choices(seat_view("schieber", 2 if moves else 0, hand, {}, moves))


@pytest.mark.parametrize("game", GAMES)
def test_some_legal_move_always_keeps_the_customs(game):
    views = random_views(game, 4, 30)
    breaches = [partnership.breaches(view) for view in views]
    assert all(found < set(view.legal) for view, found in zip(views, breaches, strict=True))
    assert sum(map(bool, breaches)) > 200


@pytest.mark.parametrize("game", GAMES)
def test_the_bots_know_which_cards_y_and_v_would_misread(game):
    views = [view for view in random_views(game, 4, 30) if not view.choosing and len(view.hand) > 3]
    false = [{card for card in view.legal if misleads(view, card)} for view in views]
    for view, cards in zip(views, false, strict=True):
        known = customs.misleading(position_of(view))
        assert {card for card in view.legal if known >> INDEX[card] & 1} == cards
    assert sum(map(bool, false)) > 50


@pytest.mark.slow
def test_however_little_a_breach_costs_the_expert_makes_none_that_is_a_false_signal(monkeypatch):
    need_search()
    think_less(monkeypatch)
    monkeypatch.setattr(conventions, "BREACH", -1.0)
    made = own_choices("schieber", partial(levels.choose, level="expert", seed=1), range(12))
    breaches = [(view, move) for view, move in made if move in INDEX and move in partnership.breaches(view)]
    assert len(breaches) > 20
    assert not any(misleads(view, card) for view, card in breaches)


def assert_customs_kept(cases):
    assert all(fmean(cases[what]) >= least for what, least in AT_LEAST.items() if what in cases)
    assert all(fmean(cases[what]) <= most for what, most in AT_MOST.items())
    assert len(cases["after passing, leads a trump"]) > 20


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_advanced_level_keeps_the_customs_in_fresh_deals(game):
    assert_customs_kept(tally(own_choices(game, partial(levels.choose, level="advanced", seed=1), range(120))))


@pytest.mark.slow
def test_the_intermediate_level_plays_as_people_do():
    need(PEOPLE.exists(), "../shared")
    cases = beside_people("intermediate", list(peoples_choices(1000, 1600)))
    assert_customs_kept(cases)
    assert fmean(cases["agrees on a call"]) >= 0.73 and fmean(cases["agrees on a card"]) >= 0.65
    assert fmean(cases["a contract is Obenabe or Undenufe"]) < 0.45
