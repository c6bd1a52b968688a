"""Random keys, resizes and mouse events, through each view of the real program."""

import random

import pytest

from tests.rigs import terminal
from tests.rigs.command import output
from tests.rigs.terminal import Terminal, write_settings

KEYS = [
    *(getattr(terminal, name) for name in ("UP", "DOWN", "LEFT", "RIGHT", "HOME", "END", "BACKTAB", "F1", "F2")),
    *[terminal.TAB + terminal.ENTER, terminal.ESCAPE * 2] * 6,
    *"cafghsetwpluirnm?,.o135 ×é😀",
    *(terminal.ALT_O, terminal.PAGE_UP, "لا", "\x1bh", "\x1b[", "\x7f", "\x1b[200~g\r\x1b[201~"),
]


def disturb(game, chance):
    if chance.random() < 0.02:
        game.resize(chance.randint(1, 140), chance.randint(1, 45))
    elif chance.random() < 0.2:
        game.send(f"\x1b[<{chance.choice([0, 0, 2, 64, 65])};{chance.randint(1, 120)};{chance.randint(1, 40)}M")
    else:
        game.send(chance.choice(KEYS))


@pytest.mark.slow
@pytest.mark.parametrize(("view", "name"), [("table", "nines"), ("speech", "jass"), ("text", "apple")])
def test_no_crash_no_hang_and_no_illegal_match(view, name, home):
    write_settings(home, sounds=False)
    chance, left = random.Random(view), 3000
    # Chance may come upon Quit in a menu.
    while left > 0:
        with Terminal("play", name, "--seed", left, "--view", view, "--speed", "instant") as game:
            game.expect(r"\x1b\[\?2004h")
            while left > 0 and game.read(0.002):
                disturb(game, chance)
                left -= 1
            if game.read(0.2):
                game.send("ss" + terminal.CTRL_C)  # The letters end a sequence that chance began.
            assert game.status() == 0, game.raw[-600:]
        assert output("replay", "-", "--json", input=output("export"))
    assert not list(home.rglob("*.log"))
