"""Turns a canvas into the escape sequences that change the terminal from the canvas before."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import zip_longest

from tricktalk.narration.script import runs_leftward
from tricktalk.ui.table.arabic import FENCE
from tricktalk.ui.table.canvas import BOLD, UNDERLINED, Canvas, Cell
from tricktalk.ui.table.lettering import is_wide
from tricktalk.ui.table.themes import MONO, REVERSED, SIXTEEN, Look, colour_code

# Terminals that know this mode show a frame only when it is whole.
_BEGIN, _END = "\x1b[?2026h\x1b[?25l", "\x1b[?2026l"
# Whether the terminal may reorder right-to-left text (ECMA-48's BDSM).
REORDER, KEEP_ORDER = "\x1b[8h", "\x1b[8l"

Pen = tuple[str, str, str]  # parameters of the SGR sequence: the manner, which begins with a reset, and two colours

_PLAIN = str.maketrans("♠♥♦♣╭╮╰╯┏┓┗┛─━│┃▕▏►◄▲▼●◆★×·…░▒█▀▄’‘“”„«»–—−", 'SHDC++++++++-=||||><^vo#*x-~.:###\'\'"""""---')
_PLAIN |= str.maketrans("←→↑↓▁▔┼■", "<>^v_~#%")


class Painter:
    def __init__(self) -> None:
        self._drawn: list[list[Cell]] = []
        self._shown: list[list[Cell]] = []
        self._setup: object = None
        self._cursor: tuple[int, int] | None = None

    def forget(self) -> None:
        """Makes the next frame a whole one, because what the terminal shows is no longer known."""
        self._setup = None

    def changes(self, canvas: Canvas) -> str:
        """The escape sequences that show this canvas. Empty if the terminal shows it already."""
        look, out = canvas.look, []
        if self._setup != (canvas.box, look):
            self._setup = canvas.box, look
            self._drawn, self._shown = [[] for _ in canvas.rows], [[] for _ in canvas.rows]
            # A row takes on the mode when it is cleared.
            out.append((KEEP_ORDER if look.shape_arabic else REORDER) + "\x1b[0m\x1b[2J")
        for y, row in enumerate(canvas.rows):
            if row != self._drawn[y]:
                settled = _settled(row, look)
                out.append(_row_changes(y, self._shown[y], settled, look))
                self._drawn[y], self._shown[y] = row, settled
        if not any(out) and canvas.cursor == self._cursor:
            return ""
        self._cursor = canvas.cursor
        if canvas.cursor:
            out.append(f"\x1b[{canvas.cursor[1] + 1};{canvas.cursor[0] + 1}H\x1b[?25h")
        return _BEGIN + "".join(out) + _END


@cache
def _is_sure(char: str) -> bool:
    """Whether every terminal gives this one cell, and leaves it where it is."""
    return len(char) == 1 and (char < "\u0300" or "\u2500" <= char < "\u25fd" or char in "♠♥♦♣★…✿❦←→↑↓")


def _settled(row: list[Cell], look: Look) -> list[Cell]:
    """The row without halves of wide letters, and with a fence after each right-to-left word."""
    if all(map(_is_sure, {cell[0] for cell in row})):
        return row
    settled, unfenced = list(row), False
    for x, (char, ink, behind, style) in enumerate(row):
        lost_head = not char and not (x and is_wide(row[x - 1][0]))
        lost_tail = is_wide(char) and (x + 1 == len(row) or row[x + 1][0] != "")
        if lost_head or lost_tail:
            settled[x] = " ", ink, behind, style
        elif char == " " and unfenced:
            settled[x], unfenced = (FENCE, behind, behind, style), False
        elif not look.shape_arabic and (runs_leftward(char) or "٠" <= char <= "٩"):
            unfenced = True
    return settled


def _row_changes(y: int, old: list[Cell], new: list[Cell], look: Look) -> str:
    out: list[str] = []
    at, pen, pens = -1, ("", "", ""), _pens(look)
    for x, (cell, before) in enumerate(zip_longest(new, old)):
        if cell == before or not (char := cell[0]):
            continue
        if at != x:
            out.append(f"\x1b[{y + 1};{x + 1}H")
        elif char == " " and cell == new[x - 1]:
            out.append(char)
            at += 1
            continue
        codes, pen = _pen_change(pen, pens(cell), char == " " and not cell[3])
        shown = char.translate(_PLAIN) if look.ascii else char
        if _is_sure(char) or char == FENCE or runs_leftward(char):
            out.append(codes + shown)
            at = x + 1
        else:
            # The terminal may give this another width than we do: clear its cells, and find our place again.
            out.append(f"{codes}{' ' * (1 + is_wide(char))}\x1b[{y + 1};{x + 1}H{shown}")
            at = -1
    return "".join(out)


@cache
def _pen_change(held: Pen, wanted: Pen, is_blank: bool) -> tuple[str, Pen]:
    """The sequence that changes the pen, and the pen after it. Most cells are blank, and need no ink."""
    if wanted[0] != held[0]:
        return f"\x1b[{';'.join(filter(None, wanted))}m", wanted
    pen = wanted[0], held[1] if is_blank else wanted[1], wanted[2]
    codes = [code for code, before in zip(pen, held, strict=True) if code != before]
    return f"\x1b[{';'.join(codes)}m" if codes else "", pen


@cache
def _pens(look: Look) -> Callable[[Cell], Pen]:
    return lru_cache(maxsize=4096)(lambda cell: _pen(look, *cell[1:]))


def _pen(look: Look, ink: str, behind: str, style: int) -> Pen:
    # With 16 colours bold often means bright, which would turn black ink grey.
    manner = "0" + ";4" * bool(style & UNDERLINED) + ";1" * bool(style & BOLD and look.depth != SIXTEEN)
    if look.depth == MONO:
        return manner + ";7" * (behind in REVERSED), "", ""
    return manner, colour_code(look.theme, look.depth, ink, False), colour_code(look.theme, look.depth, behind, True)
