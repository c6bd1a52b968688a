"""Confetti for a won match. It falls for a few seconds and then lies still, so that an idle table writes nothing."""

from functools import cache
from math import sin
from random import Random
from typing import NamedTuple

from tricktalk.ui.table.canvas import Box, Canvas
from tricktalk.ui.table.themes import VEILED

_SHAPES, _INKS = "★◆●■▲♦", ("accent", "us", "them", "good", "bad", "text")
_CELLS_A_PIECE = 22


class _Piece(NamedTuple):
    across: float  # where it comes to rest, from 0 to 1
    down: float
    start: float  # the share of the fall for which it is still above the window
    shape: str
    ink: str


@cache
def _piece(number: int) -> _Piece:
    chance = Random(number)
    return _Piece(
        chance.random(), chance.random(), chance.random() * 0.55, chance.choice(_SHAPES), chance.choice(_INKS)
    )


def draw_confetti(canvas: Canvas, area: Box, panel: Box, done: float) -> None:
    """Draws the confetti. It falls behind words and cards, and none stays on the panel."""
    for number in range(area.w * area.h // _CELLS_A_PIECE):
        piece = _piece(number)
        fallen = min((done - piece.start) / 0.45, 1)
        x, y = area.x + int(piece.across * area.w), area.y + int(piece.down * area.h)
        if panel.holds(x, y):
            y = area.bottom
        if fallen < 1:
            x, y = x + round(2 * sin(number + 9 * fallen) * (1 - fallen)), area.y + int((y - area.y) * fallen)
        if fallen > 0 and area.holds(x, y):
            char, _, behind, _ = canvas.rows[y][x]
            if char == " " and behind.removeprefix(VEILED).startswith(("felt", "room", "panel")):
                canvas.put(x, y, piece.shape, piece.ink)
