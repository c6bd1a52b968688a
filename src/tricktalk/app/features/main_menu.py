"""The main menu."""

from functools import partial

from tricktalk.app.features.learn.lessons import courses_menu
from tricktalk.app.features.play.challenge import challenge_menu
from tricktalk.app.features.play.new_match import new_match
from tricktalk.app.features.progress.matches import describe, past_matches, unfinished_matches
from tricktalk.app.features.progress.statistics import statistics_menu
from tricktalk.app.intents import Leave, Open, Resume, Run, WithFriends
from tricktalk.app.panels.common import ask
from tricktalk.app.panels.panel import Intent, Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.narration.words import Words
from tricktalk.storage.store import Store


def main_menu(store: Store, audience: Audience) -> Panel:
    words, unfinished = audience.words, store.unfinished(1, 0)
    items = [Item(words("main-continue"), Resume(last.id), help=describe(last, audience)) for last in unfinished]
    other_ways = [
        Item(words("main-friends"), WithFriends()),
        Item(words("challenge-title"), Open(partial(challenge_menu, store))),
    ]
    items += [
        Item(words("main-new"), Open(new_match)),
        *([] if audience.typed else other_ways),
        Item(words("command-options"), Run("options")),
        Item(words("main-statistics"), Open(partial(statistics_menu, store))),
    ]
    if store.finished(1, 0):
        items.append(Item(words("main-past"), Open(partial(past_matches, store, 0))))
    if unfinished:
        items.append(Item(words("main-unfinished"), Open(partial(unfinished_matches, store, 0))))
    items += [
        Item(words("main-learn"), Open(courses_menu)),
        Item(words("command-help"), Run("help")),
        Item(words("command-quit"), Leave() if store.up_to_date else Run("quit")),
        *(other_ways if audience.typed else []),  # Scripts rely on the numbers of the items before.
    ]
    return Panel("main", words("command-menu"), tuple(items))


def ask_to_quit(store: Store, words: Words) -> Intent:
    """Moves that could not be saved go to another folder first, and the question says where."""
    return ask(words("ask-quit"), Leave(), *map(words.problem, store.secure()))
