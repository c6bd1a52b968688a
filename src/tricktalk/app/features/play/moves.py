"""The moves that have keys of their own: naming trump, the six, the kitty and the trade."""

from tricktalk.app.controller import App
from tricktalk.app.intents import Play, TakeBack
from tricktalk.app.panels.common import ask
from tricktalk.app.panels.panel import Intent
from tricktalk.app.telling.presenter import Presenter


def trump(app: App, presenter: Presenter) -> None:
    view = presenter.view
    if view.choosing and not view.trump and app.panels.kind in (None, "choice"):
        presenter.open_choice()
    else:
        app.announcer.say(presenter.answers.trump())


def swap_six(app: App, presenter: Presenter) -> None:
    if "six" not in presenter.view.game.declarations:
        app.announcer.refuse(app.words("only-apple-swaps"))
    elif _may_move(app, presenter):
        presenter.play("six")


def take_spare_hand(app: App, presenter: Presenter) -> None:
    move = presenter.view.game.hand_swap
    if move is None:
        app.announcer.refuse(app.words("no-kitty-in-jass"))
    elif _may_move(app, presenter):
        ask_to_exchange(app, presenter, move)


def ask_to_exchange(app: App, presenter: Presenter, move: str) -> None:
    """A whole hand is given up, so it asks first."""
    if presenter.allows(move):
        words, view = app.words, presenter.view
        warnings = []
        if view.turned and view.seat in view.who("six"):
            warnings.append(words("ask-kitty-loses", card=words.card(view.turned)))
        app.panels.open(ask(words(f"ask-{move}"), Play(move), *warnings).menu)


def may_take_back(presenter: Presenter) -> bool:
    view = presenter.view
    return presenter.match.may_undo and view.winner is None and any(seat == view.seat for seat, _ in view.moves)


def takes_back_unasked(presenter: Presenter) -> bool:
    """It asks only while the match still counts."""
    return not presenter.match.counts


def take_back(app: App, presenter: Presenter) -> Intent | None:
    """If there is nothing to take back, the host says why."""
    if not _may_move(app, presenter):
        return None
    if may_take_back(presenter) and not takes_back_unasked(presenter):
        return ask(app.words("ask-undo"), TakeBack(), app.words("ask-undo-uncounted"))
    return TakeBack()


def _may_move(app: App, presenter: Presenter) -> bool:
    """No move is made or taken back behind a menu. The menu of actions names these keys, so it gives way to them."""
    if app.panels.top and app.panels.top.name == "actions":
        app.panels.pop()
    kind = app.panels.kind
    if kind in (None, "choice") or (kind == "summary" and presenter.view.turn is None):
        return True
    if kind == "summary":  # before or after a lesson
        app.locate()
    else:
        app.announcer.refuse(app.words("close-menu-first"))
    return False
