"""A trick in the order of play, each card under its player's name."""

from collections.abc import Sequence

from tricktalk.app.panels.panel import OpenRound
from tricktalk.engine.rounds import PlayedCards
from tricktalk.narration.words import Words
from tricktalk.ui.table.canvas import Box, Canvas, Span, spaced
from tricktalk.ui.table.cards import Face, Size, chip, draw_card, trump_badge
from tricktalk.ui.table.diagrams.diagram import Diagram
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.sides import short_name

WHOLE_WIDTH = 1000  # what a diagram asks for if it grows with the window


def draw_trick_row(
    canvas: Canvas, box: Box, words: Words, names: Sequence[str], trick: PlayedCards, winner: int, trump: str | None
) -> None:
    """In a box of one row, each card stands after the name."""
    faces: list[Face] = ["face_won" if seat == winner else "face" for seat, _ in trick]
    if box.h == 1:
        room = (box.w + 2) // len(trick) - 6
        groups = [
            [Span(short_name(words, names[seat], room)), Span(" "), chip(card, canvas.look, face)]
            for (seat, card), face in zip(trick, faces, strict=True)
        ]
        canvas.write(box, spaced(groups, Span("  ")), "centre")
        return
    w = 3 * (box.h - 1) if canvas.look.large else box.h + 1
    step = min(max(w + 2, *(width(names[seat]) + 2 for seat, _ in trick)), (box.w + 1) // len(trick))
    box, size = box.centred(step * len(trick), box.h), Size(min(w, step - 1), box.h - 1)
    for number, ((seat, card), face) in enumerate(zip(trick, faces, strict=True)):
        column = canvas.part(box, number * step, step)
        canvas.write(column, [Span(short_name(words, names[seat], step - 1))], "centre")
        draw_card(canvas, max(column.centred(*size).x, 0), box.y + 1, card, size, face, trump_badge(card, trump))


class LargeTrick(Diagram):
    """One trick of a finished round in large print, which leaves no room for the hands."""

    least_height = 4

    def __init__(self, words: Words, figure: OpenRound, number: int) -> None:
        self.words, self.names, self.game = words, figure.names, figure.history.game
        self.trick, self.trump = figure.history.last.tricks[number], figure.history.last.trump

    def width(self, tall: bool) -> int:
        return WHOLE_WIDTH

    def height(self, w: int, most: int) -> int:
        return min(most, max(w // 8, self.least_height))

    def draw(self, canvas: Canvas) -> None:
        draw_trick_row(canvas, canvas.box, self.words, self.names, self.trick.cards, self.trick.winner, self.trump)
