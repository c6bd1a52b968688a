"""A match's score sheet."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.panels import Item, Panel, Sheet
from tricktalk.engine.state import State
from tricktalk.narration.words import capital

if TYPE_CHECKING:
    from tricktalk.app.controller import App


def open_sheet(app: App, state: State, seat: int) -> None:
    app.panels.open(partial(_sheet, app, state, seat), "sheet")


def _sheet(app: App, state: State, seat: int) -> Panel:
    narrator, game = app.narrator(state.players, seat), state.game
    items = tuple(
        Item(
            app.words(
                "sheet-round" if round.turn is None else "sheet-round-unfinished",
                number=round.number,
                points=narrator.points(game, round.points),
                scores=narrator.scores(game, round.scores),
            )
        )
        for round in state.rounds
    )
    sides = tuple(map(capital, narrator.sides(game)))
    return Panel("page", app.words("command-sheet"), items, figure=Sheet(state, sides))
