"""The advanced level: the learned policy, with the slips of a good player."""

from random import Random

from tricktalk.bots.heuristics import conventions, partnership
from tricktalk.bots.heuristics.player import Player
from tricktalk.bots.policy import rating
from tricktalk.bots.policy.from_view import retell
from tricktalk.bots.policy.position import MISSING, SIGNS, UNPLAYED
from tricktalk.bots.profiles import profile, unit
from tricktalk.engine.cards import INDEX, mask_of
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.tricks import JACK, NO_TRUMPS
from tricktalk.engine.views import View

# Its chance to forget a plain card of an earlier trick.
FORGETS = 0.3


def advanced(view: View, chance: Random) -> dict[str, float]:
    """Rates each move by the policy, with random errors and some cards forgotten. Equal cards are misjudged alike."""
    s = retell(view).now
    noticed = _noticed(view)
    s[SIGNS : SIGNS + 4] = [0] * 4
    for seat in range(view.players):
        s[MISSING + seat] &= noticed
    for trick in view.tricks[:-1]:
        for _, card in trick.cards:
            s[UNPLAYED] |= (chance.random() < FORGETS) << INDEX[card] & ~noticed
    gains, costs = rating.rate(view, s), conventions.costs(view)
    blur = profile(view.game).misjudges * unit(view)
    errors = {gain: blur * chance.random() for gain in sorted(set(gains.values()))}
    player, needless = Player(view, 0), conventions.needlessly_high(view)
    faults = partnership.faults(Player(view, knowledge(view).outstanding))

    def error(move: str) -> float:
        """A move's random bonus. It never favours a blunder or a fault, or changes whether a team draws trumps."""
        if move in INDEX and (faults[move] or player.glaring(INDEX[move])):
            return 0.0
        if view.partner is not None and not view.trick and move[0] == view.contract.suit:
            return 0.0 if gains[move] else blur
        return errors[gains[move]]

    return {move: gain + error(move) - costs[move] for move, gain in gains.items() if move not in needless}


def _noticed(view: View) -> int:
    """The cards that are never forgotten: the trumps, or in Obenabe and Undenufe the four best of each suit."""
    contract, deck = view.contract, view.game.deck
    if contract.code > NO_TRUMPS:
        return mask_of(card for card in deck if contract.strength(card, card[0], 0) >= JACK)
    return mask_of(card for card in deck if card[0] == contract.suit)
