"""The main menu."""

import time
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.commands import COMMANDS, ask_to_quit
from tricktalk.app.features.friends import at_entrance
from tricktalk.app.features.learn.lessons import courses_menu
from tricktalk.app.features.options.groups import open_options
from tricktalk.app.features.play.challenge import challenge_menu
from tricktalk.app.features.play.new_match import new_match_menu
from tricktalk.app.features.play.start import resume
from tricktalk.app.features.progress.matches import describe, past_matches, unfinished_matches
from tricktalk.app.features.progress.practice import practice_menu
from tricktalk.app.features.progress.statistics import statistics_menu
from tricktalk.app.panels.panel import Item, Panel

AWAITS_FOR = 7 * 24 * 3600  # seconds; after that, a kept match is only under Play with friends


def main_menu(app: App) -> Panel:
    words, store, unfinished = app.words, app.store, app.store.unfinished(1, 0)
    friends, awaiting = partial(at_entrance, app, "open_friends"), _awaiting(app)
    items = [
        *([Item(awaiting[1], partial(at_entrance, app, "go_back", awaiting[0]))] if awaiting else []),
        *(Item(words("main-continue"), partial(resume, app, last.id), help=describe(app, last)) for last in unfinished),
        Item(words("main-new"), app.opens(new_match_menu)),
        Item(words("main-friends"), friends, key="J" if store.has_friends() else ""),
        Item(words("challenge-title"), app.opens(challenge_menu)),
        Item(words("command-options"), partial(open_options, app)),
        Item(words("main-statistics"), app.opens(statistics_menu)),
        *([Item(words("main-past"), app.opens(past_matches, 0))] if store.finished(1, 0) else []),
        *([Item(words("main-unfinished"), app.opens(unfinished_matches, 0))] if unfinished else []),
        Item(words("main-learn"), app.opens(courses_menu)),
        Item(words("practice-title"), app.opens(practice_menu)),
        Item(words("command-help"), partial(COMMANDS["help"].run, app)),
        Item(words("command-quit"), app.quit if store.up_to_date else partial(ask_to_quit, app)),
    ]
    return Panel("main", words("command-menu"), tuple(items))


def greet(app: App) -> None:
    """At launch."""
    if _awaiting(app):
        app.announcer.say(app.words("main-awaits"))
    app.open_main_menu()


def _awaiting(app: App) -> tuple[int, str] | None:
    """The latest unfinished match with friends, and its label."""
    if not app.store.has_table_since(time.time() - AWAITS_FOR):
        return None
    from tricktalk.app.features.friends import kept

    table = kept.latest_awaiting(app, AWAITS_FOR)
    return (table.match, kept.label_of(app, table)) if table else None
