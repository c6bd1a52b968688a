"""From a terminal's bytes to what the player meant."""

import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from tricktalk.ui.keys import Mouse, Paste, Wheel, meant


def read(text):
    presses = []
    Vt100Parser(presses.append).feed_and_flush(text)
    return list(meant(presses))


@pytest.mark.parametrize("letter", "oOخ×щЩ")
def test_every_form_of_alt_o(letter):
    assert read("\x1b" + letter) == ["alt+o"]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("\x1bOP\x1bOQ\x1bOA\x1b[B", ["f1", "f2", "up", "down"]),
        ("\x1b", ["escape"]),
        ("\x1b\x1b", ["escape", "escape"]),
        ("\r\n\n", ["enter", "enter"]),
        ("لا", ["لا"]),
        ("لس", ["ل", "س"]),
        ("\x1b[200~gh\r\x1b[201~s", [Paste("gh\r"), "s"]),
        ("\x1b[<0;5;7M\x1b[<0;5;7m\x1b[<35;6;7M\x1b[<65;1;1M", [Mouse(4, 6), Wheel(down=True)]),
        ("\x1b[M %'", [Mouse(4, 6)]),
    ],
)
def test_sequences(text, keys):
    assert read(text) == keys


@pytest.mark.parametrize(
    "text",
    [
        "\x1bh",
        "\x1bg",
        "\x1b\r",
        "\x1bلا",
        "\x1bل\x1bا",
        "\x1b[21~",
        "\x1b[2~",
        "\x1b[1;3A",
        "\x1b[57399;1u",
        "\x1bOq",
        "\x00",
    ],
)
def test_what_is_not_ours_does_nothing(text):
    assert read(text + "s") == ["s"]


def test_the_older_windows_console_has_its_own_mouse():
    presses = [KeyPress(Keys.WindowsMouseEvent, data) for data in ("LEFT;MOUSE_DOWN;4;6", "LEFT;MOUSE_UP;4;6")]
    assert list(meant(presses)) == [Mouse(4, 6)]
