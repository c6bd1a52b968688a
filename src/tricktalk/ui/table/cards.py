"""Cards, face up and face down, in four sizes."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tricktalk.engine.cards import SUITS
from tricktalk.engine.contracts import contract_of
from tricktalk.ui.table.canvas import BOLD, UNDERLINED, Box, Canvas, Span, Sprite
from tricktalk.ui.table.pictures import arrow, banner, pips, portrait, suit_outline, suit_picture
from tricktalk.ui.table.themes import MONO, SIXTEEN, Look

Face = Literal["face", "face_dim", "face_won"]


class Size(NamedTuple):
    w: int
    h: int


TINY, SMALL, MIDDLE, LARGE = Size(5, 3), Size(7, 5), Size(9, 7), Size(13, 9)

_ARROWS = {"obenabe": "↓", "undenufe": "↑"}


def rank_letter(card: str, look: Look) -> str:
    rank = card[1:]
    return rank if rank.isdigit() else look.letters["JQKA".index(rank)]


def index(card: str, look: Look) -> str:
    """Rank and suit, as in a card's corner."""
    return rank_letter(card, look) + symbol(card[0], look)


def symbol(contract: str, look: Look) -> str:
    """One cell for a suit, or for a round without trumps. Letters are small, so that "AS" does not read as a word."""
    if contract not in SUITS:
        return _ARROWS.get(contract, "–")
    french, swiss = ("cdhs", "bars") if look.ascii else ("♣♦♥♠", "◉❦✿▼")
    return (swiss if look.swiss else french)[SUITS.index(contract)]


def _ink(suit: str, face: Face, look: Look) -> str:
    return look.suit_ink(suit) + "_dim" * (face == "face_dim")


def chip(card: str, look: Look, face: Face = "face") -> Span:
    """A card in three cells of a line."""
    style = BOLD | UNDERLINED * (face == "face_won")
    return Span(index(card, look).rjust(3), _ink(card[0], face, look), face, style)


def contract_chip(contract: str, look: Look) -> Span:
    ink = look.suit_ink(contract) if contract in SUITS else "black"
    return Span(f" {symbol(contract, look)} ", ink, "face", BOLD)


def _centre(sheet: Canvas, lines: list[str], ink: str) -> None:
    place = sheet.box.centred(len(lines[0]), len(lines))
    for y, line in enumerate(lines, place.y):
        sheet.put(place.x, y, line, ink)


def _paste_centred(sheet: Canvas, picture: Sprite) -> Box:
    place = sheet.box.centred(len(picture[0]), len(picture))
    sheet.paste(place.x, place.y, picture)
    return place


def _paints(ink: str, face: Face, look: Look) -> dict[str, str]:
    """The ink for each letter of a picture."""
    if not look.rich or look.theme == "contrast":
        return {"#": ink, "h": ink, "y": ink, "g": face, "b": face, ".": face}
    colours = {"g": "gold", "y": "gold", "s": "skin", "h": "hair", "r": "robe", "k": "black"}
    dimmed = {dot: colour + "_dim" * (face == "face_dim") for dot, colour in colours.items()}
    return dimmed | {"#": ink, "i": ink, "b": ink, ".": face}


def _draw_suit(sheet: Canvas, suit: str, face: Face) -> None:
    look = sheet.look
    ink = _ink(suit, face, look)
    if sheet.box.h < SMALL.h:
        _centre(sheet, [symbol(suit, look)], ink)
    elif look.ascii or look.depth == SIXTEEN:
        # Consoles with 16 colours seldom have the quarter blocks in their font.
        _centre(sheet, suit_outline(suit, look.swiss), ink)
    else:
        _paste_centred(sheet, suit_picture(suit, sheet.box.w - 2, _paints(ink, face, look), look.swiss))


def _draw_middle(sheet: Canvas, card: str, face: Face) -> None:
    """Pips, a portrait, a flag, or one large suit."""
    look, room = sheet.look, sheet.box.w - 2
    suit, rank = card[0], card[1:]
    ink, pip = _ink(suit, face, look), symbol(suit, look)
    if sheet.box.h == TINY.h or rank == "A" or look.theme == "contrast" or look.ascii:
        _draw_suit(sheet, suit, face)
    elif rank == "10" and look.swiss and look.rich:
        flag = _paste_centred(sheet, banner(room, _paints(ink, face, look)))
        sheet.put(flag.x + flag.w // 2, flag.y + 1 + (room > 7), pip, face, ink)
    elif rank.isdigit():
        _centre(sheet, pips(rank, pip, room), ink)
    elif look.rich:
        picture = _paste_centred(sheet, portrait(rank, room, _paints(ink, face, look), look.swiss))
        if look.swiss and rank != "K":
            # What gives them their names: the Ober has his suit above, and the Under below.
            sheet.put(picture.x - 1, picture.y if rank == "Q" else picture.bottom - 1, pip, ink)
    else:
        _draw_suit(sheet, suit, face)


@lru_cache(maxsize=512)
def _face(card: str, size: Size, face: Face, trump: bool, covered: bool, look: Look) -> Sprite:
    sheet = Canvas(*size, look)
    sheet.fill(sheet.box, face)
    ink, corner = _ink(card[0], face, look), index(card, look)
    if face == "face_dim" and look.depth == MONO:
        for y in range(1, size.h):
            sheet.put(0, y, "░" * size.w, ink)
    else:
        _draw_middle(sheet, card, face)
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
    """Pastes a card, with a shadow on the felt and an edge where it covers another card."""
    box = Box(x, y, len(sprite[0]), len(sprite))
    look = canvas.look
    for row in range(y, box.bottom):
        if canvas.behind(x - 1, row).startswith("face"):
            canvas.put(x - 1, row, "▕" if look.depth != SIXTEEN else "│", "edge")
    canvas.trim(box.row(-1), "face", "▁" if look.rich else "_", "edge")
    if look.rich:
        canvas.trim(Box(x + 1, box.bottom, box.w - 1), "felt", "▔", "shadow")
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


@lru_cache(maxsize=64)
def _emblem(contract: str, size: Size, face: Face, look: Look) -> Sprite:
    sheet = Canvas(*size, look)
    sheet.fill(sheet.box, face)
    if contract in SUITS:
        _draw_suit(sheet, contract, face)
    elif contract in _ARROWS:
        # The arrow runs from the strongest rank to the weakest.
        if size.h < SMALL.h or look.ascii or look.depth == SIXTEEN:
            _centre(sheet, [symbol(contract, look)], "black")
        else:
            _paste_centred(sheet, arrow(contract_of(contract).upside_down, _paints("blue", face, look)))
        margin = int(size.h > SMALL.h)
        sheet.put(margin, 0, rank_letter("SA", look), "black", style=BOLD)
        sheet.put(margin, size.h - 1, "6", "black", style=BOLD)
    else:
        _centre(sheet, ["───"], "black")
    return sheet.rows


def draw_emblem(canvas: Canvas, x: int, y: int, contract: str, size: Size, face: Face = "face") -> None:
    """A card that stands for a suit, or for a round without trumps."""
    _lay(canvas, x, y, _emblem(contract, size, face, canvas.look))
