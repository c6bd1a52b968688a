"""The table itself: a rail with round corners, and cloth that is lit from above."""

from functools import lru_cache
from math import hypot

from tricktalk.ui.table.canvas import Box, Canvas, Cell, Sprite
from tricktalk.ui.table.themes import FELT_SHADES, TRUE, Look


def draw_felt(canvas: Canvas, box: Box) -> None:
    canvas.paste(box.x, box.y, _felt(box.w, box.h, canvas.look))


@lru_cache(maxsize=8)
def _felt(w: int, h: int, look: Look) -> Sprite:
    if not look.rich:
        sheet = Canvas(w, h, look)
        sheet.fill(sheet.box.inset(1, 1), "felt")
        sheet.outline(sheet.box, "rail")
        return sheet.rows
    radius = min(h // 3 + 1, 12)

    def ink(x: int, y: int) -> str:
        """Of a dot in the upper left quarter. A cell has two dots, one above the other."""
        across, down = radius - x - 0.5, radius - y - 0.5
        depth = radius - (hypot(across, down) if across > 0 and down > 0 else max(across, down))
        if depth < 2:
            return "room" if depth < 0 else "rail" if depth < 1.2 else "rail_edge"
        shade = hypot(1 - 2 * x / w, 1 - (y | 1) / h) ** 2 / 1.5
        return f"felt{min(int(shade * FELT_SHADES), FELT_SHADES - 1)}" if look.depth == TRUE else "felt"

    def cell(above: str, below: str) -> Cell:
        return " " if above == below else "▄", below, above, 0

    quarter = [[ink(x, y) for x in range((w + 1) // 2)] for y in range(h)]
    dots = quarter + quarter[::-1]
    halves = [list(map(cell, upper, lower)) for upper, lower in zip(dots[::2], dots[1::2], strict=True)]
    return [half + half[: w // 2][::-1] for half in halves]
