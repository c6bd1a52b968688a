"""Cards, face up and face down, in four sizes."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tricktalk.ui.table.art import SYMBOLS, pips, portrait, suit_outline, suit_picture
from tricktalk.ui.table.canvas import BOLD, UNDERLINED, Box, Canvas, Span, Sprite
from tricktalk.ui.table.themes import MONO, SIXTEEN, Look

Face = Literal["face", "face_dim", "face_won"]


class Size(NamedTuple):
    w: int
    h: int


TINY, SMALL, MIDDLE, LARGE = Size(5, 3), Size(7, 5), Size(9, 7), Size(13, 9)


def index(card: str, look: Look) -> str:
    """Rank and suit. A suit's letter is small, so that "AS" and "10D" do not read as words or numbers."""
    return card[1:] + symbol(card[0], look)


def symbol(suit: str, look: Look) -> str:
    return suit.lower() if look.ascii else SYMBOLS[suit]


def _ink(suit: str, face: Face, look: Look) -> str:
    return look.suit_ink(suit) + "_dim" * (face == "face_dim")


def chip(card: str, look: Look, face: Face = "face") -> Span:
    """A card in three cells of a line."""
    style = BOLD | UNDERLINED * (face == "face_won")
    return Span(index(card, look).rjust(3), _ink(card[0], face, look), face, style)


def suit_chip(suit: str, look: Look) -> Span:
    return Span(f" {symbol(suit, look)} ", look.suit_ink(suit), "face", BOLD)


def _centre(sheet: Canvas, lines: list[str], ink: str) -> None:
    place = sheet.box.centred(len(lines[0]), len(lines))
    for y, line in enumerate(lines, place.y):
        sheet.put(place.x, y, line, ink)


def _draw_suit(sheet: Canvas, suit: str, ink: str) -> None:
    if sheet.box.h < SMALL.h:
        _centre(sheet, [symbol(suit, sheet.look)], ink)
    elif sheet.look.ascii or sheet.look.depth == SIXTEEN:
        # Consoles with 16 colours seldom have the quarter blocks in their font.
        _centre(sheet, suit_outline(suit), ink)
    else:
        _centre(sheet, suit_picture(suit, sheet.box.w - 2), ink)


@lru_cache(maxsize=512)
def _face(card: str, size: Size, face: Face, trump: bool, covered: bool, look: Look) -> Sprite:
    sheet = Canvas(*size, look)
    sheet.fill(sheet.box, face)
    suit, rank, ink, corner = card[0], card[1:], _ink(card[0], face, look), index(card, look)
    if face == "face_dim" and look.depth == MONO:
        for y in range(1, size.h):
            sheet.put(0, y, "░" * size.w, ink)
    elif size.h == TINY.h or rank == "A" or look.theme == "contrast" or look.ascii:
        _draw_suit(sheet, suit, ink)
    elif rank.isdigit():
        _centre(sheet, pips(rank, symbol(suit, look), size.w - 2), ink)
    elif look.rich:
        picture = portrait(rank, size.w - 2, ink, face)
        sheet.paste((size.w - len(picture[0])) // 2, 1, picture)
    else:
        _draw_suit(sheet, suit, ink)
    margin = int(size.h > SMALL.h)
    sheet.put(margin, 0, corner, ink, style=BOLD)
    if size.h > TINY.h and not covered:  # Half of a "10" would read as another rank.
        sheet.put(size.w - margin - len(corner), size.h - 1, corner, ink, style=BOLD)
    if face == "face_won" and size.h == TINY.h:
        sheet.put(size.w - 1, size.h - 1, "▲", ink)
    if face == "face_dim" or trump:
        sheet.put(margin, size.h - 1, "×" * (face == "face_dim") + "★" * trump, ink)
    return sheet.rows


@lru_cache(maxsize=64)
def _back(size: Size, look: Look) -> Sprite:
    sheet = Canvas(*size, look)
    sheet.fill(sheet.box, "back")
    for y in range(size.h):
        sheet.put(0, y, ("▚" if look.rich else "▒") * size.w, "back_line")
    if size.h > 2:
        sheet.outline(sheet.box, "back_edge")
    return sheet.rows


def _lay(canvas: Canvas, x: int, y: int, sprite: Sprite) -> Box:
    """With a shadow on the felt, and an edge where it covers another card."""
    box = Box(x, y, len(sprite[0]), len(sprite))
    for row in range(y, box.bottom):
        if canvas.behind(x - 1, row).startswith("face"):
            canvas.put(x - 1, row, "▕" if canvas.look.depth != SIXTEEN else "│", "edge")
    for column in range(x, box.right):
        if canvas.behind(column, y - 1).startswith("face") and canvas.rows[y - 1][column][0] == " ":
            canvas.put(column, y - 1, "▁" if canvas.look.rich else "_", "edge")
    if canvas.look.rich:
        for column in range(x + 1, box.right):
            if canvas.behind(column, box.bottom).startswith("felt"):
                canvas.put(column, box.bottom, "▔", "shadow")
    canvas.paste(x, y, sprite)
    return box


def draw_card(
    canvas: Canvas,
    x: int,
    y: int,
    card: str,
    size: Size,
    face: Face = "face",
    trump: bool = False,
    covered: bool = False,
) -> Box:
    return _lay(canvas, x, y, _face(card, size, face, trump, covered, canvas.look))


def draw_back(canvas: Canvas, x: int, y: int, size: Size) -> Box:
    return _lay(canvas, x, y, _back(size, canvas.look))


def draw_fan(canvas: Canvas, box: Box, count: int) -> None:
    """Another player's hand: one edge a card, and the last one's back."""
    if count:
        step, last = (2, 5) if box.w >= 2 * count + 3 and box.h > 2 else (1, min(max(box.w - count + 1, 1), 3))
        edge = "▏" if canvas.look.rich else "│"
        fan = box.centred(step * (count - 1) + last, box.h)
        for y in range(fan.y, fan.bottom):
            canvas.put(fan.x, y, edge.ljust(step) * count, "back_edge", "back")
            canvas.put(fan.right - last + 1, y, ("▚" if canvas.look.rich else "▒") * (last - 1), "back_line", "back")


def draw_emblem(canvas: Canvas, x: int, y: int, suit: str, size: Size, face: Face = "face") -> None:
    """A suit without a rank."""
    sheet = Canvas(*size, canvas.look)
    sheet.fill(sheet.box, face)
    if suit in SYMBOLS:
        _draw_suit(sheet, suit, canvas.look.suit_ink(suit))
    else:
        sheet.put(size.w // 2 - 1, size.h // 2, "───", "black")
    _lay(canvas, x, y, sheet.rows)
