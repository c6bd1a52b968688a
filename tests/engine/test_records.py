import copy
import json
import re
from math import nan

import pytest

from tests.rigs.matches import finished, laid_out, played, states
from tests.rigs.needs import ROOT
from tests.rigs.words import say
from tricktalk.engine.errors import BadRecord
from tricktalk.engine.records import from_record, replay, report, to_record
from tricktalk.narration.words import Words

SUITS = [" ".join(suit + rank for rank in ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]) for suit in "HSDC"]
STATE = played(laid_out("jass", *SUITS), "pass trump:C HA S10 DK C6 CJ")
GONE = object()


def changed(record, path, value):
    record = place = copy.deepcopy(record)
    *way, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in way:
        place = place[step]
    if value is GONE:
        del place[last]
    else:
        place[last] = value
    return record


def complaint(record):
    with pytest.raises(BadRecord) as fault:
        from_record(record)
    return Words().problem(fault.value)


def test_a_record_spells_out_the_rules_the_deal_and_the_moves():
    assert to_record(STATE) == {
        "format": 1,
        "game": "jass",
        "players": 4,
        "rules": {"score_limit": 1000, "rounds": 0, "trump_jack_free": False, "undertrump": "strict"},
        "rounds": [
            {
                "dealer": 3,
                "hands": [suit.split() for suit in SUITS],
                "spare": [],
                "moves": ["pass", "trump:C", "HA", "S10", "DK", "C6", "CJ"],
            }
        ],
    }


def test_the_report_on_an_unfinished_jass_round_has_the_points_so_far():
    found = report(replay(to_record(STATE)))
    (round,) = found["rounds"]
    assert [len(legal) for legal in round.pop("legal")] == [5, 4, 9, 9, 9, 9, 8]
    assert round == {"trump": "C", "winners": [3], "points": [0, 25], "scores": [0, 25]}
    assert (found["winner"], found["to_move"]) == (None, 0)
    assert found["legal"] == ["H10", "H6", "H7", "H8", "H9", "HJ", "HK", "HQ"]


def test_the_report_before_trump_is_chosen_and_between_rounds():
    history = states("jass")
    assert report(replay(to_record(history[0])))["rounds"] == [
        {"trump": None, "legal": [], "winners": [], "points": [0, 0], "scores": [0, 0]}
    ]
    between = report(replay(to_record(next(state for state in history if state.turn is None))))
    assert (between["winner"], between["to_move"], between["legal"]) == (None, None, [])


@pytest.mark.parametrize(("game", "scores"), [("apple", [0, 0, 0]), ("nines", [9, 9, 9])])
def test_an_unfinished_round_of_the_other_games_leaves_the_scores_as_they_were(game, scores):
    (round,) = report(replay(to_record(states(game)[20])))["rounds"]
    assert (round["scores"], sum(round["points"]) > 0) == (scores, True)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("rules", GONE),
        ("rules", None),
        ("rules.undertrump", GONE),
        ("rules.undertrump", " Strict "),
        ("rules.score_limit", 1000.0),
        ("rules.loss_limit", "not a rule of Jass"),
        ("comment", {"by": ["anyone"]}),
        ("game", "JASS "),
        ("rounds.0.spare", GONE),
        ("rounds.0.hands.0.0", " h6"),
        ("rounds.0.moves.0", "PASS"),
        ("rounds.0.moves.1", "Trump: c"),
        ("rounds.0.moves.3", "s 10"),
    ],
)
def test_defaults_unknown_keys_and_other_spellings_change_nothing(path, value):
    assert from_record(changed(to_record(STATE), path, value)) == STATE


def in_round(number, message, /, **variables):
    return say("record-in-round", round=number, cause=say(message, **variables))


def at_move(number, move, message, **variables):
    return say("record-at-move", round=1, number=number, value=move, cause=say(message, **variables))


@pytest.mark.parametrize(
    ("path", "value", "sentence"),
    [
        ("format", 2, say("record-later-format", found=2, known=1)),
        ("format", 0, say("record-bad-format", found=0, known=1)),
        ("format", GONE, say("record-key-missing", key="format")),
        ("format", True, say("record-key-not-number", key="format")),
        ("Game", "nines", say("record-key-twice", key="game")),
        ("game", "bridge", say("bad-game", value="bridge")),
        ("players", 3, say("bad-players", game="Jass", fewest=4, value=3)),
        ("players", "4", say("record-key-not-number", key="players")),
        ("rules", [], say("record-key-not-object", key="rules")),
        ("rules.score_limit", 10_001, say("bad-rule-number", rule="score_limit", least=1, most=10000, value=10001)),
        ("rules.score_limit", 0, say("bad-rule-number", rule="score_limit", least=1, most=10000, value=0)),
        ("rules.score_limit", nan, say("bad-rule-number", rule="score_limit", least=1, most=10000, value="nan")),
        ("rules.rounds", 1000, say("bad-rule-number", rule="rounds", least=0, most=999, value=1000)),
        (
            "rules.undertrump",
            "loose",
            say("bad-rule-choice", rule="undertrump", first="strict", second="swiss", value="loose"),
        ),
        (
            "rules.trump_jack_free",
            1,
            say("bad-rule-choice", rule="trump_jack_free", first="true", second="false", value=1),
        ),
        ("rounds", [], say("record-no-rounds")),
        ("rounds.0", 7, in_round(1, "record-not-object")),
        ("rounds.0.dealer", 4, in_round(1, "deal-dealer", most=3, dealer=4)),
        ("rounds.0.dealer", 10**400, in_round(1, "record-key-huge", key="dealer")),
        ("rounds.0.hands", [[]] * 150, in_round(1, "deal-hands", due=4, count=150)),
        ("rounds.0.hands.3", GONE, in_round(1, "deal-hands", due=4, count=3)),
        ("rounds.0.hands.1", "S6 S7", in_round(1, "record-hand-not-list")),
        ("rounds.0.hands.1.0", GONE, in_round(1, "deal-hand-size", seat=1, due=9, count=8)),
        ("rounds.0.hands.1.0", "HA", in_round(1, "deal-card-twice", card="ace of hearts")),
        ("rounds.0.hands.1.0", "S2", in_round(1, "deal-card-unknown", value="S2")),
        ("rounds.0.moves", GONE, in_round(1, "record-key-missing", key="moves")),
        ("rounds.0.moves.2", None, in_round(1, "record-item-not-text", key="moves", number=3)),
        ("rounds.0.moves.1", "pass", at_move(2, "pass", "illegal-pass-twice")),
        ("rounds.0.moves.3", "HK", at_move(4, "HK", "illegal-not-held", card="king of hearts")),
        ("rounds.0.moves.3", "Joker\x1b[2J", say("illegal-unknown", value="Joker[2J", game="Jass")),
        ("rules.score_limit", 25, at_move(7, "CJ", "illegal-match-over")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_place(path, value, sentence):
    assert sentence in complaint(changed(to_record(STATE), path, value))


def test_rounds_must_follow_one_another_by_the_rules():
    record = to_record(finished("nines"))
    dealer = record["rounds"][0]["dealer"]
    assert complaint(changed(record, "rounds.0.moves.41", GONE)) == in_round(2, "illegal-round-unfinished")
    dealt_twice = changed(record, "rounds.1.dealer", dealer)
    assert complaint(dealt_twice) == in_round(2, "illegal-dealer", due=record["rounds"][1]["dealer"], dealer=dealer)
    one_more = changed(record, "rounds.0.moves", [*record["rounds"][0]["moves"], "HA"])
    assert complaint(one_more) == at_move(43, "HA", "illegal-round-over")
    again = changed(record, "rounds", record["rounds"] * 2)
    assert complaint(again) == in_round(len(record["rounds"]) + 1, "illegal-match-over")


@pytest.mark.parametrize(
    ("game", "rule"), [("apple", "score_limit"), ("apple", "loss_limit"), ("nines", "score_limit")]
)
def test_the_other_games_limits_go_to_99(game, rule):
    record = to_record(states(game, rounds=1)[0])
    assert getattr(from_record(changed(record, f"rules.{rule}", 99)).rules, rule) == 99
    refusal = say("bad-rule-number", rule=rule, least=1, most=99, value=100)
    assert complaint(changed(record, f"rules.{rule}", 100)) == refusal


def test_the_manuals_record_gives_the_manuals_report():
    manual = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    record, expected = map(json.loads, re.findall(r"```json\n(.*?)```", manual, re.S))
    assert report(replay(record)) == expected
