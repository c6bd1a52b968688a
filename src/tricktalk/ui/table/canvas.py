"""A grid of cells to draw on, with what can be clicked there and where the cursor rests."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from tricktalk.app.screen import Click
from tricktalk.ui.table.lettering import cells, shortened, width
from tricktalk.ui.table.themes import INDEXED, VEILED, Look

BOLD, UNDERLINED = 1, 2

Cell = tuple[str, str, str, int]  # the character, its ink, the ink behind it, and bold or underlined
Sprite = Sequence[Sequence[Cell]]
Align = Literal["start", "centre", "end"]


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int = 1

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    def inset(self, across: int, down: int = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def row(self, number: int, rows: int = 1) -> "Box":
        return Box(self.x, self.y + number, self.w, rows)

    def centred(self, w: int, h: int) -> "Box":
        return Box(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)


class Span(NamedTuple):
    text: str
    ink: str = "text"
    behind: str | None = None  # None: whatever is there
    style: int = 0
    click: Click | None = None


def length(spans: Iterable[Span]) -> int:
    return sum(width(span.text) for span in spans)


def spaced(groups: Iterable[Sequence[Span]], gap: Span) -> list[Span]:
    return [span for group in groups for span in (gap, *group)][1:]


def flowed(groups: Iterable[Sequence[Span]], room: int, gap: Span) -> list[list[Span]]:
    """Lines of whole groups."""
    lines: list[list[Span]] = []
    for group in groups:
        if lines and length((*lines[-1], gap, *group)) <= room:
            lines[-1] += [gap, *group]
        else:
            lines.append(list(group))
    return lines


class Canvas:
    def __init__(self, w: int, h: int, look: Look, leftward: bool = False) -> None:
        self.box, self.look, self.leftward = Box(0, 0, w, h), look, leftward
        self.rows: list[list[Cell]] = [[(" ", "text", "room", 0)] * w for _ in range(h)]
        self.targets: list[tuple[Box, Click | None]] = []
        self.cursor: tuple[int, int] | None = None

    def target(self, x: int, y: int) -> Click | None:
        for box, click in reversed(self.targets):
            if box.x <= x < box.right and box.y <= y < box.bottom:
                return click
        return None

    def paste(self, x: int, y: int, sprite: Sprite) -> None:
        for number, line in enumerate(sprite, y):
            first, last = max(-x, 0), min(len(line), self.box.w - x)
            if 0 <= number < self.box.h and first < last:
                self.rows[number][x + first : x + last] = line[first:last]

    def fill(self, box: Box, behind: str) -> None:
        self.paste(box.x, box.y, [[(" ", "text", behind, 0)] * box.w] * box.h)

    def behind(self, x: int, y: int) -> str:
        return self.rows[y][x][2] if 0 <= x < self.box.w and 0 <= y < self.box.h else "room"

    def put(self, x: int, y: int, chars: Iterable[str], ink: str, behind: str | None = None, style: int = 0) -> None:
        """Characters of one cell each, from left to right in any language."""
        if 0 <= y < self.box.h:
            row = self.rows[y]
            for place, char in enumerate(chars, x):
                if 0 <= place < len(row):
                    row[place] = char, ink, behind or row[place][2], style

    def part(self, box: Box, offset: int, w: int) -> Box:
        """Some columns of a box, counted from where reading starts."""
        return Box(box.right - offset - w if self.leftward else box.x + offset, box.y, w, box.h)

    def write(self, box: Box, spans: Sequence[Span], align: Align = "start") -> Box:
        """One line in the direction of reading. If it is too long, its longest span gives way."""
        texts = [span.text for span in spans]
        while (excess := sum(map(width, texts)) - max(box.w, 0)) > 0:
            longest = max(texts, key=width)
            texts[texts.index(longest)] = shortened(longest, max(width(longest) - excess, width(longest) // 2))
        runs = [cells(text, self.leftward, self.look.shape_arabic) for text in texts]
        total = sum(map(len, runs))
        whole = self.part(box.row(0), {"start": 0, "centre": (box.w - total) // 2, "end": box.w - total}[align], total)
        offset = 0
        for span, run in zip(spans, runs, strict=True):
            place = self.part(whole, offset, len(run))
            self.put(place.x, place.y, run, span.ink, span.behind, span.style)
            if span.click:
                self.targets.append((place, span.click))
            offset += len(run)
        return whole

    def outline(self, box: Box, ink: str, behind: str | None = None, lines: str = "╭─╮│╰╯") -> None:
        self.put(box.x, box.y, lines[0] + lines[1] * (box.w - 2) + lines[2], ink, behind)
        for y in range(box.y + 1, box.bottom - 1):
            self.put(box.x, y, lines[3], ink, behind)
            self.put(box.right - 1, y, lines[3], ink, behind)
        self.put(box.x, box.bottom - 1, lines[4] + lines[1] * (box.w - 2) + lines[5], ink, behind)

    def veil(self, box: Box) -> None:
        """Push these rows into the background, where the terminal has the colours for it."""
        if self.look.depth >= INDEXED:
            for y in range(max(box.y, 0), min(box.bottom, self.box.h)):
                self.rows[y] = list(map(_veiled, self.rows[y]))

    def pointer(self) -> str:
        return "◄" if self.leftward else "►"


@cache
def _veiled(cell: Cell) -> Cell:
    return cell[0], VEILED + cell[1], VEILED + cell[2], cell[3]
