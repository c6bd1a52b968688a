"""What a seat with a perfect memory can work out from its view."""

from typing import NamedTuple

from tricktalk.engine.cards import INDEX, SUITS, mask_of
from tricktalk.engine.contracts import Contract
from tricktalk.engine.game import Holdings
from tricktalk.engine.rounds import with_item
from tricktalk.engine.tricks import shown_missing, strength
from tricktalk.engine.views import View


class Knowledge(NamedTuple):
    """Masks of cards. A holder is a seat, or after the last seat the cards that are out of play."""

    unseen: int  # neither played nor known to be with a holder
    known: tuple[int, ...]  # by holder
    missing: tuple[int, ...]  # by seat: what it has shown that it does not hold
    outstanding: int  # what the other seats may still hold

    def may_hold(self, seat: int) -> int:
        return self.known[seat] | self.unseen & ~self.missing[seat]


def knowledge(view: View) -> Knowledge:
    trump, style, missing = view.contract.code, view.game.style(view.rules), [0] * view.players
    played, led, best = 0, -1, -1
    for place, (seat, code) in enumerate(view.played):
        card = INDEX[code]
        if place % view.players == 0:
            led, best = card >> 4, -1
        missing[seat] |= shown_missing(card, led, best, trump, style)
        best = max(best, strength(card, led, trump, style))
        played |= 1 << card
    known = tuple(cards & ~played for cards in _seen(view))
    unplayed = mask_of(view.game.deck) & ~played
    outstanding = unplayed & ~mask_of(view.hand) & ~known[-1]
    return Knowledge(unplayed & ~sum(known), known, tuple(missing), outstanding)


def _seen(view: View) -> Holdings:
    """The cards that were in sight at some time, each with its last holder."""
    game, held = view.game, (0,) * (view.players + 1)
    if view.turned:
        held = with_item(held, view.players if game.has_spare(view.players) else view.dealer, 1 << INDEX[view.turned])
    for seat, move in view.moves:
        if move == game.hand_swap and seat == view.seat and not view.watching:
            held = with_item(held, seat, mask_of(view.discarded))
        if move in game.swaps:
            held = game.swapped(held, seat, move, view.turned)
    for seat, meld in view.shown:
        held = with_item(held, seat, held[seat] | mask_of(meld.cards))
    return held if view.watching else with_item(held, view.seat, mask_of(view.hand))


def as_dealt(view: View, held: Holdings) -> Holdings:
    """Where the cards that the holders have now, and those played, were at the deal."""
    for seat, move in reversed(view.moves):
        if move in INDEX:
            held = with_item(held, seat, held[seat] | 1 << INDEX[move])
        else:
            held = view.game.swapped(held, seat, move, view.turned)
    return held


def sure_tricks(view: View, contract: Contract) -> int:
    """What the hand takes without trumps once it leads, however the other cards lie."""
    falling, tricks = sorted(view.game.deck, key=lambda card: -contract.strength(card, card[0], 0)), 0
    for suit in SUITS:
        held = [card in view.hand for card in falling if card[0] == suit]
        tops = (*held, False).index(False)
        # Top cards that draw all the others leave the rest of the suit good too.
        tricks += held.count(True) if tops >= held.count(False) else tops
    return tricks


def seen_but_to_come(view: View) -> int:
    """The cards that were in sight, as in a Weis or a swap, and that another seat may yet play."""
    known = knowledge(view)
    spare_may_be_taken = view.deciding == "trade" or (view.upcard and not view.tricks)
    return known.outstanding & ~known.unseen | (known.known[-1] if spare_may_be_taken else 0)
