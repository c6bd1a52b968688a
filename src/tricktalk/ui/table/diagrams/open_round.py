"""A finished round with every card open."""

from tricktalk.app.panels.panel import OpenRound
from tricktalk.engine.cards import INDEX, cards_in
from tricktalk.engine.game import Game
from tricktalk.narration.words import Words
from tricktalk.ui.table.canvas import BOLD, UNDERLINED, Box, Canvas, Span, length
from tricktalk.ui.table.cards import TINY, Face, chip, draw_card, symbol, trump_badge
from tricktalk.ui.table.diagrams.diagram import Diagram
from tricktalk.ui.table.grid import Grid, column_widths, grid_width
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.sides import in_turn, short_name, team_mark

_CHIP = 3  # the width of a card in a line
_STEP = _CHIP + 1
_LEAST_NAME = 2
_LED = "►"


class OpenCards(Diagram):
    """A row a player. The whole round has a column a trick; a single trick has its card, then the hand that is left.

    `tail` has a heading and a row a player, which follow the cards. Without it, any points that each took do.
    """

    game: Game

    def __init__(self, words: Words, figure: OpenRound, large: bool, tail: Grid | None = None) -> None:
        self.widest = 8 if large else 6  # step from one card to the next; block letters need more
        self.words, self.figure = words, figure
        self.game, self.round, self.players = figure.history.game, figure.history.last, figure.history.players
        self.seats, self.count = in_turn(self.players, figure.seat), self.game.hand_size(self.players)
        self.trick = figure.trick if figure.trick is not None and figure.trick < len(self.round.tricks) else None
        taken: Grid = [[[]], *([[Span(str(self._taken(seat)), style=BOLD)]] for seat in self.seats)]
        self.tail: Grid = tail or [row[: self.game.counts_points] for row in taken]
        self.names_width = max(*map(width, figure.names), 7) + 2
        self.tail_width = grid_width(self.tail, 2) + 2 if self.trick is None else 2
        self.least_width = (6 if tail else _LEAST_NAME) + _STEP * self.count + self.tail_width
        self.least_height = self.players + 1

    def _taken(self, seat: int) -> int:
        return sum(trick.points for trick in self.round.tricks if trick.winner == seat)

    def width(self, tall: bool) -> int:
        return self.names_width + 1 + (self.widest if tall else 5) * self.count + self.tail_width

    def _pitch(self, w: int, h: int) -> int:
        """The rows from one player to the next."""
        if h >= 4 * self.players + 1 and w >= self.names_width + 5 * self.count + self.tail_width:
            return 4
        return 2 if h >= 2 * self.players + 1 else 1

    def height(self, w: int, most: int) -> int:
        pitch = self._pitch(w, most)
        rows = self.players * pitch + 1 + (pitch == 1) + self.game.counts_points
        return min(rows, most) if w >= self.least_width else 0

    def draw(self, canvas: Canvas) -> None:
        self.draw_in(canvas, canvas.box)

    def draw_in(self, canvas: Canvas, box: Box) -> None:
        self.canvas, self.pitch = canvas, self._pitch(box.w, box.h)
        room = box.w - self.tail_width - min(self.names_width, box.w // 5)
        self.step = max(min(room // self.count, self.widest), _STEP)
        names = min(box.w - self.tail_width - self.step * self.count, self.names_width + 1)
        box = box.centred(names + self.step * self.count + self.tail_width, box.h)
        cards = canvas.part(box, names, box.w - names)
        self._trump(canvas.part(box, 0, names))
        for place, seat in enumerate(self.seats):
            y = 1 + place * self.pitch + self.pitch // 4
            ours = self.game.side(seat) == self.game.side(self.figure.seat)
            ink = team_mark(ours).ink if self.game.has_teams else "text"
            name = short_name(self.words, self.figure.names[seat], names)
            canvas.write(box.row(y), [Span(name, ink, style=BOLD)])
            if self.trick is None:
                self._all_tricks(cards.row(y), seat)
                self._tail(box.row(y), place + 1)
            else:
                self._one_trick(cards.row(y), seat, self.trick)
        if self.trick is not None:
            canvas.write(cards, [Span(self.words("table-trick-number", number=self.trick + 1), "muted")])
            return
        self._tail(box, 0)
        for number in range(len(self.round.tricks)):
            canvas.write(self._column(cards, number), [Span(str(number + 1), "muted")], "centre")
        below = self.players * self.pitch + (self.pitch == 1)
        if self.game.counts_points and below < box.h:
            self._points(canvas.part(box.row(below), 0, names), cards.row(below))
            below += 1
        if below < box.h:
            canvas.write(box.row(below), self._legend(), "centre")

    def _points(self, start: Box, row: Box) -> None:
        if width(label := self.words("table-column-points")) <= start.w:
            self.canvas.write(start, [Span(label, "muted")])
        for number, trick in enumerate(self.round.tricks):
            self.canvas.write(self._column(row, number), [Span(str(trick.points), "muted")], "centre")

    def _legend(self) -> list[Span]:
        led, took = (Span(self.words(f"table-{deed}"), "muted") for deed in ("led", "took"))
        lit = chip("SA", self.canvas.look, "face_won").behind or "text"
        return [Span(_LED), Span(" "), led, Span("   "), Span("■", lit, style=UNDERLINED), Span(" "), took]

    def _trump(self, box: Box) -> None:
        if self.round.trump:
            label = [Span(self.words("table-trump"), "muted"), Span(" ")]
            sign = Span(symbol(self.round.trump, self.canvas.look))
            self.canvas.write(box, [*label, sign] if length(label) + 1 < box.w else [sign])

    def _tail(self, row: Box, number: int) -> None:
        offset = row.w - self.tail_width
        for spans, w in zip(self.tail[number], column_widths(self.tail), strict=True):
            self.canvas.write(self.canvas.part(row, offset + 2, w), spans, "right")
            offset += w + 2

    def _column(self, row: Box, number: int) -> Box:
        return self.canvas.part(row, number * self.step + 1, self.step - 1 if self.pitch == 4 else _CHIP)

    def _card(self, box: Box, card: str, face: Face, led: bool = False) -> None:
        canvas = self.canvas
        if self.pitch == 4:
            draw_card(canvas, box.x, box.y - 1, card, TINY._replace(w=box.w), face, trump_badge(card, self.round.trump))
        else:
            canvas.write(box, [chip(card, canvas.look, face)])
        if led:
            # On the card itself if it has a cell free, so that it cannot seem to belong to the one before.
            drawn = chip(card, canvas.look, face)
            x = box.x - (drawn.text[0] != " " and self.pitch < 4) - (canvas.look.large and self.pitch == 4)
            canvas.put(x, box.y, _LED, drawn.ink, drawn.behind)

    def _cards_of(self, seat: int) -> list[str]:
        """A seat's cards in the order of play, and then those that the end of the match left in the hand."""
        played = [move for who, move in self.round.moves if who == seat and move in INDEX]
        return played + sorted(cards_in(self.round.hands[seat]), key=INDEX.__getitem__)

    def _all_tricks(self, row: Box, seat: int) -> None:
        tricks = self.round.tricks
        for number, card in enumerate(self._cards_of(seat)):
            face: Face = (
                "face_dim" if number >= len(tricks) else "face_won" if tricks[number].winner == seat else "face"
            )
            led = number < len(tricks) and tricks[number].cards[0].seat == seat
            self._card(self._column(row, number), card, face, led)

    def _one_trick(self, row: Box, seat: int, number: int) -> None:
        trick, cards = self.round.tricks[number], self._cards_of(seat)
        face: Face = "face_won" if trick.winner == seat else "face"
        self._card(self._column(row, 0), cards[number], face, trick.cards[0].seat == seat)
        rest = self.canvas.part(row, self.tail_width, row.w)
        for place, card in enumerate(sorted(cards[number + 1 :], key=INDEX.__getitem__), 1):
            self._card(self._column(rest, place), card, "face")
