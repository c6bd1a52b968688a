"""The text view, and the first launch, under a real pseudo-terminal."""

import json
import re
import time
import tomllib

import pytest

from tests.rigs.command import exported, output
from tests.rigs.terminal import (
    ALT_O,
    CTRL_C,
    DELETE,
    DOUBLE_ENTER,
    DOWN,
    ENTER,
    ESCAPE,
    F1,
    F2,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    TAB,
    Terminal,
    write_settings,
)
from tests.rigs.words import my_turn, pattern, say
from tricktalk.narration.words import Words

pytestmark = pytest.mark.usefixtures("idle_search")

TEXT = ("--view", "text", "--speed", "instant", "--level", "beginner")
HOLDS_THE_SIX = 5
PASTE_ON, PASTE_OFF = "\x1b[?2004h", "\x1b[?2004l"


@pytest.mark.parametrize("table", ["jass", "apple --players 5", "nines"])
@pytest.mark.sweep
def test_a_whole_match_by_key_prints_plain_lines(table):
    turns = [my_turn(), *(pattern(f"turn-{what}", you=True) for what in ("trump", "trade"))]
    prompts = "|".join([*turns, pattern("summary-next"), pattern("command-rematch")])
    with Terminal("play", *table.split(), "--rounds", 2, "--seed", 5, *TEXT) as game:
        while say("command-rematch") not in (prompt := game.expect(rf"({prompts}).*\n")[0]):
            names_enter = any(say(message) in prompt for message in ("teach-play", "teach-choose", "key-enter"))
            time.sleep(DOUBLE_ENTER if names_enter else 0)
            if say("teach-choose") in prompt:
                game.send(ENTER)
                game.expect(rf"({pattern('choose-trump')}|{pattern('choose-trade')})\. .*\n")
                time.sleep(DOUBLE_ENTER)
            game.send(ENTER if names_enter else TAB + ENTER)
        report = json.loads(output("replay", "-", "--json", input=output("export")))
        assert report["winner"] is not None
        assert re.search(pattern("match-begins", level="beginner") + "$", game.ask("n"))
        game.send(DELETE + "q" + ENTER)
        assert game.status() == 0
    assert not re.search(r"[^ -~\r\n]", game.raw.replace(PASTE_ON, "").replace(PASTE_OFF, ""))
    assert game.raw.endswith(PASTE_OFF)


@pytest.fixture
def apple():
    with Terminal("play", "apple", "--seed", 4, *TEXT) as game:
        game.expect(pattern("turn-lead", you=True) + ".*\n")
        yield game


def test_every_hotkey_answers(apple):
    unseen = pattern("unseen-suit", suit="clubs")
    answers = {
        "c": pattern("table-empty"),
        "1": pattern("table-empty"),
        "A": pattern("trump-turned", suit="spades"),
        "ب": pattern("led-none"),
        "ل": pattern("illegal-six-not-held"),
        "s": pattern("score-is", scores=say("side-score", side=say("side-you"), score=0)).removesuffix(r"\."),
        "e": pattern("seating", names="West and East"),
        "t": pattern("turn-lead", you=True),
        "w": pattern("suit-ranks", suit="Clubs"),
        "p": pattern("playable-all"),
        "l": pattern("last-none"),
        "u": unseen,
        "r": unseen,
        PAGE_UP: pattern("last-none"),
        PAGE_DOWN: pattern("history-last", text="") + unseen,
        "n": pattern("rematch-too-early"),
    }
    for key, answer in answers.items():
        assert re.match(answer, apple.ask(DELETE + key))
    opened = {
        "m": say("actions-title"),
        F2: say("actions-title"),
        "?": say("command-help"),
        F1: say("command-help"),
        "h": say("ask-kitty"),
        "q": say("ask-quit"),
    }
    for key, answer in (opened | dict.fromkeys([ALT_O, "\x1bO", "\x1bخ", "ø", "o"], say("command-options"))).items():
        assert apple.ask(DELETE + key).startswith(answer)
        assert apple.ask(ESCAPE).startswith((say("turn-lead", you=True), say("cancelled")))


def test_alt_keys_pasted_text_and_a_terminals_reply_do_nothing(apple):
    reply = "\x1b]11;rgb:0000/0000/0000\x1b\\"
    assert apple.ask("\x1bh" + reply + "\x1b[200~h\r\r\x1b[201~" + "f") == say("led-none")


@pytest.mark.parametrize("word", ["gg", "هلا", "thanks"])
@pytest.mark.sweep
def test_a_word_and_its_enter_make_no_move(word):
    with Terminal("play", "apple", "--seed", HOLDS_THE_SIX, *TEXT) as game:
        game.expect(pattern("turn-lead", you=True) + ".*" + pattern("offer-six") + ".*\n")
        game.send(word + ENTER)
        game.expect(pattern("typing-ignored"))
        assert game.ask(ESCAPE).startswith(say("turn-lead", you=True))
        assert exported()["rounds"][0]["moves"] == []


def test_every_key_works_in_the_kitty_keyboard_mode(apple):
    assert apple.ask("\x1b[111;3u").startswith(say("command-options"))
    assert apple.ask("\x1b[27u").startswith(say("turn-lead", you=True))
    apple.send("\x1b[99;5u")
    assert apple.status() == 0


def test_an_option_is_kept_in_the_settings_file(apple, home):
    apple.send(ALT_O + DOWN + ENTER + "2" + LEFT + "1" + ENTER)
    apple.expect(
        pattern("item-value", label=say("option-apple_score_limit"), value=say("value-apple_score_limit", count=12))
    )
    assert tomllib.loads((home / "settings.toml").read_text())["apple_score_limit"] == 12


def test_ctrl_c_quits_at_once_and_the_match_is_kept(apple):
    hand = apple.ask("w")
    apple.send(CTRL_C)
    assert apple.status() == 0
    assert hand in output("resume", "--speed", "instant")


def test_the_first_launch_asks_in_plain_text_and_only_once(home):
    with Terminal() as game:
        game.expect(pattern("welcome-prompt", default=say("value-language-en")))
        game.send("7\n")
        game.expect(pattern("welcome-prompt", default=say("value-language-en")))
        game.send("\n")
        game.expect(rf"3\. {pattern('welcome-text')}.*\n.*{pattern('welcome-prompt')}")
        assert "\x1b" not in game.raw
        game.send("٣\n")
        game.expect(pattern("command-menu"))
    assert tomllib.loads((home / "settings.toml").read_text()).items() >= {"language": "en", "view": "text"}.items()
    with Terminal() as game:
        game.expect(pattern("command-menu"))
        assert say("welcome") not in game.raw


@pytest.mark.parametrize(("size", "language"), [((80, 24), "en"), ((40, 12), "en"), ((80, 24), "ar"), ((60, 18), "fr")])
@pytest.mark.sweep
def test_whoever_chooses_the_table_is_offered_large_print_in_block_letters(home, size, language):
    words = Words(language)
    write_settings(home, language=language, gender="masculine", card_words="usual")
    with Terminal(size=size) as game:
        game.expect(r"3\. ")
        game.send("1" + ENTER)
        game.expect(re.escape(words("welcome-large")) + r".*\n1\. .*\n2\. .*\n.*\n")
        assert sum(len(re.findall("[▀▄█]", row)) > 5 for row in game.screen.display) >= size[1] // 3
        game.send("1" + ENTER)
        game.expect(r"\?1049h")
    assert tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))["large_print"] is True


def test_the_systems_language_is_the_default():
    with Terminal(env={"LANG": "C.UTF-8", "LANGUAGE": "ar_EG:en"}) as game:
        game.expect(r"4\. Français, French.*\n.*العربية, Arabic")


@pytest.mark.parametrize(("typed", "flags"), [("arabic\r", ()), ("العربية\r", ()), ("", ("--language", "ar"))])
def test_the_first_launch_in_arabic_asks_for_the_form_of_address_and_then_the_card_words(home, typed, flags):
    woman = Words("ar", "feminine")
    with Terminal(*flags) as game:
        if typed:
            game.expect(pattern("welcome-prompt"))
            game.send(typed)
        for question, answer in (("gender", "2"), ("card_words", "الخليج"), ("view", "3")):
            game.expect(
                re.escape(woman(f"welcome-{question}")) + "(.*\n)+" + re.escape(woman("welcome-prompt", default="")[:9])
            )
            game.send(answer + ENTER)
        game.expect(woman("command-menu"))
    stored = tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))
    assert stored.items() >= {"gender": "feminine", "card_words": "gulf", "view": "text"}.items()


@pytest.mark.parametrize("message", ["welcome", "welcome-language", "welcome-gender", "welcome-prompt"])
def test_until_it_has_asked_the_first_launch_addresses_neither_a_man_nor_a_woman(message):
    assert Words("ar", "feminine")(message, default="") == Words("ar", "masculine")(message, default="")


def test_a_dumb_terminal_reads_typed_lines_and_gets_no_escape():
    with Terminal("play", "apple", "--seed", 4, "--view", "table", "--speed", "instant", env={"TERM": "dumb"}) as game:
        game.expect(pattern("turn-lead", you=True))
        game.send("ace of diamonds\n")
        game.expect(pattern("played-own", card="ace of diamonds"))
        game.send("\x04")
        assert game.status() == 0 and "\x1b" not in game.raw
