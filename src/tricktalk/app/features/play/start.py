"""Sitting down in a solo room: for a new match, a stored one, the challenge, a lesson, a puzzle or a second try."""

from tricktalk.app.controller import App, SetAside
from tricktalk.app.telling.audience import Past
from tricktalk.app.visit import Visit
from tricktalk.coach.lessons import Lesson
from tricktalk.coach.spots import Spot
from tricktalk.engine.games import GAMES
from tricktalk.match import challenge, solo
from tricktalk.match.messages import ChatPhrase, Start
from tricktalk.match.practice import LessonReferee, PuzzleReferee, SecondTryReferee
from tricktalk.match.room import LocalLink, Room, SoloRoom
from tricktalk.match.roster import Plan
from tricktalk.options import Setting


def _enter(app: App, room: Room) -> None:
    app.visit = visit = Visit(app, "solo")
    visit.link = LocalLink(room, visit.receive)
    visit.await_answer()


def play_in(app: App, room: Room) -> None:
    """For a match that is stored."""
    app.end_visits()
    _enter(app, room)
    app.preferences.follow(room.roster.plan.game, room.roster.plan.players)
    app.plan_at_start = Plan.chosen_in(app.settings)


def new_match(app: App, seed: int | None = None) -> None:
    play_in(app, solo.new(app.store, app.jobs, Plan.chosen_in(app.settings), seed))


def new_match_with(app: App, key: str, value: Setting) -> None:
    app.preferences.change(**{key: value})
    new_match(app)


def rematch(app: App) -> None:
    """The same again, unless the options were changed meanwhile. Among friends only the host starts one."""
    assert app.visit
    link, chosen = app.visit.link, Plan.chosen_in(app.settings)
    if isinstance(link, LocalLink):
        plan = link.room.roster.plan if chosen == app.plan_at_start else chosen
        play_in(app, solo.rematch(app.store, app.jobs, link.room, plan))
    elif app.visit.role == "host":
        app.visit.ask(Start())
    else:
        app.visit.send(ChatPhrase("again"))


def resume(app: App, id: int) -> None:
    with app.refusing_errors():
        play_in(app, solo.resumed(app.store, app.jobs, app.store.load(id)))


def start_challenge(app: App, game: str) -> None:
    play_in(app, challenge.start(app.store, app.jobs, GAMES[game], challenge.today()))


def start_lesson(app: App, lesson: Lesson) -> None:
    if app.friends:
        app.leave()
    else:
        app.end_visits()
        _enter(app, SoloRoom(LessonReferee(lesson), app.jobs))


def start_puzzle(app: App, spot: Spot) -> None:
    _enter(app, SoloRoom(PuzzleReferee(spot), app.jobs))


def try_again(app: App, past: Past, moves: int) -> None:
    """The last round of `past`, from where so many of its moves had been made. What is on the table waits."""

    def begin() -> None:
        referee = SecondTryReferee(past.history, moves, past.seat, past.level or app.settings.level, past.partner_level)
        _enter(app, SoloRoom(referee, app.jobs))

    app.set_aside.append(SetAside(app.visit, app.panels.set_aside(), begin))
    app.clear_table()
    begin()


def try_once_more(app: App) -> None:
    app.end_visit()
    app.set_aside[-1].again()


def end_try(app: App) -> None:
    app.end_visit()
    app.visit, panels, _ = app.set_aside.pop()
    app.panels.bring_back(panels)
    app.locate()
