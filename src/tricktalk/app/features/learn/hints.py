"""I: a hint."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.play.moves import open_choice
from tricktalk.app.telling.presenter import Presenter
from tricktalk.coach import hints
from tricktalk.engine.cards import INDEX
from tricktalk.narration import advice
from tricktalk.narration.words import capital


def ask_for_hint(app: App, presenter: Presenter) -> None:
    words, view = app.words, presenter.view
    if not view.legal:
        app.refuse("hint-out-of-turn")
    elif presenter.lesson and presenter.lesson.over:
        app.refuse("learn-over")
    elif task := presenter.task:
        move = next(move for move in task.good.split() if move in view.legal)
        _give(app, presenter, move, capital(words("learn-answer", move=words.move(move))))
    else:
        arrived = partial(_arrived, app, presenter, presenter.step, presenter.selected)
        if len(view.legal) == 1:
            arrived(None)
        else:
            app.jobs.ask(("hint", presenter.step), partial(hints.advise, view), arrived)
            app.jobs.await_result()


def drop_hint(app: App, presenter: Presenter) -> None:
    app.jobs.drop(("hint", presenter.step))


def _arrived(app: App, presenter: Presenter, step: int, selected: str | None, hint: hints.Hint | None) -> None:
    # Told now, it would come between a question and the Enter that answers it.
    if presenter.step != step or app.panels.kind in ("question", "field") or app.announcer.place is not None:
        return
    hint = hint or hints.guess(presenter.view)
    app.announcer.expect_answer()
    # A player who has gone on to another card is about to play that one.
    text = advice.hint(app.words, presenter.view, *hint)
    _give(app, presenter, hint.move, text, point=presenter.selected == selected)


def _give(app: App, presenter: Presenter, move: str, text: str, point: bool = True) -> None:
    """The selection goes to the move, so that Enter makes it. A swap has its own key, which is named."""
    view = presenter.view
    if move not in INDEX and not view.choosing:
        text = " ".join([text, *presenter.turn.how_to_swap([move])])
    app.announcer.say(text)
    if app.panels.name == "actions":
        app.panels.pop()  # Its first item is the card that was selected before.
    if point and move in INDEX:
        presenter.select(move)
    elif point and view.choosing and not app.audience.typed and app.panels.kind in (None, "choice"):
        app.panels.clear()
        open_choice(app, presenter, move)
