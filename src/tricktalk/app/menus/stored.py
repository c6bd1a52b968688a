"""The lists of unfinished and past matches."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.menus.review import Past
from tricktalk.app.menus.sheets import open_sheet
from tricktalk.app.panels import Item, Panel
from tricktalk.engine.games import GAMES

if TYPE_CHECKING:
    from tricktalk.app.controller import App
    from tricktalk.storage.store import Listing

PAGE = 30


def describe(app: App, match: Listing) -> str:
    words = app.words
    return words(
        "stored-unfinished" if match.won is None else "stored-won" if match.won else "stored-lost",
        game=words(f"game-{match.game}"),
        level=words(f"level-{match.level}"),
        round=match.rounds,
        scores=app.narrator(match.players, match.seat).scores(GAMES[match.game], match.scores),
        date=match.played.astimezone().strftime("%Y-%m-%d %H:%M"),
    )


def open_unfinished(app: App) -> None:
    _open_list(app, "main-unfinished", app.store.unfinished, _unfinished)


def open_past(app: App) -> None:
    _open_list(app, "main-past", app.store.finished, _past)


def _open_list(
    app: App,
    title: str,
    listing: Callable[[int, int], list[Listing]],
    opened: Callable[[App, Listing], Panel],
    offset: int = 0,
) -> None:
    def build() -> Panel:
        matches = listing(PAGE + 1, offset)
        items = [Item(describe(app, m), partial(app.panels.open, partial(opened, app, m))) for m in matches[:PAGE]]
        if len(matches) > PAGE:
            older = partial(_open_list, app, title, listing, opened, offset + PAGE)
            items.append(Item(app.words("stored-older"), older))
        return Panel("menu", app.words(title), tuple(items) or (Item(app.words("stored-none")),))

    app.panels.open(build)


def _unfinished(app: App, match: Listing) -> Panel:
    def discard() -> None:
        app.store.discard(match.id)
        app.panels.pop()
        app.teller.say(app.words("stored-deleted"))
        app.locate()

    items = (
        Item(app.words("main-continue"), lambda: app.matches.resume(app.matches.load(match.id))),
        Item(app.words("command-sheet"), partial(_open_sheet, app, match)),
        Item(app.words("stored-delete"), partial(app.panels.ask, app.words("ask-delete"), discard)),
    )
    return Panel("menu", app.words(f"game-{match.game}"), items)


def _past(app: App, match: Listing) -> Panel:
    def review() -> None:
        if saved := app.matches.load(match.id):
            Past(app, saved.state, saved.seat, saved.level).review_match()

    items = (
        Item(app.words("command-sheet"), partial(_open_sheet, app, match)),
        Item(app.words("review-match-item"), review),
        Item(app.words("step-rounds-item"), partial(_open_sheet, app, match, stepping=True)),
    )
    return Panel("menu", app.words(f"game-{match.game}"), items)


def _open_sheet(app: App, match: Listing, stepping: bool = False) -> None:
    if saved := app.matches.load(match.id):
        open_sheet(app, saved.state, saved.seat, saved.level, stepping)
