"""What a player on turn can say of a card at a glance."""

from functools import cached_property

from tricktalk.engine.cards import INDEX, SUIT_INDEX, cards_in
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.tricks import ACE, CUTTING, TRUMP, card_points, strength
from tricktalk.engine.views import View


class Player:
    """The seat on turn. `outstanding` is what the other seats may still hold, as far as it remembers."""

    def __init__(self, view: View, outstanding: int) -> None:
        self.view, self.trump, self.style = view, view.contract.code, view.style
        self.hand, self.out = [INDEX[card] for card in view.hand], [INDEX[card] for card in cards_in(outstanding)]
        self.winner, self.best = (view.winning.seat, INDEX[view.winning.card]) if view.winning else (-1, -1)
        self.led = SUIT_INDEX[view.suit_led] if view.suit_led else -1

    def power(self, card: int) -> int:
        return strength(card, card >> 4, self.trump, self.style)

    def points(self, card: int) -> int:
        return card_points(card, self.trump) if self.style & CUTTING else 0

    def is_ace(self, card: int) -> bool:
        """Whether the card is an ace, or in Undenufe the six, which takes its place."""
        return strength(card, card >> 4, self.trump, 0) % TRUMP == ACE

    def cuts_partner(self, card: int) -> bool:
        return self.winner == self.view.partner and card >> 4 == self.trump != self.led

    def wins(self, card: int) -> bool:
        """Whether the card would lead the trick for now."""
        mine, best = (strength(each, self.led, self.trump, self.style) for each in (card, self.best))
        return not self.view.trick or mine > best

    def gives_away(self, card: int) -> bool:
        return not self.wins(card) and self.winner != self.view.partner

    def glaring(self, card: int) -> bool:
        """Whether even a beginner would wince, were the card played by mistake."""
        if self.winner == self.view.partner and card >> 4 == self.trump:
            return True
        return self.gives_away(card) and (self.is_ace(card) or self.points(card) >= 10)

    def master(self, card: int) -> bool:
        return all(other >> 4 != card >> 4 or self.power(other) < self.power(card) for other in self.out)

    def suit(self, suit: int) -> list[int]:
        return [card for card in self.hand if card >> 4 == suit]

    def left(self, suit: int) -> int:
        """How many cards of the suit the others hold."""
        return sum(card >> 4 == suit for card in self.out)

    def thrown_by(self, seat: int) -> set[int]:
        """The suits from which that seat has played when another was led."""
        own = ((trick.cards[0].suit, dict(trick.cards)[seat]) for trick in self.view.tricks)
        return {INDEX[card] >> 4 for led, card in own if card[0] != led}

    @cached_property
    def _with_opponents(self) -> dict[int, list[int]]:
        """What each opponent may hold."""
        view, known = self.view, knowledge(self.view)
        barred = [missing | sum(known.known) - own for own, missing in zip(known.known, known.missing, strict=False)]
        opponents = (seat for seat in range(view.players) if seat not in (view.seat, view.partner))
        return {seat: [card for card in self.out if not barred[seat] >> card & 1] for seat in opponents}

    @cached_property
    def _behind(self) -> list[int]:
        """What the opponent who plays next may hold: nothing, if this seat is the last to play."""
        view = self.view
        return self._with_opponents[(view.seat + 1) % view.players] if len(view.trick) < view.players - 1 else []

    @cached_property
    def opponents_may_trump(self) -> bool:
        return any(card >> 4 == self.trump for cards in self._with_opponents.values() for card in cards)

    def opponents_may_cut(self, suit: int) -> bool:
        """Whether an opponent is known to have none of the suit, and may have a trump."""
        held = ({card >> 4 for card in cards} for cards in self._with_opponents.values())
        return any(suit not in suits and self.trump in suits for suits in held)

    def stands(self, card: int) -> bool:
        """Whether the opponent who plays next, if there is one, has no better card of its suit."""
        return all(other >> 4 != card >> 4 or self.power(other) < self.power(card) for other in self._behind)

    @cached_property
    def shown_by_opponents(self) -> list[int]:
        known = knowledge(self.view).known
        return [card for seat, cards in self._with_opponents.items() for card in cards if known[seat] >> card & 1]

    def cut_threatens(self) -> bool:
        """Whether the next player has shown a trump, or may have one while the suit led is running out."""
        if self.trump in (self.led, self.best >> 4):
            return False
        trumps = [card for card in self._behind if card >> 4 == self.trump]
        shown = any(card in self.shown_by_opponents for card in trumps)
        return shown or (bool(trumps) and self.left(self.led) <= 2)

    def drawing_trumps(self) -> bool:
        """Whether to lead trumps: the team that chose does while an opponent may have one, later only from the top."""
        view = self.view
        if view.partner is None or view.game.side(view.dealer) == view.game.side(view.seat):
            return False
        return self.opponents_may_trump and (len(view.tricks) < 3 or any(map(self.master, self.suit(self.trump))))

    @cached_property
    def partners_trick(self) -> bool:
        """Whether the partner has the trick, and can lose it only to a cut that nobody has reason to expect."""
        if self.winner != self.view.partner:
            return False
        follows = any(card >> 4 == self.led for card in self._behind)
        return not any(self.wins(card) and (card >> 4 == self.best >> 4 or not follows) for card in self._behind)
