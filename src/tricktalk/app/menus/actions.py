"""M: everything possible now, each with its key."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app import prompts
from tricktalk.app.panels import Item, Panel
from tricktalk.narration.words import capital

if TYPE_CHECKING:
    from tricktalk.app.commands import Command
    from tricktalk.app.controller import App
    from tricktalk.app.sitting import Sitting


def open_actions(app: App, commands: Iterable[Command]) -> None:
    def leave_and(action: Callable[[], object]) -> None:
        app.panels.pop()
        action()

    def build() -> Panel:
        offers = [(c.label(app), partial(c.run, app), c.key(app)) for c in commands if c.offered(app)]
        items = [Item(label, partial(leave_and, action), key=key) for label, action, key in offers]
        if at_hand and app.sitting and (enter := _on_enter(app.sitting)):
            items.insert(0, Item(enter[0], partial(leave_and, enter[1]), key=app.words("key-enter")))
        return Panel("menu", app.words("actions-title"), tuple(items))

    at_hand = app.panels.kind is None and not app.typed
    app.panels.open(build, "actions")


def _on_enter(sitting: Sitting) -> tuple[str, Callable[[], object]] | None:
    words, card = sitting.app.words, sitting.selected
    if sitting.holding:
        return capital(words("bar-collect")), sitting.catch_up
    if sitting.view.choosing:
        return words("command-choose"), partial(prompts.open_choice, sitting)
    if card and card in sitting.view.legal:
        return words("command-play", card=words.card(card)), partial(sitting.play, card)
    return None
