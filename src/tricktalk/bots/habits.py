"""The two lower levels: rules of thumb, as people learn them. They look at this trick and no further."""

from random import Random

from tricktalk.engine.cards import INDEX, NO_TRUMP, SUIT_INDEX, cards_in, mask_of
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.tricks import ACE, CUTTING, JACK, TRUMP, card_points, strength
from tricktalk.engine.views import View

# Hands, in about the tricks that they are worth: one to pass with, to give for the kitty, and to trade.
PASS_BELOW, KITTY_BELOW, TRADE_BELOW = 4.7, 2.6, 3.7
# How often the beginner plays a small card without asking who will take the trick.
LAPSES = {"jass4": 0.75, "apple3": 0.25, "apple4": 0.5, "apple5": 0.4, "nines3": 0.12}
ALWAYS = 1000


def intermediate(view: View, chance: Random) -> dict[str, float]:
    """How good each legal move looks to someone who counts the cards."""
    player = Player(view, knowledge(view).outstanding)
    return {move: player.rate(move) + (0 if move in INDEX else chance.random() / 10) for move in view.legal}


def beginner(view: View, chance: Random) -> dict[str, float]:
    """The same to someone who remembers no card, judges a hand by one thing, and is often not paying attention."""
    player = Player(view, mask_of(view.game.deck) & ~mask_of([*view.hand, *dict(view.trick).values()]))
    lapse = chance.random() < LAPSES[f"{view.game.name}{view.players}"]
    pictures = sum(INDEX[card] & 15 >= JACK for card in view.hand)
    simple = {"six": ALWAYS, "kitty": ALWAYS if pictures < 3 else -ALWAYS, "pass": 3.5, "keep": pictures, "trade": 2.5}
    liking = [chance.random() for _ in range(4)]

    def rate(move: str) -> float:
        if move.startswith("trump:"):
            return sum(card[0] == move[-1] for card in view.hand) + liking[SUIT_INDEX[move[-1]]] / 2
        if move not in INDEX:
            return simple[move]
        card = INDEX[move]
        if not lapse:
            return player.rate(move)
        precious = card & 15 == ACE or player.points(card) > 10 or player.glaring(card)
        return 8 * liking[card >> 4] - player.power(card) % TRUMP - player.points(card) / 2 - 50 * precious

    return {move: rate(move) for move in view.legal}


class Player:
    def __init__(self, view: View, outstanding: int) -> None:
        self.view, self.trump = view, SUIT_INDEX[view.trump or NO_TRUMP]
        self.style = view.game.style(view.rules)
        self.hand, self.out = [INDEX[card] for card in view.hand], [INDEX[card] for card in cards_in(outstanding)]
        self.winner, self.best = (view.winning[0], INDEX[view.winning[1]]) if view.winning else (-1, -1)
        self.led = INDEX[view.trick[0][1]] >> 4 if view.trick else -1

    def rate(self, move: str) -> float:
        if move in INDEX:
            return self._follow(INDEX[move]) if self.view.trick else self._lead(INDEX[move])
        if move.startswith("trump:"):
            return self._hand_worth(SUIT_INDEX[move[-1]])
        worth = self._hand_worth(self.trump)
        kitty = ALWAYS if worth < KITTY_BELOW else -ALWAYS
        trade = TRADE_BELOW - 0.9 * len(self.view.who("trade"))
        return {"six": 2 * ALWAYS, "kitty": kitty, "pass": PASS_BELOW, "keep": worth, "trade": trade}[move]

    def power(self, card: int) -> int:
        return strength(card, card >> 4, self.trump, self.style)

    def points(self, card: int) -> int:
        return card_points(card, self.trump) if self.style & CUTTING else 0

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
        return self.gives_away(card) and (card & 15 == ACE or self.points(card) >= 10)

    def _hand_worth(self, trump: int) -> float:
        powers = [strength(card, card >> 4, trump, self.style) for card in self.hand]
        plain = {ACE: 0.9, ACE - 1: 0.45, ACE - 2: 0.2}
        high = {ACE: 1.9, ACE - 1: 1.3} if self.style & CUTTING else {ACE: 1.2, ACE - 1: 1.0}
        return sum(high.get(power - TRUMP, 0.7) if power >= TRUMP else plain.get(power, 0) for power in powers)

    def master(self, card: int) -> bool:
        return all(other >> 4 != card >> 4 or self.power(other) < self.power(card) for other in self.out)

    def _cheap(self, card: int) -> float:
        """The less a card is missed, the higher."""
        return -self.power(card) - self.points(card) - 6 * self.master(card)

    def _lead(self, card: int) -> float:
        if card >> 4 != self.trump:
            if self.master(card):
                return 20 + self.power(card)
            # Without cutting, a trump is only of use once a suit has run out, so the short suits go first.
            length = sum(other >> 4 == card >> 4 for other in self.hand)
            short = not self.style & CUTTING and any(other >> 4 == self.trump for other in self.hand)
            return self._cheap(card) + (-2 * length if short else 0)
        if self.drawing_trumps():
            return 40 + self.power(card) if self.master(card) else 60 + self._cheap(card) - 2 * self.points(card)
        return self._cheap(card) - 20

    def drawing_trumps(self) -> bool:
        """In Jass the team that chose trump draws them, for as long as an opponent may have one."""
        view = self.view
        if view.partner is None or view.game.side(view.dealer) == view.game.side(view.seat):
            return False
        missing = knowledge(view).missing
        theirs = ~(missing[view.seat ^ 1] & missing[view.seat ^ 3])
        return len(view.tricks) < 3 and any(card >> 4 == self.trump and theirs >> card & 1 for card in self.out)

    def _follow(self, card: int) -> float:
        view, trumps = self.view, card >> 4 == self.trump
        last = len(view.trick) == view.players - 1
        if self.winner == view.partner and (last or self.master(self.best) or self.power(self.best) >= TRUMP):
            return self._cheap(card) + (0 if trumps else 1.8 * self.points(card))
        if not self.wins(card):
            return self._cheap(card)
        if card >> 4 == self.led and (last or self.master(card)):
            return 60 - self.power(card) + self.points(card) * (not trumps)
        if card >> 4 == self.led and not self.style & CUTTING:
            return 30 - abs(self.power(card) % TRUMP - JACK)  # high enough to cost the next player an honour
        pot = sum(self.points(INDEX[played]) for _, played in view.trick)
        if card >> 4 != self.led and (pot >= 10 or not self.style & CUTTING):
            return 40 - self.power(card)
        return self._cheap(card)
