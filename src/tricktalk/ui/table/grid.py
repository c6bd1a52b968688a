"""Words, numbers and bars in aligned columns."""

from collections.abc import Sequence

from tricktalk.ui.table.canvas import Box, Canvas, Span, length

Grid = Sequence[Sequence[Sequence[Span]]]  # rows of cells

_LEAST_NAME = 8


def column_widths(grid: Grid) -> list[int]:
    return [max(map(length, column)) for column in zip(*grid, strict=True)]


def grid_width(grid: Grid, gap: int = 1) -> int:
    widths = column_widths(grid)
    return sum(widths) + gap * (len(widths) - 1)


def draw_grid(canvas: Canvas, box: Box, grid: Grid) -> None:
    """Draws a grid centred, with names in the first column and then numbers. If room is short, the first numbers go.

    The last two stay, and then the names give way.
    """
    for kept in 3, 2:
        if grid_width(grid) - column_widths(grid)[0] + _LEAST_NAME > box.w:
            grid = [[row[0], *row[1:][-kept:]] for row in grid]
    gap = next((gap for gap in (4, 3, 2) if grid_width(grid, gap) <= box.w), 1)
    widths, wanted = column_widths(grid), grid_width(grid, gap)
    widths[0] -= max(wanted - box.w, 0)
    box = box.centred(min(wanted, box.w), box.h)
    for number, cells in enumerate(grid[: box.h]):
        offset = 0
        for spans, w in zip(cells, widths, strict=True):
            canvas.write(canvas.part(box.row(number), offset, w), spans, "right" if offset else "start")
            offset += w + gap


def draw_bar(canvas: Canvas, box: Box, share: float, ink: str) -> None:
    done = round(min(max(share, 0), 1) * box.w)
    canvas.write(box, [Span("━" * done, ink), Span("─" * (box.w - done), "line")])


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"
