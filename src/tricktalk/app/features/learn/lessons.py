"""Learn: the courses, and what comes before and after a lesson."""

from functools import partial

from tricktalk.app.features.review.steps import round_items
from tricktalk.app.intents import ChangeAnd, CloseAll, MainMenu, NewMatch, Open, Past, StartLesson
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.turn import tip
from tricktalk.coach.courses import COURSES
from tricktalk.coach.lessons import Lesson
from tricktalk.engine.games import GAMES


def courses_menu(audience: Audience) -> Panel:
    items = tuple(Item(audience.words(f"game-{game}"), Open(partial(_course, game, 0))) for game in COURSES)
    return Panel("menu", audience.words("learn-title"), items)


def _course(game: str, start: int, audience: Audience) -> Panel:
    words = audience.words.at(GAMES[game])
    items = tuple(Item(words(f"lesson-{lesson.name}"), StartLesson(lesson)) for lesson in COURSES[game])
    return Panel("menu", words("learn-course", game=words(f"game-{game}")), items, start=start)


def introduction(lesson: Lesson, audience: Audience) -> Panel:
    words, name = audience.words.at(GAMES[lesson.game]), lesson.name
    course = COURSES[lesson.game]
    title = words("learn-heading", number=course.index(lesson) + 1, count=len(course), title=words(f"lesson-{name}"))
    lines = (words(f"lesson-{name}-intro"), *([] if lesson.steps else [tip(audience, "hint")]))
    items = (Item(words("learn-begin"), CloseAll(), key=words("key-enter")),)
    return Panel("summary", title, items, lines, closed=MainMenu())


def conclusion(lesson: Lesson, past: Past, audience: Audience) -> Panel:
    words = audience.words
    place = COURSES[lesson.game].index(lesson)
    lines = [words(f"lesson-{lesson.name}-outro")]
    title, following = words("learn-done", number=place + 1), COURSES[lesson.game][place + 1 : place + 2]
    titled = [(words(f"lesson-{each.name}"), StartLesson(each)) for each in following]
    items = [Item(words("learn-play"), ChangeAnd("game", lesson.game, NewMatch()))]
    if not lesson.script:
        history = past.history
        results = past.narrator(audience).results(history.game, history.last)
        title, lines = words("learn-course-done"), [*results, *lines]
        items += [Item(words("learn-further", title=name), start) for name, start in titled] + [
            *round_items(past, words)
        ]
    elif following:
        key = "" if audience.typed else words("key-enter")
        items = [Item(words("learn-next", title=name), start, key=key) for name, start in titled]
    items += [
        Item(words("learn-again"), StartLesson(lesson)),
        Item(words("learn-list"), Open(partial(_course, lesson.game, place))),
        Item(words("command-menu"), MainMenu()),
    ]
    return Panel("summary", title, tuple(items), tuple(lines), closed=MainMenu())
