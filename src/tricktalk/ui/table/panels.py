"""Menus, questions, fields and pages, in a frame over the table."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from tricktalk.app.panels.panel import Item, Panel, Sheet
from tricktalk.app.panels.screen import Click, Screen
from tricktalk.ui.table.buttons import DrawnButton, button_lines, draw_buttons, draw_frame
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.diagrams.choose import diagram_for, is_victory
from tricktalk.ui.table.field import FIELD_MARGINS, draw_field
from tricktalk.ui.table.lettering import balanced, width, wrapped
from tricktalk.ui.table.lists import ItemList, list_width

LOW_WINDOW = 18  # With fewer rows than these, every one is needed.
_WIDEST_TEXT = 72


class PanelDrawing:
    """From the top: the lines, the figure, the items or the field, and the selected item's help."""

    def __init__(self, canvas: Canvas, screen: Screen, panel: Panel, area: Box) -> None:
        self.canvas, self.screen, self.panel, self.area = canvas, screen, panel, area
        self.is_low = canvas.box.h < LOW_WINDOW
        self.item = screen.item or Item("")
        self.lines = panel.lines if panel.drawn_lines is None else panel.drawn_lines
        self.figure = self.item.figure or panel.figure
        self.diagram = diagram_for(screen, panel, self.figure, canvas.look)
        self.w = min(self._wanted_width(), area.w - 6 - 2 * (area.w > 70))
        # A sheet stands in for the items that tell of its rounds.
        self.told = 0
        if isinstance(self.figure, Sheet) and panel.kind != "summary":
            self.told = min(len(self.figure.history.rounds) + bool(self.figure.current), len(panel.items))
        self.items = panel.items[self.told :]
        airy = panel.kind == "page" and any(width(item.label) > self.w - 2 for item in self.items if not item.rows)
        self.list = ItemList(self.items, self.w + 2, airy, self.told)
        self.centred = panel.kind in ("question", "summary")
        self.buttons = self._buttons() if self.centred else []
        self.columns = self._columns() if self.centred and not self.buttons else []

    def _buttons(self) -> list[DrawnButton]:
        """The items as buttons, if one row holds them."""
        index = self.screen.index
        buttons = [DrawnButton(item.label, Click("item", n), selected=n == index) for n, item in enumerate(self.items)]
        return buttons if len(button_lines(self.canvas, buttons, self.w)) == 1 else []

    def _columns(self) -> list[tuple[int, Sequence[Item], int]]:
        """The items in two columns, if those fit: each with its first item's place, its items and its width."""
        items, half = [replace(item, key="") for item in self.items], (len(self.items) + 1) // 2
        columns: list[tuple[int, Sequence[Item], int]] = [
            (first, part, max((width(item.label) for item in part), default=0) + 4)
            for first, part in ((0, items[:half]), (half, items[half:]))
        ]
        return columns if sum(w for *_, w in columns) <= min(self.w + 4, self.canvas.box.w) else []

    def _wanted_width(self) -> int:
        panel = self.panel
        texts = [*map(width, self.lines), width(panel.title) + 2]
        texts += [] if isinstance(self.figure, Sheet) else [list_width(panel.items) - 2]
        texts += [min(width(item.help), 56) for item in panel.items]
        texts += [sum(width(item.label) + 6 for item in panel.items)] * (panel.kind == "summary")
        texts += [panel.longest + FIELD_MARGINS] if panel.kind == "field" else []
        # An invite is one long word, which can be copied off the screen only if it is not broken.
        unbroken = [width(item.label) + 2 for item in panel.items if " " not in item.label and item.label.isascii()]
        diagrams = [
            self.diagram,
            *(diagram_for(self.screen, panel, item.figure, self.canvas.look) for item in panel.items),
        ]
        figures = [diagram.width(self.area.h > 28) for diagram in diagrams if diagram]
        return max([min(max(30, *texts), 50 if panel.kind == "question" else _WIDEST_TEXT), *figures, *unbroken])

    def _head(self, room: int) -> list[Span]:
        """The lines run together where there is no room for a row each."""
        panel, w = self.panel, self.w
        head = [Span(text, "accent", style=BOLD) for text in wrapped(panel.title, w) if width(panel.title) > w]
        wrap = balanced if self.centred else wrapped
        lines = [text for line in self.lines for text in wrap(line, w)]
        return head + list(map(Span, lines if len(head) + len(lines) <= room else wrap(" ".join(self.lines), w)))

    def _body_rows(self) -> tuple[int, int]:
        """The fewest rows that the body can do with, and the rows that it has."""
        if self.panel.kind == "field":
            return 1, min(ceil(self.panel.longest / (self.w - FIELD_MARGINS)), 4) if self.panel.longest > self.w else 1
        if self.buttons or self.columns:
            rows = len(self.columns[0][1]) if self.columns else 1
            return rows, rows
        rows = len(self.list.lines)
        beside_diagram = self.area.h - 4 - self.diagram.least_height if self.diagram and self.is_low else 3
        return max(min(rows, 3, max(beside_diagram, 1)), len(self.list.rows_of(self.screen.index))), rows

    def _picture(self, room: int, spared: int) -> Canvas | None:
        """The diagram on a canvas of its own. If it can, it leaves `spared` rows of the room to the words."""
        diagram, like = self.diagram, self.canvas
        if diagram is None or room < diagram.least_height:
            return None
        rows = diagram.height(self.w, max(room - spared, min(room, max(diagram.least_height, 10))))
        # A past match may be of another game than the one on the table, and so have another deck.
        look = like.look.with_cards_of(self.screen.words.at(diagram.game)) if diagram.game else like.look
        picture = Canvas(self.w, rows, look, like.leftward)
        picture.fill(picture.box, "panel")
        if rows:
            diagram.draw(picture)
        return picture

    def draw(self) -> Box:
        """Draws the panel, and gives the frame that it took."""
        canvas, panel, room = self.canvas, self.panel, self.area.h - 2
        least, body = self._body_rows()
        help_rows = max((len(wrapped(item.help, self.w)) for item in panel.items), default=0)
        help_rows = min(help_rows, max(room // 3 if self.is_low else room - 4, 1))
        foot = help_rows + bool(help_rows)
        least = min(least, room - foot - 1) if self.lines else min(least, room - foot)
        free, for_diagram = room - foot - least, self.diagram.least_height if self.diagram else 0
        head = self._head(free - for_diagram - 2 * bool(for_diagram))
        # A result matters more than the remarks on it, which can be read page by page.
        keeps_diagram = (self.centred or self.is_low) and free > for_diagram
        head_rows = min(len(head), free - for_diagram if keeps_diagram else max(free, 1))
        picture = self._picture(free - head_rows, bool(body) + bool(head) + min(body - least, 5))

        above = [rows for rows in (head_rows, picture.box.h if picture else 0) if rows]
        gaps = len(above) - (not body)
        left = room - foot - sum(above)
        gap = int(left - gaps >= min(body, least + 2))
        pad = int(left - gaps - 2 >= body)
        body = min(body, max(left - gap * gaps, 1))
        frame = self.area.centred(self.w + 6, min(sum(above) + gap * max(gaps, 0) + body + foot + 2 * pad, room) + 2)

        draw_frame(canvas, frame, panel.title if width(panel.title) <= self.w else "")
        if is_victory(self.screen):
            canvas.outline(frame, "accent", lines="┏━┓┃┗┛")
            stars = ("  ", "★ ★ ★", "  ") if width(panel.title) + 14 <= self.w else (" ",)
            ribbon = *stars, panel.title if width(panel.title) <= self.w else "", *stars
            canvas.write(frame.inset(1), [Span(text, "on_select", "select", BOLD) for text in ribbon], "centre")
        inner = frame.inset(3, 1)
        canvas.cursor = canvas.part(inner, -1, 1)[:2]
        for y, span in enumerate(canvas.page_of(head, head_rows), pad):
            canvas.write(inner.row(y), [span], "centre" if self.centred else "start")
        y = pad + head_rows + gap * bool(head)
        if picture and picture.box.h:
            self._place(picture, inner.x, inner.y + y)
            y += picture.box.h + gap
        self._body(inner.row(y, body))
        if help_rows:
            canvas.put(inner.x, inner.bottom - foot, "─" * self.w, "line")
            for number, line in enumerate(
                canvas.page_of(wrapped(self.item.help, self.w), help_rows), inner.h - help_rows
            ):
                canvas.write(inner.row(number), [Span(line, "muted")])
        return frame

    def _place(self, picture: Canvas, x: int, y: int) -> None:
        self.canvas.paste(x, y, picture.rows)
        self.canvas.targets += [(box._replace(x=box.x + x, y=box.y + y), click) for box, click in picture.targets]
        if picture.cursor:
            self.canvas.cursor = picture.cursor[0] + x, picture.cursor[1] + y

    def _body(self, box: Box) -> None:
        canvas, screen = self.canvas, self.screen
        if self.panel.kind == "field":
            draw_field(canvas, box, *screen.typed)
        elif self.buttons:
            draw_buttons(canvas, box, self.buttons)
        elif self.columns:
            offset = (box.w - sum(w for *_, w in self.columns)) // 2
            for first, items, w in self.columns:
                ItemList(items, w, first=first).draw(canvas, canvas.part(box, offset, w), screen.index)
                offset += w
        else:
            self.list.draw(canvas, box.inset(-1), screen.index)
