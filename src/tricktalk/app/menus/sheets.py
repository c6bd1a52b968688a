"""A match's score sheet."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.menus.review import Past, as_ended, round_items
from tricktalk.app.panels import Item, Panel, Sheet
from tricktalk.engine.state import State
from tricktalk.narration.words import capital

if TYPE_CHECKING:
    from tricktalk.app.controller import App


def open_sheet(app: App, state: State, seat: int, level: str, stepping: bool = False) -> None:
    """A finished round leads to its menu, or with `stepping` straight to its tricks."""

    def menu(number: int) -> Panel:
        items = round_items(app, as_ended(state, number), seat, level)
        return Panel("menu", app.words("step-round-title", number=number), tuple(items))

    def chosen(number: int) -> None:
        if stepping:
            Past(app, as_ended(state, number), seat, level).step_through()
        else:
            app.panels.open(partial(menu, number))

    app.panels.open(partial(_sheet, app, state, seat, chosen), "sheet")


def _sheet(app: App, state: State, seat: int, chosen: Callable[[int], object]) -> Panel:
    narrator, game = app.narrator(state.players, seat), state.game
    items = tuple(
        Item(
            app.words(
                "sheet-round" if round.turn is None else "sheet-round-unfinished",
                number=round.number,
                points=narrator.points(game, round.points),
                scores=narrator.scores(game, round.scores),
            ),
            partial(chosen, round.number) if round.turn is None else None,
        )
        for round in state.rounds
    )
    sides = tuple(map(capital, narrator.sides(game)))
    return Panel("page", app.words("command-sheet"), items, figure=Sheet(state, sides))
