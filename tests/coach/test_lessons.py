"""Every lesson against the engine, along every way that it accepts."""

import re

import pytest

from tricktalk.coach.courses import COURSES
from tricktalk.coach.lessons import Task
from tricktalk.engine.cards import INDEX
from tricktalk.engine.contracts import CONTRACTS
from tricktalk.engine.games import GAMES
from tricktalk.engine.knowledge import sure_tricks
from tricktalk.engine.rounds import PlayedCard
from tricktalk.engine.signals import standing_signals
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.script import unvowelled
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
        game, trump = state.game, state.round.contract.name
        points = {card: game.trick_points(((0, card),), trump, False) for card in state.legal() if card in INDEX}
        for card, worth in points.items() if task.aim else ():
            _, leader = game.best((*state.round.trick, PlayedCard(0, card)), state.round.trump, state.rules)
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
    "jass-signals": [0, 2, 2, 0],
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
    "schieber-obenabe": [0, 0],
    "schieber-undenufe": [2, 0],
    "schieber-weis": [0, 2],
    "schieber-stoeck": [2, 2],
    "schieber-double": [],
    "schieber-single": [],
    "schieber-signals": [0, 2, 2, 0],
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
    for task, state in tasks("jass-signals")[1:]:
        assert standing_signals(state.view(0), 2) == [("D", False)]
        yours = {"call": [], "warn": [("S", True)], "returned": [("D", False)]}
        assert standing_signals(state.view(0), 0) == yours[task.name]
    for lesson in (lesson for lesson in LESSONS.values() if lesson.before_trumps):
        view = lesson.start().view(0)
        assert not any(card[0] == view.trump for card in view.hand), "trumps are for a later lesson"


def test_the_english_fits_a_small_table():
    words = Words()
    for lesson in LESSONS.values():
        assert max(len(words(f"lesson-{lesson.name}-{part}")) for part in ("intro", "outro")) <= 260
        for task in (step for step in lesson.steps if isinstance(step, Task)):
            assert len(words(f"task-{task.name}", move=words.move(task.best))) <= 170
            for how in ("table", "ear", "typed") if task.tip else ():
                assert len(words(f"tip-{task.tip}", input=how)) <= 90


def test_the_facts_that_the_schieber_course_names():
    assert sure_tricks(LESSONS["schieber-obenabe"].start().view(0), CONTRACTS["obenabe"]) == 5
    (weis,) = endings("schieber-weis")
    assert weis.round.announced == (50, 20, 20, 0)
    assert [(seat, meld.cards[-1]) for seat, meld in weis.round.shown] == [(0, "HJ"), (2, "DA")]
    assert {state.round.stoeck_seat for state in endings("schieber-stoeck")} == {0}
    assert [endings(f"schieber-{name}")[0].view(0).multiplier for name in ("double", "single")] == [2, 1]
    for name in ("obenabe", "undenufe", "stoeck", "signals"):
        assert not any(any(state.round.announced) for state in endings(f"schieber-{name}")), "Weis would distract"


FRENCH_NAMES = {
    "en": "heart|diamond|spade|club|jack|queen",
    "de": "Herz|Karo|Ecken|Pik|Schaufel|Kreuz|Bube|Bauer|Dame|Zehn",
    "fr": "cœur|carreau|pique|trèfle",
    "ar": "كوبة|ديناري|بستوني|سباتي|ولد|بنت",
}


@pytest.mark.parametrize("language", FRENCH_NAMES)
def test_with_the_swiss_deck_no_lesson_names_a_french_card(language):
    for lesson in (lesson for lesson in LESSONS.values() if lesson.game != "nines"):
        words = Words(language, swiss_deck=True).at(GAMES[lesson.game])
        said = [words(f"lesson-{lesson.name}{part}") for part in ("", "-intro", "-outro")]
        for task in (step for step in lesson.steps if isinstance(step, Task)):
            names = {f"task-{task.name}", f"task-{task.name}-wrong"} & set(catalogue(language).sources)
            said += [words(name, move=words.move(task.best)) for name in names]
        assert not re.findall(FRENCH_NAMES[language], unvowelled(" ".join(said))), said
