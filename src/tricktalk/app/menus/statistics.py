"""The statistics, kept apart for each game and level."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from tricktalk.app.menus.stored import open_past
from tricktalk.app.panels import Form, Item, Panel
from tricktalk.narration.statistics import form_sentence, lines

if TYPE_CHECKING:
    from tricktalk.app.controller import App


def open_statistics(app: App) -> None:
    app.panels.open(partial(_overview, app))


def _overview(app: App) -> Panel:
    words = app.words
    items = [
        Item(
            _title(app, game, level),
            partial(app.panels.open, partial(_page, app, game, level, figures)),
            words("statistics-won-of", won=figures["games_won"], count=figures["games_played"]),
        )
        for game, levels in app.store.statistics().items()
        for level, figures in levels.items()
    ]
    if not items:
        return Panel("page", words("main-statistics"), (Item(words("statistics-none-yet")),))
    items.append(Item(words("main-past"), partial(open_past, app)))
    items.append(Item(words("statistics-reset-item"), partial(_ask_to_reset, app)))
    return Panel("menu", words("main-statistics"), tuple(items))


def _title(app: App, game: str, level: str) -> str:
    return app.words("statistics-page-title", game=app.words(f"game-{game}"), level=app.words(f"level-{level}"))


def _page(app: App, game: str, level: str, figures: Any) -> Panel:
    form = app.store.form(game, level)
    items = tuple(map(Item, [*lines(app.words, game, figures), form_sentence(app.words, form)]))
    return Panel("page", _title(app, game, level), items, figure=Form(tuple(form)))


def _ask_to_reset(app: App) -> None:
    def reset() -> None:
        app.store.reset_statistics()
        app.panels.pop()
        app.teller.say(app.words("statistics-were-reset"))
        app.locate()

    app.panels.ask(app.words("ask-reset-statistics"), reset)
