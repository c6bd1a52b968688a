"""The Swiss slate: a Z for each team, with a chalk stroke on top for 100, on the slant for 50 and below for 20."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tricktalk.engine.rounds import Scores
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.sides import Side, in_turn

LOW_Z, HIGH_Z = 4, 6  # rows, with the team's name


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
    """The two teams side by side, or in a narrow box one above the other."""
    canvas.fill(box, "slate")
    inner = box.inset(1)
    for place, side in enumerate(in_turn(2, own)):
        if inner.w >= 44:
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
    w, slant = box.w - 4, box.h - 2
    for x in range(w):
        row, third = divmod((w - 1 - x) * 3 * slant // w, 3)
        canvas.put(box.x + 4 + x, box.y + 1 + row, "▔─▁"[third], "slate_line")
    lines = ((0, 100, strokes.hundreds), (box.h // 2, 50, strokes.fifties), (box.h - 1, 20, strokes.twenties))
    rest = f" +{strokes.rest}" if strokes.rest else ""
    for row, worth, count in lines:
        y, room = box.y + row, w - 1 - len(rest) * (worth == 20)
        marks = _bundles(count, room)
        canvas.put(box.x, y, str(worth).rjust(3), "slate_text")
        if worth != 50:
            canvas.put(box.x + 4, y, "─" * w, "slate_line")
        for x, mark in enumerate(marks, box.x + 4 + ((w - len(marks)) // 2 if worth == 50 else 1)):
            if mark != " ":
                canvas.put(x, y, mark, "chalk", style=BOLD)
    canvas.put(box.right - len(rest), box.bottom - 1, rest, "chalk")


def _bundles(count: int, room: int) -> str:
    """Every fifth stroke crosses the four before it. Where the line is full, the bundles are counted."""
    fives, single = divmod(count, 5)
    written = "┼┼┼┼ " * fives + "│" * single
    return written if len(written.rstrip()) <= room else f"{fives}×┼┼┼┼ " + "│" * single
