"""A match's score sheet."""

from tricktalk.app.controller import App
from tricktalk.app.features.review.review import round_items
from tricktalk.app.features.review.steps import steps_page
from tricktalk.app.panels.panel import Item, Panel, Sheet
from tricktalk.app.telling.audience import Past
from tricktalk.engine.game import Game
from tricktalk.engine.rounds import Round
from tricktalk.engine.views import View
from tricktalk.narration.narrator import Narrator


def sheet(app: App, past: Past, view: View | None = None, stepping: bool = False) -> Panel:
    """`view` is of the latest round. A finished round leads to its menu, or with `stepping` straight to its tricks."""
    current = view if view and view.turn is not None else None
    words, history = app.words, past.history
    narrator, game = past.narrator(app.audience), history.game

    items = [
        Item(_line(narrator, game, round), app.opens(_tricks if stepping else _round_menu, past, round.number))
        for round in history.rounds
    ]
    if current:
        items.append(Item(_line(narrator, game, current)))
    return Panel(
        "page",
        words("command-sheet"),
        tuple(items),
        figure=Sheet(history, current, past.seat, narrator.names),
        name="sheet",
    )


def _line(narrator: Narrator, game: Game, round: Round | View) -> str:
    words, number = narrator.words, round.number
    finished, scores = isinstance(round, Round), narrator.scores(game, round.scores)
    if game.scores_extras and round.trump and round.awards:
        contract, sums = words.contract(round.trump), " ".join(narrator.sums(game, round.awards))
        message = "sheet-sums" if finished else "sheet-sums-unfinished"
        return words(message, number=number, contract=contract, sums=sums, scores=scores)
    message = "sheet-round" if finished else "sheet-round-unfinished"
    return words(message, number=number, points=narrator.points(game, round.points), scores=scores)


def _tricks(app: App, past: Past, number: int) -> Panel:
    return steps_page(app, past.up_to(number), None)


def _round_menu(app: App, past: Past, number: int) -> Panel:
    items = round_items(app, past.up_to(number))
    return Panel("menu", app.words("step-round-title", number=number), tuple(items))
