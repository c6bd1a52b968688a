"""What a panel shows besides words: a score sheet, a round laid open, recent form, progress.

Each figure is drawn on a canvas of its own, as high as it needs and no higher than it may be.
"""

from collections.abc import Sequence

from tricktalk.app.panels import Figure, Form, OpenRound, Progress, Sheet
from tricktalk.app.screen import Click
from tricktalk.engine.cards import INDEX, SUITS, cards_in
from tricktalk.engine.rounds import Scores
from tricktalk.narration.words import Words
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, length
from tricktalk.ui.table.cards import TINY, Face, chip, draw_card, symbol
from tricktalk.ui.table.lettering import width, wrapped

_NARROW = 4  # a column of rounds without its heading


def figure_width(figure: Figure, tall: bool) -> int:
    """What it would like, in a window with room to spare."""
    if isinstance(figure, OpenRound):
        return (
            max(*map(width, figure.names), 6)
            + 13
            + (6 if tall else 5) * figure.state.game.hand_size(figure.state.players)
        )
    return 10 + 18 * len(figure.sides) if isinstance(figure, Sheet) else 56


def least_height(figure: Figure) -> int:
    if isinstance(figure, OpenRound):
        return figure.state.players + 1
    return 1 if isinstance(figure, Progress) else 3


def drawn_figure(like: Canvas, words: Words, figure: Figure, w: int, h: int, selected: int | None = None) -> Canvas:
    def blank(rows: int) -> Canvas:
        sheet = Canvas(w, max(min(rows, h), 0), like.look, like.leftward)
        sheet.fill(sheet.box, "panel")
        return sheet

    if isinstance(figure, Sheet):
        rounds = [round for round in figure.state.rounds if round.turn is None or round.tricks or selected is not None]
        sheet = blank(len(rounds) + 1 + max(map(len, _sheet_columns(words, figure.sides, w)[2])))
        standings = [figure.state.rounds[0].before, *(round.scores for round in rounds)]
        draw_sheet(sheet, sheet.box, words, figure.sides, standings, selected)
    elif isinstance(figure, OpenRound):
        players, count = figure.state.players, figure.state.game.hand_size(figure.state.players)
        pitch = 4 if h >= 4 * players + 1 and w >= 24 + 4 * count else 2 if h >= 2 * players + 1 else 1
        sheet = blank(players * pitch + 1 + (pitch == 1))
        _RoundDrawing(sheet, words, figure, pitch).draw()
    elif isinstance(figure, Form):
        sheet = blank(9 if figure.margins else 0)
        _draw_form(sheet, words, figure)
    else:
        sheet = blank(1)
        _draw_progress(sheet, figure)
    return sheet


def _sheet_columns(words: Words, sides: Sequence[str], w: int) -> tuple[int, int, list[tuple[str, ...]]]:
    """The widths of the rounds' column and of each side's, and the names: on two lines if two words need them."""
    first = min(width(words("table-round-column")) + 3, 9) if w >= 12 * len(sides) + 9 else _NARROW
    column = (w - first) // len(sides)
    names = [wrapped(name, column - 1) for name in sides]
    return (
        first,
        column,
        [lines if len(lines) == 2 and " " in name else (name,) for name, lines in zip(sides, names, strict=True)],
    )


def draw_sheet(
    canvas: Canvas,
    box: Box,
    words: Words,
    sides: Sequence[str],
    standings: Sequence[Scores],
    selected: int | None = None,
) -> None:
    """`standings` begins with the scores before the first round. The selected round, or else the last, is in sight."""
    first, column, names = _sheet_columns(words, sides, box.w)
    head = min(max(map(len, names)), max(box.h - 2, 1))
    if first > _NARROW:
        canvas.write(canvas.part(box.row(head - 1), 2, first - 2), [Span(words("table-round-column"), "muted")])
    for side, name in enumerate(names):
        lines = name if len(name) <= head else (sides[side],)
        for number, line in enumerate(lines, head - len(lines)):
            cell = canvas.part(box.row(number), first + side * column + 1, column - 1)
            canvas.write(cell, [Span(line, "accent", style=BOLD)], "end")
    canvas.put(box.x, box.y + head, "─" * box.w, "line")
    rounds, room = len(standings) - 1, max(box.h - head - 1, 0)
    top = max(min((rounds if selected is None else selected) - room // 2, rounds - room), 0)
    digits = max(len(str(score)) for scores in standings for score in scores)
    for number in range(top, min(top + room, rounds)):
        row, lit = box.row(head + 1 + number - top), number == selected
        ink, soft = ("on_select", "on_select") if lit else ("text", "muted")
        if lit:
            canvas.fill(row, "select")
            canvas.cursor = canvas.part(row, 0, 1)[:2]
        if selected is not None:
            canvas.targets.append((row, Click("item", number)))
        canvas.write(
            row,
            [Span(canvas.pointer() if lit else " ", ink), Span(" " * (first > _NARROW)), Span(str(number + 1), soft)],
        )
        for side, (before, after) in enumerate(zip(standings[number], standings[number + 1], strict=True)):
            cell = canvas.part(row, first + side * column, column)
            canvas.write(cell, [Span(str(after), ink, style=BOLD)], "end")
            if column >= 2 * digits + 3:
                canvas.write(canvas.part(cell, 0, column - digits - 1), [Span(_signed(after - before), soft)], "end")


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"


class _RoundDrawing:
    """A row a player. The whole round has a column a trick; a single trick has its card, then the hand that is left."""

    def __init__(self, canvas: Canvas, words: Words, figure: OpenRound, pitch: int) -> None:
        self.canvas, self.words, self.figure, self.pitch = canvas, words, figure, pitch
        self.game, self.round = figure.state.game, figure.state.round
        count, w = self.game.hand_size(figure.state.players), canvas.box.w
        self.stepped = figure.trick is not None and figure.trick < len(self.round.tricks)
        self.tail = 4 if self.stepped else 9
        self.step = max(min((w - self.tail - min(max(*map(width, figure.names), 6) + 2, w // 5)) // count, 6), 3)
        self.names = min(w - self.tail - self.step * count, max(*map(width, figure.names), 7) + 3)
        self.box = canvas.box.centred(self.names + self.step * count + self.tail, canvas.box.h)
        self.grid = canvas.part(self.box, self.names, self.box.w - self.names)

    def draw(self) -> None:
        canvas, figure, players = self.canvas, self.figure, self.figure.state.players
        if self.round.trump in SUITS:
            label = [Span(self.words("table-trump"), "muted"), Span(" ")]
            trump = [*label * (length(label) + 2 <= self.names), Span(symbol(self.round.trump, canvas.look))]
            canvas.write(self.box, trump)
        for place in range(players):
            seat = (figure.seat + place) % players
            row = self.grid.row(1 + place * self.pitch + self.pitch // 4)
            side = self.game.side(seat)
            ink = "text" if len(figure.sides) == players else "us" if side == self.game.side(figure.seat) else "them"
            canvas.write(
                canvas.part(self.box.row(row.y), 0, self.names - 1), [Span(figure.names[seat], ink, style=BOLD)]
            )
            (self._one_trick if self.stepped else self._all_tricks)(row, seat)
        if self.stepped:
            canvas.write(self.grid, [Span(self.words("table-trick-number", number=(figure.trick or 0) + 1), "muted")])
            return
        last = self.grid.row(players * self.pitch + (self.pitch == 1))
        for number, trick in enumerate(self.round.tricks):
            canvas.write(self._column(self.grid, number), [Span(str(number + 1), "muted")], "centre")
            if self.game.name != "nines":
                canvas.write(self._column(last, number), [Span(str(trick.points), "muted")], "centre")

    def _column(self, row: Box, number: int, shift: int = 0) -> Box:
        return self.canvas.part(row, shift + number * self.step, min(self.step, TINY.w) if self.pitch == 4 else 3)

    def _card(self, box: Box, card: str, face: Face) -> None:
        if self.pitch == 4:
            draw_card(self.canvas, box.x, box.y - 1, card, TINY._replace(w=box.w), face, card[0] == self.round.trump)
        else:
            self.canvas.write(box, [chip(card, self.canvas.look, face)])

    def _cards_of(self, seat: int) -> list[str]:
        """In the order of play, and then those that the end of the match left in the hand."""
        played = [move for who, move in self.round.moves if who == seat and move in INDEX]
        return played + sorted(cards_in(self.round.hands[seat]), key=INDEX.__getitem__)

    def _all_tricks(self, row: Box, seat: int) -> None:
        tricks = self.round.tricks
        for number, card in enumerate(self._cards_of(seat)):
            face: Face = (
                "face_dim" if number >= len(tricks) else "face_won" if tricks[number].winner == seat else "face"
            )
            self._card(self._column(row, number), card, face)
        side = self.game.side(seat)
        taken = sum(trick.points for trick in tricks if trick.winner == seat)
        change = self.round.scores[side] - self.round.before[side]
        tail = self.canvas.part(row, row.w - self.tail, self.tail)
        self.canvas.write(self.canvas.part(tail, 0, self.tail - 5), [Span(str(taken), style=BOLD)], "end")
        if not self.game.scores_by_trick:
            ink = "muted" if not change else "good" if (change < 0) == self.game.lowest_wins else "bad"
            self.canvas.write(tail, [Span(_signed(change), ink, style=BOLD)], "end")

    def _one_trick(self, row: Box, seat: int) -> None:
        number, cards = self.figure.trick or 0, self._cards_of(seat)
        trick = self.round.tricks[number]
        if trick.cards[0][0] == seat:
            self.canvas.write(self.canvas.part(row, -1, 1), [Span(self.canvas.pointer(), "accent")])
        self._card(self._column(row, 0), cards[number], "face_won" if trick.winner == seat else "face")
        for place, card in enumerate(sorted(cards[number + 1 :], key=INDEX.__getitem__), 1):
            self._card(self._column(row, place, self.tail - 1), card, "face")


def _draw_form(canvas: Canvas, words: Words, form: Form) -> None:
    """Wins stand on the line and losses hang from it, each as long as its margin."""
    reach = (canvas.box.h - 1) // 2
    if reach < 1:
        return
    labels = words("table-form-won"), words("table-form-lost")
    gutter = max(map(width, labels)) + 2
    chart = canvas.part(canvas.box, gutter, canvas.box.w - gutter)
    margins = form.margins[-(chart.w // 2) :]
    step, most = min(chart.w // len(margins), 4), max(*map(abs, margins), 1)
    canvas.write(canvas.box.row(reach - 1), [Span(labels[0], "good")])
    canvas.write(canvas.box.row(reach + 1), [Span(labels[1], "bad")])
    canvas.put(chart.x, reach, "─" * chart.w, "line")
    for place, margin in enumerate(margins):
        bar, halves = canvas.part(chart, place * step, step - 1), max(round(abs(margin) / most * 2 * reach), 1)
        way, ink, tip = (1, "bad", "▀") if margin < 0 else (-1, "good", "▄")
        for height in range((halves + 1) // 2):
            canvas.put(bar.x, reach + way * (height + 1), ("█" if 2 * height + 1 < halves else tip) * bar.w, ink)


def _draw_progress(canvas: Canvas, progress: Progress) -> None:
    share = min(progress.done / max(progress.total, 1), 1)
    room = canvas.box.w - 5
    done = round(share * room)
    canvas.write(canvas.box, [Span("█" * done, "accent"), Span("░" * (room - done), "line"), Span(f"{share:5.0%}")])
