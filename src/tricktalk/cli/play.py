"""tricktalk, and its commands play, host, join, resume and practice."""

import argparse
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from itertools import islice

from tricktalk.app.controller import App
from tricktalk.app.features.friends import check_available
from tricktalk.app.features.main_menu import greet
from tricktalk.app.features.play import start
from tricktalk.app.features.progress.practice import Practice
from tricktalk.app.features.wiring import Tricktalk
from tricktalk.app.telling.preferences import Preferences
from tricktalk.cli.defaults import system_defaults
from tricktalk.cli.launcher import keep_window_open
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.engine.state import State, setup
from tricktalk.match import solo
from tricktalk.narration.words import Words
from tricktalk.options import Setting
from tricktalk.storage.store import Store
from tricktalk.ui import terminal
from tricktalk.ui.runner import Runner

RULE_FLAGS = ("players", "score_limit", "rounds")


def run(args: argparse.Namespace, words: Words) -> int:
    preferences = Preferences(args.settings_file, _flags(args), system_defaults())
    with closing(Store()) as store:
        app = Tricktalk(
            preferences,
            store,
            typed=not terminal.reads_keys(),
            can_draw=terminal.can_draw(),
            is_script=args.command != "menu" and not terminal.has_person(),
            on_pipe=not terminal.has_person(),
        )
        first = partial(app.launch, _start(app, args))
        questions = None
        if terminal.has_person() and args.view is None and "view" not in preferences.file.values:
            from tricktalk.ui.welcome import welcome

            questions = partial(welcome, preferences, ask_language=args.language is None)
        try:
            return Runner(app).run(first, questions)
        finally:
            _secure(store, app.words)


def _secure(store: Store, words: Words) -> None:
    """However the game ends. The news is printed once the table is gone, so that the file's name can be copied."""
    with suppress(OSError):
        for notice in store.take_notices() + store.secure():
            keep_window_open()
            print(words.problem(notice), flush=True)


def _flags(args: argparse.Namespace) -> dict[str, Setting]:
    """They hold for this run, and are not written to the settings."""
    flags = {key: getattr(args, key, None) for key in ("game", "level", "rounds", "view", "speed", "language", "name")}
    flags |= {"network": "local" if args.local else None, "partner_level": args.partner}
    if args.command in ("play", "host"):
        game, _, _ = setup(args.game, args.players, {"score_limit": args.score_limit or 1})
        if args.partner and not game.has_teams:
            raise BadCall("call-no-partner", game=game.name)
        flags |= {
            f"{game.name}_score_limit": args.score_limit,
            "players": args.players if len(game.player_counts) > 1 else None,
        }
    return {key: value for key, value in flags.items() if value is not None}


def _start(app: App, args: argparse.Namespace) -> Callable[[], object]:
    """Whatever can be wrong with the call is found before the terminal is touched."""
    if args.command == "menu":
        return partial(greet, app)
    if args.command == "practice":
        return partial(Practice, app, app.settings.game, seed=args.seed)
    if args.command in ("host", "join") or args.carry_on:
        check_available()
        from tricktalk.cli import tables

        if args.carry_on:
            return tables.resume_as_host(app)
        if args.command == "join":
            return tables.join(app, args)
        return tables.host(app, args, None if getattr(args, "from") is None else _position(args))
    if args.command == "resume":
        saved = app.store.last_played(unfinished=True)
        if app.store.last_at_table() > (saved.header.played if saved else 0):
            check_available()
            from tricktalk.cli import tables

            if go_back := tables.resume(app):
                return go_back
        if saved:
            return lambda: start.play_in(app, solo.resumed(app.store, app.jobs, saved))
        raise app.store.trouble() or TricktalkError("resume-none")
    if args.challenge:
        _refuse_flags(args, (*RULE_FLAGS, "level", "partner", "seed", "from"), "challenge-with-flag")
        return partial(start.start_challenge, app, args.game)
    if getattr(args, "from") is None:
        return partial(start.new_match, app, args.seed)
    state = _position(args)
    return lambda: start.play_in(app, solo.from_position(app.store, app.jobs, state, app.settings, args.seed))


def _refuse_flags(args: argparse.Namespace, flags: tuple[str, ...], message: str) -> None:
    for flag in flags:
        if getattr(args, flag) is not None:
            raise BadCall(message, name="--" + flag.replace("_", "-"))


def _position(args: argparse.Namespace) -> State:
    from tricktalk.cli.files import read_states

    _refuse_flags(args, RULE_FLAGS, "from-with-rule")
    state, *more = islice(read_states(getattr(args, "from")), 2)
    if more:
        raise TricktalkError("from-several")
    if state.game.name != args.game:
        raise BadCall("from-other-game", game=state.game.name, value=args.game)
    if state.winner is not None:
        raise TricktalkError("from-finished")
    return state
