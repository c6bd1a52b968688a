"""A grid of cells to draw on, with what can be clicked there and where the cursor rests."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from tricktalk.app.panels.screen import Click
from tricktalk.ui.table.lettering import cells, shortened, width
from tricktalk.ui.table.themes import INDEXED, VEILED, Look

BOLD, UNDERLINED = 1, 2

T = TypeVar("T")

Cell = tuple[str, str, str, int]  # the character, its ink, the ink behind it, and bold or underlined
Sprite = Sequence[Sequence[Cell]]
Align = Literal["start", "centre", "end", "right"]  # Numbers keep to the right in every language.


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

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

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
    leftward: bool | None = None  # for someone's own words, which need not be in the game's language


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
    def __init__(self, w: int, h: int, look: Look, leftward: bool = False, page: int = 0) -> None:
        self.box, self.look, self.leftward = Box(0, 0, w, h), look, leftward
        self._page, self.has_pages = page, False
        self.rows: list[list[Cell]] = [[(" ", "text", "room", 0)] * w for _ in range(h)]
        self.targets: list[tuple[Box, Click | None]] = []
        self.cursor: tuple[int, int] | None = None

    def target(self, x: int, y: int) -> Click | None:
        for box, click in reversed(self.targets):
            if box.holds(x, y):
                return click
        return None

    def page_of(self, lines: Sequence[T], rows: int) -> Sequence[T]:
        """The lines, or if there are too many for these rows, the page that the player has turned to."""
        if len(lines) <= rows or rows < 1:
            return lines[: max(rows, 0)]
        self.has_pages = True
        first = self._page % -(-len(lines) // rows) * rows
        return lines[first : first + rows]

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
            row, w = self.rows[y], self.box.w
            for place, char in enumerate(chars, x):
                if 0 <= place < w:
                    row[place] = char, ink, behind or row[place][2], style

    def trim(self, box: Box, ground: str, char: str, ink: str) -> None:
        """A line along a row, but only over the empty cells of one kind of ground."""
        if 0 <= box.y < self.box.h:
            row, first, last = self.rows[box.y], max(box.x, 0), max(box.right, 0)
            row[first:last] = [
                (char, ink, cell[2], 0) if cell[0] == " " and cell[2][: len(ground)] == ground else cell
                for cell in row[first:last]
            ]

    def part(self, box: Box, offset: int, w: int) -> Box:
        """Some columns of a box, counted from where reading starts."""
        return Box(box.right - offset - w if self.leftward else box.x + offset, box.y, w, box.h)

    def write(self, box: Box, spans: Sequence[Span], align: Align = "start") -> Box:
        """One line in the direction of reading. If it is too long, its longest span gives way."""
        texts = [span.text for span in spans]
        while (excess := sum(map(width, texts)) - max(box.w, 0)) > 0:
            longest = max(texts, key=width)
            texts[texts.index(longest)] = shortened(longest, max(width(longest) - excess, width(longest) // 2))
        ways = [self.leftward if span.leftward is None else span.leftward for span in spans]
        runs = [cells(text, way, self.look.shape_arabic) for text, way in zip(texts, ways, strict=True)]
        total = sum(map(len, runs))
        spare = box.w - total
        start = {"start": 0, "centre": spare // 2, "end": spare, "right": 0 if self.leftward else spare}[align]
        whole = self.part(box.row(0), start, total)
        offset = 0
        for span, run in zip(spans, runs, strict=True):
            place = self.part(whole, offset, len(run))
            self.put(place.x, place.y, run, span.ink, span.behind, span.style)
            if span.click:
                self.targets.append((place, span.click))
            offset += len(run)
        return whole

    def outline(self, box: Box, ink: str, lines: str = "╭─╮│╰╯") -> None:
        self.put(box.x, box.y, lines[0] + lines[1] * (box.w - 2) + lines[2], ink)
        for y in range(box.y + 1, box.bottom - 1):
            self.put(box.x, y, lines[3], ink)
            self.put(box.right - 1, y, lines[3], ink)
        self.put(box.x, box.bottom - 1, lines[4] + lines[1] * (box.w - 2) + lines[5], ink)

    def veil(self, box: Box) -> None:
        """Push this part into the background, where the terminal has the colours for it."""
        if self.look.depth >= INDEXED:
            for y in range(max(box.y, 0), min(box.bottom, self.box.h)):
                self.rows[y][box.x : box.right] = map(_veiled, self.rows[y][box.x : box.right])

    def pointer(self) -> str:
        return "◄" if self.leftward else "►"


@cache
def _veiled(cell: Cell) -> Cell:
    return cell[0], VEILED + cell[1], VEILED + cell[2], cell[3]
