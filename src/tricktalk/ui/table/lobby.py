"""The table before a match: the title, a few cards, and the main menu."""

from tricktalk.app.panels.panel import Panel
from tricktalk.app.panels.screen import Screen
from tricktalk.engine.games import GAMES
from tricktalk.ui.table.art.pictures import title
from tricktalk.ui.table.buttons import draw_frame
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.cards import HUGE, LARGE, MIDDLE, SMALL, TINY, draw_card
from tricktalk.ui.table.felt import draw_felt
from tricktalk.ui.table.layout import Layout
from tricktalk.ui.table.lettering import width, wrapped
from tricktalk.ui.table.lists import ItemList

_LEFT, _RIGHT = ("C9", "DQ", "SA"), ("CK", "SJ", "HA")
_SAMPLE = ("C7", "CJ", "D10", "DA", "SQ", "S9", "H6", "HK")


def draw_lobby(canvas: Canvas, screen: Screen, area: Box, menu: Panel) -> None:
    draw_felt(canvas, area)
    inner, items = area.inset(2, 1), menu.items
    w = min(max([24, *(width(item.label) + width(item.value or item.key) + 10 for item in items)]), inner.w - 2)
    notes = [text for line in menu.lines for text in wrapped(line, inner.w - 6)]
    notes = notes or [" · ".join(screen.words(f"game-{name}") for name in GAMES)]
    rows = len(items) + 2
    lettering = title() if not canvas.look.ascii and inner.h >= min(rows, 10) + 4 + len(notes) else []
    head = (len(lettering) or 1) + len(notes)
    spare = inner.h - head - rows
    gap, pad = int(spare > 1), int(spare > 6)
    block = inner.centred(inner.w, min(head + gap + rows + 2 * pad, inner.h))

    for number, line in enumerate(lettering):
        canvas.put(block.centred(len(line), 1).x, block.y + number, line, "glow")
    if not lettering:
        canvas.write(block, [Span("T R I C K T A L K", "on_felt", style=BOLD)], "centre")
    for number, note in enumerate(notes, head - len(notes)):
        canvas.write(block.row(number), [Span(note, "on_felt")], "centre")

    frame = block.row(head + gap, block.h - head - gap)
    frame = frame.centred(w, frame.h)
    _draw_cards(canvas, inner, frame)
    draw_frame(canvas, frame, "")
    ItemList(items, frame.w - 4).draw(canvas, frame.inset(2, 1 + pad), screen.index)


def draw_sample_table(canvas: Canvas, area: Box) -> None:
    """Felt and a hand, to see a theme on while there is no match."""
    layout = Layout(area, 4, 0)
    draw_felt(canvas, area)
    for place, card in enumerate(_SAMPLE):
        (x, y), (following, _) = (layout.in_hand(each, len(_SAMPLE)) for each in (place, place + 1))
        draw_card(canvas, x, y, card, layout.card, step=following - x)


def _draw_cards(canvas: Canvas, inner: Box, frame: Box) -> None:
    """A few on each side of the menu, as large as there is room for."""
    room = frame.x - inner.x - 2
    for size, step in ((HUGE, 15), (LARGE, 10), (MIDDLE, 8), (MIDDLE, 6), (SMALL, 6), (TINY, 4)):
        spread = size.w + 2 * step
        if spread <= room and size.h < frame.h + 2 * (size == HUGE):
            margin, y = (room - spread) // 2 + 1, frame.y + (frame.h - size.h) // 2
            for place in range(3):
                left, right = inner.x + margin + place * step, inner.right - margin - spread + place * step
                draw_card(canvas, left, y + 1 - place, _LEFT[place], size, step=step * (place < 2))
                draw_card(canvas, right, y - 1 + place, _RIGHT[place], size, step=step * (place < 2))
            return
