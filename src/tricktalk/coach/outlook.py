"""The cards of a seat on turn, measured against the trick and against what the others may hold."""

from tricktalk.engine.cards import INDEX, cards_in
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.signals import standing_signals
from tricktalk.engine.views import View

LITTLE, MUCH = 4, 8  # points: a king at most, and an 8 without trumps at least
LONG = 4  # cards of a suit


class Outlook:
    def __init__(self, view: View) -> None:
        self.view, self.trump, known = view, view.contract.suit, knowledge(view)
        self.strength, self.counts_points = view.strength, view.game.counts_points
        self.legal = [move for move in view.legal if move in INDEX]
        self.winner, self.best = view.winning or (view.seat, "")
        self.on_table = sum(self.points(card) for _, card in view.trick)
        others = [(view.seat + step) % view.players for step in range(1, view.players)]
        self._may_hold = {seat: cards_in(known.may_hold(seat)) for seat in others}
        self._unseen = cards_in(known.unseen)
        self._to_play = others[: view.players - 1 - len(view.trick)]
        self.opponents = [seat for seat in others if seat != view.partner]
        self.out = {card for cards in self._may_hold.values() for card in cards}
        self.partner_wants = dict(standing_signals(view, view.partner)) if view.partner is not None else {}  # by suit

    # Cards

    def points(self, card: str) -> int:
        return self.view.contract.points(card) * self.counts_points

    def weakest(self, card: str, among: list[str]) -> bool:
        return self.strength(card) == min(map(self.strength, among))

    def above(self, card: str) -> list[str]:
        """The stronger cards of its suit that the others may hold."""
        return [other for other in self.out if other[0] == card[0] and self.strength(other) > self.strength(card)]

    def is_master(self, card: str) -> bool:
        return not self.above(card)

    def is_second(self, card: str) -> bool:
        return len(self.above(card)) == 1

    def top_over(self, card: str) -> str:
        """The strongest card of its suit that the others may hold, if that is above it."""
        return max(self.above(card), key=self.strength, default="")

    def as_strong(self, card: str, other: str) -> bool:
        """Whether no other player's card can come between them."""
        return card[0] == other[0] and self.above(card) == self.above(other) and self.leads(card) == self.leads(other)

    def outranks(self, card: str, other: str) -> bool:
        """Whether they are of one suit, and the card beats one that is out and that beats the other."""
        return card[0] == other[0] and len(self.above(card)) < len(self.above(other))

    def are_twins(self, card: str, other: str) -> bool:
        return self.as_strong(card, other) and self.points(card) == self.points(other)

    def held(self, suit: str | None) -> list[str]:
        return [card for card in self.view.hand if card[0] == suit]

    def best_held(self, suit: str | None) -> str:
        return max(self.held(suit), key=self.strength)

    def side_master(self, but: str) -> str:
        """The dearest master outside trumps, if the hand has one besides this card."""
        masters = [card for card in self.view.hand if card[0] != self.trump and card != but and self.is_master(card)]
        return max(masters, key=lambda card: (self.points(card), self.strength(card)), default="")

    def guarded(self, suit: str) -> str:
        """The suit's second best card, if it is the best in hand and has a weaker one to give to the master."""
        best = self.best_held(suit)
        seconds = list(filter(self.is_second, self.held(suit)))
        return best if seconds == [best] and len(self.held(suit)) > 1 else ""

    def is_strong(self, suit: str) -> bool:
        """Whether the hand has the suit's best card or its second best."""
        return len(self.above(self.best_held(suit))) < 2

    def is_longest(self, suit: str) -> bool:
        return len(self.held(suit)) == max(len(self.held(card[0])) for card in self.view.hand)

    # The others

    def left(self, suit: str | None) -> list[str]:
        """The cards of a suit that the others may hold."""
        return sorted(card for card in self.out if card[0] == suit)

    def may_hold(self, seat: int | None, card: str) -> bool:
        return seat is not None and card in self._may_hold[seat]

    def may_be_caught(self, card: str) -> bool:
        """Whether an opponent may hold a stronger card of its suit."""
        return any(self.may_hold(seat, other) for seat in self.opponents for other in self.above(card))

    def may_be_aside(self, card: str) -> bool:
        """Whether a card that has not been seen could be among those that nobody holds."""
        return card in self._unseen and len(self.out) > sum(map(self.view.held, self._may_hold))

    def may_have(self, seat: int, suit: str | None) -> bool:
        return any(card[0] == suit for card in self._may_hold[seat])

    def may_cut(self, seat: int, suit: str) -> bool:
        """Whether that seat is known to have none of the suit, and may have a trump."""
        return not self.may_have(seat, suit) and self.may_have(seat, self.trump)

    def is_cut(self, suit: str) -> bool:
        return any(self.may_cut(seat, suit) for seat in self.opponents)

    @property
    def opponents_may_trump(self) -> bool:
        return any(self.may_have(seat, self.trump) for seat in self.opponents)

    # The trick

    def _beats(self, card: str, other: str) -> bool:
        led = self.view.suit_led or other[0]
        return self.strength(card, led) > self.strength(other, led)

    def leads(self, card: str) -> bool:
        """Whether it would be the best card on the table."""
        return not self.best or self._beats(card, self.best)

    def threats(self, card: str) -> list[str]:
        """The cards with which an opponent who is still to play could beat it."""
        held = (other for seat in self._to_play if seat in self.opponents for other in self._may_hold[seat])
        return [other for other in held if self._beats(other, card)]

    def is_sure(self, card: str) -> bool:
        """Whether it makes the trick certain for this side."""
        return self.leads(card) and not self.threats(card)

    @property
    def is_last(self) -> bool:
        return not self._to_play

    @property
    def partner_may_take_it(self) -> bool:
        """Whether the partner is still to play, and may have a card that beats the best so far."""
        partner = self.view.partner
        return partner in self._to_play and any(map(self.leads, self._may_hold[partner]))

    @property
    def partner_leads(self) -> bool:
        return self.winner == self.view.partner

    @property
    def partner_has_it(self) -> bool:
        """Whether the trick is decided, for the partner."""
        return self.partner_leads and not self.threats(self.best)
