"""Weis and Stöck on the felt: what each player has announced, and the melds that won."""

from tricktalk.app.panels.screen import Scene
from tricktalk.engine.cards import mask_of
from tricktalk.engine.melds import Meld, melds_in
from tricktalk.engine.views import View
from tricktalk.narration.words import Words
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, length, spaced
from tricktalk.ui.table.cards import TINY, draw_card, rank_letter, symbol
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.sides import short_name
from tricktalk.ui.table.themes import Look

WEIS_BADGE = "W"


def own_weis(view: View) -> list[Meld]:
    """The melds in the player's hand, while trump is still to be chosen."""
    return melds_in(mask_of(view.hand)) if view.game.has_weis and view.rules.weis and not view.trump else []


def announcement(words: Words, view: View, seat: int) -> list[Span]:
    """Before trump, the player's own Weis. Then each player's best meld, and once that is settled what was scored."""
    if not view.trump:
        points = sum(meld.points for meld in own_weis(view)) if seat == view.seat else 0
    elif view.tricks:
        points = sum(meld.points for holder, meld in view.shown if holder == seat)
    else:
        points = (view.announced and view.announced[seat]) or 0
    if seat == view.stoeck_seat:
        call = words("table-column-stoeck")
    elif points:
        call = words("table-weis", points=points)
    else:
        return []
    return [Span(text, "black", "face_won", BOLD) for text in (" ", call, " ")]


def shows_melds(scene: Scene) -> bool:
    """Whether the melds lie open: from when they are scored until the second trick is gathered."""
    return bool(scene.view.shown) and len(scene.view.tricks) - bool(scene.taken) < 2


def _strip(meld: Meld, look: Look, room: int) -> list[Span]:
    """A run is its suit and ranks, and a four its rank and suits."""
    cards = meld.cards

    def suit(card: str) -> list[Span]:
        return [Span(symbol(card[0], look), look.suit_ink(card[0]), "face", BOLD)]

    def rank(card: str) -> list[Span]:
        return [Span(rank_letter(card, look), look.suit_ink(card[0]) if meld.is_run else "black", "face", BOLD)]

    gap = Span(" ", behind="face")
    parts = [suit(cards[0]), *map(rank, cards)] if meld.is_run else [rank(cards[0]), *map(suit, cards)]
    if length(spaced(parts, gap)) > room:
        dash = Span("–", "black", "face")
        parts = [parts[0], [*parts[1], dash, *parts[-1]]] if meld.is_run else [parts[0], [p[0] for p in parts[1:]]]
    strip = spaced(parts, gap)
    return [gap, *strip, gap] if length(strip) + 2 <= room else strip


def draw_melds(canvas: Canvas, box: Box, words: Words, scene: Scene) -> None:
    """A meld a row, between its holder and its points: as cards if there is room."""
    shown = scene.view.shown
    names = min(max(width(scene.names[seat]) for seat, _ in shown), max(box.w // 4, box.w - 16))
    room = box.w - names - 5
    as_cards = len(shown) * TINY.h <= box.h and all(4 * len(meld.cards) < room for _, meld in shown)
    pitch = min((box.h + 1) // len(shown), TINY.h + 1) if as_cards else 1
    strips = [_strip(meld, canvas.look, room) for _, meld in shown]
    wide = max(4 * len(meld.cards) + 1 for _, meld in shown) if as_cards else max(map(length, strips))
    for number, (seat, meld) in enumerate(shown):
        row = Box(box.x, box.y + number * pitch + as_cards, box.w)
        canvas.write(row._replace(w=names), [Span(short_name(words, scene.names[seat], names), "on_felt")], "right")
        left = row.x + names + 1
        if as_cards:
            for place, card in enumerate(meld.cards):
                draw_card(canvas, left + 4 * place, row.y - 1, card, TINY, step=4 * (card != meld.cards[-1]))
        else:
            canvas.write(Box(left, row.y, length(strips[number])), strips[number])
        canvas.put(left + wide + 1, row.y, str(meld.points), "on_felt", style=BOLD)
