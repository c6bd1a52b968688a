"""New match: what was last chosen, on one screen."""

from dataclasses import replace
from functools import partial

from tricktalk.app.features.options.values import option_item, option_name, place_among, value_label
from tricktalk.app.intents import ChangeAnd, NewMatch, Open, StepOption
from tricktalk.app.panels.panel import Intent, Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.options import DEFAULTS, OPTIONS, Settings, Value


def _keys(settings: Settings) -> list[str]:
    keys = ["game", "players", "level", f"{settings.game}_score_limit", "rounds"]
    return [key for key in keys if settings.game in OPTIONS[key].games]


def new_match(audience: Audience) -> Panel:
    words, settings = audience.words, audience.settings
    options = {key: option_item(OPTIONS[key], audience) for key in _keys(settings)}
    told = [item.value for key, item in options.items() if key != "rounds" or settings.rounds != DEFAULTS.rounds]
    chosen = words("sentence", text=words.listing(told))
    if audience.typed:
        # A typed line cannot step, so each game has a number of its own, which starts it.
        games = _starters("game", audience)
        items = (*games.items, *(item for key, item in options.items() if key not in ("game", "players")))
        return replace(games, title=words("main-new"), items=items, lines=(chosen,))
    start = Item(words("new-start"), NewMatch(), help=words("about-start"), step=partial(StepOption, "game"))
    return Panel("menu", words("main-new"), (start, *options.values()), (chosen,), drawn_lines=())


def _starters(key: str, audience: Audience) -> Panel:
    words, option = audience.words, OPTIONS[key]
    items = tuple(
        Item(value_label(words, option, value), ChangeAnd(key, value, _after(key, value))) for value in option.choices
    )
    return Panel("menu", option_name(words, option), items, start=place_among(option, audience.settings))


def _after(key: str, value: Value) -> Intent:
    asks_players = key == "game" and value in OPTIONS["players"].games
    return Open(partial(_starters, "players")) if asks_players else NewMatch()
