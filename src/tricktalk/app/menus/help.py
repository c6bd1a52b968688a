"""The keys and the rules, a paragraph at a time."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.panels import Item, Panel
from tricktalk.engine.games import GAMES

if TYPE_CHECKING:
    from tricktalk.app.commands import Command
    from tricktalk.app.controller import App


def open_help(app: App, commands: Iterable[Command]) -> None:
    """On an item that has help of its own, that comes first."""
    item = app.panels.top.item if app.panels.top else None
    if item and item.help and app.last_key not in ("?", "f1") and not app.typed:
        app.teller.say(item.help)
    elif app.sitting:
        app.panels.open(partial(_all_help, app, app.sitting.state.game.name, commands), "help")
    else:
        app.panels.open(partial(_topics, app, commands), "help")


def _all_help(app: App, game: str, commands: Iterable[Command]) -> Panel:
    return Panel("page", app.words("command-help"), (*_basics(app), *_rules(app, game), *_keys(app, commands)))


def _topics(app: App, commands: Iterable[Command]) -> Panel:
    def topic(title: str, paragraphs: list[Item]) -> Item:
        return Item(title, partial(app.panels.open, lambda: Panel("page", title, tuple(paragraphs))))

    words = app.words
    rules = (topic(words("help-rules-title", game=words(f"game-{game}")), _rules(app, game)) for game in GAMES)
    keys = topic(words("help-keys-title"), _basics(app) + _keys(app, commands))
    return Panel("menu", words("command-help"), (keys, *rules))


def _paragraphs(text: str) -> list[Item]:
    return [Item(paragraph) for paragraph in text.splitlines() if paragraph]


def _basics(app: App) -> list[Item]:
    return _paragraphs(app.words("help-typed" if app.typed else "help-table" if app.view == "table" else "help-ear"))


def _rules(app: App, game: str) -> list[Item]:
    cutting = _paragraphs(app.words("rules-cutting")) if "undertrump" in GAMES[game].rule_names else []
    first, *rest = _paragraphs(app.words(f"rules-{game}"))
    return [first, *cutting, *rest]


def _keys(app: App, commands: Iterable[Command]) -> list[Item]:
    words, lines = app.words, []
    for command in commands:
        if command.name == "card1":
            lines.append(words("help-digits"))
        elif (command.keys or app.typed) and not command.name.startswith("card"):
            key = words.listing(filter(None, [command.key(app), command.name if app.typed else ""]))
            lines.append(words("help-key", key=key, label=command.label(app)))
    return [Item(line) for line in lines]
