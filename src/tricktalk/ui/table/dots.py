"""Pictures made of dots, turned into cells. A letter stands for an ink, and a full stop for the ground."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tricktalk.ui.table.canvas import Cell

_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def one_of(sheet: str, number: int) -> list[str]:
    """One of the pictures that stand side by side in a text."""
    return [line.split()[number] for line in sheet.strip().splitlines()]


def halves(dots: Sequence[str], inks: Mapping[str, str]) -> list[list[Cell]]:
    """Two dots to a cell, one above the other."""
    return [
        [
            (" " if inks[above] == inks[below] else "▄", inks[below], inks[above], 0)
            for above, below in zip(upper, lower, strict=True)
        ]
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def quarters(dots: Sequence[str], inks: Mapping[str, str]) -> list[list[Cell]]:
    """Four dots to a cell."""
    return [
        [_cell([inks[dot] for dot in upper[x : x + 2] + lower[x : x + 2]], inks["."]) for x in range(0, len(upper), 2)]
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def _cell(four: list[str], ground: str) -> Cell:
    """Four dots as a cell of two colours. The ground is one if it shows at all, so outlines keep their shape."""
    ink, *others = [ink for ink, _ in Counter(four).most_common() if ink != ground] or [ground]
    behind = others[0] if others and ground not in four else ground
    return _QUARTERS[sum(1 << place for place, dot in enumerate(four) if dot != behind)], ink, behind, 0
