"""M: everything possible now, each with its key."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app import prompts
from tricktalk.app.panels import Item, Panel

if TYPE_CHECKING:
    from tricktalk.app.commands import Command
    from tricktalk.app.controller import App


def open_actions(app: App, commands: Iterable[Command]) -> None:
    def leave_and(action: Callable[[], object]) -> None:
        app.panels.pop()
        action()

    def build() -> Panel:
        offers = [(c.label(app), partial(c.run, app), c.key(app)) for c in commands if c.offered(app)]
        items = [Item(label, partial(leave_and, action), key=key) for label, action, key in offers]
        if at_hand and (sitting := app.sitting) and sitting.view.legal:
            if sitting.view.choosing:
                label, action = app.words("command-choose"), partial(prompts.open_choice, sitting)
            else:
                card = sitting.selected or ""
                label, action = app.words("command-play", card=app.words.card(card)), partial(sitting.play, card)
            if not app.typed:
                items.insert(0, Item(label, partial(leave_and, action), key=app.words("key-enter")))
        return Panel("menu", app.words("actions-title"), tuple(items))

    at_hand = app.panels.kind is None
    app.panels.open(build, "actions")
