"""Which diagram draws a panel's figure."""

from tricktalk.app.panels.panel import Figure, Finding, Form, OpenRound, Panel, Progress, Ratings, Sheet
from tricktalk.app.panels.screen import Screen
from tricktalk.ui.table.diagrams.charts import FormChart, ProgressBar, RatingChart
from tricktalk.ui.table.diagrams.diagram import Diagram
from tricktalk.ui.table.diagrams.finding import FindingPosition
from tricktalk.ui.table.diagrams.open_round import OpenCards
from tricktalk.ui.table.diagrams.score_sheet import ScoreSheet
from tricktalk.ui.table.diagrams.summary import MatchSummary, RoundSummary
from tricktalk.ui.table.diagrams.trick_row import LargeTrick
from tricktalk.ui.table.sides import is_watching, sides_of
from tricktalk.ui.table.themes import Look


def is_victory(screen: Screen) -> bool:
    """Whether the top panel is the summary of a match that the player has won."""
    figure = screen.panel.figure if screen.panel and screen.panel.kind == "summary" else None
    won = isinstance(figure, OpenRound) and figure.history.winner == figure.history.game.side(figure.seat)
    return won and not is_watching(screen)


def diagram_for(screen: Screen, panel: Panel, figure: Figure | None, look: Look) -> Diagram | None:
    words = screen.words
    match figure:
        case Sheet():
            sides = sides_of(screen, figure.history.game, figure.names, figure.seat)
            return ScoreSheet(words, figure, sides, look, screen.index)
        case OpenRound() if panel.kind == "summary":
            sides = sides_of(screen, figure.history.game, figure.names, figure.seat)
            if figure.history.winner is None:
                return RoundSummary(words, figure, sides, look.large)
            return MatchSummary(words, figure, sides, is_victory(screen), look.large)
        case OpenRound(history, trick=int(number)) if look.large and number < len(history.last.tricks):
            return LargeTrick(words, figure, number)
        case OpenRound():
            return OpenCards(words, figure, look.large)
        case Finding():
            return FindingPosition(words, figure, look.large)
        case Form():
            return FormChart(words, figure)
        case Ratings():
            return RatingChart(words, figure)
        case Progress():
            return ProgressBar(figure)
    return None
