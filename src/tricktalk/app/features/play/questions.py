"""V and Y: what the others' cards say."""

from tricktalk.app.controller import App
from tricktalk.app.telling.presenter import Presenter
from tricktalk.bots.levels import counts_cards
from tricktalk.coach.courses import SIGNALS
from tricktalk.narration import recall
from tricktalk.narration.why import why


def tell_known(app: App, presenter: Presenter) -> None:
    view = presenter.view
    mute = [] if _bots_signal(presenter) else _bots(app, presenter)
    heeded = [seat for seat in range(view.players) if (view.watching or seat == view.partner) and seat not in mute]
    app.announcer.say(recall.shown_by_play(presenter.narrator, view, heeded))


def tell_why(app: App, presenter: Presenter) -> None:
    back = app.slips.in_a_row("why", app.trick)
    app.announcer.say(why(presenter.narrator, presenter.view, _bots(app, presenter), back, _bots_signal(presenter)))


def _bots(app: App, presenter: Presenter) -> list[int]:
    """Not one that stands in for a person, who may have played the card."""
    if app.company and presenter.match.why != "second-try":
        return [seat for seat, mark in enumerate(app.company.shown().marks) if mark == "bot"]
    return [seat for seat in range(presenter.view.players) if seat != presenter.view.seat]


def _bots_signal(presenter: Presenter) -> bool:
    return presenter.lesson.name == SIGNALS.name if presenter.lesson else counts_cards(presenter.match.level)
