"""Editing a line, and what a listener hears of it."""

import re

import pytest

from tests.rigs.command import tricktalk
from tests.rigs.player import Player
from tests.rigs.words import pattern, say
from tricktalk.app.input import keys as inputs


def naming(text="", **flags):
    player = Player(**flags).menu()
    player.go_to(say("option-name_west"))
    player.press("enter", *text)
    return player


def paste(player, text):
    return " ".join(player.do(lambda: inputs.paste(player.app, text)))


def halves(player):
    return "|".join(player.app.panels.top.field.halves)


@pytest.mark.parametrize(
    ("text", "keys", "after", "said"),
    [
        ("helo", "left l", "hell|o", "l"),
        ("one two", "left left", "one t|wo", "w"),
        ("one two", "home", "|one two", "o"),
        ("one two", "home right right right", "one| two", "space"),
        ("one two", "home end", "one two|", say("field-end")),
        ("one two", "ctrl+left", "one |two", "two"),
        ("one two", "ctrl+left ctrl+left ctrl+left", "|one two", "one"),
        ("one two", "home ctrl+right", "one |two", "two"),
        ("one two", "home ctrl+right ctrl+right", "one two|", say("field-end")),
        ("one two", "home delete", "|ne two", say("field-erased", text="o")),
        ("one two", "delete", "one two|", say("field-end")),
        ("one two", "home backspace", "|one two", say("field-start")),
        ("one two ", "ctrl+w", "one |", say("field-erased", text="two")),
        ("one two", "home ctrl+delete", "|two", say("field-erased", text="one")),
        ("one two", "left ctrl+u", "|o", say("field-erased", text="one tw")),
        ("أهلا وسهلا", "ctrl+w", "أهلا |", say("field-erased", text="وسهلا")),
        ("hi!", "left", "hi|!", say("sign-exclamation")),
        ("gg🇨🇭", "backspace", "gg|", say("field-erased", text="🇨🇭")),
        ("🇨🇭🇩🇪", "left delete", "🇨🇭|", say("field-erased", text="🇩🇪")),
        ("a👩\u200d👧👍🏽", "left left", "a|👩\u200d👧👍🏽", "👩\u200d👧"),
        ("", "backspace", "|", say("field-empty")),
    ],
)
def test_each_key_edits_and_reads_what_it_reached_or_erased(text, keys, after, said):
    player = naming(text)
    assert (player.press(*keys.split()), halves(player)) == (said, after)


@pytest.mark.parametrize(("view", "back"), [("speech", "left"), ("table", "right")])
def test_in_arabic_text_on_the_table_an_arrow_goes_the_way_that_it_points(view, back):
    player = naming("سلم", view=view)
    player.press(back, "ا")
    assert halves(player) == "سلا|م"


def test_a_paste_keeps_its_spaces_and_goes_in_at_the_cursor():
    player = naming("see9")
    player.press("left")
    assert paste(player, " you\r\nat\x1b ") == "you at"
    assert player.press("enter") == say("item-value", label=say("option-name_west"), value="see you at 9")


def test_a_name_that_is_too_long_is_told_and_kept_until_it_is_shortened():
    player = naming()
    assert paste(player, "x" * 21) == player.press("enter") == say("field-too-long", count=5, most=16)
    assert player.app.settings.name_west == ""
    player.press(*["backspace"] * 5, "enter")
    assert player.app.settings.name_west == "x" * 16


def test_a_huge_paste_is_left_out():
    player = naming("Anna")
    assert re.match(pattern("field-full"), paste(player, "x" * 1_000_000)) and halves(player) == "Anna|"


def test_no_other_way_cuts_a_name_without_a_word(home):
    player = Player(typed=True).menu()
    assert re.match(
        pattern("field-too-long", count=5),
        player.type("o", say("group-language"), say("option-name_west"), "x" * 21),
    )
    status, _, errors = tricktalk("join", "--name", "x" * 21)
    assert status == 2 and re.search(pattern("setting-too-long"), errors)


def test_the_editing_keys_do_nothing_outside_a_field():
    player = Player().new()
    assert [player.press(key) for key in inputs.EDITING_KEYS] == [""] * 6
