"""New match: what was last chosen, on one screen."""

from functools import partial

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features.options.values import option_item, option_name, place_among, step, value_label
from tricktalk.app.features.play.start import new_match, new_match_with
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.engine.games import GAMES
from tricktalk.narration.seating import partner_label
from tricktalk.options import DEFAULTS, OPTIONS, Setting, Settings


def _keys(settings: Settings) -> list[str]:
    keys = ["game", "players", "level", "partner_level", f"{settings.game}_score_limit", "rounds", "deck"]
    return [key for key in keys if settings.game in OPTIONS[key].games]


def new_match_menu(app: App) -> Panel:
    words, settings = app.words, app.settings
    options = {key: option_item(app, OPTIONS[key]) for key in _keys(settings)}
    untold = [key for key in ("rounds", "deck") if settings[key] == DEFAULTS[key]]
    told = {key: item.value for key, item in options.items() if key not in untold}
    if partner_level := settings.partner_level_in(GAMES[settings.game]):
        told["partner_level"] = partner_label(words, partner_level)
    else:
        told.pop("partner_level", None)
    chosen = words("sentence", text=words.listing(told.values()))
    if app.audience.typed:
        # A typed line cannot step, so each game has a number of its own, which starts it.
        games = _starters(app, "game")
        items = (*games.items, *(item for key, item in options.items() if key not in ("game", "players")))
        return replace(games, title=words("main-new"), items=items, lines=(chosen,))
    start = Item(
        words("new-start"), partial(new_match, app), help=words("about-start"), step=partial(step, app, "game")
    )
    return Panel("menu", words("main-new"), (start, *options.values()), (chosen,), drawn_lines=())


def _starters(app: App, key: str) -> Panel:
    words, option = app.words, OPTIONS[key]
    items = tuple(
        Item(value_label(words, option, value), partial(_choose, app, key, value)) for value in option.choices
    )
    return Panel("menu", option_name(words, option), items, start=place_among(option, app.settings))


def _choose(app: App, key: str, value: Setting) -> None:
    if key == "game" and value in OPTIONS["players"].games:
        app.preferences.change(game=value)
        app.opens(_starters, "players")()
    else:
        new_match_with(app, key, value)
