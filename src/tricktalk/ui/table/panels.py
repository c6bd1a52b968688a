"""Menus, questions, fields and pages, in a frame over the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tricktalk.app.panels import Item, Panel, Sheet
from tricktalk.app.screen import Click, Screen
from tricktalk.ui.table.arabic import runs_leftward
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.choices import Choice, button_lines, draw_buttons, draw_frame
from tricktalk.ui.table.figures import drawn_figure, figure_width, least_height
from tricktalk.ui.table.lettering import balanced, width, wrapped

_WIDEST_TEXT = 72


class _Line(NamedTuple):
    item: int | None  # None between paragraphs
    text: str = ""
    first: bool = False


def _beside(item: Item) -> str:
    return item.value or item.key


def _room_beside(item: Item, room: int) -> int:
    """A value may take half of the row, or all that a short label leaves."""
    return min(width(_beside(item)), max(room // 2, room - width(item.label) - 2))


def _lines(items: Sequence[Item], room: int, airy: bool) -> list[_Line]:
    lines = []
    for number, item in enumerate(items):
        aside = _room_beside(item, room)
        texts = wrapped(item.label, room - aside - 2 * bool(aside)) or ("",)
        if number and airy and not (item.act and items[number - 1].act) and not aside:
            lines.append(_Line(None))
        lines += [_Line(number, text, not place) for place, text in enumerate(texts)]
    return lines


def draw_list(
    canvas: Canvas, box: Box, items: Sequence[Item], selected: int, airy: bool = False, first: int = 0
) -> None:
    """Scrolled so that the selected item is in the middle. `first` is the first item's place in its panel."""
    lines = _lines(items, box.w - 4, airy)
    own = [place for place, line in enumerate(lines) if line.item == selected - first] or [0]
    top = max(min(own[0] - max(box.h - len(own), 0) // 2, len(lines) - box.h), 0)
    for place, line in enumerate(lines[top : top + box.h]):
        if line.item is None:
            continue
        row, item, lit = box.row(place), items[line.item], line.item + first == selected
        barred = lit and item.act is not None
        ink = "on_select" if barred else "muted" if airy and not lit and not item.act else "text"
        if barred:
            canvas.fill(row, "select")
        if lit:
            canvas.write(
                row, [Span(canvas.pointer() if line.first else " " if barred else "│", ink if barred else "accent")]
            )
            if line.first:
                canvas.cursor = canvas.part(row, 0, 1)[:2]
        canvas.write(row.inset(2), [Span(line.text, ink, style=BOLD * barred)])
        if line.first and _beside(item):
            aside = _room_beside(item, row.w - 4)
            end = canvas.part(row, row.w - 2 - aside, aside)
            canvas.write(end, [Span(_beside(item), ink if barred else "accent" if item.value else "muted")], "end")
        canvas.targets.append((row, Click("item", line.item + first)))
    if len(lines) > box.h > 0:
        edge = canvas.part(box, box.w + 1, 1)
        thumb = max(box.h * box.h // len(lines), 1)
        start = round(top / (len(lines) - box.h) * (box.h - thumb))
        for place in range(start, start + thumb):
            canvas.put(edge.x, edge.y + place, "█", "muted")


class PanelDrawing:
    """From the top: the lines, the figure, the items or the field, and the selected item's help."""

    def __init__(self, canvas: Canvas, screen: Screen, panel: Panel, area: Box) -> None:
        self.canvas, self.screen, self.panel, self.area = canvas, screen, panel, area
        self.item = panel.items[screen.index] if 0 <= screen.index < len(panel.items) else Item("")
        self.figure = self.item.figure or panel.figure
        self.w = min(self._wanted_width(), area.w - 6 - 2 * (area.w > 70))
        self.airy = panel.kind == "page" and any(width(item.label) > self.w - 2 for item in panel.items)
        # A sheet stands in for the items that tell of its rounds.
        self.told = 0
        if isinstance(self.figure, Sheet) and panel.kind != "summary":
            self.told = min(len(self.figure.state.rounds), len(panel.items))
        self.items = panel.items[self.told :]
        self.centred = panel.kind in ("question", "summary")
        self.buttons = self._buttons() if self.centred else []
        self.columns = self._columns() if self.centred and not self.buttons else []

    def _buttons(self) -> list[Choice]:
        """The items as buttons, if one row holds them."""
        index = self.screen.index
        buttons = [Choice(item.label, Click("item", n), selected=n == index) for n, item in enumerate(self.items)]
        return buttons if len(button_lines(self.canvas, buttons, self.w)) == 1 else []

    def _columns(self) -> list[tuple[int, Sequence[Item], int]]:
        """Or else in two columns, if those fit: each with its first item's place, its items and its width."""
        items, half = [replace(item, key="") for item in self.items], (len(self.items) + 1) // 2
        columns: list[tuple[int, Sequence[Item], int]] = [
            (first, part, max((width(item.label) for item in part), default=0) + 4)
            for first, part in ((0, items[:half]), (half, items[half:]))
        ]
        return columns if sum(w for *_, w in columns) <= self.w + 4 else []

    def _wanted_width(self) -> int:
        panel = self.panel
        texts = [width(item.label) + width(_beside(item)) + 8 for item in panel.items]
        texts += [width(text) for text in panel.lines] + [width(panel.title) + 2]
        texts += [min(width(item.help), 56) for item in panel.items]
        texts += [sum(width(item.label) + 6 for item in panel.items)] * (panel.kind == "summary")
        figures = [
            figure_width(figure, self.area.h > 28)
            for figure in (panel.figure, *(item.figure for item in panel.items))
            if figure
        ]
        return max([min(max(30, *texts), 50 if panel.kind == "question" else _WIDEST_TEXT), *figures])

    def _head(self, room: int) -> list[Span]:
        """The lines run together where there is no room for a row each."""
        panel, w = self.panel, self.w
        head = [Span(text, "accent", style=BOLD) for text in wrapped(panel.title, w) if width(panel.title) > w]
        wrap = balanced if self.centred else wrapped
        lines = [text for line in panel.lines for text in wrap(line, w)]
        return head + list(map(Span, lines if len(head) + len(lines) <= room else wrap(" ".join(panel.lines), w)))

    def _body_rows(self) -> tuple[int, int]:
        """The fewest that will do, and as many as it has."""
        if self.buttons or self.columns or self.panel.kind == "field":
            rows = len(self.columns[0][1]) if self.columns else 1
            return rows, rows
        lines = _lines(self.items, self.w - 2, self.airy)
        own = sum(line.item == self.screen.index - self.told for line in lines)
        return max(min(len(lines), 3), own), len(lines)

    def _picture(self, room: int, wished: int) -> Canvas | None:
        """`wished` of the rows in the room are better left to others."""
        if self.figure is None or room < least_height(self.figure):
            return None
        rows = max(room - wished, min(room, max(least_height(self.figure), 7)))
        selected = self.screen.index if self.told else None
        return drawn_figure(self.canvas, self.screen.words, self.figure, self.w, rows, selected)

    def draw(self) -> None:
        canvas, panel, room = self.canvas, self.panel, self.area.h - 2
        least, body = self._body_rows()
        helps = [item.label for item in panel.items[: self.told]] + [item.help for item in panel.items]
        help_rows = max((len(wrapped(text, self.w)) for text in helps), default=0)
        foot = help_rows + bool(help_rows)
        free = room - foot - least
        head = self._head(free - (least_height(self.figure) + 2 if self.figure else 0))[: max(free, 1)]
        picture = self._picture(free - len(head), 1 + bool(head) + min(body - least, 5))

        above = [rows for rows in (len(head), picture.box.h if picture else 0) if rows]
        gaps = len(above) - (not body)
        left = room - foot - sum(above)
        gap = int(left - gaps >= min(body, least + 2))
        pad = int(left - gaps - 2 >= body)
        body = min(body, max(left - gap * gaps, 1))
        frame = self.area.centred(self.w + 6, min(sum(above) + gap * max(gaps, 0) + body + foot + 2 * pad, room) + 2)

        draw_frame(canvas, frame, panel.title if width(panel.title) <= self.w else "")
        canvas.cursor = canvas.part(frame.row(1), 1, 1)[:2]
        inner, y = frame.inset(3, 1), pad
        for span in head:
            canvas.write(inner.row(y), [span], "centre" if self.centred else "start")
            y += 1
        y += gap * bool(head)
        if picture and picture.box.h:
            self._place(picture, inner.x, inner.y + y)
            y += picture.box.h + gap
        self._body(inner.row(y, body))
        if help_rows:
            canvas.put(inner.x, inner.bottom - foot, "─" * self.w, "line")
            text = self.item.label if self.screen.index < self.told else self.item.help
            for number, line in enumerate(wrapped(text, self.w), inner.h - help_rows):
                canvas.write(inner.row(number), [Span(line, "muted")])

    def _place(self, picture: Canvas, x: int, y: int) -> None:
        self.canvas.paste(x, y, picture.rows)
        self.canvas.targets += [(box._replace(x=box.x + x, y=box.y + y), click) for box, click in picture.targets]
        if picture.cursor:
            self.canvas.cursor = picture.cursor[0] + x, picture.cursor[1] + y

    def _body(self, box: Box) -> None:
        canvas, screen = self.canvas, self.screen
        if self.panel.kind == "field":
            canvas.fill(box, "key")
            typed = screen.typed
            while width(typed) > box.w - 3:
                typed = typed[1:]
            written = canvas.write(box.inset(1), [Span(typed, style=BOLD)])
            canvas.cursor = written.x - 1 if runs_leftward(typed.rstrip()[-1:]) else written.right, box.y
        elif self.buttons:
            draw_buttons(canvas, box, self.buttons)
        elif self.columns:
            offset = (box.w - sum(w for *_, w in self.columns)) // 2
            for first, items, w in self.columns:
                draw_list(canvas, canvas.part(box, offset, w), items, screen.index, first=first)
                offset += w
        else:
            draw_list(canvas, box.inset(-1), self.items, screen.index, self.airy, self.told)
