"""An unexpected error, planted in a key's answer."""

import sys

import pytest

from tests.rigs.terminal import Terminal, piped

FAULTY = [
    sys.executable,
    "-c",
    "from tricktalk.cli.main import main; from tricktalk.narration.answers import Answers;"
    "Answers.led = lambda self: 1 / 0; raise SystemExit(main())",
]


@pytest.mark.parametrize("view", ["table", "text"])
def test_it_restores_the_terminal_keeps_the_match_and_leaves_a_log(view, home):
    with Terminal("play", "apple", "--seed", 4, "--view", view, "--speed", "instant", command=FAULTY) as game:
        game.sees("Your lead")
        assert not game.process.getecho()
        game.send("f")
        game.expect("unexpected error.*Your match is kept. A log for a bug report is in .*log")
        assert game.process.getecho()
        assert game.status() == 1
    assert "Traceback" not in game.raw and game.raw.count("\x1b[?1049h") == game.raw.count("\x1b[?1049l")
    assert "ZeroDivisionError" in next(home.rglob("*.log")).read_text()
    assert "Your lead" in piped("resume", "--speed", "instant").stdout
