"""The courses, taken as a newcomer would. After a wanted change, run with REWRITE=1 and read the difference."""

import os
import re
from itertools import dropwhile
from pathlib import Path

import pytest

from tests.rigs.command import output
from tests.rigs.player import Player
from tests.rigs.terminal import DOUBLE_ENTER, ENTER, LEFT, Terminal, wrapped
from tests.rigs.words import pattern, say
from tricktalk.app.features.table_view import screen
from tricktalk.bots import levels
from tricktalk.coach.courses import COURSES
from tricktalk.coach.lessons import Task
from tricktalk.engine.cards import INDEX
from tricktalk.narration.words import capital
from tricktalk.options import LANGUAGES


@pytest.fixture(autouse=True)
def bots_that_never_learn(monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda view, *_: view.legal[-1])


def enrol(game, lesson=0, **flags):
    player = Player(**flags).menu()
    player.choose(player.app.words("main-learn"))
    player.choose(player.app.words(f"game-{game}"))
    player.press(*["down"] * lesson, "enter")
    return player


def make(player, move):
    """By the keys that the lessons teach, one press at a time."""
    presenter = player.presenter
    if move in INDEX:
        keys = ("left", "right") if player.app.audience.view == "table" else ("up", "down")
        steps = presenter.hand.index(move) - presenter.hand.index(presenter.selected)
        said = player.press(*[keys[steps > 0]] * abs(steps), "enter")
    elif move in ("six", "kitty", "trade"):
        said = player.press(*["g"] if move == "six" else ["h", "enter"])
    else:
        if player.app.panels.kind != "choice":
            player.press("enter")
        moves = [button.click.target for button in screen(player.app).scene.choices]
        said = player.press(*["down"] * ((moves.index(move) - player.app.panels.top.index) % len(moves)), "enter")
    player.wait()
    return said


def take_course(game, clumsy=False, **flags):
    player = enrol(game, **flags)
    for lesson in COURSES[game]:
        player.press("enter")
        player.wait()
        for task in (step for step in lesson.steps if isinstance(step, Task)):
            before, good = player.state, task.good.split()
            wrong = [move for move in player.presenter.view.legal if move not in good]
            for move in wrong if clumsy else ():
                make(player, move)
                assert player.state is before
            make(player, next(move for move in good if move in before.legal()))
        player.finish_round()
        if lesson is not COURSES[game][-1]:
            player.press(*["down"] * (not lesson.script), "enter")
    return player


def course_as_heard(game):
    return dropwhile(lambda line: not re.match(pattern("learn-course"), line), take_course(game).heard)


@pytest.mark.parametrize("game", COURSES)
def test_a_course_sounds_as_it_should(game):
    heard = "\n".join(course_as_heard(game)) + "\n"
    path = Path(__file__).parent / "transcripts" / f"learn-{game}.txt"
    if os.environ.get("REWRITE"):
        path.write_text(heard, encoding="utf-8")
    assert heard == path.read_text(encoding="utf-8")


def test_the_jass_course_is_ten_minutes_of_listening_at_most():
    course, *further = re.split(pattern("learn-further"), " ".join(course_as_heard("jass")))
    assert further and len(course.split()) <= 10 * 200


@pytest.mark.parametrize(("language", "view"), list(zip(LANGUAGES, ("table", "speech", "text", "table"), strict=True)))
@pytest.mark.parametrize("game", COURSES)
@pytest.mark.sweep
def test_every_wrong_try_is_refused_and_nothing_is_stored(game, language, view):
    player = take_course(game, clumsy=True, language=language, view=view, speed="normal")
    assert player.app.panels.top.panel.items[0].label == player.app.words("learn-play")
    assert player.app.store.last_played() is None and player.app.store.statistics() == {}


def test_a_wrong_try_is_explained_and_the_task_can_be_heard_again():
    player = enrol("jass")
    player.press("enter")
    assert make(player, "DA") == say("illegal-follow", suit="hearts")
    assert make(player, "HQ") == say("wrong-too-low", card="queen of hearts", best="king of hearts")
    for keys in ("t", "rr", ["escape"]):
        assert say("task-follow") in player.press(*keys)


def test_a_hint_in_a_lesson_gives_its_answer_without_a_search():
    player = enrol("jass", 5)
    player.press("enter")
    assert player.press("i").startswith(capital(say("learn-answer", move="pass")))
    assert player.press("enter").startswith(say("said-pass", you=True))


def test_no_move_is_taken_after_a_lesson_and_escape_leaves_it():
    player = enrol("apple", 4)
    player.press("enter", "g", "i", "enter")
    assert player.app.panels.top.panel.title == say("learn-done", number=5)
    assert player.press("h").startswith(say("learn-done", number=5) + ".") and player.press("i") == say("learn-over")
    player.press("escape")
    assert player.app.panels.kind == "main" and player.presenter is None


def test_a_course_leads_to_a_match_that_counts():
    player = take_course("nines")
    player.press("enter")
    assert player.state.game.name == "nines" and player.app.store.last_played().counts


def test_a_lesson_on_a_pipe():
    told = output("--speed", "instant", input="learn\n1\n1\nqh\nah\n7c\n6d\n1\n10h\n")
    assert say("tip-play", input="typed") in told
    assert "arrows" not in told
    assert not any(say(f"tip-{tip}", input=way) in told for tip in ("play", "hand") for way in ("ear", "table"))
    for line in (
        say("wrong-too-low", card="queen of hearts", best="king of hearts"),
        say("learn-done", number=1) + ".",
        say("learn-heading", number=2, count=8, title=say("lesson-" + COURSES["jass"][1].name)),
        say("played-follow", you=True, card="10 of hearts"),
    ):
        assert line in told


@pytest.mark.slow
def test_a_lesson_on_the_drawn_table():
    with Terminal("--view", "table", "--speed", "instant") as terminal:
        terminal.sees(pattern("main-learn"))
        terminal.send(LEFT * 4 + ENTER)
        terminal.read(DOUBLE_ENTER)  # Three at once would be a held key.
        terminal.send(ENTER)
        terminal.sees(pattern("learn-course", game="Jass"))
        terminal.send(ENTER)
        heading = pattern("learn-heading", number=1, count=8)
        terminal.sees(heading + r"[\s\S]*" + wrapped(say("lesson-tricks-intro")))
        terminal.read(DOUBLE_ENTER)
        terminal.send(ENTER)
        terminal.sees(wrapped(say("task-follow")) + r"[\s\S]*" + wrapped(say("tip-play", input="table")))
        terminal.read(DOUBLE_ENTER)
        terminal.send("i" + ENTER)
        terminal.sees(wrapped(say("task-lead")))
