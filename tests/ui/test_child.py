"""The search's child process, for real."""

import os
import signal
import sys
import time
from functools import partial
from pathlib import Path
from queue import SimpleQueue

import pytest

from tests.rigs.terminal import ENTER, TAB, Terminal, write_settings
from tricktalk.app.effects import Work
from tricktalk.ui import child

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def outcomes(*jobs):
    heard = SimpleQueue()
    worker = child.Child(lambda ticket, result: heard.put((ticket, result)), lambda: heard.put("lost"))
    for ticket, job in enumerate(jobs):
        worker.give(Work(ticket, job))
    try:
        return [heard.get(timeout=30) for _ in jobs]
    finally:
        worker.close()


def test_jobs_are_done_in_order_and_a_stray_print_does_no_harm():
    assert outcomes(partial(pow, 2, 5), partial(print, "x")) == [(0, 32), (1, None)]


def test_a_job_that_fails_loses_the_child_and_leaves_a_log(home):
    assert outcomes(partial(divmod, 1, 0)) == ["lost"]
    assert any("ZeroDivisionError" in path.read_text() for path in home.rglob("*.log"))


def test_a_child_that_hangs_is_given_up(monkeypatch):
    monkeypatch.setattr(child, "JOB_SECONDS", 0.1)
    assert outcomes(int, partial(time.sleep, 60)) == [(0, 0), "lost"]


def searcher(game):
    def find():
        tasks = Path(f"/proc/{game.process.pid}/task").glob("*/children")
        pids = [pid for task in tasks for pid in task.read_text().split()]
        return next((int(p) for p in pids if b"ui.child" in Path(f"/proc/{p}/cmdline").read_bytes()), None)

    return game.until(find)


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


@pytest.fixture
def experts(home):
    write_settings(home, sounds=False)
    return partial(Terminal, "play", "apple", "--seed", 4, "--level", "expert", "--view", "text", "--speed", "instant")


@on_linux
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "SIGHUP"])
def test_no_process_outlives_the_game(experts, ending):
    with experts() as game:
        pid = searcher(game)
        game.process.kill(getattr(signal, ending))
        game.status()
    deadline = time.monotonic() + 30
    while not is_gone(pid):
        assert time.monotonic() < deadline
        time.sleep(0.02)


@on_linux
def test_only_the_child_loads_numba_and_the_match_outlives_it(experts):
    with experts() as game:
        game.expect("Your lead")
        game.send(TAB + ENTER)
        game.expect("Your (turn|lead)", seconds=170)
        pid = searcher(game)
        assert "llvmlite" in Path(f"/proc/{pid}/maps").read_text()
        assert "llvmlite" not in Path(f"/proc/{game.process.pid}/maps").read_text()
        os.kill(pid, signal.SIGKILL)
        for _ in range(8):
            game.send(TAB + ENTER)
            game.expect("Your (turn|lead)|Next round")
        assert game.raw.count("search is not available") == 1 and "End of round 1" in game.raw


def test_without_numba_the_match_goes_on_and_says_so(experts, tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('no wheel for this machine')")
    with experts(env={"PYTHONPATH": str(tmp_path)}) as game:
        game.expect("Your lead")
        game.send(TAB + ENTER)
        game.expect("search is not available")
        game.expect("Your (turn|lead)")
