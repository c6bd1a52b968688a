"""Menus, questions, fields and pages, in a frame over the table."""

from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.app.panels import Item, Panel, Sheet
from tricktalk.app.screen import Button, Click, Screen
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, flowed, length
from tricktalk.ui.table.cards import suit_chip
from tricktalk.ui.table.figures import drawn_figure, figure_width
from tricktalk.ui.table.lettering import width, wrapped

_WIDEST_TEXT = 72


class _Line(NamedTuple):
    item: int | None  # None between paragraphs
    text: str = ""
    first: bool = False


def draw_frame(canvas: Canvas, box: Box, title: str) -> None:
    canvas.fill(box, "panel")
    canvas.outline(box, "line")
    canvas.targets.append((box, None))
    if title:
        canvas.write(box.inset(2), [Span(" "), Span(title, "accent", style=BOLD), Span(" ")], "centre")


def _beside(item: Item) -> str:
    return item.value or item.key


def _lines(items: Sequence[Item], room: int, airy: bool) -> list[_Line]:
    lines = []
    for number, item in enumerate(items):
        aside = min(width(_beside(item)), room // 2)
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
            half = canvas.part(row, row.w - 2 - (row.w - 4) // 2, (row.w - 4) // 2)
            canvas.write(half, [Span(_beside(item), ink if barred else "accent" if item.value else "muted")], "end")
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
        tells = isinstance(self.figure, Sheet) and panel.kind != "summary"
        self.told = (
            min(len(self.figure.state.rounds), len(panel.items)) if tells and isinstance(self.figure, Sheet) else 0
        )
        self.items = () if panel.kind == "question" else panel.items[self.told :]

    def _wanted_width(self) -> int:
        panel = self.panel
        texts = [width(item.label) + width(_beside(item)) + 8 for item in panel.items]
        texts += [width(text) for text in panel.lines] + [width(panel.title) + 2]
        texts += [min(width(item.help), 56) for item in panel.items]
        figures = [
            figure_width(figure, self.area.h > 28)
            for figure in (panel.figure, *(item.figure for item in panel.items))
            if figure
        ]
        return max([min(max(30, *texts), 50 if panel.kind == "question" else _WIDEST_TEXT), *figures])

    def draw(self) -> None:
        canvas, panel, w, room = self.canvas, self.panel, self.w, self.area.h - 2
        titled = width(panel.title) <= w - 2
        head = [] if titled else [Span(text, "accent", style=BOLD) for text in wrapped(panel.title, w)]
        head += [Span(text) for line in panel.lines for text in wrapped(line, w)]
        helps = [item.label for item in panel.items[: self.told]] + [item.help for item in panel.items]
        help_rows = max((len(wrapped(text, w)) for text in helps), default=0)
        listed = _lines(self.items, w - 2, self.airy)
        body = 1 if panel.kind in ("question", "field") else len(listed)
        least = max(min(body, 3), sum(line.item == self.screen.index - self.told for line in listed))
        foot = help_rows + bool(help_rows)
        head = head[: max(room - least - foot, 1)]

        picture = None
        if self.figure:
            spare = room - len(head) - foot - least
            roomy = spare - 3 - min(body - least, 5)
            selected = self.screen.index if self.told else None
            picture = drawn_figure(canvas, self.screen.words, self.figure, w, roomy if roomy >= 7 else spare, selected)
        blocks = [len(head), picture.box.h if picture else 0, body]
        slack = room - sum(blocks) - foot
        gaps = sum(map(bool, blocks)) - 1
        gap = int(slack >= gaps or room - sum(blocks[:2]) - foot - gaps > least + 2)
        pad = int(slack >= gaps + 2)
        body = max(min(body, body + slack - gap * gaps), min(body, 1))
        h = min(sum(blocks[:2]) + body + gap * max(gaps, 0) + foot + 2 * pad, room) + 2

        frame = self.area.centred(w + 6, h)
        draw_frame(canvas, frame, panel.title * titled)
        canvas.cursor = canvas.part(frame.row(1), 1, 1)[:2]
        inner, y = frame.inset(3, 1), pad
        for span in head:
            canvas.write(inner.row(y), [span], "centre" if panel.kind in ("question", "summary") else "start")
            y += 1
        y += gap * bool(head)
        if picture and picture.box.h:
            self._place(picture, inner.x, inner.y + y)
            y += picture.box.h + gap
        self._body(inner.row(y, body))
        if help_rows:
            canvas.put(inner.x, inner.bottom - foot, "─" * w, "line")
            text = self.item.label if self.screen.index < self.told else self.item.help
            for number, line in enumerate(wrapped(text, w), inner.h - help_rows):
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
            canvas.cursor = canvas.part(written, written.w, 1)[:2]
        elif self.panel.kind == "question":
            buttons = [Button(item.key, item.label, Click("item", n)) for n, item in enumerate(self.panel.items)]
            draw_buttons(canvas, box, buttons, screen.index)
        else:
            draw_list(canvas, box.inset(-1), self.items, screen.index, self.airy, self.told)


def draw_buttons(canvas: Canvas, box: Box, buttons: Sequence[Button], selected: int | None = None) -> None:
    """Side by side, in the last rows of the box."""
    groups = []
    for number, button in enumerate(buttons):
        ink, behind = ("on_select", "select") if number == selected else ("text", "key")
        texts = [canvas.pointer() if number == selected else " ", button.key, " " * bool(button.key), button.label, " "]
        groups.append([Span(text, ink, behind, BOLD * (n == 1), button.click) for n, text in enumerate(texts)])
    lines = flowed(groups, box.w, Span(" " if sum(map(length, groups)) + 2 * len(groups) > box.w else "  "))
    for number, line in enumerate(lines, box.h - len(lines)):
        canvas.write(box.row(number), line, "centre")
    if selected is not None and 0 <= selected < len(buttons):
        canvas.cursor = next(place[:2] for place, click in canvas.targets if click == buttons[selected].click)


def draw_choices(canvas: Canvas, area: Box, title: str, buttons: Sequence[Button], selected: int | None) -> None:
    """Trump, or keep and trade, in the middle of the felt. Nothing is selected while the arrows are on the hand."""
    w = min(max(width(title) + 6, *(width(button.label) + 11 for button in buttons), 24), canvas.box.w - 4)
    if len(buttons) + 2 > area.h + 1:
        draw_buttons(canvas, area, buttons, selected)
        return
    pad = int(area.h >= len(buttons) + 5)
    frame = area.centred(w, len(buttons) + 2 + 2 * pad)
    draw_frame(canvas, frame, title)
    for number, button in enumerate(buttons):
        row, lit = frame.inset(1).row(1 + pad + number), number == selected
        ink = "on_select" if lit else "text"
        if lit:
            canvas.fill(row, "select")
            canvas.cursor = canvas.part(row, 1, 1)[:2]
        canvas.write(
            row.inset(1),
            [Span(canvas.pointer() if lit else " ", ink), Span(" "), Span(button.label, ink, style=BOLD * lit)],
        )
        kind, _, suit = str(button.click.target).partition(":")
        canvas.write(row.inset(1), [suit_chip(suit, canvas.look) if kind == "trump" else Span(button.key, ink)], "end")
        canvas.targets.append((row, button.click))
