"""A match's score sheet."""

from functools import partial

from tricktalk.app.features.review.steps import round_items, steps_page
from tricktalk.app.intents import Open, Past
from tricktalk.app.panels.panel import Item, Panel, Sheet
from tricktalk.app.telling.audience import Audience
from tricktalk.engine.game import Game
from tricktalk.engine.rounds import Round
from tricktalk.engine.views import View
from tricktalk.narration.narrator import Narrator


def open_sheet(past: Past, view: View | None = None, stepping: bool = False) -> Open:
    """`view` is of the latest round. A finished round leads to its menu, or with `stepping` straight to its tricks."""
    return Open(partial(_sheet, past, view if view and view.turn is not None else None, stepping), "sheet")


def _sheet(past: Past, current: View | None, stepping: bool, audience: Audience) -> Panel:
    words, history = audience.words, past.history
    narrator, game = past.narrator(audience), history.game

    items = [
        Item(_line(narrator, game, round), Open(partial(_tricks if stepping else _round_menu, past, round.number)))
        for round in history.rounds
    ]
    if current:
        items.append(Item(_line(narrator, game, current)))
    return Panel(
        "page", words("command-sheet"), tuple(items), figure=Sheet(history, current, past.seat, narrator.names)
    )


def _line(narrator: Narrator, game: Game, round: Round | View) -> str:
    words, number = narrator.words, round.number
    finished, scores = isinstance(round, Round), narrator.scores(game, round.scores)
    if game.has_weis and round.trump and round.awards:
        contract, sums = words.contract(round.trump), " ".join(narrator.sums(game, round.awards))
        message = "sheet-sums" if finished else "sheet-sums-unfinished"
        return words(message, number=number, contract=contract, sums=sums, scores=scores)
    message = "sheet-round" if finished else "sheet-round-unfinished"
    return words(message, number=number, points=narrator.points(game, round.points), scores=scores)


def _tricks(past: Past, number: int, audience: Audience) -> Panel:
    return steps_page(past.up_to(number), None, audience)


def _round_menu(past: Past, number: int, audience: Audience) -> Panel:
    items = round_items(past.up_to(number), audience.words)
    return Panel("menu", audience.words("step-round-title", number=number), tuple(items))
