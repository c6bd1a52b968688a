"""The main menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.menus.options import open_options, value_label
from tricktalk.app.menus.statistics import open_statistics
from tricktalk.app.menus.stored import describe, open_past, open_unfinished
from tricktalk.app.panels import Item, Panel
from tricktalk.engine.games import GAMES
from tricktalk.options import OPTIONS, Value

if TYPE_CHECKING:
    from tricktalk.app.controller import App


def open_main_menu(app: App) -> None:
    app.sit(None)
    app.panels.open(partial(_main, app))


def _main(app: App) -> Panel:
    from tricktalk.app.commands import COMMANDS  # which lead here
    from tricktalk.app.learning import open_courses

    words, unfinished = app.words, app.store.unfinished(2, 0)
    items = [
        Item(words("main-new"), partial(_choose, app, "game", partial(_game_chosen, app))),
        Item(words("command-options"), partial(open_options, app)),
        Item(words("main-statistics"), partial(open_statistics, app)),
        Item(words("main-learn"), partial(open_courses, app)),
        Item(words("command-help"), partial(COMMANDS["help"].run, app)),
        Item(words("command-quit"), app.quit),
    ]
    if app.store.finished(1, 0):
        items.insert(3, Item(words("main-past"), partial(open_past, app)))
    if unfinished:
        last = unfinished[0]
        go_on = Item(
            words("main-continue"), lambda: app.matches.resume(app.matches.load(last.id)), help=describe(app, last)
        )
        items = [go_on, *items]
        items.insert(-3, Item(words("main-unfinished"), partial(open_unfinished, app)))
    return Panel("main", words("command-menu"), tuple(items))


def _choose(app: App, key: str, then: Callable[[], object]) -> None:
    def chosen(value: Value) -> None:
        app.preferences.change(**{key: value})
        then()

    def build() -> Panel:
        option = OPTIONS[key]
        items = tuple(Item(value_label(app, option, value), partial(chosen, value)) for value in option.choices)
        return Panel("menu", app.words(f"option-{key}"), items, start=option.choices.index(app.settings[key]))

    app.panels.open(build)


def _game_chosen(app: App) -> None:
    if len(GAMES[str(app.settings["game"])].tables) > 1:
        _choose(app, "players", app.matches.new)
    else:
        app.matches.new()
