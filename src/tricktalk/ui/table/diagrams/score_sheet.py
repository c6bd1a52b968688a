"""The score sheet: a row a round, with its trump, who chose it, and each side's score."""

from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.app.panels.panel import Sheet
from tricktalk.app.panels.screen import Click
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.game import Game
from tricktalk.engine.rounds import Moves, Scores
from tricktalk.engine.rules import Rules
from tricktalk.narration.words import Words
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.cards import contract_chip
from tricktalk.ui.table.diagrams.charts import LEAST_PLOT, draw_plot
from tricktalk.ui.table.diagrams.diagram import Diagram
from tricktalk.ui.table.diagrams.results import result_grid
from tricktalk.ui.table.diagrams.slate import FRAME, HIGH_Z, LOW_Z, SIDE_BY_SIDE, draw_slate
from tricktalk.ui.table.grid import draw_grid, signed
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.sides import Side, in_turn, short_name
from tricktalk.ui.table.themes import Look

HEADING = 2  # rows


class _Entry(NamedTuple):
    trump: str | None
    chooser: int | None


def goal_of(game: Game, rules: Rules) -> int:
    return 0 if game.lowest_wins else rules.score_limit


def _chooser(moves: Moves) -> int | None:
    return next((seat for seat, move in moves if contract_named_by(move)), None)


class ScoreSheet(Diagram):
    """A row for each round. In a panel it also has the selected round's result, and a plot or the slate."""

    game: Game

    def __init__(
        self, words: Words, sheet: Sheet, sides: Sequence[Side], look: Look, selected: int | None = None
    ) -> None:
        self.words, self.sheet, self.selected = words, sheet, selected
        self.game, self.rules = sheet.history.game, sheet.history.rules
        self.has_slate = self.game.swiss and look.rich and not look.large
        rounds, now = sheet.history.rounds, sheet.current
        self.own, self.sides = self.game.side(sheet.seat), sides
        self.entries = [_Entry(round.trump, _chooser(round.moves)) for round in rounds]
        self.standings: list[Scores] = [(self.game.first_score(self.rules),) * len(self.sides)]
        self.standings += [round.scores for round in rounds]
        if now:
            self.entries.append(_Entry(now.trump, _chooser(now.moves)))
            self.standings.append(now.standing)

    def width(self, tall: bool) -> int:
        return 66 if self.game.has_teams else 18 + 12 * len(self.sides)

    def _shares(self, w: int, most: int) -> tuple[int, int, int]:
        """The rows of the picture, of the rounds and of the result. A plot and the result include a gap."""
        rounds = HEADING + len(self.entries)
        result = 0
        if self.sheet.history.rounds and self.game.scores_extras:
            result = 4
        elif self.sheet.history.rounds and not self.game.scores_by_trick:
            result = 2
        if most - result < min(rounds, HEADING + 2):
            result = 0
        left = most - result - min(rounds, HEADING + (2 if self.game.swiss else 8))
        if self.game.swiss:
            fitting = (z + FRAME for z in (HIGH_Z, LOW_Z) if z + FRAME + (z - LOW_Z) <= left)
            picture = next(fitting, 0) if self.has_slate and w >= SIDE_BY_SIDE else 0
        else:
            picture = min(left, 9) if left > LEAST_PLOT and len(self.sheet.history.rounds) > 1 else 0
        return picture, min(rounds, most - picture - result), result

    def height(self, w: int, most: int) -> int:
        self._rows = self._shares(w, most)
        return sum(self._rows)

    def draw(self, canvas: Canvas) -> None:
        box, (picture, rounds, result) = canvas.box, self._rows
        if picture and self.game.swiss:
            self.draw_slate(canvas, box.row(0, picture))
        elif picture:
            self.draw_plot(canvas, box.row(0, picture - 1))
        self.draw_rounds(canvas, box.row(picture, rounds))
        if result:
            canvas.put(box.x, box.bottom - result, "─" * box.w, "line")
            self._draw_result(canvas, box.row(box.h - result + 1, result - 1))

    def draw_slate(self, canvas: Canvas, box: Box) -> None:
        draw_slate(canvas, box, self.standings, self.sides, self.own)

    def draw_plot(self, canvas: Canvas, box: Box) -> None:
        under_way = self.sheet.current is not None and self.standings[-1] == self.standings[-2]
        standings = self.standings[:-1] if under_way else self.standings
        draw_plot(canvas, box, standings, self.sides, self.own, goal_of(self.game, self.rules))

    def _draw_result(self, canvas: Canvas, box: Box) -> None:
        """What the selected round's change of score came from."""
        rounds = self.sheet.history.rounds
        if self.selected is None or self.selected >= len(rounds):
            return
        round = rounds[self.selected]
        if self.game.scores_extras:
            draw_grid(canvas, box, result_grid(self.words, self.game, round, self.sides, self.own))
            return
        label = self.words("table-column-points" if self.game.counts_points else "table-column-tricks")
        canvas.write(box.inset(2), [Span(label, "muted")])
        for side, cell in self._cells(canvas, box):
            canvas.write(cell, [Span(str(round.points[side]))], "end")

    def _widths(self, w: int) -> tuple[int, int, int]:
        """The widths of a round's number, of what follows it before the scores, and of a side's column."""
        number = len(str(len(self.entries))) + 2 * (self.selected is not None)
        digits = max(len(str(score)) for scores in self.standings for score in scores)
        trump = 4 + 3 * self.game.has_multipliers * (w > 40)
        if self.game.choice == "trump":
            trump += min(max(map(width, self.sheet.names)), 12) + 1
        column = max(min((w - number - trump) // len(self.sides), 16), digits + 1)
        if self.game.has_teams:
            column = max(column, *(min(width(side.name), 7) + 1 for side in self.sides))
        return number, w - number - column * len(self.sides), column

    def _cells(self, canvas: Canvas, row: Box) -> list[tuple[int, Box]]:
        number, trump, column = self._widths(row.w)
        order = in_turn(len(self.sides), self.own)
        return [(side, canvas.part(row, number + trump + 1 + n * column, column - 1)) for n, side in enumerate(order)]

    def draw_rounds(self, canvas: Canvas, box: Box) -> None:
        """Draws the rounds, scrolled to the selected one or else the last."""
        number_width, trump_width, column = self._widths(box.w)
        cells = self._cells(canvas, box)
        label = self.words("table-trump")
        if width(label) < trump_width:
            canvas.write(canvas.part(box, number_width + 1, trump_width - 1), [Span(label, "muted")])
        for side, cell in cells:
            name, mark, ink = self.sides[side]
            marked = [Span(mark, ink), Span(" ")] if width(name) + 2 <= cell.w else []
            canvas.write(cell, [*marked, Span(short_name(self.words, name, cell.w), ink, style=BOLD)], "end")
        canvas.put(box.x, box.y + 1, "─" * box.w, "line")
        count, room = len(self.entries), max(box.h - HEADING, 0)
        top = max(min((count if self.selected is None else self.selected) - room // 2, count - room), 0)
        if count > room and self.selected is not None:
            canvas.write(box.row(1), [Span(" "), Span(f"{self.selected + 1}/{count}", "muted"), Span(" ")], "centre")
        digits = max(len(str(score)) for scores in self.standings for score in scores)
        for number in range(top, min(top + room, count)):
            y, lit = HEADING + number - top, number == self.selected
            row = box.row(y)
            ink, soft = ("on_select", "on_select") if lit else ("text", "muted")
            if self.selected is not None:
                canvas.targets.append((row, Click("item", number)))
            if lit:
                canvas.fill(row, "select")
                canvas.cursor = canvas.write(row, [Span(canvas.pointer(), ink)])[:2]
            canvas.write(canvas.part(row, 0, number_width), [Span(str(number + 1), soft)], "end")
            place = canvas.part(row, number_width + 1, trump_width - 1)
            canvas.write(place, self._trump(canvas, self.entries[number], place.w, box.w > 40, soft))
            for side, cell in cells:
                before, after = self.standings[number][side], self.standings[number + 1][side]
                canvas.write(cell.row(y), [Span(str(after).rjust(digits), ink, style=BOLD)], "end")
                if column >= 2 * digits + 3 and (after != before or number < len(self.sheet.history.rounds)):
                    change = canvas.part(cell.row(y), 0, cell.w - digits - 1)
                    canvas.write(change, [Span(signed(after - before).rjust(digits + 1), soft)], "end")

    def _trump(self, canvas: Canvas, entry: _Entry, room: int, roomy: bool, ink: str) -> Sequence[Span]:
        if not entry.trump:
            return []
        chip = contract_chip(entry.trump, canvas.look)
        spans = [chip if room >= 3 else chip._replace(text=chip.text.strip())]
        if self.game.has_multipliers and roomy:
            spans += [Span(" "), Span(f"×{self.rules.multiplier(entry.trump)}", ink)]
        if entry.chooser is not None:
            left = room - sum(width(span.text) for span in spans) - 1
            spans += [Span(" "), Span(short_name(self.words, self.sheet.names[entry.chooser], left), ink)]
        return spans
