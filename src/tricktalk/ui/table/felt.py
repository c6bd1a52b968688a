"""The table itself: a rail with round corners, and cloth that is lit from above.

Lengths are in cell widths, of which a row has two.
"""

from functools import lru_cache
from math import hypot

from tricktalk.ui.table.canvas import Box, Canvas, Cell, Sprite
from tricktalk.ui.table.themes import FELT_SHADES, INDEXED, TRUE, Look

_RAIL = 2
_FROM_BELOW, _FROM_LEFT = " ▁▂▃▄▅▆▇█", " ▏▎▍▌▋▊▉█"


def draw_felt(canvas: Canvas, box: Box) -> None:
    canvas.paste(box.x, box.y, _felt(box.w, box.h, canvas.look))


@lru_cache(maxsize=8)
def _felt(w: int, h: int, look: Look) -> Sprite:
    if look.depth < INDEXED:
        sheet = Canvas(w, h, look)
        sheet.fill(sheet.box.inset(1, 1), "felt")
        sheet.outline(sheet.box, "rail")
        return sheet.rows
    radius = 0 if look.ascii else 4 if h < 16 else 6 if h < 30 else 8
    cloth: list[Cell] = [(" ", "on_felt", f"felt{n}" if look.depth == TRUE else "felt", 0) for n in range(FELT_SHADES)]

    def cell(x: int, y: int) -> Cell:
        across, down = min(x, w - 1 - x) + 0.5, 2 * min(y, h - 1 - y) + 1
        light = ((1 - 2 * across / w) ** 2 + (1 - down / h) ** 2) / 1.4
        plain = cloth[min(int(light * FELT_SHADES), FELT_SHADES - 1)]
        if across > radius or down > radius:
            return plain if min(across, down) > _RAIL else (" ", "on_rail", "rail", 0)
        return _corner(radius - across, radius - down, radius, plain[2], x < w // 2, y < h // 2)

    return [[cell(x, y) for x in range(w)] for y in range(h)]


def _corner(across: float, down: float, radius: int, cloth: str, left: bool, top: bool) -> Cell:
    """A cell so far from the centre of a corner's circle. Eighths of a block follow the nearer edge of the rail."""
    distance = hypot(across, down)
    outer = distance > radius - _RAIL / 2
    edge, inside, outside = (radius, "rail", "room") if outer else (radius - _RAIL, cloth, "rail")
    level = down >= across
    along, other, extent = (down, across, 2) if level else (across, down, 1)
    reach = max(edge**2 - other**2, 0) ** 0.5
    eighths = min(max(round(8 * ((reach - along) / extent + 0.5)), 0), 8)
    if eighths in (0, 8):
        return " ", "on_rail", inside if eighths else outside, 0
    blocks = _FROM_BELOW if level else _FROM_LEFT
    if top if level else not left:
        return blocks[eighths], inside, outside, 0
    return blocks[8 - eighths], outside, inside, 0
