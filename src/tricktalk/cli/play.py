"""tricktalk, tricktalk play and tricktalk resume."""

import argparse
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import islice

from tricktalk.app.controller import App
from tricktalk.app.menus.main import open_main_menu
from tricktalk.app.preferences import Preferences
from tricktalk.cli.language import system_language
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.engine.state import State, table
from tricktalk.narration.words import Words
from tricktalk.options import Value
from tricktalk.storage.store import Store
from tricktalk.ui import terminal
from tricktalk.ui.runner import Runner

RULE_FLAGS = ("players", "score_limit", "rounds")


def run(args: argparse.Namespace, words: Words) -> int:
    preferences = Preferences(args.settings_file, _flags(args), system_language())
    with closing(Store()) as store:
        app = App(
            preferences,
            store,
            typed=not terminal.reads_keys(),
            can_draw=terminal.can_draw(),
            once=args.command != "menu" and not terminal.has_person(),
        )
        start = _start(app, args)
        if terminal.has_person() and args.view is None and "view" not in preferences.file.values:
            from tricktalk.ui.welcome import welcome

            if not welcome(preferences, ask_language=args.language is None):
                return 0
        return Runner(app).run(start)


def _flags(args: argparse.Namespace) -> dict[str, Value]:
    """They hold for this run, and are not written to the settings."""
    flags = {key: getattr(args, key, None) for key in ("game", "level", "rounds", "view", "speed", "language")}
    if args.command == "play":
        game, _, _ = table(args.game, args.players, {"score_limit": args.score_limit or 1})
        flags |= {
            f"{game.name}_score_limit": args.score_limit,
            "players": args.players if len(game.tables) > 1 else None,
        }
    return {key: value for key, value in flags.items() if value is not None}


def _start(app: App, args: argparse.Namespace) -> Callable[[], object]:
    """Whatever can be wrong with the call is found before the terminal is touched."""
    if args.command == "menu":
        return partial(open_main_menu, app)
    if args.command == "resume":
        if saved := app.store.last_played(unfinished=True):
            return partial(app.matches.resume, saved)
        raise next(iter(app.store.take_notices()), TricktalkError("resume-none"))
    if getattr(args, "from") is None:
        return partial(app.matches.new, args.seed)
    return partial(app.matches.go_on_from, _position(args), args.seed)


def _position(args: argparse.Namespace) -> State:
    from tricktalk.cli.files import read_states

    for flag in RULE_FLAGS:
        if getattr(args, flag) is not None:
            raise BadCall("from-with-rule", name="--" + flag.replace("_", "-"))
    state, *more = islice(read_states(getattr(args, "from")), 2)
    if more:
        raise TricktalkError("from-several")
    if state.game.name != args.game:
        raise BadCall("from-other-game", game=state.game.name, value=args.game)
    if state.winner is not None:
        raise TricktalkError("from-finished")
    return state
