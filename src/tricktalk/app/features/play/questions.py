"""The answers that need more than the view: to a key pressed again, about the bots, and about the people."""

import time

from tricktalk.app.controller import App
from tricktalk.app.telling.presenter import Phase, Presenter
from tricktalk.app.visit import Visit
from tricktalk.bots.levels import counts_cards
from tricktalk.coach.courses import SIGNALS
from tricktalk.match import company
from tricktalk.narration import recall, standing
from tricktalk.narration.why import places_to_explain, why


def tell_last_trick(app: App, presenter: Presenter) -> None:
    back = app.repeats.in_a_row("last", app.trick)
    app.announcer.answer(recall.earlier_trick(presenter.narrator, presenter.view, back))


def tell_score(app: App, presenter: Presenter) -> None:
    answers = standing.scores_by_press(presenter.narrator, presenter.view, has_limit=not presenter.challenge)
    press = app.repeats.in_a_row("score", app.trick) % len(answers)
    evening = tonight(app) if press == len(answers) - 1 and app.visit is app.friends else []
    app.announcer.answer(" ".join([answers[press], *evening]))


def tonight(app: App) -> list[str]:
    """One sentence, or none before the evening's first result."""
    won = company.tonight(company.counted(app.store), time.time())
    return [app.words("tonight", won=sum(won), lost=len(won) - sum(won))] if won else []


def tell_teams(app: App) -> None:
    presenter, people = app.presenter, app.friends.people if app.friends and app.friends.roster else None
    if presenter and people and presenter.view.watching:
        dealer = presenter.narrator.about("dealer-is", presenter.view.dealer, number=presenter.view.number)
        app.announcer.answer(f"{people.seating()} {dealer}")
    elif presenter:
        app.announcer.answer(f"{presenter.answers.teams()} {people.presence() if people else ''}".strip())
    elif people:
        app.announcer.answer(f"{people.seating()} {people.plan()}")
    else:
        app.refuse("no-match")


def tell_turn(app: App) -> None:
    presenter, top, say = app.presenter, app.panels.top, app.announcer.answer
    if app.friends and app.friends.roster and (delay := _delay(app, app.friends)):
        say(delay)
    elif presenter is None:
        app.refuse("no-match")
    elif presenter.phase is Phase.COLLECTING:
        say(app.words("teach-collect"))
    elif presenter.history.winner is not None:
        say(app.words("illegal-match-over"))
    elif top and top.panel.kind == "summary":
        say(top.panel.title)
    elif presenter.view.legal:
        say(*presenter.whole_turn())
    else:
        say(presenter.answers.turn())


def _delay(app: App, visit: Visit) -> str | None:
    """What a table of friends waits for, if that is anything but a move."""
    words, people, turn = app.words, visit.people, visit.latest.view.turn if visit.latest else None
    if not people.roster.match:
        return words("lobby-waiting")
    if not visit.under_way:
        return None
    if not visit.link.linked:
        return words("room-unlinked")
    if people.roster.paused:
        return words("room-paused")
    if people.roster.awaited:
        return people.awaited()
    if turn is not None and people.mark(turn) == "away":
        return people.awaited_on_turn(turn)
    return words("room-behind") if visit.behind else None


def tell_known(app: App, presenter: Presenter) -> None:
    view = presenter.view
    mute = [seat for seat in _bots(app) if not _bot_signals(presenter, seat)]
    heeded = [seat for seat in range(view.players) if (view.watching or seat == view.partner) and seat not in mute]
    app.announcer.answer(recall.shown_by_play(presenter.narrator, view, heeded))


def tell_why(app: App, presenter: Presenter) -> None:
    """Pressed again, it takes the next card that it has not explained: a bot may have played in between."""
    view, explained = presenter.view, presenter.explained
    if not app.repeats.in_a_row("why", app.trick):
        explained.clear()
    if not (places := places_to_explain(view, _bots(app))):
        app.announcer.answer(app.words("why-none"))
        return
    place = next((place for place in places if place not in explained), min(places))
    told = why(presenter.narrator, view, place, _bot_signals(presenter, view.moves[place][0]))
    app.announcer.answer(f"{app.words('why-first')} {told}" if place in explained else told)
    explained.add(place)


def _bots(app: App) -> list[int]:
    """Not one that stands in for a person, who may have played the card."""
    roster = app.visit and app.visit.told_roster
    return roster.free_seats if roster else []


def _bot_signals(presenter: Presenter, seat: int) -> bool:
    return presenter.lesson.name == SIGNALS.name if presenter.lesson else counts_cards(presenter.match.level_at(seat))
