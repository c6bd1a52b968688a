"""The main menu."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.commands import COMMANDS, ask_to_quit
from tricktalk.app.features.friends import check_available
from tricktalk.app.features.learn.lessons import courses_menu
from tricktalk.app.features.options.groups import open_options
from tricktalk.app.features.play.challenge import challenge_menu
from tricktalk.app.features.play.new_match import new_match_menu
from tricktalk.app.features.play.start import resume
from tricktalk.app.features.progress.matches import describe, past_matches, unfinished_matches
from tricktalk.app.features.progress.statistics import statistics_menu
from tricktalk.app.panels.panel import Item, Panel


def main_menu(app: App) -> Panel:
    words, store, unfinished = app.words, app.store, app.store.unfinished(1, 0)
    items = [
        *(
            Item(words("main-continue"), partial(resume, app, last.id), help=describe(last, app.audience))
            for last in unfinished
        ),
        Item(words("main-new"), app.opens(new_match_menu)),
        Item(words("main-friends"), partial(_open_friends, app)),
        Item(words("challenge-title"), app.opens(challenge_menu)),
        Item(words("command-options"), partial(open_options, app)),
        Item(words("main-statistics"), app.opens(statistics_menu)),
        *([Item(words("main-past"), app.opens(past_matches, 0))] if store.finished(1, 0) else []),
        *([Item(words("main-unfinished"), app.opens(unfinished_matches, 0))] if unfinished else []),
        Item(words("main-learn"), app.opens(courses_menu)),
        Item(words("command-help"), partial(COMMANDS["help"].run, app)),
        Item(words("command-quit"), app.quit if store.up_to_date else partial(ask_to_quit, app)),
    ]
    return Panel("main", words("command-menu"), tuple(items))


def _open_friends(app: App) -> None:
    with app.refusing_errors():
        check_available()
        from tricktalk.app.features.friends.entrance import friends_menu

        app.opens(friends_menu)()
