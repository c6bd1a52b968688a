"""The choice of trump or of the trade. It lies on the felt, so that the hand stays in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.app.panels.screen import Click, Scene, Screen
from tricktalk.engine.cards import SUITS
from tricktalk.engine.contracts import contract_named_by
from tricktalk.ui.table.buttons import DrawnButton, button_lines, draw_buttons, draw_frame
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.cards import HUGE, LARGE, MIDDLE, SMALL, TINY, Size, draw_emblem, symbol
from tricktalk.ui.table.layout import card_size
from tricktalk.ui.table.lettering import width, wrapped

_WIDEST_BUTTON = 44


class Tile(NamedTuple):
    """A contract to choose."""

    button: DrawnButton
    contract: str
    multiplier: str = ""


def choices(screen: Screen, scene: Scene) -> tuple[list[Tile], list[DrawnButton]]:
    """The open moves that are not cards. While a panel lists them, they are also its items."""
    view, listed, tiles, buttons = scene.view, screen.panel is not None, [], []
    for number, (key, label, click) in enumerate(scene.choices):
        button = DrawnButton(label, Click("item", number) if listed else click, key, listed and number == screen.index)
        if contract := contract_named_by(str(click.target)):
            multiplier = f"×{view.rules.multiplier(contract.name)}" if view.game.has_multipliers else ""
            tiles.append(Tile(button, contract.name, multiplier))
        else:
            buttons.append(button)
    return tiles, buttons


def marked_contract(tiles: Sequence[Tile]) -> str | None:
    return next((tile.contract for tile in tiles if tile.button.selected), None)


def _step(size: Size) -> int:
    return size.w + 1 + (size != TINY)


def picker_width(tiles: int, felt: Box) -> int:
    """The width that the picker needs between the seats."""
    if felt.w < 78 or felt.h < 17:
        size = TINY
    elif card_size(felt) == HUGE:
        size = LARGE
    elif card_size(felt) == SMALL or tiles > len(SUITS):
        size = SMALL
    else:
        size = MIDDLE
    return tiles * _step(size) + 1 + (size != TINY)


def draw_picker(canvas: Canvas, area: Box, title: str, tiles: Sequence[Tile], buttons: Sequence[DrawnButton]) -> None:
    """Contracts as cards and the rest as buttons, in a frame if there is room for one."""
    room = area.w - 2
    canvas.cursor = area.centred(1, 1)[:2]  # A magnifier comes here even before anything is marked.
    rows = len(button_lines(canvas, buttons, min(room, _WIDEST_BUTTON), area.h - 2))
    for size in (LARGE, MIDDLE, SMALL, TINY)[area.h < 24 :]:
        high = (size.h + (size != TINY)) * bool(tiles)
        if high + rows + 2 <= area.h and len(tiles) * _step(size) <= room + 1:
            break
    else:
        _draw_unframed(canvas, area, tiles, buttons, rows)
        return
    step = min((room + 1) // max(len(tiles), 1), size.w + 4)
    label_rows = max((len(wrapped(tile.button.label, step - 1)) for tile in tiles), default=0) if size != TINY else 0
    if label_rows > 1 and high + rows + 2 < area.h:
        high += 1
    whole = label_rows > 0 and label_rows == high - size.h
    marked = next((tile.button.label for tile in tiles if tile.button.selected and not whole), "")
    spare = area.h - high - rows - 2
    gap = int(bool(tiles and rows) and spare > 0)
    pad = int(spare - gap >= (2 if tiles else 5))
    wanted = max(width(title) + 4, min(sum(width(button.label) + 8 for button in buttons), _WIDEST_BUTTON))
    frame = area.centred(min(max(wanted, len(tiles) * step), room) + 2, high + gap + rows + 2 * pad + 2)
    if not tiles:
        frame = frame._replace(y=(frame.y + area.bottom - frame.h + 1) // 2)  # clear of the spare hand
    draw_frame(canvas, frame, marked or title)
    canvas.cursor = frame.x + 1, frame.y + 1
    inner = frame.inset(1, 1 + pad)
    _draw_tiles(canvas, inner.row(0, high), tiles, size, step)
    draw_buttons(canvas, inner.centred(min(inner.w, _WIDEST_BUTTON), inner.h).row(inner.h - rows, rows), buttons)


def _draw_unframed(canvas: Canvas, area: Box, tiles: Sequence[Tile], buttons: Sequence[DrawnButton], rows: int) -> None:
    chips = [tile.button._replace(label=symbol(tile.contract, canvas.look) + tile.multiplier) for tile in tiles]
    if chips:
        draw_buttons(canvas, area.row(max(area.h - rows - 1, 0)).inset(-2), chips[:: -1 if canvas.leftward else 1])
    draw_buttons(canvas, area.row(0, max(area.h, rows + bool(chips))), buttons)


def _draw_tiles(canvas: Canvas, box: Box, tiles: Sequence[Tile], size: Size, step: int) -> None:
    row = box.centred(step * (len(tiles) - 1) + size.w, box.h).row(0, size.h)
    for number, (button, contract, multiplier) in enumerate(tiles):
        card = row._replace(x=row.x + number * step, w=size.w)  # in every language, as the hand lies
        column = card._replace(h=box.h).inset(-((step - size.w) // 2))
        draw_emblem(canvas, card.x, card.y, contract, size, "face_won" if button.selected else "face")
        canvas.put(card.right - len(multiplier), card.bottom - 1, multiplier, "black", style=BOLD)
        rows = box.h - size.h
        lines = wrapped(button.label, step - 1) if rows > 1 else (button.label,)
        for y, line in enumerate(lines[:rows], size.h):
            label = Span(line, "on_select", "select", BOLD) if button.selected else Span(line)
            canvas.write(column._replace(w=step - 1).row(y), [label], "centre")
        if button.selected:
            canvas.cursor = card.x, card.y + size.h // 2
            canvas.put(*canvas.cursor, "►", "black")
        canvas.targets.append((column, button.click))
