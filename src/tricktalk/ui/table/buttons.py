"""Frames and buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.app.panels.screen import Click
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, flowed
from tricktalk.ui.table.lettering import balanced, width


class DrawnButton(NamedTuple):
    label: str
    click: Click
    key: str = ""
    selected: bool = False


def draw_frame(canvas: Canvas, box: Box, title: str) -> None:
    canvas.fill(box, "panel")
    canvas.outline(box, "line")
    canvas.targets.append((box, None))
    if title:
        canvas.write(box.inset(1), [Span(" "), Span(title, "accent", style=BOLD), Span(" ")], "centre")


def button_lines(canvas: Canvas, buttons: Sequence[DrawnButton], room: int, rows: int = 0) -> list[list[Span]]:
    """The buttons side by side if one line holds them, or else each on its own lines, set apart if `rows` allow."""
    edge = " " * (room > 44)
    drawn = [_button(canvas, button, room, edge) for button in buttons]
    side_by_side = flowed((line for lines in drawn for line in lines), room, Span(" " + edge))
    if len(side_by_side) <= 1:
        return side_by_side
    apart = [line for lines in drawn for line in ([], *lines)][1:]
    return apart if len(apart) <= rows else [line for line in apart if line]


def _button(canvas: Canvas, button: DrawnButton, room: int, edge: str) -> list[list[Span]]:
    ink, behind = ("on_select", "select") if button.selected else ("text", "key")
    key = button.key + " " * bool(button.key)
    texts = balanced(button.label, room - 2 - 2 * len(edge) - width(key)) or ("",)
    lines = []
    for number, text in enumerate(texts):
        mark = canvas.pointer() if button.selected and not number else " "
        lead = ("", " " * width(key)) if number else (button.key, key[len(button.key) :])
        parts = (mark, edge, *lead, text, " " * (max(map(width, texts)) - width(text) + 1) + edge)
        lines.append([Span(part, ink, behind, BOLD * (n == 2), button.click) for n, part in enumerate(parts)])
    return lines


def draw_buttons(canvas: Canvas, box: Box, buttons: Sequence[DrawnButton]) -> None:
    """Draws the buttons in the last rows of the box."""
    lines, known = button_lines(canvas, buttons, box.w, box.h), len(canvas.targets)
    for number, line in enumerate(lines, box.h - len(lines)):
        canvas.write(box.row(number), line, "centre")
    for button in buttons:
        if button.selected:
            canvas.cursor = next(place[:2] for place, click in canvas.targets[known:] if click == button.click)
