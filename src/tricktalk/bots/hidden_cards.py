"""One way in which the cards that a seat cannot see may lie. The search starts from it, and a view is checked by it."""

from random import Random
from typing import NamedTuple

from tricktalk.engine.cards import INDEX, cards_in, mask_of
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.knowledge import as_dealt, knowledge
from tricktalk.engine.tricks import ACE, SIX
from tricktalk.engine.views import View
from tricktalk.engine.weis import EVERY_SUIT, best_meld, key_points, meld_cards

ANY, NO_CEILING = -1, 1 << 30
ATTEMPTS = 3000
_RUNS = [(2 << top) - (1 << low) for low in range(SIX, ACE) for top in range(low + 2, ACE + 1)]
EVERY_MELD = [run << 16 * suit for run in _RUNS for suit in range(4)] + [EVERY_SUIT << n for n in range(SIX, ACE + 1)]


class MeldLimits(NamedTuple):
    """What the announcements and the shown melds tell of a seat's hand as it was dealt."""

    points: int = ANY  # of its best meld
    ceiling: int = NO_CEILING  # the highest key that its best meld can have, having lost
    cards: int = ANY  # those that may lie in melds

    def exceeded_by(self, hand: int, trump: int) -> bool:
        best = best_meld(hand, trump)
        return 0 <= self.points < key_points(best) or best > self.ceiling or bool(meld_cards(hand) & ~self.cards)


def meld_limits(view: View) -> list[MeldLimits]:
    if not view.rules.weis:
        return [MeldLimits()] * view.players
    limits = [MeldLimits(ANY if points is None else points) for points in view.announced]
    if view.shown:
        shown = [
            mask_of({card for holder, meld in view.shown if holder == seat for card in meld.cards}) for seat in range(4)
        ]
        order = [(view.dealer + step) % 4 for step in range(1, 5)]
        best = max(order, key=lambda seat: best_meld(shown[seat], view.contract.code))
        for seat in order:
            if view.game.side(seat) == view.game.side(best):
                limits[seat] = limits[seat]._replace(cards=shown[seat])
            else:
                would_win_a_tie = order.index(seat) < order.index(best)
                ceiling = best_meld(shown[best], view.contract.code) - would_win_a_tie
                limits[seat] = limits[seat]._replace(ceiling=ceiling)
    return limits


def place_unseen(view: View) -> list[int]:
    """The unseen cards by holder. It heeds the melds too, unless it finds no deal that does."""
    unseen, known, missing, _ = knowledge(view)
    room = [view.held(seat) - known[seat].bit_count() for seat in range(view.players)]
    room.append(unseen.bit_count() - sum(room))
    placed = _heeding_voids(unseen, room, (*missing, 0))
    return (view.rules.weis and view.played and _heeding_melds(view, room)) or placed


def _heeding_voids(unseen: int, room: list[int], barred: tuple[int, ...]) -> list[int]:
    held: list[list[int]] = [[] for _ in room]

    def place(card: int, tried: set[int]) -> bool:
        """Find room for a card, if need be by moving others on."""
        for holder in sorted(range(len(room)), key=lambda holder: len(held[holder]) - room[holder]):
            if holder not in tried and not barred[holder] >> card & 1:
                tried.add(holder)
                if len(held[holder]) < room[holder]:
                    held[holder].append(card)
                    return True
                for at, other in enumerate(held[holder]):
                    if place(other, tried):
                        held[holder][at] = card
                        return True
        return False

    if min(room) < 0 or not all(place(INDEX[card], set()) for card in cards_in(unseen)):
        raise TricktalkError("view-impossible")
    return [sum(1 << card for card in cards) for cards in held]


def _heeding_melds(view: View, room: list[int]) -> list[int] | None:
    """Give each seat a meld such as it announced, and then cards that make no better one. If that fails, try again."""
    unseen, known, missing, _ = knowledge(view)
    seen, limits, trump = as_dealt(view, known), meld_limits(view), view.contract.code
    seats, chance = range(view.players), Random(0)

    def may_take(seat: int, hand: int, cards: int) -> bool:
        if cards & missing[seat] or ((hand | cards) & unseen).bit_count() > room[seat]:
            return False
        return not limits[seat].exceeded_by(hand | cards, trump)

    def makings(seat: int) -> list[int]:
        """The sets of unseen cards that would each complete the meld that the seat announced."""
        points = limits[seat].points
        if points in (ANY, key_points(best_meld(seen[seat], trump))):
            return [0]
        return [meld & ~seen[seat] for meld in EVERY_MELD if key_points(best_meld(meld, trump)) == points]

    def attempt() -> list[int] | None:
        hands, left = list(seen), unseen
        for seat in seats:
            cards = chance.choice(options[seat])
            if cards & ~left:
                return None
            hands[seat], left = hands[seat] | cards, left & ~cards
        rest = [1 << INDEX[card] for card in cards_in(left)]
        for card in sorted(rest, key=lambda card: chance.random() - sum(bool(card & cards) for cards in missing)):
            takers = [seat for seat in seats if may_take(seat, hands[seat], card)]
            if not takers:
                return None
            vacant = [room[seat] - (hands[seat] & unseen).bit_count() for seat in takers]
            hands[chance.choices(takers, vacant)[0]] |= card
        return [hand & unseen for hand in hands]

    options = [
        [new for new in makings(seat) if not new & ~unseen and may_take(seat, seen[seat], new)] for seat in seats
    ]
    return next(filter(None, (attempt() for _ in range(ATTEMPTS))), None) if all(options) else None
