import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.rigs.command import tricktalk
from tests.rigs.limits import linux_only
from tests.rigs.matches import TABLES
from tests.rigs.needs import ROOT
from tests.rigs.terminal import COMMAND
from tests.rigs.words import pattern, say
from tricktalk.bots.arena import duel, duplicates
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.narration.words import Words

FIRST_MOVE = """
import json, sys
for line in sys.stdin:
    print("thinking " * 1000, file=sys.stderr)
    print(json.dumps({"move": json.loads(line)["legal"][0]}), flush=True)
"""


@pytest.fixture
def bot(tmp_path):
    def command(source):
        path = tmp_path / f"my bot {len(list(tmp_path.glob('*.py')))}.py"
        path.write_text(source, encoding="utf-8")
        return f'"{sys.executable}" "{path}"'

    return command


def fight(a, b, game="jass", players=4, patience=30):
    return duel.run_duel(duel.Duel(GAMES[game], players, (a, b), 3, 1, patience), lambda done: None)


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_a_bot_has_no_edge_over_itself_because_every_deal_is_duplicated(bot, game, players):
    verdict = fight(bot(FIRST_MOVE), bot(FIRST_MOVE), game, players)
    assert (verdict.edge, verdict.interval) == pytest.approx((0, 0), abs=1e-9)


def test_the_interval_is_students():
    assert duplicates.edge([3.0]) == (3, None)
    assert duplicates.edge([1, 3]) == pytest.approx((2, 12.706))
    assert duplicates.edge([0, 2] * 5)[1] == pytest.approx(2.262 / 3, rel=0.01)


def test_nines_goes_through_its_trumps_and_jass_has_the_swiss_rules():
    assert [duplicates.start(GAMES["nines"], 3, 1, n).round.trump for n in range(1, 7)] == [*"HSDC", "none", "H"]
    rules = duplicates.start(GAMES["jass"], 4, 1, 1).rules
    assert (rules.trump_jack_free, rules.undertrump) == (True, "swiss")


@pytest.mark.slow
def test_the_arena_tells_its_progress_the_edge_the_interval_and_the_times():
    call = ("arena", "nines", "Intermediate", "beginner", "--deals", 20, "--seed", 5)
    status, told, progress = tricktalk(*call)
    data = json.loads(tricktalk(*call, "--json")[1])
    assert status == 0
    assert progress.splitlines() == [say("arena-progress", done=done, count=20) for done in range(2, 21, 2)]
    assert data["edge"] > 0
    assert (data["unit"], len(data["mean_ms"]), len(data["worst_ms"])) == ("tricks", 2, 2)
    table, edge, interval, *times = told.splitlines()
    low, high = data["edge"] - data["interval"], data["edge"] + data["interval"]
    assert table == say("arena-table", game="Nines", players=3, count=20, seed=5)
    assert edge == say("arena-edge-tricks", a="intermediate", b="beginner", edge=f"{data['edge']:+.3f}")
    assert interval == say("arena-interval", low=f"{low:+.3f}", high=f"{high:+.3f}")
    assert [re.sub(r"\d+(\.\d+)?", "N", line) for line in times] == [
        say("arena-time", bot=level, mean="N", worst="N") for level in ("intermediate", "beginner")
    ]


@pytest.mark.slow
def test_the_bot_in_the_manual_plays_at_every_table(bot):
    (source,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "bots.md").read_text("utf-8"), re.DOTALL)
    assert len(source.splitlines()) <= 10
    edges = [fight(bot(source), bot(FIRST_MOVE), *each).edge for each in TABLES]
    assert any(edges)


@pytest.mark.parametrize(
    ("source", "message", "details"),
    [
        ("input(); 1 / 0", "arena-crashed", {"value": "ZeroDivisionError: division by zero"}),
        ("", "arena-left", {}),
        ("input(); print('hello')", "arena-no-move", {"value": "hello"}),
        ("""input(); print('{"error": "no"}')""", "arena-no-move", {"value": '{"error": "no"}'}),
        ("""input(); print('{"move": "H2"}')""", "arena-illegal", {"value": "H2"}),
        ("while True: print('x' * 999, end='')", "arena-endless", {"most": 65536}),
    ],
)
@pytest.mark.sweep
def test_a_bot_that_fails_is_named_with_what_it_did(bot, source, message, details):
    faulty = bot(source)
    status, told, complaint = tricktalk("arena", "jass", bot(FIRST_MOVE), faulty, "--deals", 2)
    assert (status, told) == (1, "")
    assert re.fullmatch(pattern(message, bot=faulty, **details) + "\n", complaint)


@pytest.mark.parametrize("name", ["exprt", "'unclosed"])
def test_a_bot_that_does_not_exist_is_a_bad_call(name):
    status, _, complaint = tricktalk("arena", "jass", name, "beginner")
    assert status == 2
    assert say("arena-no-bot", bot=name) in complaint


def sleeper(bot, folder):
    """A bot that hangs, and has a child that hangs."""
    return bot(f"""
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
for pid in (os.getpid(), child.pid):
    open(f"{folder}/{{pid}}.pid", "w").close()
time.sleep(60)
""")


def alive(folder):
    def running(pid):
        try:
            return ") Z " not in Path("/proc", pid, "stat").read_text()
        except OSError:
            return False

    return [path.stem for path in folder.glob("*.pid") if running(path.stem)]


def survivors(folder):
    """A killed process takes a moment to go."""
    deadline = time.monotonic() + 10
    while alive(folder) and time.monotonic() < deadline:
        time.sleep(0.02)
    return alive(folder)


@pytest.mark.slow
@linux_only
def test_a_bot_that_hangs_is_told_of_and_ended_with_its_children(bot, tmp_path):
    hung = sleeper(bot, tmp_path)
    with pytest.raises(TricktalkError) as caught:
        fight(hung, hung, patience=2)
    assert Words().problem(caught.value) == say("arena-hung", bot=hung, seconds=2)
    assert list(tmp_path.glob("*.pid"))
    assert not survivors(tmp_path)


@linux_only
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.sweep
def test_ending_the_arena_ends_its_bots(bot, tmp_path, ending):
    call = [*COMMAND, "arena", "jass", sleeper(bot, tmp_path), "beginner", "--deals", "1"]
    with subprocess.Popen(call, stderr=subprocess.PIPE, text=True) as duel:
        while len(alive(tmp_path)) < 2 and duel.poll() is None:
            time.sleep(0.05)
        duel.send_signal(ending)
        assert duel.communicate(timeout=20)[1].endswith(say("interrupted") + "\n")
    assert duel.returncode == 1
    assert not survivors(tmp_path)


@linux_only
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGKILL"])
def test_no_stuck_bot_outlives_a_closed_terminal_or_a_killed_arena(bot, tmp_path, ending):
    with subprocess.Popen([*COMMAND, "arena", "jass", sleeper(bot, tmp_path), "beginner", "--deals", "1"]) as duel:
        while len(alive(tmp_path)) < 2:
            assert duel.poll() is None
            time.sleep(0.05)
        duel.send_signal(getattr(signal, ending))
    assert not survivors(tmp_path)


@pytest.mark.slow
def test_the_yardstick_can_take_part():
    verdict = fight(f'"{sys.executable}" "{ROOT / "tests/benchmarks/yardstick.py"}" --random', "advanced", "nines", 3)
    assert verdict.edge < 0
