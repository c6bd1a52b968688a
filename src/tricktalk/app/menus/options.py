"""Alt+O: the table of options as a menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.panels import Item, Panel
from tricktalk.engine.errors import TricktalkError
from tricktalk.narration.words import capital
from tricktalk.options import OPTIONS, Option, Value

if TYPE_CHECKING:
    from tricktalk.app.controller import App


def open_options(app: App) -> None:
    wished = app.matches.wish()

    def closed() -> None:
        sitting = app.sitting
        if sitting and sitting.state.winner is None and app.matches.wish() != wished:
            app.panels.ask(
                app.words("ask-new-match"), app.matches.new, *[app.words("ask-new-match-kept")] * sitting.kept
            )
        else:
            app.locate()

    def build() -> Panel:
        listed = [option for option in OPTIONS.values() if app.settings["game"] in option.games]
        reset = Item(app.words("option-reset"), partial(_ask_to_reset, app), help=app.words("about-reset"))
        items = (*(_item(app, option) for option in listed), reset)
        return Panel("menu", app.words("command-options"), items, closed=closed)

    app.panels.open(build, "options")


def _name(app: App, option: Option) -> str:
    return app.words(f"option-{option.key}")


def _about(app: App, option: Option) -> str:
    return app.words("about-names" if option.group == "names" else f"about-{option.key}")


def value_label(app: App, option: Option, value: Value) -> str:
    words = app.words
    if option.is_switch:
        return words("value-on" if value else "value-off")
    if option.group == "names":
        return str(value) or words(f"place-{option.key.removeprefix('name_')}")
    if option.key == "level":
        return capital(words(f"level-{value}"))
    if isinstance(value, int):
        return words(f"value-{option.key}", count=value)
    return words(f"value-{option.key}-{value}")


def _item(app: App, option: Option) -> Item:
    value = value_label(app, option, app.settings[option.key])
    edit = partial(app.panels.open, partial(_list if option.choices or option.is_switch else _field, app, option))
    return Item(_name(app, option), edit, value, help=_about(app, option))


def _explained(app: App, option: Option) -> tuple[str, ...]:
    """Typed lines have no selection to ask about."""
    return (_about(app, option),) if app.typed or app.settings["verbosity"] == "teaching" else ()


def _list(app: App, option: Option) -> Panel:
    choices, about = option.choices or (True, False), _about(app, option)
    items = tuple(Item(value_label(app, option, v), partial(_set, app, option, v), help=about) for v in choices)
    start = choices.index(app.settings[option.key])
    return Panel("menu", _name(app, option), items, _explained(app, option), start=start)


def _field(app: App, option: Option) -> Panel:
    def accept(text: str) -> None:
        try:
            value = option.read(text) if text.strip() or not option.span else app.settings[option.key]
        except TricktalkError as error:
            app.teller.refuse(app.words.problem(error))
            if app.panels.top:
                app.panels.top.typed = ""
        else:
            _set(app, option, value)

    now = value_label(app, option, app.settings[option.key])
    if option.span:
        how = app.words("field-number", least=option.span[0], most=option.span[1], now=now)
    else:
        how = app.words("field-name", now=now)
    return Panel("field", _name(app, option), lines=(how, *_explained(app, option)), accept=accept)


def _set(app: App, option: Option, value: Value) -> None:
    was_speech = app.view == "speech"
    app.preferences.change(**{option.key: value})
    app.panels.pop()
    if option.key in ("sounds", "volume"):
        app.teller.cue("turn")
    if option.key == "view" and app.view != value:
        app.teller.say(app.words("no-table-here"))
    said = app.words("item-value", label=_name(app, option), value=value_label(app, option, value))
    app.teller.echo(said)
    if was_speech and app.view == "table" and not app.speaks:
        app.teller.echo(app.words("table-is-silent"))
    if option.key == "game" and value == "apple":
        app.panels.open(partial(_list, app, OPTIONS["players"]))
    elif app.typed:
        app.panels.announce()


def _ask_to_reset(app: App) -> None:
    def reset() -> None:
        app.preferences.reset()
        app.panels.refresh()
        if app.panels.top:
            app.panels.top.index = len(app.panels.top.panel.items) - 1
        app.teller.say(app.words("options-were-reset"))

    app.panels.ask(app.words("ask-reset-options"), reset)
