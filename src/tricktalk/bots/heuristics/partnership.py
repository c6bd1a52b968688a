"""What a Swiss partner expects. A custom rules moves out, and a lesser fault is set against what a card gains."""

from tricktalk.bots.heuristics.player import Player
from tricktalk.bots.policy import customs
from tricktalk.bots.policy.from_view import NUMBERS, position_of
from tricktalk.engine.cards import CODE, SUIT_INDEX
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.signals import standing_signals
from tricktalk.engine.tricks import NO_TRUMPS
from tricktalk.engine.views import View

# As scores of the policy, so in Jass 0.05 is a point.
UNWANTED_LEAD, NOT_RETURNED, NOT_KEPT = 0.15, 0.2, 0.08
OVERTAKING, MASTER_SPENT, BOCK_GIVEN_UP = 0.06, 0.3, 0.04
DRAWING_THE_PARTNER, DRAWING_FROM_BELOW, BOCK_KEPT_BACK, BOCK_FROM_BELOW = 0.06, 0.15, 0.03, 0.06


def breaches(view: View) -> set[str]:
    """The legal moves that break a custom. They are never all."""
    if not view.game.has_teams:
        return set()
    kept = customs.customary(position_of(view), sum(1 << NUMBERS[move] for move in view.legal))
    return {move for move in view.legal if not kept >> NUMBERS[move] & 1}


def keeps_customs_better(view: View, move: str, other: str) -> bool:
    """Whether `other` breaks a custom or disappoints the partner, and `move` does so less."""
    broken, found = breaches(view), faults(Player(view, knowledge(view).outstanding))
    return (move in broken, found.get(move, 0.0)) < (other in broken, found.get(other, 0.0))


def faults(player: Player) -> dict[str, float]:
    """How much each card in the hand would disappoint the partner."""
    if player.view.partner is None or player.view.choosing:
        return dict.fromkeys(player.view.hand, 0.0)
    if player.view.trick:
        return {CODE[card]: _in_following(player, card) for card in player.hand}
    unheeded = signal_faults(player, player.view.partner)
    return {CODE[card]: _in_leading(player, card) + unheeded[card] for card in player.hand}


def signal_faults(player: Player, partner: int) -> dict[int, float]:
    """Each lead's fault for not heeding the partner's signals. Without trumps, every discard counts."""
    found = dict.fromkeys(player.hand, 0.0)
    for name, wanted in standing_signals(player.view, partner):
        suit = SUIT_INDEX[name]
        for card in player.hand:
            if not wanted:
                found[card] += UNWANTED_LEAD * (card >> 4 == suit)
            elif player.suit(suit) and card >> 4 != suit:
                comes_first = player.drawing_trumps() if card >> 4 == player.trump else player.master(card)
                found[card] += NOT_RETURNED * (not comes_first)
    if player.trump >= NO_TRUMPS:
        thrown = player.thrown_by(partner)
        for card in player.hand:
            found[card] += NOT_KEPT * (card >> 4 in thrown and not player.master(card))
    return found


def _in_leading(player: Player, card: int) -> float:
    if player.trump >= NO_TRUMPS:
        if player.master(card):
            return BOCK_FROM_BELOW * (card != max(player.suit(card >> 4), key=player.power))
        return BOCK_KEPT_BACK * any(map(player.master, player.hand))
    if card >> 4 != player.trump:
        return 0.0
    if player.view.tricks and player.drawing_trumps():
        return DRAWING_FROM_BELOW * (not player.master(card) and any(map(player.master, player.suit(player.trump))))
    return DRAWING_THE_PARTNER * (not player.opponents_may_trump)


def _in_following(player: Player, card: int) -> float:
    if not player.partners_trick:
        return 0.0
    if player.wins(card):
        return OVERTAKING + MASTER_SPENT * (player.master(card) and card >> 4 == player.trump)
    return BOCK_GIVEN_UP * player.master(card)
