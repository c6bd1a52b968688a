"""Charts: the score over a match, recent results, the rating, and progress. Time runs in the direction of reading."""

from collections.abc import Sequence
from itertools import pairwise

from tricktalk.app.panels.panel import Form, Progress, Ratings
from tricktalk.coach.rating import MARKS
from tricktalk.engine.rounds import Scores
from tricktalk.narration.rating import tens
from tricktalk.narration.words import Words
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, length
from tricktalk.ui.table.diagrams.diagram import Diagram
from tricktalk.ui.table.grid import signed
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.sides import Side

LEAST_PLOT = 4  # rows
_THIN, _THICK = "─│╭╮╰╯", "━┃┏┓┗┛"


def draw_plot(
    canvas: Canvas, box: Box, standings: Sequence[Scores], sides: Sequence[Side], own: int, goal: int
) -> None:
    """A line a side, which ends in its mark. The player's is thick, and the score that wins is dotted."""
    scores = [score for scores in standings for score in scores]
    low, high = min(scores), max(scores)
    if min(abs(goal - low), abs(goal - high)) <= (high - low) / 2:  # Further off, it would flatten the lines.
        low, high = min(low, goal), max(high, goal)
    marked = [low, high, goal] if low <= goal <= high else [low, high]

    def y_of(score: float) -> int:
        return box.bottom - 1 - round((score - low) / max(high - low, 1) * (box.h - 1))

    # Sides that end on one row have their marks side by side.
    ends: dict[int, list[Span]] = {}
    for (_, mark, ink), score in zip(sides, standings[-1], strict=True):
        ends.setdefault(y_of(score), []).append(Span(mark, ink))
    gutter = max(len(str(low)), len(str(high))) + 1
    chart = canvas.part(box, gutter, box.w - gutter - max(map(length, ends.values())))
    for y in range(box.y, box.bottom):
        canvas.put(canvas.part(box, gutter - 1, 1).x, y, "│", "line")
    for y, score in {y_of(score): score for score in marked}.items():
        canvas.write(canvas.part(Box(box.x, y, box.w), 0, gutter - 1), [Span(str(score), "muted")], "end")
    if goal in marked:
        canvas.put(chart.x, y_of(goal), "·" * chart.w, "line")
    for side in sorted(range(len(sides)), key=lambda side: side == own):
        heights = [y_of(score) for score in _stretched([scores[side] for scores in standings], chart.w + 1)]
        _draw_line(canvas, chart.x, heights[:: -1 if canvas.leftward else 1], sides[side].ink, side == own)
    for y, marks in ends.items():
        canvas.write(canvas.part(Box(box.x, y, box.w), gutter + chart.w, length(marks)), marks)


def _stretched(scores: Sequence[int], count: int) -> list[float]:
    """So many points on the straight lines that join the scores."""
    points = []
    for place in range(count):
        number, part = divmod(place * (len(scores) - 1), count - 1)
        change = scores[number + 1] - scores[number] if part else 0
        points.append(scores[number] + change * part / (count - 1))
    return points


def _draw_line(canvas: Canvas, left: int, heights: Sequence[int], ink: str, thick: bool) -> None:
    level, upright, top_left, top_right, bottom_left, bottom_right = tuple(_THICK if thick else _THIN)
    for x, (before, after) in enumerate(pairwise(heights), left):
        for y in range(min(before, after), max(before, after)):
            canvas.put(x, y, upright, ink)
        canvas.put(x, before, bottom_right if after < before else top_right, ink)
        canvas.put(x, after, level if after == before else top_left if after < before else bottom_left, ink)


class FormChart(Diagram):
    """Wins stand on the line and losses hang from it, each as long as its margin."""

    def __init__(self, words: Words, form: Form) -> None:
        self.words, self.margins = words, form.margins

    def height(self, w: int, most: int) -> int:
        # The figures below it matter more, so it stays low.
        return 2 * min((most - 1) // 2, 2 if most < 16 else 3) + 1 if self.margins else 0

    def draw(self, canvas: Canvas) -> None:
        reach = canvas.box.h // 2
        labels = self.words("table-form-won"), self.words("table-form-lost")
        gutter = max(map(width, labels)) + 2
        chart = canvas.part(canvas.box, gutter, canvas.box.w - gutter)
        margins = self.margins[-(chart.w // 2) :]
        step, most = min(chart.w // len(margins), 5), max(*map(abs, margins), 1)
        numbered = all(len(signed(margin)) < step for margin in margins)
        canvas.write(canvas.box.row(reach - 1), [Span(labels[0], "good")])
        canvas.write(canvas.box.row(reach + 1), [Span(labels[1], "bad")])
        canvas.put(chart.x, reach, "─" * chart.w, "line")
        for place, margin in enumerate(margins):
            bar, halves = canvas.part(chart, place * step, step - 1), max(round(abs(margin) / most * 2 * reach), 1)
            way, ink, tip = (1, "bad", "▀") if margin < 0 else (-1, "good", "▄")
            for height in range((halves + 1) // 2):
                canvas.put(bar.x, reach + way * (height + 1), ("█" if 2 * height + 1 < halves else tip) * bar.w, ink)
            if numbered:
                canvas.write(bar.row(reach), [Span(signed(margin), "muted")], "centre")


class RatingChart(Diagram):
    """A line through the matches' ratings, across the marks of the levels nearest to them."""

    least_height = 5

    def __init__(self, words: Words, figure: Ratings) -> None:
        self.words, self.ratings = words, figure.ratings

    def height(self, w: int, most: int) -> int:
        return min(most, 11)

    def draw(self, canvas: Canvas) -> None:
        box, lowest, highest = canvas.box, min(self.ratings), max(self.ratings)
        low = max((mark for mark in MARKS.values() if mark < lowest), default=lowest)
        high = min((mark for mark in MARKS.values() if mark > highest), default=highest)

        def y_of(rating: float) -> int:
            return box.bottom - 1 - round((rating - low) / max(high - low, 1) * (box.h - 1))

        labels = {mark: self.words(f"level-{level}") for level, mark in MARKS.items() if low <= mark <= high}
        names = max(map(width, labels.values()), default=0) + 1
        chart = canvas.part(box, 5, box.w - 5 - names)
        for bound in (low, high):
            canvas.write(canvas.part(Box(box.x, y_of(bound), box.w), 0, 4), [Span(str(tens(bound)), "muted")], "end")
        for mark, label in labels.items():
            row = Box(box.x, y_of(mark), box.w)
            canvas.write(canvas.part(row, 0, 4), [Span(str(mark), "muted")], "end")
            canvas.put(chart.x, row.y, "·" * chart.w, "line")
            canvas.write(canvas.part(row, box.w - names + 1, names - 1), [Span(label, "muted")])
        heights = [y_of(rating) for rating in _stretched(self.ratings, chart.w + 1)]
        _draw_line(canvas, chart.x, heights[:: -1 if canvas.leftward else 1], "accent", thick=True)


class ProgressBar(Diagram):
    least_height = 1

    def __init__(self, progress: Progress) -> None:
        self.share = min(progress.done / max(progress.total, 1), 1)

    def height(self, w: int, most: int) -> int:
        return 1

    def draw(self, canvas: Canvas) -> None:
        room = canvas.box.w - 5
        done = round(self.share * room)
        bar = [Span("█" * done, "accent"), Span("░" * (room - done), "line")]
        canvas.write(canvas.box, [*bar, Span(f"{self.share:5.0%}", style=BOLD)])
