"""What a Swiss partner expects. A card that disappoints has a fault, and is played only if it gains more than that."""

from tricktalk.bots.heuristics.player import Player
from tricktalk.engine.cards import CODE, SUIT_INDEX
from tricktalk.engine.signals import signal, standing_signals
from tricktalk.engine.tricks import JACK, NO_TRUMPS

# As scores of the policy, so in Jass 0.05 is a point.
UNWANTED_LEAD, NOT_RETURNED, FALSE_DISCARD, FALSE_CALL = 0.15, 0.13, 0.08, 0.05
OVERTAKING, MASTER_SPENT, BOCK_GIVEN_UP = 0.06, 0.3, 0.04
DRAWING_THE_PARTNER, SHORT_PUUR, BOCK_KEPT_BACK, BOCK_FROM_BELOW = 0.06, 0.6, 0.03, 0.06


def faults(player: Player) -> dict[str, float]:
    """How much each card in the hand would disappoint the partner."""
    if player.view.partner is None or player.view.choosing:
        return dict.fromkeys(player.view.hand, 0.0)
    manners, signals = _in_following if player.view.trick else _in_leading, signal_faults(player)
    return {CODE[card]: manners(player, card) + signals[card] for card in player.hand}


def signal_faults(player: Player) -> dict[int, float]:
    """Each card's fault for giving a false signal, or for not heeding the partner's."""
    view, found = player.view, dict.fromkeys(player.hand, 0.0)
    suits = {card >> 4 for card in player.hand} - {player.trump}
    strengths = {suit: _strength(player, suit) for suit in suits}
    for card in player.hand:
        if said := signal(view, view.played, view.seat, CODE[card]):
            if said.wanted:
                found[card] += FALSE_CALL * (strengths[card >> 4] < max(strengths.values()))
            else:
                found[card] += FALSE_DISCARD * (strengths[card >> 4] > min(strengths.values()))
    if view.trick or view.partner is None:
        return found
    for name, wanted in standing_signals(view, view.partner):
        suit = SUIT_INDEX[name]
        for card in player.hand:
            if not wanted:
                found[card] += UNWANTED_LEAD * (card >> 4 == suit)
            elif suit in suits and card >> 4 != suit:
                comes_first = player.drawing_trumps() if card >> 4 == player.trump else player.master(card)
                found[card] += NOT_RETURNED * (not comes_first)
    return found


def _strength(player: Player, suit: int) -> int:
    """2 with the Bock, which is the best card left in a suit, 1 with the second best and a guard, and otherwise 0."""
    cards = player.suit(suit)
    above = sum(other >> 4 == suit and player.power(other) > max(map(player.power, cards)) for other in player.out)
    return 2 - above if above < min(len(cards), 2) else 0


def _in_leading(player: Player, card: int) -> float:
    view = player.view
    if player.trump >= NO_TRUMPS:
        if player.master(card):
            return BOCK_FROM_BELOW * (card != max(player.suit(card >> 4), key=player.power))
        return BOCK_KEPT_BACK * any(map(player.master, player.hand))
    if card >> 4 != player.trump:
        return 0.0
    if not view.played and view.seat in view.who("pass"):
        return SHORT_PUUR * (card & 15 == JACK and len(player.suit(player.trump)) <= 2)
    return DRAWING_THE_PARTNER * (not player.opponents_may_trump)


def _in_following(player: Player, card: int) -> float:
    if not player.partners_trick:
        return 0.0
    if player.wins(card):
        return OVERTAKING + MASTER_SPENT * (player.master(card) and card >> 4 == player.trump)
    return BOCK_GIVEN_UP * player.master(card)
