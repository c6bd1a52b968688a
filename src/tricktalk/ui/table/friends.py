"""Play with friends: the seats before the match, and the chat."""

from collections.abc import Sequence

from tricktalk.app.panels.panel import Panel
from tricktalk.app.panels.screen import Others, Screen
from tricktalk.narration.script import starts_leftward
from tricktalk.narration.words import Words
from tricktalk.ui.table.buttons import draw_frame
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.felt import draw_felt
from tricktalk.ui.table.layout import Layout
from tricktalk.ui.table.lettering import width, wrapped
from tricktalk.ui.table.lists import ItemList, list_width
from tricktalk.ui.table.sides import friend_team_mark

_LEAST_SEAT = 12  # columns, beside the menu


def draw_friends_lobby(canvas: Canvas, screen: Screen, area: Box, menu: Panel | None, others: Others) -> None:
    """The seats as they will be in the match, around the menu."""
    draw_felt(canvas, area)
    items, title = (menu.items, menu.title) if menu else ((), "")
    w = min(max(list_width(items) + 4, width(title) + 6), area.w - 2 * (_LEAST_SEAT + 3))
    layout = Layout(area, len(others.names), others.seat or 0, others.clockwise, between=w + 2)
    for seat in range(len(others.names)):
        _draw_seat(canvas, screen.words, layout, others, seat)
    free = area.inset(0, 2)
    if others.watchers:
        watching = screen.words("present-watching", names=screen.words.listing(others.watchers))
        canvas.write(free.row(free.h - 1).inset(4), [Span(watching, "on_felt")], "centre")
        free = free.row(0, free.h - 1)
    if menu:
        listed = ItemList(items, w - 4)
        pad = int(free.h > len(listed.lines) + 5)
        frame = free.centred(w, min(len(listed.lines) + 2 + 2 * pad, free.h))
        draw_frame(canvas, frame, title)
        listed.draw(canvas, frame.inset(2, 1 + pad), screen.index)


def _draw_seat(canvas: Canvas, words: Words, layout: Layout, others: Others, seat: int) -> None:
    name, place = others.names[seat], layout.place(seat)
    plate = layout.plate(seat, width(name) + 2)
    canvas.fill(plate, "plate")
    label = [Span(name, "muted") if others.marks[seat] == "bot" else Span(name, style=BOLD)]
    if team := friend_team_mark(others, seat):
        label = [team, Span(" "), *label]
    canvas.write(plate, label, "centre")
    if mark := others.marks[seat]:
        canvas.write(plate.row(-1 if place == "you" else 1), [Span(words(f"table-mark-{mark}"), "on_felt")], "centre")


def draw_invite(canvas: Canvas, invite: str, bottom: int) -> int:
    """Draws the invite above that row, alone on its rows so that it can be selected. Gives the rows it took."""
    lines = wrapped(invite, canvas.box.w)
    for y, line in enumerate(lines, bottom - len(lines)):
        canvas.put(canvas.box.centred(len(lines[0]), 1).x, y, line, "accent")
    return len(lines)


def draw_chat(canvas: Canvas, chat: Sequence[tuple[str, str]], bottom: int, most: int) -> int:
    """Draws the chat above that row, on its own ground so that it cannot pass for the game's. Gives the rows it took.

    The newest line is shown whole if there are rows to spare, and earlier ones as far as they fit.
    """
    room = canvas.box.w - 4
    newest = list(canvas.page_of(_chat_lines(*chat[-1], room), most))
    rows = most if canvas.has_pages else min(max(1 if canvas.box.h < 24 else 2, len(newest)), most)
    lines = newest
    for name, text in reversed(chat[:-1]):
        earlier = _chat_lines(name, text, room)
        if len(earlier) + len(lines) > rows:
            break
        lines = earlier + lines
    box = canvas.box.row(bottom - rows, rows)
    canvas.fill(box, "panel")
    for y in range(box.y, box.bottom):
        canvas.put(canvas.part(box, 0, 1).x, y, "┃", "us")
    for number, line in enumerate(lines):
        canvas.write(box.inset(2).row(number), line)
    return rows


def _chat_lines(name: str, text: str, room: int) -> list[list[Span]]:
    sender, indent = [Span(name, "us", style=BOLD), Span(": ", "us")], width(name) + 2
    parts = wrapped(text, room - indent)
    return [
        [*([Span(" " * indent)] if number else sender), Span(part, leftward=starts_leftward(text))]
        for number, part in enumerate(parts)
    ]
