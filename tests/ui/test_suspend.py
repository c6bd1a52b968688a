"""Ctrl+Z, `kill -TSTP` and `fg`, under a real shell."""

import os
import re
import shlex
import shutil
import signal
from contextlib import contextmanager

import pytest

from tests.rigs.needs import need
from tests.rigs.terminal import COMMAND, CTRL_C, Terminal, write_settings
from tests.rigs.words import pattern, say

pytestmark = pytest.mark.usefixtures("idle_search")

CTRL_Z = "\x1a"


@contextmanager
def in_a_shell(home, view):
    need(shutil.which("bash"), "bash")
    write_settings(home, sounds=False, animation=False, level="beginner", speed="instant", view=view)
    bash = ["bash", "--norc", "--noprofile", "--noediting", "-b"]
    with Terminal(command=bash, env={"PS1": "shell> ", "HISTFILE": os.devnull}) as shell:
        shell.send(f"{shlex.join(COMMAND)} play apple --seed 4\n")
        shell.sees(pattern("turn-lead", you=True))
        yield shell


def modes_on(shell):
    last = dict(re.findall(r"\x1b\[\?(1049|100\d|2004)([hl])", shell.raw))
    return {mode for mode, state in last.items() if state == "h"}


def signal_the_game(shell, number):
    game = os.tcgetpgrp(shell.process.child_fd)
    assert game not in (0, shell.process.pid), "the game is not in the foreground"  # 0 would stop the tests
    os.kill(game, number)


def comes_back(shell, modes):
    shell.send("fg\n")
    shell.expect(r"\?2004h")
    shell.expect(pattern("turn-lead", you=True))
    assert modes_on(shell) == modes and not shell.process.getecho()


def test_the_table_gives_the_terminal_back_each_time(home):
    with in_a_shell(home, "table") as shell:
        modes = modes_on(shell)
        assert {"1049", "1000", "2004"} <= modes
        for stop in (lambda: shell.send(CTRL_Z), lambda: signal_the_game(shell, signal.SIGTSTP)):
            stop()
            shell.expect("Stopped")
            assert not modes_on(shell) and shell.process.getecho() and not shell.screen.cursor.hidden
            comes_back(shell, modes)
        shell.send("f")
        shell.sees(pattern("led-none"))
        shell.send(CTRL_C)
        shell.expect("shell> ")
        assert not modes_on(shell) and shell.process.getecho()


def test_the_text_view_waits_in_the_background_and_can_be_killed_while_stopped(home):
    with in_a_shell(home, "text") as shell:
        shell.send(CTRL_Z)
        shell.expect("Stopped")
        shell.send("bg\n")
        shell.expect("Stopped")
        comes_back(shell, {"2004"})
        shell.send(CTRL_Z)
        shell.expect("Stopped")
        shell.send("kill %1; sleep 0.5; jobs\n")
        shell.expect("Terminated")


@pytest.mark.slow
def test_keys_work_again_after_a_stop_that_cannot_be_caught(home):
    with in_a_shell(home, "text") as shell:
        signal_the_game(shell, signal.SIGSTOP)
        shell.expect("Stopped")
        shell.send("fg\n")
        shell.expect(r"\?2004h")
        assert shell.ask("f") == say("led-none")
