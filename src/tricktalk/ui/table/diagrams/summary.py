"""The end of a round: its result and its cards. The end of a match: the result, the score's course, and the cup."""

from collections.abc import Sequence

from tricktalk.app.panels.panel import OpenRound
from tricktalk.narration.words import Words
from tricktalk.ui.table.art.pictures import CUP_SIZE, cup
from tricktalk.ui.table.canvas import Box, Canvas
from tricktalk.ui.table.diagrams.charts import LEAST_PLOT, draw_plot
from tricktalk.ui.table.diagrams.diagram import Diagram
from tricktalk.ui.table.diagrams.open_round import OpenCards
from tricktalk.ui.table.diagrams.results import result_grid
from tricktalk.ui.table.diagrams.score_sheet import goal_of
from tricktalk.ui.table.grid import draw_grid, grid_width
from tricktalk.ui.table.sides import Side


class _Summary(Diagram):
    def __init__(self, words: Words, figure: OpenRound, sides: Sequence[Side]) -> None:
        self.history = history = figure.history
        self.game = history.game
        self.own, self.sides = history.game.side(figure.seat), sides
        self.result = result_grid(words, history.game, history.last, self.sides, self.own, history.winner)
        self.least_height = len(self.result)


class RoundSummary(_Summary):
    """A round's result and its cards. Where each plays alone, they share their rows if there is room."""

    def __init__(self, words: Words, figure: OpenRound, sides: Sequence[Side], large: bool) -> None:
        super().__init__(words, figure, sides)
        self.cards = OpenCards(words, figure, large)
        self.joined = []
        if not self.history.game.has_teams:
            tail = [row[1:] for row in self.result]
            numbers_only = [[cell[-1:] for cell in row] for row in tail]
            self.joined = [OpenCards(words, figure, large, each) for each in (tail, numbers_only)]

    def _joined(self, w: int) -> OpenCards | None:
        return next((cards for cards in self.joined if cards.least_width <= w), None)

    def width(self, tall: bool) -> int:
        return max(grid_width(self.result, 2), *(cards.width(tall) for cards in (self.cards, *self.joined)))

    def height(self, w: int, most: int) -> int:
        if joined := self._joined(w):
            return joined.height(w, most)
        left = most - len(self.result)
        if left < self.cards.least_height or w < self.cards.least_width:
            return len(self.result)
        gap = left > self.cards.least_height + 1
        return len(self.result) + gap + self.cards.height(w, left - gap)

    def draw(self, canvas: Canvas) -> None:
        box = canvas.box
        if joined := self._joined(box.w):
            joined.draw(canvas)
            return
        draw_grid(canvas, box, self.result)
        if left := box.h - len(self.result):
            rows = self.cards.height(box.w, left - (left > self.cards.least_height + 1))
            self.cards.draw_in(canvas, box.row(box.h - rows, rows))


class MatchSummary(_Summary):
    def __init__(self, words: Words, figure: OpenRound, sides: Sequence[Side], won: bool, large: bool) -> None:
        super().__init__(words, figure, sides)
        self.won, self.large = won, large

    def width(self, tall: bool) -> int:
        return 70

    def height(self, w: int, most: int) -> int:
        rows = len(self.result)
        if self.large:  # It has no cup and no plot.
            return rows
        if most - rows >= LEAST_PLOT:
            return min(most, rows + 13)
        return min(most, max(rows, CUP_SIZE[1]))

    def draw(self, canvas: Canvas) -> None:
        history, rows = self.history, len(self.result)
        gap = canvas.box.h - rows > CUP_SIZE[1]
        above, below = canvas.box.row(0, rows), canvas.box.row(rows + gap, canvas.box.h - rows - gap)
        if self.won and canvas.look.rich and not self.large:
            if below.h >= CUP_SIZE[1]:
                below = _after_cup(canvas, below)
            elif canvas.box.h >= CUP_SIZE[1] and grid_width(self.result) + CUP_SIZE[0] + 3 <= canvas.box.w:
                rest = _after_cup(canvas, canvas.box)
                above, below = rest.row(0, rows), rest.row(below.y, below.h)
        draw_grid(canvas, above, self.result)
        if below.h >= LEAST_PLOT:
            standings = [history.rounds[0].before, *(round.scores for round in history.rounds)]
            draw_plot(canvas, below, standings, self.sides, self.own, goal_of(history.game, history.rules))


def _after_cup(canvas: Canvas, box: Box) -> Box:
    """Draws the cup at the start of the box, and gives what is left."""
    w, h = CUP_SIZE
    place = canvas.part(box, 0, w).centred(w, h)
    canvas.paste(place.x, place.y, cup("panel", canvas.look))
    return canvas.part(box, w + 3, box.w - w - 3)
