"""A panel's items, one under another: as labels with their values, as paragraphs, or as the rows of a table."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from tricktalk.app.panels.panel import Item, Row
from tricktalk.app.panels.screen import Click
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, length, spaced
from tricktalk.ui.table.grid import draw_bar
from tricktalk.ui.table.lettering import width, wrapped

_MARGIN = 2  # on each side: the pointer stands in the first
_GAP, _BAR, _LEAST_LABEL = 2, 12, 24


class _ListLine(NamedTuple):
    item: int | None = None  # None: a heading, or the space between paragraphs
    text: str = ""
    first: bool = False
    row: Row | None = None  # whose keys and cells stand in this line
    beside: str = ""  # its item's value or key, or a line of it


class _Columns(NamedTuple):
    """The widths of a table's parts. Each includes the gap that sets it apart."""

    keys: int
    cells: list[int]
    numbers: list[bool]  # whether a column of cells holds numbers, which end under one another
    bar: int

    @property
    def around_label(self) -> int:
        return self.keys + sum(self.cells) + self.bar


def _keys(row: Row, ink: str = "accent") -> list[Span]:
    return spaced(([Span(key, ink, style=BOLD)] for key in row.keys), Span("  "))


def _columns(items: Sequence[Item]) -> _Columns:
    rows = [row for item in items for row in (item.heading, *item.rows) if row]
    keys = max((length(_keys(row)) for row in rows), default=0)
    cells = [max(map(width, column)) + _GAP for column in zip_longest(*(row.cells for row in rows), fillvalue="")]
    body = zip_longest(*(row.cells for item in items for row in item.rows), fillvalue="")
    numbers = [all(cell[0] in "+-0123456789" for cell in column if cell) for column in body]
    bar = _BAR if any(row.share is not None for row in rows) else 0
    return _Columns(keys + _GAP if keys else 0, cells, numbers, bar)


def _beside(item: Item) -> str:
    return item.value or item.key


def list_width(items: Sequence[Item]) -> int:
    """The width that the items take if no line is to be broken."""
    around = _columns(items).around_label
    wanted = [width(row.label) + around + _GAP for item in items for row in item.rows]
    wanted += [width(item.label + _beside(item)) + 6 for item in items if not item.rows]
    return max(wanted, default=0) + 2 * _MARGIN


class ItemList:
    def __init__(self, items: Sequence[Item], w: int, airy: bool = False, first: int = 0) -> None:
        """`airy` sets paragraphs apart. `first` is the first item's place in its panel."""
        self.items, self.room, self.airy, self.first = items, w - 2 * _MARGIN, airy, first
        self.columns = _columns(items)
        if self.room - self.columns.around_label < _LEAST_LABEL:
            self.columns = self.columns._replace(bar=0)
        if self.room - self.columns.around_label < _LEAST_LABEL // 2:  # The sentences say the same, and can be broken.
            self.items = [replace(item, rows=(), heading=None) for item in items]
        self.lines = [line for number in range(len(items)) for line in self._lines_of(number)]

    def _is_paragraph(self, item: Item) -> bool:
        return self.airy and not (item.action or item.rows or _beside(item))

    def _lines_of(self, number: int) -> list[_ListLine]:
        item, lines = self.items[number], []
        if number and (item.heading or self._is_paragraph(item) or self._is_paragraph(self.items[number - 1])):
            lines.append(_ListLine())
        if item.heading:
            lines.append(_ListLine(text=item.heading.label, row=item.heading))
        # A value may take half of the row, or all that a short label leaves. A longer one goes under its label.
        beside = "" if item.rows else _beside(item)
        aside = width(beside) + 2 * item.steps
        is_under = aside > max(self.room // 2, self.room - width(item.label) - _GAP)
        room = self.room - (self.columns.around_label if item.rows else aside + _GAP if aside and not is_under else 0)
        own = [
            _ListLine(number, text, row=None if place else row)
            for row in item.rows or (None,)
            for place, text in enumerate(wrapped(row.label if row else item.label, room) or ("",))
        ]
        under = [_ListLine(number, beside=text) for text in wrapped(beside, self.room - 2)] if is_under else []
        return [*lines, own[0]._replace(first=True, beside="" if is_under else beside), *own[1:], *under]

    def rows_of(self, selected: int) -> list[int]:
        return [place for place, line in enumerate(self.lines) if line.item == selected - self.first]

    def draw(self, canvas: Canvas, box: Box, selected: int) -> None:
        """Draws the list, scrolled so that the selected item is in the middle."""
        own, count = self.rows_of(selected) or [0], len(self.lines)
        top = max(min(own[0] - max(box.h - len(own), 0) // 2, count - box.h), 0)
        if len(own) > box.h > 0:
            top = canvas.page_of(own, box.h)[0]
        for place, line in enumerate(self.lines[top : top + box.h]):
            row = box.row(place)
            if line.item is None and line.row:
                canvas.write(row.inset(_MARGIN), [Span(line.text, "accent", style=BOLD)])
                self._draw_cells(canvas, row.inset(_MARGIN), line.row, "muted", 0)
            elif line.item is not None:
                canvas.targets.append((row, Click("item", line.item + self.first)))
                self._draw_item(canvas, row, self.items[line.item], line, line.item + self.first == selected)
        if count > box.h > 0:
            edge = canvas.part(box, box.w + 1, 1)
            edge = edge._replace(x=min(max(edge.x, 0), canvas.box.w - 1))
            thumb = max(box.h * box.h // count, 1)
            start = round(top / (count - box.h) * (box.h - thumb))
            for place in range(start, start + thumb):
                if canvas.rows[edge.y + place][edge.x][0] not in "◄►":
                    canvas.put(edge.x, edge.y + place, "█", "muted", "panel")

    def _draw_item(self, canvas: Canvas, row: Box, item: Item, line: _ListLine, lit: bool) -> None:
        barred = lit and item.action is not None
        ink = "on_select" if barred else "muted" if self._is_paragraph(item) and not lit else "text"
        inner = row.inset(_MARGIN)
        if barred:
            canvas.fill(row, "select")
        if lit:
            mark = canvas.pointer() if line.first else " " if barred else "│"
            place = canvas.write(row, [Span(mark, ink if barred else "accent")])
            if line.first:
                canvas.cursor = place.x, place.y
        indent = self.columns.keys if item.rows else 0
        canvas.write(canvas.part(inner, indent, inner.w - indent), [Span(line.text, ink, style=BOLD * barred)])
        if line.row:
            canvas.write(inner, _keys(line.row, ink if barred else "accent"))
            self._draw_cells(canvas, inner, line.row, ink, BOLD)
            if self.columns.bar and line.row.share is not None:
                bar = canvas.part(inner, inner.w - _BAR + _GAP, _BAR - _GAP)
                draw_bar(canvas, bar, line.row.share, ink if barred else "accent")
        elif line.beside:
            value = [Span(line.beside, ink if barred else "accent" if item.value else "muted")]
            if lit and item.steps:
                arrows = [
                    Span(arrow, ink, click=Click("command", key)) for arrow, key in (("◄", "left"), ("►", "right"))
                ]
                first, last = reversed(arrows) if canvas.leftward else arrows
                value = [first, Span(" "), *value, Span(" "), last]
                inner = canvas.part(row, _MARGIN, row.w - _MARGIN)
            canvas.write(inner, value, "end")

    def _draw_cells(self, canvas: Canvas, box: Box, row: Row, ink: str, style: int) -> None:
        """Draws a row's cells. Only the first, which matters most, is bold."""
        offset = box.w - self.columns.bar - sum(self.columns.cells)
        for text, w, is_number in zip(row.cells, self.columns.cells, self.columns.numbers, strict=False):
            cell = canvas.part(box, offset + _GAP, w - _GAP)
            canvas.write(cell, [Span(text, ink, style=style)], "right" if is_number else "start")
            offset, style = offset + w, 0
