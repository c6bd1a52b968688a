"""A position from the review: the trick so far, and the hand with the card played and the better one marked."""

from tricktalk.app.panels.panel import Finding
from tricktalk.engine.cards import INDEX
from tricktalk.engine.contracts import contract_named_by
from tricktalk.narration.words import Words, capital
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, length, spaced
from tricktalk.ui.table.cards import SMALL, TINY, Face, Size, chip, contract_chip, draw_card
from tricktalk.ui.table.diagrams.diagram import Diagram
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.sides import short_name

_PLAYED, _BETTER = Span("▲", "bad", style=BOLD), Span("★", "good", style=BOLD)


class FindingPosition(Diagram):
    """From the top: the round, trump and the two moves in words; the trick; the hand; the marks under it."""

    least_height = 5

    def __init__(self, words: Words, finding: Finding) -> None:
        self.words, self.finding, self.view, self.game = words, finding, finding.view, finding.view.game

    def width(self, tall: bool) -> int:
        return 72

    def _sizes(self, rows: int) -> tuple[Size | None, Size | None]:
        """The sizes of the trick's cards and the hand's. None is a card in a line."""
        choices = ((SMALL, SMALL), (TINY, SMALL), (TINY, TINY), (None, TINY))
        return next((sizes for sizes in choices if self._rows(*sizes) <= rows), (None, None))

    def _trick_rows(self, size: Size | None) -> int:
        return 0 if not self.view.trick else size.h + 1 if size else 1

    def _rows(self, trick: Size | None, hand: Size | None) -> int:
        return 1 + self._trick_rows(trick) + (hand.h + 1 if hand else 1) + 2

    def height(self, w: int, most: int) -> int:
        return self._rows(*self._sizes(most))

    def draw(self, canvas: Canvas) -> None:
        box, (trick, hand) = canvas.box, self._sizes(canvas.box.h)
        canvas.write(box, self._heading(canvas), "centre")
        rows = self._trick_rows(trick)
        if rows:
            self._draw_trick(canvas, box.row(1, rows), trick)
        self._draw_hand(canvas, box.row(1 + rows, box.h - rows - 2), hand)
        played = [_PLAYED, Span(" "), Span(self.words("table-played"), "bad"), Span(" ")]
        better = [
            _BETTER,
            Span(" "),
            Span(self.words("table-better" if self.finding.played else "table-best"), "good"),
            Span(" "),
        ]
        legend = [*played, *self._move(canvas, self.finding.played), Span("    ")] if self.finding.played else []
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

    def _draw_trick(self, canvas: Canvas, box: Box, size: Size | None) -> None:
        """Draws the trick in the order of play, with the card that has it so far lit."""
        trick, names = self.view.trick, self.finding.names
        faces: dict[str, Face] = {
            card: "face_won" if (seat, card) == self.view.winning else "face" for seat, card in trick
        }
        if size is None:
            room = box.w // len(trick) - 6
            groups = [
                [Span(short_name(self.words, names[seat], room)), Span(" "), chip(card, canvas.look, faces[card])]
                for seat, card in trick
            ]
            canvas.write(box, spaced(groups, Span("  ")), "centre")
            return
        step = min(max(size.w + 2, *(width(names[seat]) + 2 for seat, _ in trick)), box.w // len(trick))
        box = box.centred(step * len(trick), box.h)
        for number, (seat, card) in enumerate(trick):
            column = canvas.part(box, number * step, step)
            canvas.write(column, [Span(short_name(self.words, names[seat], step - 1))], "centre")
            draw_card(canvas, column.centred(*size).x, box.y + 1, card, size, faces[card], card[0] == self.view.trump)

    def _draw_hand(self, canvas: Canvas, box: Box, size: Size | None) -> None:
        view, hand = self.view, self.finding.hand
        marks = {self.finding.played: _PLAYED, self.finding.better: _BETTER}
        w = size.w if size else length([chip(hand[0], canvas.look)])
        step = min((box.w - w) // max(len(hand) - 1, 1), w + 1)
        left = box.centred(step * (len(hand) - 1) + w, box.h).x
        for place, card in enumerate(hand):
            x, mark = left + place * step, marks.get(card)
            barred = not view.choosing and card not in view.legal
            face: Face = "face_won" if card == self.finding.better else "face_dim" if barred else "face"
            if size:
                draw_card(canvas, x, box.y + 1, card, size, face, card[0] == view.trump, step <= w)
            else:
                canvas.write(Box(x, box.y, w), [chip(card, canvas.look, face)])
            if mark:
                canvas.put(x, box.bottom - 1, mark.text.center(min(step, w), "━"), mark.ink, style=BOLD)
