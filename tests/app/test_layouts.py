"""Every layout against xkeyboard-config's own data, read by libxkbcommon."""

import ctypes
import ctypes.util
import sys
from pathlib import Path

import pytest

from tests.rigs.needs import need
from tests.rigs.player import Player, position
from tests.rigs.words import say
from tricktalk.app.input.layouts import LAYOUTS, MOVE_KEYS, hotkey, system_layouts
from tricktalk.narration.words import Words
from tricktalk.options import KEYBOARDS

# The code of each row's first key, and what an English keyboard has in that row.
ROWS = {10: "12345", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm,."}
# Each layout's name there, and the option's value for it.
XKB = {
    "ara": "arabic",
    "ara:mac": "arabic_mac",
    "ir": "persian",
    "pk": "urdu_phonetic",
    "pk:urd-crulp": "urdu_phonetic",
    "pk:urd-nla": "urdu",
    "il": "hebrew",
    "gr": "greek",
    "ru": "auto",
    "ru:mac": "auto",
    "ua": "auto",
    "ua:macOS": "ukrainian_mac",
}


def typed_on(layout, shift=False):
    """What each key types."""
    library = ctypes.util.find_library("xkbcommon")
    need(library and Path("/usr/share/X11/xkb").is_dir(), "libxkbcommon and xkb-data")
    xkb, (name, _, variant) = ctypes.CDLL(library), layout.encode().partition(b":")
    xkb.xkb_context_new.restype = xkb.xkb_keymap_new_from_names.restype = ctypes.c_void_p
    names = (ctypes.c_char_p * 5)(b"evdev", b"pc105", name, variant, b"")
    keymap = ctypes.c_void_p(xkb.xkb_keymap_new_from_names(ctypes.c_void_p(xkb.xkb_context_new(0)), names, 0))
    typed, symbols = {}, ctypes.POINTER(ctypes.c_uint32)()
    for first, row in ROWS.items():
        for code, place in enumerate(row, first):
            if xkb.xkb_keymap_key_get_syms_by_level(keymap, code, 0, int(shift), ctypes.byref(symbols)):
                typed[place] = chr(xkb.xkb_keysym_to_utf32(symbols[0]))
    return typed


@pytest.fixture(autouse=True)
def system(monkeypatch):
    def set_up(platform="linux", language="C"):
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setenv("LANG", f"{language}.UTF-8")
        system_layouts.cache_clear()

    set_up()
    yield set_up
    system_layouts.cache_clear()


@pytest.mark.parametrize(("layout", "option"), XKB.items())
def test_every_key_works_where_it_sits(layout, option):
    assert [hotkey(letter, option) for letter in typed_on(layout).values()] == list("".join(ROWS.values()))


@pytest.mark.parametrize("layout", ["ru", "ua", "il", "gr"])
@pytest.mark.parametrize("shift", [False, True])
def test_a_script_with_one_layout_needs_no_option(layout, shift):
    letters = {place: letter for place, letter in typed_on(layout, shift).items() if letter.isalpha()}
    wrong = {letter for place, letter in letters.items() if hotkey(letter) != place}
    assert wrong <= {"Σ"}  # the capital of two keys' letters


@pytest.mark.parametrize(("layout", "option"), XKB.items())
def test_shift_never_turns_a_key_into_a_move(layout, option):
    moves = {place: hotkey(letter, option) for place, letter in typed_on(layout, shift=True).items()}
    assert all(key == place for place, key in moves.items() if key in MOVE_KEYS)


def test_by_default_a_letter_that_arabic_has_no_use_for_is_read_as_on_other_layouts():
    assert [hotkey(letter) for letter in "שαіıİذپید"] == list("aasiicmdv")
    assert [hotkey(letter) for letter in "رغئين"] == list("vyzdk")
    assert [hotkey(letter) for letter in "&é\"'(/;"] == list("12345/;")


def test_a_letter_in_doubt_makes_no_move():
    assert not {hotkey(letter) for letter in "ظگہج"} & {*MOVE_KEYS, "o"}
    assert hotkey("ذ", "arabic") == "`"


@pytest.mark.parametrize(
    ("platform", "language", "layout"),
    [
        ("linux", "ar_EG", "arabic"),
        ("darwin", "en_US", "arabic_mac"),
        ("darwin", "fa_IR", "persian"),
        ("linux", "ur_PK", "urdu_phonetic"),
        ("linux", "he_IL", "hebrew"),
    ],
)
def test_the_default_suits_the_system(system, platform, language, layout):
    system(platform, language)
    assert [hotkey(letter) for letter in "رلو/"] == [hotkey(letter, layout) for letter in "رلو/"]
    assert system_layouts() == (() if language == "en_US" else (layout,))


def may_swap(**flags):
    return Player(**flags).at(position("apple", 3, lambda state: "six" in state.legal()))


@pytest.mark.parametrize("typed", [False, True])
def test_while_the_layout_is_in_doubt_a_letter_that_layouts_place_differently_asks_first(typed):
    player = may_swap(typed=typed)
    give = player.type if typed else player.press
    assert (
        give("ل").startswith(f"{say('ask-in-doubt', action=say('command-six'))} {say('ask-in-doubt-layout')}")
        and not player.state.round.moves
    )
    give("enter")
    assert player.state.round.moves == ((0, "six"),)


def test_in_doubt_such_a_letter_takes_no_move_back_and_starts_no_rematch(system):
    player = may_swap()
    player.press("g")
    assert player.press("ئ").startswith(say("ask-in-doubt", action=say("command-undo"))) and player.state.round.moves
    system("darwin")
    player = Player(rounds=1).new().finish_match()
    assert (
        player.press("ر").startswith(say("ask-in-doubt", action=say("command-rematch")))
        and player.state.winner is not None
    )


@pytest.mark.parametrize(
    ("letter", "language", "keyboard", "asks"),
    [
        ("ل", "ar_EG", "auto", False),
        ("ل", "C", "arabic", False),
        ("п", "C", "auto", False),
        ("ل", "he_IL", "auto", True),
        ("ل", "ar_EG.UTF-8:ur_PK", "auto", True),
    ],
)
def test_only_a_layout_in_doubt_asks(system, letter, language, keyboard, asks):
    system(language=language)
    player = may_swap(keyboard=keyboard)
    player.press(letter)
    assert (player.app.panels.kind == "question", not player.state.round.moves) == (asks, asks)


def test_the_option_names_only_layouts_that_exist():
    assert set(KEYBOARDS) - set(LAYOUTS) == {"auto"}


def test_the_option_acts_at_once_on_keys_and_on_typed_lines():
    player = Player().new()
    led = player.press("f")
    assert player.press("ن") != led
    player.press("escape")
    player.app.preferences.change(keyboard="urdu")
    assert player.press("ن") == player.type("ن") == led


def test_a_persian_name_keeps_its_half_space(home):
    name, player = "علی\u200cرضا", Player().new()
    assert name in player.set(say("option-name_west"), ["\u200c", "backspace", *name])
    assert (
        player.heard.count(say("sign-half-space")) == 2
        and Words()("field-erased", text=say("sign-half-space")) in player.heard
    )
    assert name in (home / "settings.toml").read_text(encoding="utf-8")
    assert name in player.press("e")
