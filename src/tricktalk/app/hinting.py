"""I: a hint."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app import prompts
from tricktalk.coach import hints
from tricktalk.engine.cards import INDEX
from tricktalk.narration import coaching

if TYPE_CHECKING:
    from tricktalk.app.sitting import Sitting


def ask_for_hint(sitting: Sitting) -> None:
    app, view, selected = sitting.app, sitting.view, sitting.selected

    def arrived(hint: hints.Hint | None) -> None:
        if sitting.view is not view:
            return
        sitting.hint_asked, hint = False, hint or hints.guess(view)
        # Told now, it would come between a question and the Enter that answers it.
        if app.panels.kind in ("question", "field") or app.teller.place is not None:
            return
        app.teller.answering = True
        # A player who has gone on to another card is about to play that one.
        give_hint(sitting, hint.move, coaching.hint(app.words, view, *hint), point=sitting.selected == selected)

    if len(view.legal) == 1:
        arrived(hints.guess(view))
    elif not sitting.hint_asked:
        sitting.hint_asked = True
        app.jobs.ask(partial(hints.advise, view), arrived)
        app.expect_search()


def give_hint(sitting: Sitting, move: str, text: str, point: bool = True) -> None:
    """The selection goes to the move, so that Enter makes it. A swap has its own key, which is named."""
    app, view = sitting.app, sitting.view
    if move not in INDEX and not view.choosing:
        text = " ".join([text, *prompts.how_to_swap(sitting, [move])])
    app.teller.say(text)
    if app.panels.top and app.panels.top.name == "actions":
        app.panels.pop()  # Its first item is the card that was selected before.
    if point and move in INDEX:
        sitting.selected = move
    elif point and view.choosing and not app.typed and app.panels.kind in (None, "choice"):
        app.panels.clear()
        prompts.open_choice(sitting, move)
