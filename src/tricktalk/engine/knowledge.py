"""What a seat with a perfect memory can work out from its view."""

from typing import NamedTuple

from tricktalk.engine.cards import INDEX, NO_TRUMP, SUIT_INDEX, mask_of
from tricktalk.engine.tricks import shown_missing, strength
from tricktalk.engine.views import View


class Knowledge(NamedTuple):
    """Masks of cards. A holder is a seat, or after the last seat the cards that are out of play."""

    unseen: int  # neither played nor known to be with a holder
    known: tuple[int, ...]  # by holder
    missing: tuple[int, ...]  # by seat: what it has shown that it does not hold
    outstanding: int  # what the other seats may still hold


def knowledge(view: View) -> Knowledge:
    spare, trump, style = view.players, SUIT_INDEX[view.trump or NO_TRUMP], view.game.style(view.rules)
    known, missing = [0] * (spare + 1), [0] * spare
    if view.turned:
        known[view.dealer if view.players == 4 else spare] = 1 << INDEX[view.turned]
    played, on_table, led, best = 0, 0, -1, -1
    for seat, move in view.moves:
        if move in ("trade", "kitty"):
            known[seat], known[spare] = known[spare], mask_of(view.discarded) if seat == view.seat else known[seat]
        elif move == "six":
            known[seat], known[spare] = known[spare], 1 << INDEX[f"{view.trump}6"]
        elif move in INDEX:
            card = INDEX[move]
            missing[seat] |= shown_missing(card, led, best, trump, style)
            led = led if on_table else card >> 4
            best = max(best, strength(card, led, trump, style))
            played, on_table = played | 1 << card, (on_table + 1) % view.players
            if not on_table:
                led = best = -1
    known[view.seat] = mask_of(view.hand)
    placed = tuple(cards & ~played for cards in known)
    unplayed = mask_of(view.game.deck) & ~played
    outstanding = unplayed & ~placed[view.seat] & ~placed[spare]
    return Knowledge(unplayed & ~sum(placed), placed, tuple(missing), outstanding)
