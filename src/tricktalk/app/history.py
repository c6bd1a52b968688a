"""Going back through the messages. The bots wait meanwhile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tricktalk.app.prompts import whole_turn

if TYPE_CHECKING:
    from tricktalk.app.controller import App


def repeat(app: App) -> None:
    """The last message. On the player's turn that is the whole turn, unless an answer came since: then R twice."""
    teller, sitting = app.teller, app.sitting
    my_turn = sitting and sitting.awaits_player and not app.panels.top
    if sitting and my_turn and (app.last_key == "r" or teller.history[-1:] == [sitting.prompt_text]):
        teller.echo(whole_turn(sitting))
    elif app.panels.top and (app.last_key == "r" or not teller.fresh):
        app.panels.announce()
    else:
        teller.echo(teller.history[-1] if teller.history else app.words("history-empty"))


def earlier(app: App) -> None:
    teller = app.teller
    if not teller.history:
        teller.echo(app.words("history-empty"))
        return
    # The newest was only just heard, and R repeats it.
    place = len(teller.history) - 1 if teller.place is None else teller.place
    teller.place = max(place - 1, 0)
    text = teller.history[teller.place]
    teller.echo(text if place else app.words("history-first", text=text))


def later(app: App) -> None:
    teller = app.teller
    if teller.place is not None and teller.place + 2 < len(teller.history):
        teller.place += 1
        teller.echo(teller.history[teller.place])
    else:
        teller.place = None
        teller.echo(
            app.words("history-last", text=teller.history[-1]) if teller.history else app.words("history-empty")
        )
