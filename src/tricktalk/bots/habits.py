"""Rules of thumb, as people learn them first. They look at this trick and no further."""

from random import Random

from tricktalk.engine.cards import INDEX, NO_TRUMP, SUIT_INDEX, cards_in, mask_of
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.tricks import ACE, CUTTING, TRUMP, card_points, strength
from tricktalk.engine.views import View


def rate(view: View, novice: bool, chance: Random) -> dict[str, float]:
    """How good each legal move looks."""
    table = _Table(view, novice)
    return {move: table.rate(move) + chance.random() / 100 for move in view.legal}


class _Table:
    def __init__(self, view: View, novice: bool) -> None:
        self.view, self.novice = view, novice
        self.trump, self.style = SUIT_INDEX[view.trump or NO_TRUMP], view.game.style(view.rules)
        self.out = mask_of(view.game.deck) & ~mask_of(view.hand) if novice else knowledge(view).outstanding

    def rate(self, move: str) -> float:
        if move in INDEX:
            return self._follow(INDEX[move]) if self.view.trick else self._lead(INDEX[move])
        if move.startswith("trump:"):
            return self._hand(SUIT_INDEX[move[-1]])
        if move == "kitty":
            return 900 if self._hand(self.trump) < 2.2 else -900
        return {"six": 1000, "pass": 4.6, "trade": 3.6, "keep": self._hand(self.trump)}[move]

    def _hand(self, trump: int) -> float:
        """About the tricks that the hand is worth."""
        powers = [strength(INDEX[card], INDEX[card] >> 4, trump, self.style) for card in self.view.hand]
        plain = {ACE: 0.9, ACE - 1: 0.4, ACE - 2: 0.15}
        high = {ACE: 1.9, ACE - 1: 1.3} if self.style & CUTTING else {ACE: 1.2, ACE - 1: 1.0}
        return sum(high.get(power - TRUMP, 0.7) if power >= TRUMP else plain.get(power, 0) for power in powers)

    def _power(self, card: int) -> int:
        return strength(card, card >> 4, self.trump, self.style)

    def _points(self, card: int) -> int:
        return card_points(card, self.trump) if self.style & CUTTING else 0

    def _master(self, card: int) -> bool:
        rivals = (INDEX[other] for other in cards_in(self.out))
        return all(other >> 4 != card >> 4 or self._power(other) < self._power(card) for other in rivals)

    def _lead(self, card: int) -> float:
        return 20 + self._power(card) if self._master(card) else -self._power(card) - self._points(card)

    def _follow(self, card: int) -> float:
        view = self.view
        best, winner = view.game.best(view.trick, view.trump or NO_TRUMP, view.rules)
        if winner == view.partner:
            return self._points(card) - self._power(card) - 10 * self._master(card) - 30 * (card >> 4 == self.trump)
        if strength(card, INDEX[view.trick[0][1]] >> 4, self.trump, self.style) > best:
            last = len(view.trick) == view.players - 1
            if last or self._master(card) or card >> 4 == self.trump:
                return 40 - self._power(card)
        return -self._power(card) - self._points(card)
