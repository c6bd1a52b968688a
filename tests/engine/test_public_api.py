import io
import json
import re
import subprocess
import sys

import pytest

import tricktalk
from tests.rigs.matches import TABLES
from tests.rigs.needs import ROOT
from tricktalk import BadCall, BadRecord, IllegalMove, Match, read_matches


def play(match, moves=10**6):
    while match.winner is None and (moves := moves - 1) >= 0:
        match.play(match.legal[0])
    return match


def test_the_public_names_are_these():
    assert tricktalk.__all__ == ["BadCall", "BadRecord", "IllegalMove", "Match", "TricktalkError", "read_matches"]
    assert all(callable(getattr(tricktalk, name)) for name in tricktalk.__all__)


def test_importing_the_package_loads_next_to_nothing():
    code = "import sys; before = set(sys.modules); import tricktalk; print(*sorted(set(sys.modules) - before))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert loaded.split() == ["tricktalk", "tricktalk.engine", "tricktalk.engine.errors"]


def test_the_manuals_script_plays_a_match_in_ten_lines(tmp_path):
    script = re.search(r"```python\n(.*?)```", (ROOT / "docs/formats.md").read_text(encoding="utf-8"), re.S)[1]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=tmp_path)
    match = Match.from_record(json.loads(done.stdout))
    assert len(script.splitlines()) <= 10
    assert match.winner is not None


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_match_deals_by_itself_and_ends(game, players):
    match = play(Match(game, players, seed=3, rounds=3))
    report = match.report()
    assert (match.to_move, match.legal) == (None, [])
    assert (report["winner"], report["rounds"][-1]["scores"]) == (match.winner, match.scores)
    assert match.record() == play(Match(game, players, seed=3, rounds=3)).record()
    assert match.record() != play(Match(game, players, seed=4, rounds=3)).record()


@pytest.mark.parametrize("moves", [0, 20, 42, 43])
def test_a_match_goes_on_from_its_record_as_if_it_had_never_stopped(moves):
    record = play(Match("nines", seed=5), moves).record()
    match = Match.from_record(record, seed=5)
    assert match.record() == record
    assert play(match).record() == play(Match("nines", seed=5)).record()


def test_an_illegal_move_has_a_code_and_changes_nothing():
    match = Match("jass")
    with pytest.raises(IllegalMove) as refusal:
        match.play("HA")
    assert (refusal.value.code, match.record()) == ("illegal-trump-first", Match("jass").record())
    match.play("Trump:h")
    assert match.view(0)["trump"] == "H"


def test_a_view_is_plain_data():
    match = play(Match("apple", 5), 3)
    view = match.view(match.to_move)
    assert json.loads(json.dumps(view)) == view
    assert view["legal"] == match.legal


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: Match("poker"), "bad-game"),
        (lambda: Match("apple", 6), "bad-players"),
        (lambda: Match("nines", undertrump="swiss"), "bad-rule-unknown"),
        (lambda: Match("jass", score_limit=0), "bad-rule-number"),
        (lambda: Match("jass").view(-1), "match-no-seat"),
        (lambda: read_matches(io.StringIO("{}")), "match-text-file"),
        (lambda: read_matches("matches.json"), "match-text-file"),
    ],
)
def test_a_wrong_call_names_its_cause(call, code):
    with pytest.raises(BadCall) as fault:
        call()
    assert fault.value.code == code


def test_matches_are_read_from_a_file_up_to_its_first_fault():
    record = play(Match("apple"), 40).record()
    matches = read_matches(io.BytesIO(f"{json.dumps(record)}\n{{}}".encode("utf-16")))
    assert next(matches).record() == record
    with pytest.raises(BadRecord, match=r"number: 2, line: 2.*record-key-missing"):
        next(matches)
