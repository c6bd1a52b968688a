"""A position from the review: the trick so far, and the hand with the card played and the better one marked."""

from tricktalk.app.panels.panel import Finding
from tricktalk.engine.cards import INDEX
from tricktalk.engine.contracts import contract_named_by
from tricktalk.narration.words import Words, capital
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, spaced
from tricktalk.ui.table.cards import SMALL, TINY, Face, Size, chip, contract_chip, draw_card, trump_badge
from tricktalk.ui.table.diagrams.diagram import Diagram
from tricktalk.ui.table.diagrams.trick_row import WHOLE_WIDTH, draw_trick_row

_PLAYED, _BETTER = Span("▲", "bad", style=BOLD), Span("★", "good", style=BOLD)


class FindingPosition(Diagram):
    """From the top: the round, trump and the two moves in words; the trick; the hand; the marks under it."""

    least_height = 6

    def __init__(self, words: Words, finding: Finding, large: bool) -> None:
        self.large = large
        self.words, self.finding, self.view, self.game = words, finding, finding.view, finding.view.game

    def width(self, tall: bool) -> int:
        return WHOLE_WIDTH if self.large else 72

    def _heights(self, w: int, rows: int) -> tuple[int, int]:
        """The rows of the trick, with its names, and of the cards in the hand."""
        choices = [(SMALL.h + 1, SMALL.h), (TINY.h + 1, SMALL.h), (TINY.h + 1, TINY.h), (1, TINY.h), (1, 2)]
        if self.large:
            choices[:3] = [(h * 2 // 3 + 1, h) for h in range(max(w // 7, SMALL.h), SMALL.h - 1, -1)] + [(1, SMALL.h)]
        choices = [(trick * bool(self.view.trick), hand) for trick, hand in choices]
        return next((heights for heights in choices if self._rows(*heights) <= rows), choices[-1])

    def _rows(self, trick: int, hand: int) -> int:
        return 1 + trick + (trick > 1) + hand + 2

    def height(self, w: int, most: int) -> int:
        return self._rows(*self._heights(w, most))

    def draw(self, canvas: Canvas) -> None:
        box, view = canvas.box, self.view
        trick, hand = self._heights(box.w, box.h)
        canvas.write(box, self._heading(canvas), "centre")
        if view.winning:
            row = box.row(1, trick)
            draw_trick_row(canvas, row, self.words, self.finding.names, view.trick, view.winning.seat, view.trump)
        self._draw_hand(canvas, box.row(box.h - hand - 2, hand))
        played = [_PLAYED, Span(" "), Span(self.words("table-played"), "bad"), Span(" ")]
        better = [
            _BETTER,
            Span(" "),
            Span(self.words("table-better" if self.finding.played else "table-best"), "good"),
            Span(" "),
        ]
        legend = [*played, *self._move(canvas, self.finding.played), Span("   ")] if self.finding.played else []
        canvas.write(box.row(box.h - 1), [*legend, *better, *self._move(canvas, self.finding.better)], "centre")

    def _heading(self, canvas: Canvas) -> list[Span]:
        view, words = self.view, self.words
        facts = [[Span(words("table-round", number=view.number), "muted")]] * self.finding.in_match
        if not view.choosing:
            facts.append([Span(words("table-trick-number", number=len(view.tricks) + 1), "muted")])
        if view.trump:
            facts.append([Span(words("table-trump"), "muted"), Span(" "), contract_chip(view.trump, canvas.look)])
        return spaced(facts, Span(" · ", "muted"))

    def _move(self, canvas: Canvas, move: str) -> list[Span]:
        if move in INDEX:
            return [chip(move, canvas.look)]
        if contract := contract_named_by(move):
            return [contract_chip(contract.name, canvas.look)]
        return [Span(capital(self.words.move(move)), style=BOLD)]

    def _draw_hand(self, canvas: Canvas, box: Box) -> None:
        """Draws the cards, and their marks in the row below."""
        view, hand = self.view, self.finding.hand
        marks = {self.finding.played: _PLAYED, self.finding.better: _BETTER}
        step = min((box.w + 1) // len(hand), box.h + 3)
        left = box.centred(step * len(hand) - 1, box.h).x
        for place, card in enumerate(hand):
            x, barred = left + place * step, not view.choosing and card not in view.legal
            face: Face = "face_won" if card == self.finding.better else "face_dim" if barred else "face"
            draw_card(canvas, x, box.y, card, Size(step - 1, box.h), face, trump_badge(card, view.trump))
            if mark := marks.get(card):
                canvas.put(x, box.bottom, mark.text.center(step - 1, "━"), mark.ink, style=BOLD)
