"""Rows of dots as cells. A letter stands for a dot's ink, and a full stop for the ground."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from tricktalk.ui.table.canvas import Cell
from tricktalk.ui.table.themes import MONO, Grain, Look

Dots = Sequence[str]

HALVES = Grain(1, 2)
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def as_cells(dots: Dots, inks: Mapping[str, str], look: Look, grain: Grain | None = None) -> list[list[Cell]]:
    """The dots must fill whole cells. They are as fine as the terminal can show, unless a `grain` is given."""
    across, down = grain or look.grain
    rows, known = [], dict[tuple[str, ...], Cell]()
    for upper, lower in zip(dots[::down], dots[down - 1 :: down], strict=True):
        right = slice(across - 1, None, across)
        fours = list(zip(upper[::across], upper[right], lower[::across], lower[right], strict=True))
        for four in set(fours) - known.keys():
            known[four] = _cell(tuple(inks[dot] for dot in four), inks["."], look.depth == MONO)
        rows.append([known[four] for four in fours])
    return rows


@cache
def _cell(four: tuple[str, ...], ground: str, mono: bool) -> Cell:
    """Four dots as a cell of two colours. The ground is one if it shows at all, so outlines keep their shape."""
    ink, *others = [ink for ink, _ in Counter(four).most_common() if ink != ground] or [ground]
    if four.count(ink) == 4 and not mono:
        return " ", ink, ink, 0  # Unlike a full block, it leaves no seam where the terminal spaces its lines.
    behind = others[0] if others and ground not in four else ground
    return _QUARTERS[sum(1 << place for place, dot in enumerate(four) if dot != behind)], ink, behind, 0


def one_of(sheet: str, number: int) -> list[str]:
    """One of the pictures that stand side by side in a text."""
    return [line.split()[number] for line in sheet.strip().splitlines()]


def centred(dots: Dots, w: int, h: int) -> list[str]:
    """In the middle of so many dots of ground."""
    above, before = (h - len(dots)) // 2, "." * ((w - len(dots[0])) // 2)
    return ["." * w] * above + [(before + row).ljust(w, ".") for row in dots] + ["." * w] * (h - len(dots) - above)


def side_by_side(left: Dots, gap: int, right: Dots) -> list[str]:
    h = max(len(left), len(right))
    halves = (centred(dots, len(dots[0]), h) for dots in (left, right))
    return [first + "." * gap + second for first, second in zip(*halves, strict=True)]


def stacked(upper: Dots, gap: int, lower: Dots) -> list[str]:
    w = max(len(upper[0]), len(lower[0]))
    return [*centred(upper, w, len(upper)), *["." * w] * gap, *centred(lower, w, len(lower))]
