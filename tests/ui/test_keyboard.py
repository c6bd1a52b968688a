"""From a terminal's characters to what the player meant."""

import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES

from tricktalk.app.input.layouts import hotkey
from tricktalk.ui import key_decoder
from tricktalk.ui.held_keys import IGNORED
from tricktalk.ui.key_decoder import Decoder, Focus, Mouse, Paste, Wheel

PASTE = "\x1b[200~gh\r\x1b[201~"
UNKNOWN_TO_PROMPT_TOOLKIT = ["\x1bOM", "\x1bOq", "\x1bO5H", "\x1b[57399;1u", "\x1b[7$", "\x1b[?62;4c", "\x1b[12;3R"]
CONTROL_STRINGS = [
    *("\x1b]11;rgb:0000/0000/0000\x1b\\", "\x1b]10;rgb:ffff/ffff/ffff\x07", "\x1bP>|XTerm(379)\x1b\\"),
    *("\x1b_Gi=1;OK\x1b\\", "\x1b^gg\x1b\\", "\x1bXgg\x1b\\", "\x9d11;g\x9c"),
]
REPORTS = [PASTE, "\x1b[I", "\x1b[O", "\x1b[<0;5;7M", "\x1b[<0;5;7m", "\x1b[M gh"]
SEQUENCES = [
    *(text for text in ANSI_SEQUENCES if text[:2] in ("\x1b[", "\x1bO") and text != key_decoder.PASTE_START),
    *UNKNOWN_TO_PROMPT_TOOLKIT,
    *REPORTS,
    *("\x1b[?2026;2$y", "\x1b[103;1:3u"),
]


def read(*parts, pause=0.08, typing=False):
    """The parts arrive with a pause after each."""
    decoder, things = Decoder(hotkey, lambda: typing), []
    for number, part in enumerate(parts):
        things += decoder.feed(part, number * pause)
        if decoder.deadline < (math.inf if number == len(parts) - 1 else (number + 1) * pause):
            things += decoder.flush()
    return things


@pytest.mark.parametrize("letter", "oOخ×щЩםο")
def test_every_form_of_alt_o(letter):
    assert read("\x1b" + letter) == ["alt+o"]


@pytest.mark.parametrize(
    ("text", "things"),
    [
        ("\x1bOP\x1bOQ\x1bOA\x1b[B\x1b[[A", ["f1", "f2", "up", "down", "f1"]),
        ("\x1b", ["escape"]),
        ("\x1b\x1b", ["escape", "escape"]),
        ("\r\n\n\x1bOM", ["enter", "enter", "enter"]),
        ("لا", ["لا"]),
        ("ل\x1b[Aل", ["ل", "up", "ل"]),
        ("\u200c", ["\u200c"]),
        (PASTE + "s", [Paste("gh\r"), "s"]),
        ("\x1b[<0;5;7M\x1b[<0;5;7m\x1b[<35;6;7M\x1b[<65;1;1M", [Mouse(4, 6), Wheel(down=True)]),
        ("\x1b[M %'", [Mouse(4, 6)]),
        ("\x1b[O\x1b[I", [Focus(gained=False), Focus(gained=True)]),
    ],
)
def test_sequences(text, things):
    assert read(text) == things


@pytest.mark.parametrize(
    "text",
    ["\x1bh", "\x1bg", "\x1b\r", "\x1bلا", "\x1bل\x1bا", "\x1b[21~", "\x1b[2~", "\x1b[1;3A", "\x1b[57399;1u", "\x1bOq"],
)
def test_what_is_not_ours_is_one_ignored_key(text):
    assert read(text + "s") == [IGNORED, "s"]


@pytest.mark.parametrize("pause", [0.01, 0.08, 0.2, 1.5])
def test_the_rest_of_a_sequence_is_never_letters_wherever_it_is_cut(pause):
    for text in SEQUENCES:
        whole = read(text)
        # The start may be answered as the key that it is on its own. Only ESC O can be taken for O, after a long pause.
        starts = ["escape", "alt+o", "O"] if pause > key_decoder.LONG_PATIENCE and text[1] == "O" else ["escape"]
        places = range(1, len(text))
        for cuts in [*combinations(places, 1), *combinations(places[:4], 2), places]:
            parts = [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
            *things, last = read(*parts, "s", pause=pause)
            rest = [thing for thing in things if thing not in starts]
            assert last == "s" and (rest == whole or (things and not rest)), parts


@pytest.mark.parametrize("typing", [False, True])
@pytest.mark.parametrize("text", CONTROL_STRINGS)
def test_a_control_string_is_ignored_whole_or_in_pieces(text, typing):
    assert read(text + "s", typing=typing) == ["s"]
    for parts in [*((text[:cut], text[cut:]) for cut in range(1, len(text))), text]:
        # Outside a field, Escape is answered at once.
        assert read(*parts, "s", typing=typing) == ["escape"] * (parts[0] == "\x1b" and not typing) + ["s"], parts


@pytest.mark.parametrize("start", ["\x1b]", "\x1bP", "\x1bX"])
def test_an_alt_key_that_looks_like_the_start_of_a_control_string_swallows_no_later_key(start):
    assert read(start, "s", pause=0.5) == ["s"]
    assert read(start, "\r", "\x1b[A") == [IGNORED, "enter", "up"]
    assert read("\x1b", "P", "s", pause=0.5) == ["escape", "P", "s"]


def test_escape_in_a_field_waits_for_a_slow_link_and_is_no_alt_key_meanwhile():
    assert read("\x1b", "[D", typing=True) == ["left"]
    assert read("\x1b", "s", typing=True) == ["escape", "s"]


@pytest.mark.parametrize(
    ("codes", "things"),
    [
        ("27u 27;129u 99;5u 1572::99;5u 1572;5u 27;5;99~", ["escape"] * 2 + ["quit"] * 4),
        ("111;3u 1582;3u 104;3u", ["alt+o", "alt+o", IGNORED]),
        (
            "13u 57414u 9u 9;2u 127u 127;5u 117;5u",
            ["enter", "enter", "tab", "backtab", "backspace", "ctrl+w", "ctrl+u"],
        ),
        ("103u 103;2u 47:63;2u 47;2u 97;1;228u 57400;129u", ["g", "G", "?", "?", "ä", "1"]),
        ("1;129A 1;1:2B 1;133D 5;65~ P 1;129Q 57417u", ["up", "down", "ctrl+left", "pageup", "f1", "f2", "left"]),
        ("13;1:3u 1;1:3A 57441;2u 57442;5:3u", []),
        ("99;9u 13;5u 57376u ?1u", [IGNORED] * 4),
    ],
)
def test_keys_in_the_kitty_keyboard_mode(codes, things):
    assert read(*(f"\x1b[{code}" for code in codes.split())) == things


@pytest.mark.parametrize("typing", [False, True])
def test_an_emoji_is_kept_though_it_comes_in_halves_or_is_newer_than_python(typing, monkeypatch):
    monkeypatch.setattr(key_decoder, "BURST", 2)
    assert read("\ud83d\ude00", "\ud83d", "\ude00", "\U0001faea", typing=typing) == ["😀", "😀", "\U0001faea"]
    assert read("\x1b[200~\ud83d\ude00\x1b[201~") == [Paste("😀")]


def test_a_cut_paste_and_a_cut_focus_report_still_count():
    assert read("\x1b", PASTE[1:]) == ["escape", Paste("gh\r")]
    assert read("\x1b", "[I") == ["escape", Focus(gained=True)]


def test_escape_is_answered_at_once_and_keys_follow_it():
    decoder = Decoder(hotkey, lambda: False)
    assert not list(decoder.feed("\x1b", 0)) and decoder.deadline <= 0.05
    assert read("\x1b", "h", "\x1b", "O") == ["escape", "h", "escape", "O"]
    assert read("\x1b", "O", "\x1b[B") == ["escape", "O", "down"]


def test_a_sequence_that_a_person_began_does_not_wait_for_ever():
    assert read("\x1bO", "H", "\x1b[", "s", pause=3) == ["alt+o", "H", "s"]


@given(st.lists(st.text("\x1b\x1b[[OM<;1hل\r$", min_size=1, max_size=5), max_size=6))
def test_ctrl_c_gets_through_whatever_was_begun(parts):
    assert read(*parts, "\x03")[-1] == "quit"


@pytest.mark.parametrize(("burst", "text"), [(2, "g\r"), (2, "\rhi"), (2, "لعب"), (4, "night\r"), (4, "g\u200f ل\tل")])
def test_a_burst_of_letters_is_a_paste(monkeypatch, burst, text):
    monkeypatch.setattr(key_decoder, "BURST", burst)
    assert "".join(paste.text for paste in read(text)) == text


def test_the_tail_of_a_burst_belongs_to_it():
    assert read("night", "g", "\r", pause=0.02) == [Paste(text, marked=False) for text in ("night", "g", "\r")]
    assert read("night", "g", pause=0.2) == [Paste("night", marked=False), "g"]


def test_tab_and_enter_or_a_repeated_key_are_no_burst(monkeypatch):
    monkeypatch.setattr(key_decoder, "BURST", 2)
    assert read("\t\r", "ll") == ["tab", "enter", "l", "l"]


def test_in_a_field_a_burst_is_typing_but_never_runs_on_into_the_game():
    assert read("Anna B\r", typing=True) == [*"Anna B", "enter"]
    assert read("Anna\rg", typing=True) == [Paste("Anna\rg", marked=False)]
