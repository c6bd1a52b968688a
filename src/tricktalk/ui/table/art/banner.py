"""A text in block letters, as large as its box allows."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from tricktalk.narration.script import runs_leftward
from tricktalk.ui.table.arabic import as_seen
from tricktalk.ui.table.art.dots import as_cells, centred
from tricktalk.ui.table.art.strokes import BASELINE, LOWEST, Glyph, glyph_of, on_grid, traced
from tricktalk.ui.table.canvas import Box, Canvas, Sprite
from tricktalk.ui.table.lettering import letters_of
from tricktalk.ui.table.themes import Grain, Look

# A step of a stroke across and down, in cell widths, of which a row has two. The largest comes first.
_STEPS = ((3, 3), (2, 3), (2, 2), (1.5, 2), (1, 2), (1, 1), (0.75, 1), (0.5, 1), (0.75, 0.7), (0.5, 0.7))
_LEAST_HEIGHT = 5  # dots


class _Font(NamedTuple):
    """Its lengths are in dots."""

    step: float
    pen: tuple[int, int]
    h: int
    lowest: int

    def dots_of(self, glyph: Glyph | None) -> list[str]:
        """With the gap before it. None is a space."""
        if glyph is None:
            return ["." * self._space] * self.h
        dots = traced(glyph, self.width_of(glyph) - self.gap, self.h, self.pen, self.lowest)
        line = on_grid(BASELINE, self.lowest, self.h - self.pen[1])
        tied = range(line, line + self.pen[1] * glyph.is_tied)
        return [("#" if y in tied else ".") * self.gap + row for y, row in enumerate(dots)]

    def width_of(self, glyph: Glyph | None) -> int:
        return round(glyph.width * self.step) + self.pen[0] + self.gap if glyph else self._space

    @property
    def gap(self) -> int:
        return self.pen[0]

    @property
    def _space(self) -> int:
        return round(3 * self.step)


def _fonts(grain: Grain, lowest: int) -> list[_Font]:
    fonts = []
    for across, down in _STEPS:
        step, drop = across * grain.across, down * grain.down / 2
        h = round((lowest + 1) * drop)
        if step >= 1 and (drop >= 1 or (h >= _LEAST_HEIGHT and lowest == BASELINE)):
            fonts.append(_Font(step, (round(step), round(drop)), h, lowest))
    return fonts


@lru_cache(maxsize=256)
def _glyphs(line: str, leftward: bool) -> tuple[Glyph | None, ...]:
    letters = letters_of(line)
    seen = as_seen(letters, leftward, shape=True) if any(map(runs_leftward, letters)) else letters
    return tuple(map(glyph_of, seen))


def _lines(words: Sequence[str], font: _Font, w: int) -> list[str] | None:
    """None if a word is wider than the line."""
    lines, used = list[str](), 0
    for word in words:
        wide = sum(map(font.width_of, _glyphs(word, True)))
        if wide > w:
            return None
        if lines and (used := used + font.width_of(None) + wide) <= w:
            lines[-1] += " " + word
        else:
            lines, used = [*lines, word], wide
    return lines


@lru_cache(maxsize=64)
def banner(text: str, w: int, h: int, look: Look, leftward: bool, ink: str, ground: str) -> Sprite | None:
    """So many cells with the text in their middle. None if it does not fit, or has a letter that we cannot draw."""
    words = "".join(letters_of(text.upper().rstrip(".…"))).split()
    if not words or any(None in _glyphs(word, True) for word in words):
        return None
    across, down = look.grain
    for font in _fonts(look.grain, LOWEST if any(map(runs_leftward, text)) else BASELINE):
        lines = _lines(words, font, w * across) if font.h <= h * down else None
        leading = ceil(1.5 * font.pen[1]) if font.lowest == BASELINE else 0
        if lines and len(lines) * (font.h + leading) - leading <= h * down:
            dots = []
            for line in lines:
                rows = zip(*map(font.dots_of, _glyphs(line, leftward)), strict=True)
                dots += (
                    centred(["".join(row)[font.gap :] for row in rows], w * across, font.h)
                    + ["." * w * across] * leading
                )
            return as_cells(centred(dots[: len(dots) - leading], w * across, h * down), {"#": ink, ".": ground}, look)
    return None


def draw_banner(canvas: Canvas, box: Box, texts: Sequence[str], ink: str = "text", ground: str = "room") -> bool:
    """Draws the first of these texts that can be drawn there. False if none can."""
    for text in texts:
        if sprite := banner(text, box.w, box.h, canvas.look, canvas.leftward, ink, ground):
            canvas.paste(box.x, box.y, sprite)
            return True
    return False
