"""The real program on a real pseudo-terminal."""

import json
import re
import signal

import pytest

from tests.rigs.command import output
from tests.rigs.terminal import (
    ALT_O,
    CTRL_C,
    DELETE,
    DOUBLE_ENTER,
    DOWN,
    ENTER,
    HOME,
    RIGHT,
    TAB,
    Terminal,
    wrapped,
    write_settings,
)
from tests.rigs.words import pattern, say

pytestmark = pytest.mark.usefixtures("idle_search")

CARD = r"(?:10|[2-9JQKA])[♠♥♦♣]"
KEEP = pattern("choice-keep") + "(?! or)"
MY_TURN = pattern("turn-play", you=True) + "|" + pattern("turn-lead", you=True)


def at_table(game="nines", speed="instant", **more):
    return Terminal("play", game, "--view", "table", "--level", "beginner", "--seed", 1, "--speed", speed, **more)


def click_on(terminal, pattern):
    terminal.click(*reversed(divmod(terminal.sees(pattern).start(), terminal.screen.columns + 1)))


def hand_row(terminal):
    """The cards that are not raised: where each begins, and its corner."""
    rows = [
        [(card.start(), y, card[0]) for card in re.finditer(CARD, row)] for y, row in enumerate(terminal.screen.display)
    ]
    return max(rows, key=len)


def under_cursor(terminal):
    return terminal.screen.display[terminal.screen.cursor.y][terminal.screen.cursor.x]


@pytest.mark.parametrize("table", ["jass", "apple --players 5", "nines"])
@pytest.mark.sweep
def test_a_whole_match_by_key(table):
    flags = "--rounds", 1, "--seed", 5, "--view", "table", "--speed", "instant", "--level", "beginner"
    move = f"{pattern('keycap-enter')} +({pattern('bar-play')}|{pattern('bar-choose')})"
    victories = [pattern("won-ours"), pattern("won-theirs"), pattern("won-player"), pattern("won-player", you=True)]
    with Terminal("play", *table.split(), *flags) as terminal:
        while terminal.sees(f"{pattern('command-rematch')}|{move}")[0] != say("command-rematch"):
            choosing = say("bar-choose") in terminal.screen.display[-1]
            terminal.read(DOUBLE_ENTER * choosing)
            before = terminal.text
            terminal.send(ENTER if choosing else TAB + ENTER)
            terminal.until(lambda before=before: terminal.text != before)
            terminal.read(DOUBLE_ENTER if choosing else 0.05)
        terminal.sees("|".join(victories))
        assert json.loads(output("replay", "-", "--json", input=output("export")))["winner"] is not None


def test_the_keys_that_ask_are_answered_below_the_table():
    answers = {
        "a": pattern("trump-is", suit="hearts"),
        "c": pattern("table-empty"),
        "s": pattern("score-is"),
        "t": pattern("turn-trade", you=True),
        "w": pattern("suit-ranks", suit="Clubs"),
        "l": pattern("last-none"),
        "e": pattern("dealer-is", number=1),
    }
    with at_table() as terminal:
        terminal.sees(pattern("turn-trade", you=True))
        for key, answer in answers.items():
            before = terminal.screen.display[-2]
            terminal.send(DELETE + key)
            terminal.until(
                lambda before=before: terminal.screen.display[-2] != before and terminal.raw.endswith("2026l")
            )
            assert re.search(answer, " ".join(terminal.screen.display[-3:-1]))


def test_thirteen_cards_fit_and_the_cursor_follows_the_selection():
    with at_table() as terminal:
        click_on(terminal, KEEP)
        terminal.sees(MY_TURN)
        terminal.send(HOME)
        terminal.until(lambda: under_cursor(terminal) == "▲" and terminal.screen.cursor.x < 10)
        assert len(hand_row(terminal)) == 12
        terminal.send(RIGHT)
        terminal.until(lambda: under_cursor(terminal) == "▲" and terminal.screen.cursor.x >= 10)
        assert not terminal.screen.cursor.hidden


def test_the_mouse_chooses_plays_and_works_the_menus():
    with at_table() as terminal:
        click_on(terminal, KEEP)
        terminal.sees(MY_TURN)
        terminal.read(0.1)
        x, y, card = next(c for c in hand_row(terminal) if terminal.screen.display[c[1] + 4][c[0]] != "×")
        terminal.click(x + 1, y + 2)
        terminal.sees(pattern("table-last-trick"))
        terminal.until(lambda: len(hand_row(terminal)) == 11)
        assert card not in [corner for *_, corner in hand_row(terminal)]
        click_on(terminal, pattern("bar-options"))
        terminal.sees("► " + pattern("option-game"))
        terminal.send("\x1b[<65;40;10M")
        terminal.sees("► " + pattern("option-nines_score_limit"))
        click_on(terminal, f"(?<={pattern('value-nines_score_limit', count=9)} )►")
        terminal.sees(pattern("option-nines_score_limit") + " +◄ 10")


@pytest.mark.slow
def test_the_table_follows_a_resize_in_the_middle_of_the_deal():
    with at_table(speed="slow") as terminal:
        terminal.sees("▚")
        assert len(hand_row(terminal)) < 12
        for size in (108, 40), (60, 18):
            terminal.resize(*size)
            terminal.until(lambda: len(hand_row(terminal)) == 13 and say("bar-actions") in terminal.screen.display[-1])
            terminal.until(lambda columns=size[0]: abs(hand_row(terminal)[6][0] - columns // 2) < 9)


def test_below_the_least_size_it_says_so_and_enter_gives_the_text_view():
    cramped = wrapped(say("table-cramped", columns=40, rows=12))
    with at_table(size=(39, 12)) as terminal:
        terminal.sees(cramped)
        terminal.resize(40, 12)
        terminal.sees(pattern("table-choose-trade"))
        terminal.resize(40, 11)
        terminal.sees(cramped)
        terminal.send(ENTER)
        terminal.expect(r"\x1b\[\?1049l")
        terminal.expect(pattern("turn-trade", you=True))


def test_space_and_a_click_show_the_rest_of_a_text(home):
    write_settings(home, large_print=True)
    more = pattern("keycap-space") + " +" + pattern("bar-more")
    with at_table(size=(40, 12)) as terminal:
        terminal.sees(pattern("table-choose-trade"))
        terminal.send(ALT_O + DOWN * 6)
        terminal.sees("► " + pattern("group-table"))
        terminal.send(ENTER)
        terminal.sees(pattern("option-large_print") + r"[\s\S]*" + more)
        first, *_, last = say("about-large_print").split()
        assert first in terminal.text and last not in terminal.text
        terminal.send(" ")
        terminal.sees(re.escape(last))
        click_on(terminal, more)
        terminal.sees(first)


@pytest.mark.slow
def test_an_idle_table_writes_nothing():
    with at_table(speed="fast") as terminal:
        terminal.sees(pattern("turn-trade", you=True))
        terminal.read(0.3)
        written = len(terminal.raw)
        terminal.read(0.6)
        assert terminal.raw[written:] == ""


def test_animation_can_be_turned_off(home):
    write_settings(home, animation=False)
    with at_table(speed="slow") as terminal:
        terminal.expect(r"\x1b\[\?2026l")
        assert len(hand_row(terminal)) >= 12


@pytest.mark.slow
def test_a_theme_is_taken_up_at_once():
    with at_table(env={"COLORTERM": "truecolor"}) as terminal:
        terminal.sees(pattern("table-choose-trade"))
        dark = terminal.screen.buffer[0][0].bg
        terminal.send(ALT_O)
        terminal.sees(pattern("option-game"))
        terminal.read(DOUBLE_ENTER)
        click_on(terminal, pattern("group-table"))
        click_on(terminal, pattern("option-theme"))
        click_on(terminal, pattern("value-theme-light"))
        terminal.until(lambda: terminal.screen.buffer[0][0].bg > "e" > dark)


def test_no_color_is_honoured():
    with at_table(env={"NO_COLOR": "1"}) as terminal:
        terminal.sees(pattern("table-choose-trade"))
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_a_terminal_that_cannot_show_the_suits_gets_plain_ascii():
    with at_table(env={"PYTHONIOENCODING": "latin-1"}) as terminal:
        terminal.sees(pattern("table-choose-trade") + r"[\s\S]*10h")
        assert terminal.raw.isascii()


@pytest.mark.parametrize("ending", ["quit", "ctrl+c", "terminate"])
@pytest.mark.sweep
def test_however_it_ends_the_terminal_is_as_it_was(ending, home):
    write_settings(home, shape_arabic=True)
    with at_table(speed="slow", size=(200, 50), env={"PYTHONUNBUFFERED": "1", "COLORTERM": "truecolor"}) as terminal:
        terminal.expect("Nines")  # The first frame is still being written.
        if ending == "terminate":
            terminal.process.kill(signal.SIGTERM)
        else:
            terminal.send("q" + ENTER if ending == "quit" else CTRL_C)
        terminal.status()
        modes = dict(re.findall(r"\x1b\[(\??\d+)([hl])", terminal.raw))
        assert {mode for mode, state in modes.items() if state == "h"} == {"?7", "?25", "8"}
        assert modes["?1049"] == modes["?1000"] == "l"
        assert re.findall(r"\x1b\[[\d;]*m", terminal.raw)[-1] == "\x1b[0m"
