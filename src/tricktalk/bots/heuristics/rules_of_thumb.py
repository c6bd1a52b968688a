"""The two lower levels: rules of thumb, as people learn them. They look at this trick and no further."""

from random import Random

from tricktalk.bots.heuristics import bids, partnership
from tricktalk.bots.heuristics.club_player import ClubPlayer
from tricktalk.bots.heuristics.player import Player
from tricktalk.bots.profiles import profile
from tricktalk.engine.cards import INDEX, mask_of
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.tricks import CUTTING, JACK, TRUMP
from tricktalk.engine.views import View

# What a fault against the partner weighs here, for each unit of the policy's scores.
LOYALTY = 100


def intermediate(view: View, chance: Random) -> dict[str, float]:
    """How good each legal move looks to someone who counts the cards."""
    player = (ClubPlayer if view.game.has_teams else ThumbPlayer)(view, knowledge(view).outstanding)
    faults = partnership.faults(player)

    def rate(move: str) -> float:
        if move not in INDEX:
            return bids.counted(view, move) + chance.random() / 10
        return player.rate(INDEX[move]) - LOYALTY * faults[move]

    return {move: rate(move) for move in view.legal}


def beginner(view: View, chance: Random) -> dict[str, float]:
    """How good each legal move looks to someone who remembers no card, and is often not paying attention."""
    player = ThumbPlayer(view, mask_of(view.game.deck) & ~mask_of([*view.hand, *dict(view.trick).values()]))
    lapse = chance.random() < profile(view.game).lapses[view.players]
    liking = [chance.random() for _ in range(4)]

    def rate(move: str) -> float:
        if move not in INDEX:
            return bids.at_a_glance(view, move, liking)
        card = INDEX[move]
        if not lapse:
            return player.rate(card)
        precious = player.is_ace(card) or player.points(card) > 10 or player.glaring(card)
        return 8 * liking[card >> 4] - player.power(card) % TRUMP - player.points(card) / 2 - 50 * precious

    return {move: rate(move) for move in view.legal}


class ThumbPlayer(Player):
    def rate(self, card: int) -> float:
        return self._follow(card) if self.view.trick else self._lead(card)

    def _cheap(self, card: int) -> float:
        """A rating that is higher the less the card would be missed."""
        return -self.power(card) - self.points(card) - 6 * self.master(card)

    def _lead(self, card: int) -> float:
        if card >> 4 != self.trump:
            if self.master(card):
                return 20 + self.power(card)
            # Without cutting, a trump is only of use once a suit has run out, so the short suits go first.
            length = len(self.suit(card >> 4))
            short = not self.style & CUTTING and bool(self.suit(self.trump))
            return self._cheap(card) + (-2 * length if short else 0)
        if self.drawing_trumps():
            return 40 + self.power(card) if self.master(card) else 60 + self._cheap(card) - 2 * self.points(card)
        return self._cheap(card) - 20

    def _follow(self, card: int) -> float:
        view, trumps = self.view, card >> 4 == self.trump
        last = len(view.trick) == view.players - 1
        if self.partners_trick or (self.winner == view.partner and self.best >> 4 != self.led):
            return self._cheap(card) + (0 if trumps else 2.2 * self.points(card))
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
