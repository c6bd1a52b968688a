"""I: a hint, and pressed again its odds."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.play.moves import open_choice
from tricktalk.app.telling.presenter import Presenter
from tricktalk.coach import hints
from tricktalk.coach.reasons import Reason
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
    elif presenter.hinted and presenter.hinted[0] == presenter.step:
        hint = presenter.hinted[1]
        counted = partial(_odds_arrived, app, presenter, presenter.step, presenter.selected, hint)
        app.jobs.ask(("hint", presenter.step), partial(hints.odds, view, hint), counted)
    else:
        arrived = partial(_arrived, app, presenter, presenter.step, presenter.selected)
        if len(view.legal) == 1:
            arrived(None)
        else:
            app.jobs.ask(("hint", presenter.step), partial(hints.advise, view), arrived)
            app.jobs.await_result()


def drop_hint(app: App, presenter: Presenter) -> None:
    app.jobs.drop(("hint", presenter.step))
    presenter.hinted = None


def _is_too_late(app: App, presenter: Presenter, step: int) -> bool:
    # Told now, it would come between a question and the Enter that answers it.
    return presenter.step != step or app.panels.kind in ("question", "field") or app.announcer.place is not None


def _arrived(app: App, presenter: Presenter, step: int, selected: str | None, hint: hints.Hint | None) -> None:
    if _is_too_late(app, presenter, step):
        return
    hint = hint or hints.guess(presenter.view)
    presenter.hinted = (step, hint) if hint.rival else None
    app.announcer.expect_answer()
    # A player who has gone on to another card is about to play that one.
    text = advice.reason(app.words, presenter.view, hint.move, hint.reason)
    _give(app, presenter, hint.move, text, point=presenter.selected == selected)


def _odds_arrived(
    app: App, presenter: Presenter, step: int, selected: str | None, hint: hints.Hint, seen: Reason | None
) -> None:
    """The next I gives the plan again, as this one does if the search has been lost."""
    if seen is None:
        _arrived(app, presenter, step, selected, hint._replace(rival=""))
    elif not _is_too_late(app, presenter, step):
        presenter.hinted = None
        app.announcer.expect_answer()
        text = advice.odds(app.words, presenter.view, hint.move, seen, hint.equals, hint.close)
        _give(app, presenter, hint.move, text, point=presenter.selected == selected)


def _give(app: App, presenter: Presenter, move: str, text: str, point: bool = True) -> None:
    """The selection goes to the move, so that Enter makes it. A swap has its own key, which is named."""
    view = presenter.view
    if move not in INDEX and not view.choosing:
        text = " ".join([text, *presenter.turn.how_to_swap([move])])
    app.announcer.answer(text)
    app.panels.pop_all("actions")  # Its first item is the card that was selected before.
    if point and move in INDEX:
        presenter.select(move)
    elif point and view.choosing and not app.audience.typed and app.panels.kind in (None, "choice"):
        app.panels.clear()
        open_choice(app, presenter, move)
