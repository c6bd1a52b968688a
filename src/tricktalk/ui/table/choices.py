"""Buttons, and the choice of trump or of the trade, which lies on the felt so that the hand stays in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.app.screen import Click
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, flowed
from tricktalk.ui.table.cards import MIDDLE, SMALL, TINY, Size, draw_emblem, symbol
from tricktalk.ui.table.lettering import balanced, width


class Choice(NamedTuple):
    label: str
    click: Click
    key: str = ""
    suit: str = ""
    selected: bool = False


def draw_frame(canvas: Canvas, box: Box, title: str) -> None:
    canvas.fill(box, "panel")
    canvas.outline(box, "line")
    canvas.targets.append((box, None))
    if title:
        canvas.write(box.inset(1), [Span(" "), Span(title, "accent", style=BOLD), Span(" ")], "centre")


def button_lines(canvas: Canvas, choices: Sequence[Choice], room: int, rows: int = 0) -> list[list[Span]]:
    """Side by side if one line holds them. Otherwise each has lines of its own, set apart if `rows` allow it."""
    edge = " " * (room > 44)
    buttons = [_button(canvas, choice, room, edge) for choice in choices]
    side_by_side = flowed((line for lines in buttons for line in lines), room, Span(" " + edge))
    if len(side_by_side) <= 1:
        return side_by_side
    apart = [line for lines in buttons for line in ([], *lines)][1:]
    return apart if len(apart) <= rows else [line for line in apart if line]


def _button(canvas: Canvas, choice: Choice, room: int, edge: str) -> list[list[Span]]:
    ink, behind = ("on_select", "select") if choice.selected else ("text", "key")
    key = choice.key + " " * bool(choice.key)
    texts = balanced(choice.label, room - 2 - 2 * len(edge) - width(key)) or ("",)
    lines = []
    for number, text in enumerate(texts):
        mark = canvas.pointer() if choice.selected and not number else " "
        lead = ("", " " * width(key)) if number else (choice.key, key[len(choice.key) :])
        parts = (mark, edge, *lead, text, " " * (max(map(width, texts)) - width(text) + 1) + edge)
        lines.append([Span(part, ink, behind, BOLD * (n == 2), choice.click) for n, part in enumerate(parts)])
    return lines


def draw_buttons(canvas: Canvas, box: Box, choices: Sequence[Choice]) -> None:
    """In the last rows of the box."""
    lines, known = button_lines(canvas, choices, box.w, box.h), len(canvas.targets)
    for number, line in enumerate(lines, box.h - len(lines)):
        canvas.write(box.row(number), line, "centre")
    for choice in choices:
        if choice.selected:
            canvas.cursor = next(place[:2] for place, click in canvas.targets[known:] if click == choice.click)


def draw_choices(canvas: Canvas, area: Box, title: str, choices: Sequence[Choice]) -> None:
    """Suits as tiles and the rest as buttons, in a frame if there is room for one."""
    suits, others = [choice for choice in choices if choice.suit], [choice for choice in choices if not choice.suit]
    room = min(area.w - 2, 44)
    rows = len(button_lines(canvas, others, room, area.h - 2))
    for size in (MIDDLE, SMALL, TINY):
        tiles = (size.h + (size != TINY)) * bool(suits)
        if tiles + rows + 2 <= area.h and len(suits) * (size.w + 1 + (size != TINY)) <= room + 1:
            break
    else:
        chips = [choice._replace(label=symbol(choice.suit, canvas.look)) for choice in suits]
        if chips:
            draw_buttons(canvas, area.row(max(area.h - rows - 1, 0)), chips)
        draw_buttons(canvas, area.row(0, max(area.h, rows + bool(chips))), others)
        return
    spare = area.h - tiles - rows - 2
    gap = int(bool(tiles and rows) and spare > 0)
    pad = int(spare - gap >= (2 if suits else 5))
    wanted = max(width(title) + 4, sum(width(choice.label) + 8 for choice in others), len(suits) * (size.w + 3) + 2)
    frame = area.centred(min(wanted, room) + 2, tiles + gap + rows + 2 * pad + 2)
    if not suits:
        frame = frame._replace(y=(frame.y + area.bottom - frame.h + 1) // 2)  # clear of the spare hand
    draw_frame(canvas, frame, title)
    inner = frame.inset(1, 1 + pad)
    _draw_tiles(canvas, inner, suits, size)
    draw_buttons(canvas, inner.row(inner.h - rows, rows), others)


def _draw_tiles(canvas: Canvas, box: Box, suits: Sequence[Choice], size: Size) -> None:
    step = min((box.w + 1) // max(len(suits), 1), size.w + 4)
    tiles = box.centred(step * (len(suits) - 1) + size.w, box.h).row(0, size.h + (size != TINY))
    for number, choice in enumerate(suits):
        tile = canvas.part(tiles, number * step, size.w)
        column = tile.inset(-((step - size.w) // 2))
        draw_emblem(canvas, tile.x, tile.y, choice.suit, size, "face_won" if choice.selected else "face")
        if size != TINY:
            label = Span(choice.label, "on_select", "select", BOLD) if choice.selected else Span(choice.label)
            canvas.write(column.row(size.h), [label], "centre")
        if choice.selected:
            canvas.put(tile.x, tile.y + size.h // 2, "►", "black")
            canvas.cursor = tile.x, tile.y + size.h // 2
        canvas.targets.append((column, choice.click))
