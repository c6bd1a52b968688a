"""Changing the options."""

from functools import partial
from typing import Any

from tricktalk.app.controller import App
from tricktalk.app.features.options.groups import options_menu
from tricktalk.app.features.options.values import flip, offered, option_name, place_among, value_label, value_list
from tricktalk.app.intents import NewMatch, Open, SetOption
from tricktalk.app.panels.common import ask
from tricktalk.app.panels.panel import Intent
from tricktalk.engine.errors import TricktalkError
from tricktalk.options import OPTIONS, Option, Value


def open_options(app: App) -> None:
    app.panels.open(partial(options_menu, app.matches.wish()), "options")


def closed(app: App, wished: object) -> None:
    """Rules and level never change a match under way, so the player is asked about a new one."""
    words, presenter = app.words, app.presenter
    if presenter and presenter.history.winner is None and app.matches.wish() != wished:
        notes = [words("ask-new-match-kept")] if presenter.match.stored else []
        app.panels.open(ask(words("ask-new-match"), NewMatch(), *notes).menu)
    else:
        app.locate()


def set_typed(app: App, key: str, text: str) -> Intent | None:
    option = OPTIONS[key]
    try:
        value = option.read(text) if text.strip() or not option.span else app.settings[key]
    except TricktalkError as error:
        app.announcer.refuse(app.words.problem(error))
        if option.span:  # A number is typed again sooner than it is mended.
            app.panels.empty_field()
        return None
    app.panels.pop()
    return SetOption(key, value)


def set_value(app: App, key: str, value: Value) -> None:
    audience, announcer = app.audience, app.announcer
    spoke = audience.speaks
    _change(app, key, value)
    words = app.words
    if key == "view" and audience.view != value:
        announcer.say(words("no-table-here"))
    announcer.echo(_name_and_value(app, key))
    if spoke and not audience.by_ear:
        announcer.echo(words("table-is-silent" if key == "view" else "table-speech-is-off"))
    if key == "game" and value in OPTIONS["players"].games:
        app.panels.open(partial(value_list, OPTIONS["players"]))
    elif audience.typed:
        app.panels.announce()


def step(app: App, key: str, right: int) -> Intent | None:
    """`right` is 1 for the right arrow and -1 for the left."""
    option, audience, before = OPTIONS[key], app.audience, app.words
    # The Arabic table reads leftward. But if the languages did so too, an arrow would turn back on reaching Arabic.
    onward = -right if audience.view == "table" and before.language == "ar" and key != "language" else right
    if option.is_switch:
        return flip(option, audience)
    if key == "view":
        # It waits for Enter, because the way to the next view may lead through one that cannot be heard.
        return Open(partial(value_list, option, moved=onward))
    value = _next(app, option, onward)
    if value == app.settings[key]:
        app.announcer.cue("refusal")
    else:
        _change(app, key, value)
    top = app.panels.top
    assert top and top.item
    # The first item of New match has no value of its own: the lines tell what it starts.
    app.announcer.echo(top.item.value or " ".join(top.panel.lines), braille=_name_and_value(app, key))
    if key == "language" and audience.by_ear:
        # In the language before, for a voice or a listener that does not know the new one.
        app.announcer.echo(before("step-back-left" if right > 0 else "step-back-right"))
    return None


def _next(app: App, option: Option[Any], onward: int) -> Value:
    """Choices go round. A number goes to the next multiple of its step, and stays where there is none."""
    if option.span is None:
        values = offered(option, app.settings)
        return values[(place_among(option, app.settings) + onward) % len(values)]
    now, (least, most) = int(app.settings[option.key]), option.span
    number = onward * option.step * (onward * now // option.step + 1)
    return number if least <= number <= most else now


def _change(app: App, key: str, value: Value) -> None:
    app.preferences.change(**{key: value})
    app.panels.refresh()
    if key in ("sounds", "volume"):
        app.announcer.cue("turn")


def _name_and_value(app: App, key: str) -> str:
    words, option = app.words, OPTIONS[key]
    return words("item-value", label=option_name(words, option), value=value_label(words, option, app.settings[key]))


def reset(app: App) -> None:
    app.preferences.reset()
    app.panels.refresh(index=len(OPTIONS))  # The list may have changed its length, and Reset is its last item.
    app.announcer.say(app.words("options-were-reset"))
