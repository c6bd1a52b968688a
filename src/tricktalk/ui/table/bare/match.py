"""A round on the bare table. From the top: the names, trump and the trick in one row, and the hand."""

from tricktalk.app.panels.screen import Scene, Screen
from tricktalk.narration.seating import PLACES, place
from tricktalk.narration.words import capital
from tricktalk.ui.table.art.banner import banner, draw_banner
from tricktalk.ui.table.art.blocks import blocks
from tricktalk.ui.table.art.dots import as_cells
from tricktalk.ui.table.bare.hand import draw_hand
from tricktalk.ui.table.buttons import DrawnButton
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, flowed, length, spaced
from tricktalk.ui.table.cards import Size, chip, draw_card, draw_emblem, trump_badge
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.melds import announcement
from tricktalk.ui.table.motion import on_table
from tricktalk.ui.table.picker import choices, marked_contract
from tricktalk.ui.table.seats import lit_mark, notes_on, tricks_taken
from tricktalk.ui.table.sides import short_name

LEAST_MATCH = 5  # rows: the names, the trick, a hand of two rows and its marks
_LEAST_BLOCKS = 8  # rows of the trick and the hand, for block letters
_LARGE_NAME = 5  # rows
_TOWARDS = {"west": "←", "northwest": "↖", "north": "↑", "northeast": "↗", "east": "→", "you": "↓"}
_GAP = Span(" ")


class BareMatch:
    def __init__(self, canvas: Canvas, screen: Screen, scene: Scene, area: Box) -> None:
        self.canvas, self.screen, self.scene, self.view = canvas, screen, scene, scene.view
        self.tiles, self.buttons = choices(screen, scene) if scene.view.choosing else ([], [])
        large = canvas.look.large
        names, notes = _LARGE_NAME if large and area.h >= 30 else 1, int(area.h >= (17 if large else 13))
        marks = int(not (large and area.h == _LEAST_BLOCKS + 1))  # Block letters matter more than the marks.
        rows = area.h - names - notes - marks
        self.in_blocks = large and rows >= _LEAST_BLOCKS
        if self.in_blocks:  # In a narrow window, more height would only be blank.
            hand = min(round(rows * 0.58), max(area.w // 6, 5))
            trick = min(rows - hand, max(area.w // 7, 3))
        else:
            trick = next(h for h in (7, 5, 3, 1) if 2 * h + 1 <= rows and (h <= 3 or 8 * h <= area.w))
            hand = min(rows - trick, max(trick, 3) + 1)
        area = area.centred(area.w, names + notes + trick + hand + marks)
        self.names, self.notes = area.row(0, names), area.row(names, notes)
        if self.in_blocks and trick > 4:  # It has a row to spare, to stand clear of the hand.
            self.trick = area.row(names + notes, trick - 1)
            self.hand, self.marks = area.row(area.h - marks - hand, hand), area.row(area.h - marks, marks)
        else:
            self.trick = area.row(names + notes, trick)
            self.hand, self.marks = area.row(area.h - hand, hand), area.row(area.h - hand - marks, marks)

    def draw(self) -> None:
        view = self.view
        columns = self._columns(len(self.tiles) + len(self.buttons) or view.players)
        if view.trump:
            self._trump(columns.pop(0), view.trump)
        if view.choosing:
            self._choices(columns)
        else:
            # Clockwise from the left, so that the cards of a trick follow one another.
            order = [*PLACES[view.players][1:], "you"]
            for seat in range(view.players):
                at = place(seat, view.players, view.seat, self.screen.settings.clockwise(view.game))
                self._seat(columns[order.index(at)], seat, at)
        if self.scene.hand:
            marked = marked_contract(self.tiles)
            draw_hand(self.canvas, self.hand, self.marks, self.screen, self.scene, marked, self.in_blocks)

    def _columns(self, count: int) -> list[Box]:
        """Trump's, once there is one, and then so many more, with a gap after each but the last."""
        row, has_trump = self.trick, bool(self.view.trump)
        w = min(row.w + 1, (count + has_trump) * max(3 * row.h + 1, 17 if count < 3 else 15))
        first = max(min(w // (count + 1), 2 * row.h), 6) * has_trump
        step = (w - first) // count
        left = row.centred(first + step * count - 1, row.h).x
        columns = [row._replace(x=left + first + number * step, w=step - 1) for number in range(count)]
        return [row._replace(x=left, w=first - 1)] * has_trump + columns

    def _card_in(self, column: Box) -> tuple[int, int, Size]:
        """An ordinary card keeps its shape."""
        box = column if self.in_blocks else column.centred(min(column.w, column.h + 2), column.h)
        return box.x, box.y, Size(box.w, box.h)

    def _write(self, column: Box, y: int, *lines: list[Span]) -> None:
        """Writes the first of these lines that fits."""
        line = next((line for line in lines if length(line) <= column.w), [])
        self.canvas.write(column._replace(y=y), line, "centre")

    def _trump(self, column: Box, trump: str) -> None:
        """A line parts it from the trick."""
        canvas, view, words = self.canvas, self.view, self.screen.words
        x, y, size = self._card_in(column)
        draw_emblem(canvas, x, y, trump, size, "face_dim" if self.in_blocks else "face")
        for y in range(self.names.bottom - 1, column.bottom):
            canvas.put(column.right, y, "┃", "line")
        notes = [[Span(f"×{view.multiplier}", "accent", style=BOLD)]] * view.game.has_multipliers
        notes += [[chip(view.upcard, canvas.look)]] if view.upcard else []
        label, name = [Span(words("table-trump"))], [Span(capital(words.at(view.game).contract(trump)), style=BOLD)]
        if self.notes.h:
            self._write(column, self.notes.y - 1, label)
        first = name if self.notes.h else label
        self._write(column, column.y - 1, spaced([first, *notes], _GAP), spaced(notes, _GAP))

    def _seat(self, column: Box, seat: int, at: str) -> None:
        """The notes that have no row of their own stand where the card will lie."""
        canvas, scene = self.canvas, self.scene
        lit, card = seat == scene.lit, dict(on_table(scene)).get(seat)
        tricks = self._tricks_by_name(seat)
        self._name(column._replace(y=self.names.y, h=self.names.h), scene.names[seat], tricks, lit)
        call, deeds, counts = notes_on(canvas, self.screen, scene, seat)
        dealer = int(seat == self.view.dealer)  # That is the first of the deeds.
        led = [Span(self.screen.words("table-led"))] if card and on_table(scene)[0].seat == seat else []
        counts = counts[1:] if tricks else counts
        notes = [*call[1:2], *led, *deeds[:dealer], *counts, *deeds[dealer:]]
        lines = flowed(([note] for note in notes if width(note.text) <= column.w), column.w, Span(", "))
        noted = lines.pop(0) if self.notes.h and lines else []
        if card:
            x, y, size = self._card_in(column)
            draw_card(canvas, x, y, card, size, "face_won" if lit else "face", trump_badge(card, self.view.trump))
        elif not (lit and self._sign(column, _TOWARDS[at], lit)):
            for number, line in enumerate(lines[: column.h]):
                canvas.write(column.row(number), line, "centre")
        elif call and not self.notes.h:
            self._write(column, column.bottom - 1, call[1:2])
        self._write(column, self.notes.y, noted)
        if self.notes.h and at != "you":
            canvas.put(column.right, self.notes.y, "│", "line")

    def _tricks_by_name(self, seat: int) -> list[str]:
        """With no row for the notes, the tricks that count against par stand beside the name."""
        par, tricks = self.view.game.par, tricks_taken(self.scene, seat)
        return [f"{tricks}/{par}"] if par and self.screen.settings.show_tricks and not self.notes.h else []

    def _name(self, box: Box, name: str, tricks: list[str], lit: bool) -> None:
        canvas = self.canvas
        ink, ground = ("on_select", "select") if lit else ("text", "room")
        canvas.fill(box, ground)
        mark = lit_mark(canvas, self.scene) if lit else ""
        if box.h > 1 and draw_banner(canvas, box, [name, short_name(self.screen.words, name, 4)], ink, ground):
            canvas.write(box, [Span(mark, ink)])
            return
        parts = [short_name(self.screen.words, name, box.w - 5 * len(tricks)), *tricks]
        lines = (
            spaced(([Span(text, ink, style=BOLD)] for text in line if text), _GAP) for line in ([mark, *parts], parts)
        )
        self._write(box, box.bottom - 1, *lines)

    def _sign(self, column: Box, sign: str, lit: bool) -> bool:
        """Draws an arrow that fills the column. False if there are no block letters."""
        dots = blocks((sign,), column.w, column.h, self.canvas.look) if self.in_blocks else None
        if dots:
            inks = {"#": "lit_black", ".": "lit"} if lit else {"#": "text", ".": "tile"}
            self.canvas.paste(column.x, column.y, as_cells(dots, inks, self.canvas.look))
        return bool(dots)

    def _choices(self, columns: list[Box]) -> None:
        """They lie where the trick will. Above them stands the question, or the one that is marked."""
        canvas, words, view = self.canvas, self.screen.words, self.view
        row = self.names._replace(x=columns[0].x, w=columns[-1].right - columns[0].x)
        title, pointer = words(f"table-choose-{view.game.choice}"), ""
        canvas.cursor = row.centred(1, 1).x, row.bottom - 1  # A magnifier comes here before anything is marked.
        buttons = [*(tile.button for tile in self.tiles), *self.buttons]
        for number, (column, button) in enumerate(zip(columns, buttons, strict=True)):
            label, multiplier = self._choice(column, number, button)
            if self.notes.h:
                self._write(column, self.notes.y, [Span(f"{label} {multiplier}".strip())], [Span(multiplier)])
            if button.selected:
                title, pointer = f"{label} {multiplier}".strip(), canvas.pointer()
                canvas.cursor = column.centred(1, 1).x, column.y - 1  # On the picture it would spoil it.
            canvas.targets.append((column.row(-1, column.h + 1), button.click))
        if not (row.h > 1 and draw_banner(canvas, row, [title], "accent")):
            heading = [[Span(text, "accent", style=BOLD)] for text in (pointer, title) if text]
            weis = [call] if (call := announcement(words, view, view.seat)) else []
            self._write(row, row.bottom - 1, spaced([*heading, *weis], _GAP), spaced(heading, _GAP))

    def _choice(self, column: Box, number: int, button: DrawnButton) -> tuple[str, str]:
        """Draws one, and gives its name and its multiplier."""
        canvas, lit = self.canvas, button.selected
        if number < len(self.tiles):
            _, contract, multiplier = self.tiles[number]
            x, y, size = self._card_in(column)
            draw_emblem(canvas, x, y, contract, size, "face_won" if lit else "face")
            return button.label, multiplier
        word = self.screen.words(f"table-choice-{self.scene.choices[number].click.target}")
        inks = ("lit_black", "lit") if lit else ("text", "tile")
        if self.in_blocks and (sprite := banner(word, column.w, column.h, canvas.look, canvas.leftward, *inks)):
            canvas.paste(column.x, column.y, sprite)
        elif not (self.tiles and self._sign(column, "→", lit)):
            ink, ground = ("on_select", "select") if lit else ("text", "key")
            canvas.fill(column, ground)
            self._write(column, column.y + column.h // 2, *([Span(text, ink, style=BOLD)] for text in (word, "→")))
        return word, ""
