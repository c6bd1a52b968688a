"""What a good partner does when several cards are about as good. But for a breach, the costs only settle near ties."""

from tricktalk.bots.heuristics import partnership
from tricktalk.bots.heuristics.player import Player
from tricktalk.bots.profiles import unit
from tricktalk.engine.cards import INDEX
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.views import View

# As scores of the policy, so in Jass 0.05 is a point.
CUTTING_THE_PARTNER, A_POINT_GIVEN_AWAY, A_STEP_IN_RANK = 0.04, 0.001, 0.00002
# For leaving a custom. A partner counts firmly on the call, the first trick and the leads without trumps.
BREACH, FIRM_BREACH = 0.1, 0.75


def costs(view: View) -> dict[str, float]:
    """What each legal move costs by the conventions, in the game's unit."""
    player = Player(view, knowledge(view).outstanding)
    faults, breaches = partnership.faults(player), partnership.breaches(view)

    def cost(card: int) -> float:
        if not view.trick and card >> 4 == player.trump and player.master(card):
            return -A_STEP_IN_RANK * player.power(card)  # from the top, so that the partner sees who has the master
        lost = player.points(card) * player.gives_away(card)
        rank = A_STEP_IN_RANK * player.power(card)
        return CUTTING_THE_PARTNER * player.cuts_partner(card) + A_POINT_GIVEN_AWAY * lost + rank

    breach = BREACH if view.tricks and (view.trick or view.contract.suit) else FIRM_BREACH
    slight = {move: faults[move] + cost(INDEX[move]) if move in INDEX else 0.0 for move in view.legal}
    return {move: (slight[move] + breach * (move in breaches)) * unit(view) for move in view.legal}


def needlessly_high(view: View) -> dict[str, str]:
    """Cards that do no more for this trick than a lower one of the same suit and points, each with the lowest such."""
    player, last = Player(view, 0), len(view.trick) == view.players - 1
    lowest: dict[tuple[int, int, bool], str] = {}
    found = {}
    for move in sorted(INDEX.keys() & view.legal, key=lambda move: player.power(INDEX[move])):
        card = INDEX[move]
        if last or not player.wins(card):
            found[move] = lowest.setdefault((card >> 4, player.points(card), player.wins(card)), move)
    return {move: lower for move, lower in found.items() if move != lower}
