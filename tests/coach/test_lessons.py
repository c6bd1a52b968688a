"""Every lesson against the engine, along every way that it accepts."""

import pytest

from tricktalk.coach.courses import COURSES
from tricktalk.coach.lessons import Task
from tricktalk.engine.cards import INDEX
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.words import Words

LESSONS = {f"{game}-{lesson.name}": lesson for game, course in COURSES.items() for lesson in course}
SCRIPTED = [name for name, lesson in LESSONS.items() if lesson.script]


def walk(lesson, state=None):
    """Each task with a state in which it can come up, and None with each state in which the lesson can end."""
    state = state or lesson.start()
    step = (*lesson.steps, None)[len(state.round.moves)]
    if isinstance(step, str):
        assert state.turn != 0
        yield from walk(lesson, state.play(step)[0])
        return
    yield step, state
    if step:
        accepted = [move for move in step.good.split() if move in state.legal()]
        assert state.turn == 0 and accepted
        for move in accepted:
            yield from walk(lesson, state.play(move)[0])


def tasks(name):
    return [(task, state) for task, state in walk(LESSONS[name]) if task]


def endings(name):
    return [state for task, state in walk(LESSONS[name]) if task is None]


@pytest.mark.parametrize("name", SCRIPTED)
def test_every_accepted_way_is_legal_and_ends_with_no_card_on_the_table(name):
    assert tasks(name) and endings(name)
    assert not any(state.round.trick for state in endings(name))


@pytest.mark.parametrize("name", SCRIPTED)
def test_every_task_is_a_real_choice_and_every_wrong_try_has_its_answer(name):
    for task, state in tasks(name):
        faults = [fault for move in state.legal() if (fault := task.fault(state.view(0), move))]
        assert faults or len(state.legal()) > 1
        for fault in faults:
            assert (f"task-{task.name}-wrong" if fault.code == "own" else f"wrong-{fault.code}") in catalogue(
                "en"
            ).sources


@pytest.mark.parametrize("name", SCRIPTED)
def test_accepted_cards_meet_the_aim_and_what_is_said_against_others_is_true(name):
    for task, state in tasks(name):
        game, trump = state.game, "CDHS".find(state.round.trump or "x")
        points = {card: game.trick_points(((0, card),), trump, False) for card in state.legal() if card in INDEX}
        for card, worth in points.items() if task.aim else ():
            _, leader = game.best((*state.round.trick, (0, card)), state.round.trump, state.rules)
            fault = task.fault(state.view(0), card)
            if fault is None:
                assert {"win": leader == 0, "give": worth == max(points.values()), "spare": worth == 0}[task.aim]
            elif fault.code in ("too-low", "other-suit"):
                assert leader != 0 and fault.card == dict(state.round.trick)[leader]
            elif fault.code == "gives-less":
                assert worth < max(points.values())
            elif fault.code == "gives-away":
                assert fault.number == worth >= 2
            else:
                assert fault.code == "own" and leader == 0


WINNERS = {
    "jass-tricks": [0, 1, 1],
    "jass-partner": [2, 3],
    "jass-trumps": [0, 0],
    "jass-cutting": [1, 0],
    "jass-choosing": [0],
    "jass-passing": [2],
    "apple-tricks": [0, 1, 1],
    "apple-safe": [1, 0],
    "apple-trumps": [0, 0],
    "apple-cutting": [1, 0],
    "apple-six": [0],
    "apple-kitty": [],
    "nines-tricks": [0, 1, 1],
    "nines-counting": [1, 0],
    "nines-trade": [],
    "nines-plain": [0, 0, 0],
}


@pytest.mark.parametrize("name", SCRIPTED)
def test_the_tricks_go_to_those_whom_the_words_promise(name):
    for state in endings(name):
        assert [trick.winner for trick in state.round.tricks] == WINNERS[name]


def test_the_facts_that_the_words_name():
    assert {state.round.points[0] for state in endings("apple-safe")} == {21}
    assert LESSONS["nines-plain"].start().round.trump == "none"
    for name in ("jass-cutting", "apple-cutting"):
        _, state = tasks(name)[-1]
        assert state.refusal(0, "S8").code == "illegal-undertrump-follow"
    for lesson in (lesson for lesson in LESSONS.values() if lesson.before_trumps):
        view = lesson.start().view(0)
        assert not any(card[0] == view.trump for card in view.hand), "trumps are for a later lesson"


def test_the_english_fits_a_small_table():
    words = Words()
    for lesson in LESSONS.values():
        assert max(len(words(f"lesson-{lesson.name}-{part}")) for part in ("intro", "outro")) <= 260
        for task in (step for step in lesson.steps if isinstance(step, Task)):
            assert len(words(f"task-{task.name}")) <= 170
            for how in ("table", "ear", "typed") if task.tip else ():
                assert len(words(f"tip-{task.tip}", input=how)) <= 90
