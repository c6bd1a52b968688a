"""Cards, face up and face down, in any size."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tricktalk.engine.cards import SUITS
from tricktalk.ui.table.art.blocks import blocks
from tricktalk.ui.table.art.dots import as_cells, centred
from tricktalk.ui.table.art.pictures import arrow
from tricktalk.ui.table.art.suits import in_one_ink
from tricktalk.ui.table.canvas import BOLD, UNDERLINED, Box, Canvas, Span, Sprite
from tricktalk.ui.table.faces import FaceDrawing
from tricktalk.ui.table.themes import MONO, SIXTEEN, Look

Face = Literal["face", "face_dim", "face_won"]


class Size(NamedTuple):
    w: int
    h: int


TINY, SMALL, MIDDLE, LARGE, HUGE = Size(5, 3), Size(7, 5), Size(9, 7), Size(13, 9), Size(17, 14)

# The rounds without trumps: the strongest card, and an arrow from it to the weakest.
_RUNS = {"obenabe": ("SA", "↓"), "undenufe": ("S6", "↑")}


def rank_letter(card: str, look: Look) -> str:
    rank = card[1:]
    return rank if rank.isdigit() else look.letters["JQKA".index(rank)]


def index(card: str, look: Look) -> str:
    """Rank and suit, as in a card's corner."""
    return rank_letter(card, look) + symbol(card[0], look)


def symbol(contract: str, look: Look) -> str:
    """One cell for a suit, or for a round without trumps. Letters are small, so that "AS" does not read as a word."""
    if contract not in SUITS:
        return _RUNS[contract][1] if contract in _RUNS else "–"
    french, swiss = ("cdhs", "bars") if look.ascii else ("♣♦♥♠", "◉❦✿▼")
    return (swiss if look.swiss else french)[SUITS.index(contract)]


def _inks(colour: str, face: Face, look: Look) -> tuple[str, str]:
    """The ink of that colour on a card, and the card's ground."""
    if not look.large:
        return colour + "_dim" * (face == "face_dim"), face
    ground = {"face": "tile", "face_dim": "room", "face_won": "lit"}[face]
    return f"{'lit' if ground == 'lit' else 'tile'}_{colour}", ground


def _colour(contract: str, look: Look) -> str:
    return look.suit_ink(contract) if contract in SUITS else "black"


def chip(card: str, look: Look, face: Face = "face") -> Span:
    """A card in three cells of a line."""
    style = BOLD | UNDERLINED * (face == "face_won")
    return Span(index(card, look).rjust(3), *_inks(look.suit_ink(card[0]), face, look), style)


def contract_chip(contract: str, look: Look) -> Span:
    return Span(f" {symbol(contract, look)} ", *_inks(_colour(contract, look), "face", look), BOLD)


def _tile(ways: Sequence[tuple[str, ...]], letters: list[str], inks: tuple[str, str], size: Size, look: Look) -> Sprite:
    """A card in large print: the first of these ways that fits in block letters, or else ordinary `letters`."""
    for signs in ways:
        if dots := blocks(signs, *size, look):
            return as_cells(dots, in_one_ink(*inks), look)
    sheet = Canvas(*size, look)
    sheet.fill(sheet.box, inks[1])
    lines = letters if size.w < 3 and size.h > 1 else ["".join(letters)]
    for y, line in enumerate(lines, (size.h - len(lines)) // 2):
        sheet.write(sheet.box.row(y), [Span(line, inks[0], style=BOLD)], "centre")
    return sheet.rows


@lru_cache(maxsize=512)
def _face(card: str, size: Size, face: Face, badge: str, shown: int, look: Look) -> Sprite:
    """All of it lies in the first columns, which are `shown`."""
    suit, letter = card[0], rank_letter(card, look)
    inks = ink, _ = _inks(look.suit_ink(suit), face, look)
    if look.large:
        return _tile([(letter, suit.lower())], [letter, symbol(suit, look)], inks, size, look)
    sheet = Canvas(shown, size.h, look)
    sheet.fill(sheet.box, face)
    corner, marks = index(card, look), "×" * (face == "face_dim") + badge
    margin = int(size.h > SMALL.h and shown > 3)
    if size.h < TINY.h or shown < 3:
        for y, line in enumerate([corner] if shown >= 3 or size.h == 1 else [letter, corner[-1], marks]):
            sheet.put(0, y, line, ink, style=BOLD)
    else:
        if size.h > TINY.h and shown == size.w:  # Half of a "10" would read as another rank.
            sheet.put(size.w - margin - len(corner), size.h - 1, corner, ink, style=BOLD)
        if face == "face_dim" and look.depth == MONO:
            for y in range(1, size.h - 1):
                sheet.put(0, y, "░" * size.w, ink)
        else:
            FaceDrawing(sheet, _middle(sheet, size, look.swiss), suit, symbol(suit, look), face).draw(card[1:], letter)
        sheet.put(margin, 0, corner, ink, face, BOLD)
        if face == "face_won" and size.h <= SMALL.h and shown == size.w > 3 and not badge.isalpha():
            sheet.put(size.w - 1, 0, "▲", ink)
        sheet.put(margin, size.h - 1, marks, ink, face, BOLD * badge.isalpha())
    return [row + [(" ", "text", face, 0)] * (size.w - shown) for row in sheet.rows]


def _middle(sheet: Canvas, size: Size, swiss: bool) -> Box:
    """Between the corners. The smallest Swiss card needs its last row too, to show its suit as a picture."""
    if size.h == TINY.h and swiss and sheet.box.w > 3:
        return Box(sheet.box.w - 4, 1, 4, 2)
    if 10 <= sheet.box.w < size.w - 1:  # A wide strip can spare a margin, which keeps its pips from the next card's.
        return Box(1, 1, sheet.box.w - 1, size.h - 2)
    return sheet.box.centred(min(sheet.box.w, max(size.w - 2, 1)), size.h - 2)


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
    """Pastes a card, with a shadow on the felt and an edge where it covers another card."""
    box = Box(x, y, len(sprite[0]), len(sprite))
    look = canvas.look
    if look.large:  # No card covers another.
        canvas.paste(x, y, sprite)
        return box
    for row in range(y, box.bottom):
        if canvas.behind(x - 1, row).startswith("face"):
            canvas.put(x - 1, row, "▕" if look.depth != SIXTEEN else "│", "edge")
    canvas.trim(box.row(-1), "face", "▁" if look.rich else "_", "edge")
    if look.rich:
        canvas.trim(Box(x + 1, box.bottom, box.w - 1), "felt", "▔", "shadow")
    canvas.paste(x, y, sprite)
    return box


def draw_card(
    canvas: Canvas, x: int, y: int, card: str, size: Size, face: Face = "face", badge: str = "", step: int = 0
) -> Box:
    """`badge` stands in its lower corner. `step` is how far on the next card lies, which may cover some of it."""
    shown = step - 1 if 0 < step <= size.w else size.w  # An edge takes a cell.
    return _lay(canvas, x, y, _face(card, size, face, badge, shown, canvas.look))


def trump_badge(card: str, trump: str | None) -> str:
    return "★" * (card[0] == trump)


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


@lru_cache(maxsize=64)
def _emblem(contract: str, size: Size, face: Face, look: Look) -> Sprite:
    signs: tuple[str, ...] = (contract.lower() if contract in SUITS else symbol(contract, look),)
    if contract in _RUNS:
        signs = (rank_letter(_RUNS[contract][0], look), *signs)
    if look.large:
        letters = [*signs[:-1], symbol(contract, look)]
        return _tile([signs, signs[-1:]], letters, _inks(_colour(contract, look), face, look), size, look)
    sheet = Canvas(*size, look)
    sheet.fill(sheet.box, face)
    if contract in SUITS:
        small = sheet.box.centred(min(size.w, 4), 2 if look.swiss and size.h > 1 else 1)
        box = sheet.box.inset(1, 1) if size.h > TINY.h else small
        FaceDrawing(sheet, box, contract, symbol(contract, look), face).draw_suit()
    elif size.h > TINY.h and contract in _RUNS and not look.ascii:
        # The arrow starts from the strongest card.
        (letter, sign), (across, down) = signs, look.grain
        dots = arrow((size.w - 2) * across // 2 * 2, (size.h - 1) * down - 1, upward=sign == "↑")
        dots = centred(["." * len(dots[0]), *dots], size.w * across, (size.h - 1) * down)
        sheet.paste(0, 0, as_cells(dots, {"#": "black", ".": face}, look))
        sheet.put(1, size.h - 2 if sign == "↑" else 0, letter, "black", style=BOLD)
    else:
        sheet.write(sheet.box.row(size.h // 2), [Span("".join(signs), "black", style=BOLD)], "centre")
    return sheet.rows


def draw_emblem(canvas: Canvas, x: int, y: int, contract: str, size: Size, face: Face = "face") -> None:
    """A card that stands for a suit, or for a round without trumps."""
    _lay(canvas, x, y, _emblem(contract, size, face, canvas.look))
