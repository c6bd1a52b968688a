"""A worked example of each of Schieber's rules and rulings."""

import pytest

from tests.rigs.matches import finished, played
from tests.rigs.schieber import SINGLE, SUITS, dealt, first_legal
from tests.rigs.words import say
from tricktalk import BadCall, BadRecord, Match
from tricktalk.engine.cards import mask_of
from tricktalk.engine.events import MatchEnded, Played, RoundEnded, StoeckClaimed, TrickTaken, WeisShown
from tricktalk.engine.melds import melds_in
from tricktalk.engine.reader import read
from tricktalk.engine.records import from_record, replay, report, to_record
from tricktalk.engine.rounds import WEIS, awarded
from tricktalk.narration.words import Words

PLAIN = {"weis": False, "stoeck": False, "match_bonus": False}


def awards(state):
    return [(award.kind, award.side, award.worth) for award in state.round.awards]


def weis(state):
    return [awarded(state.round.awards, side, WEIS) for side in (0, 1)]


# Trump


def test_there_are_six_contracts_and_the_seat_left_of_the_dealer_leads_after_a_pass_too():
    contracts = ("trump:C", "trump:D", "trump:H", "trump:S", "trump:obenabe", "trump:undenufe")
    state = dealt(*SUITS, dealer=1)
    assert (state.turn, state.legal()) == (2, ("pass", *contracts))
    state = played(state, "pass")
    assert (state.turn, state.legal(), state.refusal(0, "pass").code) == (0, contracts, "illegal-pass-back")
    state = played(state, "trump:undenufe")
    assert (state.turn, state.round.trump) == (2, "undenufe")


@pytest.mark.parametrize(("trump", "winner", "points"), [("obenabe", 1, 19), ("undenufe", 2, 19), ("S", 3, 31)])
def test_a_trick_goes_by_the_contract(trump, winner, points):
    last = "SJ" if trump == "S" else "H7"
    trick = played(dealt("H8", "HA", "H6", last), f"trump:{trump} H8 HA H6 {last}").round.tricks[0]
    assert (trick.winner, trick.points) == (winner, points)


def test_without_trumps_even_a_lone_jack_must_follow():
    state = played(dealt("H6 H7 H8 H9 H10 HQ HK HA", "HJ SA", "", ""), "trump:obenabe HA")
    assert state.legal() == ("HJ",)
    assert Words().problem(state.refusal(1, "SA")) == say("illegal-follow", suit="hearts")


# Weis


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("H6 H7 H9 H10 S8", []),
        ("HK HA H6 C6 CA D6", []),
        ("H9 H10 HJ", [20]),
        ("HJ H9 HA", []),
        ("H6 H7 H8 H9", [50]),
        ("H6 H7 H8 H9 H10", [100]),
        ("H6 H7 H8 H9 H10 HJ", [150]),
        ("H6 H7 H8 H9 H10 HJ HQ", [200]),
        ("H7 H8 H9 H10 HJ HQ HK HA", [250]),
        (SUITS[0], [300]),
        ("H6 H7 H8 HJ HQ HK HA", [50, 20]),
        ("CJ DJ HJ SJ", [200]),
        ("C9 D9 H9 S9", [150]),
        ("CA DA HA SA C6 D6 H6 S6", [100, 100]),
        ("C8 D8 H8 S8 S7 S9", [100, 20]),
    ],
)
def test_what_a_hand_melds(hand, points):
    assert [meld.points for meld in melds_in(mask_of(hand.split()))] == points


@pytest.mark.parametrize(
    ("why", "trump", "first", "second"),
    [
        ("more points", "H", "HQ HK HA", "S6 S7 S8 S9"),
        ("a run of five beats a four", "H", "CA DA HA SA", "S6 S7 S8 S9 S10"),
        ("four nines beat a run of five", "H", "S10 SJ SQ SK SA", "C9 D9 H9 S9"),
        ("the higher top card, even against trumps", "H", "H6 H7 H8", "S7 S8 S9"),
        ("the higher top card in Obenabe", "obenabe", "H6 H7 H8", "S7 S8 S9"),
        ("the lower in Undenufe", "undenufe", "H7 H8 H9", "S6 S7 S8"),
        ("the higher four, and queens are above tens", "H", "C10 D10 H10 S10", "CQ DQ HQ SQ"),
        ("the lower four in Undenufe", "undenufe", "CA DA HA SA", "C6 D6 H6 S6"),
        ("the trump suit", "S", "H7 H8 H9", "S7 S8 S9"),
    ],
)
def test_the_better_meld_wins_though_it_is_announced_later(why, trump, first, second):
    state = first_legal(played(dealt(first, second, "", ""), f"trump:{trump}"), 4)
    assert weis(state)[0] == 0 < weis(state)[1], why


@pytest.mark.parametrize(("dealer", "scored"), [(3, [20, 0]), (0, [0, 20])])
def test_between_equal_melds_the_earlier_holder_wins_whoever_takes_the_trick(dealer, scored):
    state = dealt("H7 H8 H9 C6", "S7 S8 S9 C7", "C9", "CA", dealer=dealer)
    state = played(state, "trump:D " + ("C6 C7 C9 CA" if dealer == 3 else "C7 C9 CA C6"))
    assert (weis(state), state.round.tricks[0].winner) == (scored, 3)


def test_each_announces_only_the_best_meld_and_the_winning_team_scores_all_of_its_own():
    state = played(dealt("S9 S10 SJ SQ D6 D7 D8 C6", "HQ HK HA C7", "H6 H7 H8 C9", "CA"), "trump:C")
    assert state.view(1).announced == (None,) * 4
    state, events = state.play("C6")
    assert events == [Played(0, "C6", announced=50)]
    state = played(state, "C7 C9")
    assert (state.view(1).announced, state.view(1).shown, weis(state)) == ((50, 20, 20, None), (), [0, 0])
    state, events = state.play("CA")
    assert [type(event) for event in events] == [Played, TrickTaken, WeisShown]
    assert awards(state) == [("weis", 0, 180), ("trick", 0, 50)]
    data = state.view(3).as_data()
    assert (data["announced"], data["stoeck_seat"]) == ([50, 20, 20, 0], None)
    assert data["shown"] == [[0, ["S9", "S10", "SJ", "SQ"]], [0, ["D6", "D7", "D8"]], [2, ["H6", "H7", "H8"]]]


# Stöck, the bonus and the multipliers


def test_stoeck_is_scored_with_its_second_card_though_a_shown_meld_held_both():
    state = first_legal(played(dealt("SJ SQ SK S9 SA", "", "", ""), "trump:S SJ"), 3)
    state = played(state, "S9")
    state = played(first_legal(state, 3), "SK")
    assert state.round.shown and state.round.stoeck_seat is None
    state, events = first_legal(state, 3).play("SQ")
    assert (events, state.round.stoeck_seat) == ([Played(0, "SQ", stoeck=True)], 0)
    assert awards(state)[-1] == ("stoeck", 0, 40)


@pytest.mark.parametrize(
    ("trump", "rules", "points"),
    [
        ("H", {}, (157 + 600 + 20 + 100, 0)),
        ("S", {}, (0, (157 + 600 + 20 + 100) * 2)),
        ("S", {"multipliers": {"S": 7}}, (0, (157 + 600 + 20 + 100) * 7)),
        ("obenabe", {}, ((157 + 600 + 100) * 3, 0)),
        ("H", {"weis": False}, (157 + 20 + 100, 0)),
        ("H", {"stoeck": False}, (157 + 600 + 100, 0)),
        ("H", {"match_bonus": False}, (157 + 600 + 20, 0)),
        ("undenufe", PLAIN, (157 * 3, 0)),
    ],
)
def test_all_nine_tricks_with_everything_multiplied(trump, rules, points):
    state = dealt(*SUITS, score_limit=10_000, **rules)
    assert first_legal(played(state, f"trump:{trump}"), 36).round.points == points


def test_the_bonus_goes_to_a_team_that_did_not_choose_and_the_other_keeps_its_weis():
    state = played(dealt(SUITS[0], "S6 S7 S8 S9 SJ SQ SK SA C6", SUITS[2], "S10 C7 C8 C9 C10 CJ CQ CK CA"), "trump:S")
    while state.turn is not None:
        state, _ = state.play(state.legal()[-1])
    assert state.round.points == (600 * 2, (157 + 20 + 100) * 2)


def test_what_is_switched_off_is_not_announced():
    state = played(dealt(*SUITS, **PLAIN), "trump:H")
    while state.turn is not None:
        state, events = state.play(state.legal()[0])
        assert (events[0].announced, events[0].stoeck) == (0, False)
        assert not any(isinstance(event, WeisShown) for event in events)
    assert (state.round.announced, state.round.shown, state.round.stoeck_seat) == ((0, 0, 0, 0), (), None)


# The end. Seat 0 holds Stöck in hearts, and either it or seat 1 the only meld.

OURS, THEIRS = ("HK HQ D6 D7 D8 C6", "CA", "C10", "HA"), ("HK HQ C6", "CA D6 D7 D8", "C10", "HA")


def first_trick(hands, before):
    """Seat 3 cuts, and takes 32 points."""
    return played(dealt(*hands, before=before), "trump:H C6 CA C10").play("HA")


@pytest.mark.parametrize(
    ("hands", "before", "scored", "winner"),
    [
        (THEIRS, (2480, 2499), [("stoeck", 0, 20)], 0),
        (THEIRS, (2479, 2480), [("weis", 1, 20)], 1),
        (OURS, (2470, 2470), [("weis", 0, 20), ("stoeck", 0, 20)], 0),
        (OURS, (2459, 2470), [("weis", 0, 20), ("trick", 1, 32)], 1),
        (OURS, (2459, 2467), [("weis", 0, 20), ("trick", 1, 32)], None),
    ],
)
def test_the_first_trick_ends_a_match_by_stoeck_then_weis_then_the_trick(hands, before, scored, winner):
    state, _ = first_trick(hands, before)
    assert (awards(state), state.winner) == (scored, winner)
    assert (state.round.stoeck_seat == 0) == (("stoeck", 0, 20) in scored)


def test_a_match_ends_only_on_a_complete_trick_which_the_report_lists_though_it_is_not_counted():
    assert played(dealt(*OURS, score_limit=20), "trump:H C6 CA C10").winner is None
    state, events = played(dealt(*OURS, score_limit=40), "trump:H C6 CA C10").play("HA")
    assert [type(event) for event in events] == [Played, TrickTaken, WeisShown, StoeckClaimed, RoundEnded, MatchEnded]
    (round,) = report(replay(to_record(state)))["rounds"]
    del round["legal"]
    assert round == {
        "trump": "H",
        "winners": [3],
        "points": [40, 0],
        "weis": [20, 0],
        "stoeck": [20, 0],
        "scores": [40, 0],
    }


def test_stoeck_still_in_the_hand_wins_after_any_trick_that_brings_it_near_enough():
    state = dealt("SK SQ CA DA", "C6 D6", "C7 D7", "C9 D9", before=(2416, 0))
    state = played(state, "trump:S CA C6 C7 C9")
    assert (state.round.scores, state.view(1).stoeck_seat) == ((2438, 0), None)
    state = played(state, "DA D6 D7 D9")
    assert (awards(state)[-1], state.round.scores, state.winner) == (("stoeck", 0, 40), (2500, 0), 0)


def test_the_ninth_trick_its_five_and_the_bonus_are_one_step():
    state = first_legal(played(dealt(*SUITS, weis=False, stoeck=False, score_limit=157), "trump:H"), 36)
    assert (state.round.scores, state.winner) == ((257, 0), 0)


def test_rounds_to_play_ends_the_match_and_a_shared_lead_adds_a_round():
    state = finished("schieber", rounds=2, score_limit=10_000)
    assert (
        state.round.number == 2 and state.round.complete and state.round.scores[state.winner] == max(state.round.scores)
    )
    tied = first_legal(played(dealt(*SUITS, before=(0, 157), rounds=1, **PLAIN), "trump:H"), 36)
    assert (tied.winner, tied.tied, tied.view(2).tied, tied.history.tied) == (None, True, True, True)


# Records and the Python API


def test_a_record_spells_out_every_rule():
    assert Match("schieber", multipliers={"undenufe": 4}, stoeck=False).record()["rules"] == {
        "score_limit": 2500,
        "rounds": 0,
        "trump_jack_free": True,
        "undertrump": "swiss",
        "multipliers": {"C": 2, "D": 1, "H": 1, "S": 2, "obenabe": 3, "undenufe": 4},
        "weis": True,
        "stoeck": False,
        "match_bonus": True,
    }


def record_with(rules):
    text = repr(to_record(dealt(*SUITS)) | {"rules": "RULES"}).replace("'", '"').replace('"RULES"', rules)
    return next(read([text.encode()], from_record))


def test_multipliers_and_moves_are_read_however_they_are_spelled():
    state = record_with('{"Multipliers": {" c ": 1.0, "s": 1, "Obenabe": 1, "UNDENUFE": 1}, "Weis": FALSE}')
    assert (state.game.spelled_out(state.rules)["multipliers"], state.rules.weis) == (SINGLE, False)
    match = Match("schieber")
    match.play("Trump: Obenabe")
    assert match.view(0)["trump"] == "obenabe"


CONTRACTS = "C, D, H, S, obenabe, undenufe"
ONE_TO_TEN, SWITCH = {"least": 1, "most": 10}, {"first": "true", "second": "false"}


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ('{"multipliers": {"H": 0}}', say("bad-rule-number", rule="multipliers.H", value=0, **ONE_TO_TEN)),
        (
            '{"multipliers": {"obenabe": 11}}',
            say("bad-rule-number", rule="multipliers.obenabe", value=11, **ONE_TO_TEN),
        ),
        ('{"multipliers": {"S": 1.5}}', say("bad-rule-number", rule="multipliers.S", value="1.5", **ONE_TO_TEN)),
        ('{"multipliers": {"S": true}}', say("bad-rule-number", rule="multipliers.S", value="True", **ONE_TO_TEN)),
        ('{"multipliers": {"S": {"x": 1}}}', say("bad-rule-number", rule="multipliers.S", value="…", **ONE_TO_TEN)),
        ('{"multipliers": {"hearts": 2}}', say("bad-multiplier-name", value="hearts", choices=CONTRACTS)),
        ('{"multipliers": {"H": 2, "h": 3}}', say("record-key-twice", key="H")),
        ('{"multipliers": {"H": 2, "H": 3}}', say("record-key-twice", key="H")),
        ('{"multipliers": 2}', say("bad-multipliers", choices=CONTRACTS, value=2)),
        ('{"multipliers": [1, 2]}', say("bad-multipliers", choices=CONTRACTS, value="…")),
        ('{"weis": "true"}', say("bad-rule-choice", rule="weis", value='"true"', **SWITCH)),
        ('{"multipliers": {"S": "2"}}', say("bad-rule-number", rule="multipliers.S", value='"2"', **ONE_TO_TEN)),
        ('{"stoeck": 1}', say("bad-rule-choice", rule="stoeck", value=1, **SWITCH)),
        ('{"match_bonus": {}}', say("bad-rule-choice", rule="match_bonus", value="…", **SWITCH)),
        ('{"score_limit": 10001}', say("bad-rule-number", rule="score_limit", least=1, most=10000, value=10001)),
    ],
)
def test_a_bad_multiplier_or_rule_is_named(rules, said):
    with pytest.raises(BadRecord) as fault:
        record_with(rules)
    assert said in Words().problem(fault.value)


def test_jass_has_none_of_this():
    with pytest.raises(BadCall, match="bad-rule-unknown"):
        Match("jass", weis=True)
    assert "trump:obenabe" not in Match("jass").legal and "announced" not in Match("jass").view(0)
