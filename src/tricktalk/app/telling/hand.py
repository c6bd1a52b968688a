"""The player's cards in their chosen order, and the selection among them."""

from collections.abc import Collection, Sequence

from tricktalk.engine.cards import RANKS
from tricktalk.engine.views import View
from tricktalk.narration.hands import SUIT_ORDER, rising
from tricktalk.options import HandOrder


def arranged(view: View, order: HandOrder, by_colour: bool = False) -> tuple[str, ...]:
    """`by_colour` keeps two red or two black suits apart, for the eye. A listener relies on one order of the suits."""
    cards = rising(view.hand, view.trump, view.style)
    if order == "falling":
        cards.reverse()
    if order == "by_rank":
        way = -1 if view.contract.upside_down else 1
        return tuple(sorted(cards, key=lambda card: (way * RANKS.index(card[1:]), SUIT_ORDER.index(card[0]))))
    first = SUIT_ORDER.index(view.contract.suit or "C") if order == "trumps_first" else 0
    suits = list(SUIT_ORDER[first:] + SUIT_ORDER[:first])
    if by_colour:
        suits = _alternating(suits, view, view.trump if order == "trumps_first" else None)
    return tuple(sorted(cards, key=lambda card: suits.index(card[0])))


def _alternating(suits: list[str], view: View, leading: str | None) -> list[str]:
    """Of three suits, the odd colour goes in the middle. They are parted once, and stay so as the hand runs out."""
    played = [card for seat, card in view.played if seat == view.seat]
    for count in range(len(played) + 1):
        held = [suit for suit in suits if any(card[0] == suit for card in (*view.hand, *played[count:]))]
        if len(held) == 3:
            red = [suit in "DH" for suit in held]
            odd = held[red.index(sum(red) == 1)]
            first, last = (suit for suit in held if suit != odd)
            return held if odd == leading else [first, odd, last]
    return suits


def along(hand: Sequence[str], card: str, step: int) -> str:
    """The ends are walls, so that counting key presses from one of them always works."""
    return hand[max(0, min(len(hand) - 1, hand.index(card) + step))]


def next_among(hand: Sequence[str], card: str, step: int, wanted: Collection[str]) -> str:
    place = hand.index(card)
    around = (hand[(place + step * n) % len(hand)] for n in range(1, len(hand) + 1))
    return next((other for other in around if other in wanted), card)


def next_suit(hand: Sequence[str], card: str, step: int) -> str:
    """The first card of the next suit, or of the one before."""
    firsts: dict[str, str] = {}
    for other in hand:
        firsts.setdefault(other[0], other)
    suits = list(firsts)
    return firsts[suits[(suits.index(card[0]) + step) % len(suits)]]


class Selection:
    """The card that Enter would play, and what the player knows of it."""

    def __init__(self) -> None:
        self.card: str | None = None
        self.is_picked = False  # the player has put it there, since their last move
        self.is_named = False  # a listener has heard its name since it came there

    def put(self, card: str | None, is_picked: bool = False, is_named: bool = False) -> None:
        self.card, self.is_picked, self.is_named = card, is_picked, is_named

    def put_at(self, hand: Sequence[str], index: int) -> None:
        self.put(hand[min(index, len(hand) - 1)] if hand else None)

    def start_turn(self, hand: Sequence[str], view: View) -> bool:
        """A card that was picked stays if it may be played. Any other goes to the suit led. True if it has moved.

        Without that suit it goes to no trump, since nobody should cut without having chosen to.
        """
        card, playable = self.card, [other for other in hand if other in view.legal]
        if not (card and playable) or (card in playable and (self.is_picked or not view.trick)):
            return False
        following = [other for other in playable if other[0] == view.suit_led]
        plain = [other for other in playable if other[0] != view.trump]
        nearest = min(following or plain or playable, key=lambda other: abs(hand.index(other) - hand.index(card)))
        if nearest != card:
            self.put(nearest)
        return nearest != card
