"""The Swiss slate: a red Z for each team, with a chalk stroke on top for 100, on the slant for 50 and below for 20."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tricktalk.engine.rounds import Scores
from tricktalk.ui.table.art.dots import as_cells
from tricktalk.ui.table.art.strokes import Glyph, traced
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.sides import Side, in_turn

LOW_Z, HIGH_Z = 6, 8  # rows, with the team's name. A lower Z would not be known for one.
FRAME = 2  # rows
SIDE_BY_SIDE = 52  # columns

_SLANT = Glyph((((1, 0), (0, 6)),))
_REST = 3  # columns beside a Z, for what is left under 20


class Strokes(NamedTuple):
    hundreds: int = 0
    fifties: int = 0
    twenties: int = 0
    rest: int = 0


def chalked(gains: Iterable[int]) -> Strokes:
    """The strokes for these rounds. Each round's points are added to the rest, and no stroke is ever wiped."""
    written = Strokes()
    for gain in gains:
        hundreds, rest = divmod(written.rest + gain, 100)
        fifties, rest = divmod(rest, 50)
        twenties, rest = divmod(rest, 20)
        written = Strokes(written.hundreds + hundreds, written.fifties + fifties, written.twenties + twenties, rest)
    return written


def draw_slate(canvas: Canvas, box: Box, standings: Sequence[Scores], sides: Sequence[Side], own: int) -> None:
    """In a wooden frame, the two teams side by side, or in a narrow box one above the other."""
    box = box.centred(min(box.w, SIDE_BY_SIDE + 8), box.h)
    canvas.fill(box, "rail")
    canvas.fill(box.inset(1), "slate")
    canvas.put(box.x + 1, box.y, "▀" * (box.w - 2), "rail")
    canvas.put(box.x + 1, box.bottom - 1, "▄" * (box.w - 2), "rail")
    inner = box.inset(2, 1)
    for place, side in enumerate(in_turn(2, own)):
        if box.w >= SIDE_BY_SIDE:
            w = (inner.w - 3) // 2
            part = canvas.part(inner, place * (inner.w - w), w)
        else:
            part = inner.row(place * (inner.h - inner.h // 2), inner.h // 2)
        name = [span._replace(ink="chalk") for span in sides[side].label]
        canvas.write(part, name)
        canvas.write(part, [Span(str(standings[-1][side]), "chalk", style=BOLD)], "end")
        gains = (after[side] - before[side] for before, after in pairwise(standings))
        _draw_z(canvas, part.row(1, part.h - 1), chalked(gains))


def _draw_z(canvas: Canvas, box: Box, strokes: Strokes) -> None:
    """Draws one team's Z. It is the same in every language, whatever the direction of reading."""
    w, (across, down) = box.w - _REST, canvas.look.grain
    slant = traced(_SLANT, w * across, (box.h - 2) * down, (w // 5 * across, 1))
    canvas.paste(box.x, box.y + 1, as_cells(slant, {"#": "slate_line", ".": "slate"}, canvas.look))
    lines = ((0, strokes.hundreds), (box.h // 2, strokes.fifties), (box.h - 1, strokes.twenties))
    for row, count in lines:
        marks, on_slant = _bundles(count, w - 1), 0 < row < box.h - 1
        if not on_slant:
            canvas.fill(Box(box.x, box.y + row, w), "slate_line")
        left = box.x + ((w - len(marks)) // 2 if on_slant else 1)
        canvas.put(left, box.y + row, marks, "chalk", "slate_line", BOLD)
    canvas.put(box.right - 2, box.bottom - 1, f"{strokes.rest or '':>2}", "chalk")


def _bundles(count: int, room: int) -> str:
    """Every fifth stroke crosses the four before it. Where the line is full, the bundles are counted."""
    fives, single = divmod(count, 5)
    written = ("┼┼┼┼ " * fives + "│" * single).rstrip()
    return written if len(written) <= room else f"{fives}×┼┼┼┼ " + "│" * single
