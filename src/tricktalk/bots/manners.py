"""What a good partner does when several cards are about as good. The costs only settle near ties."""

from tricktalk.bots.weights import UNITS
from tricktalk.engine.cards import INDEX, NO_TRUMP, SUIT_INDEX, cards_in
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.tricks import CUTTING, TRUMP, card_points, strength
from tricktalk.engine.views import View

# As scores of the policy, so in Jass 0.05 is a point.
CUTTING_THE_PARTNER, A_POINT_GIVEN_AWAY, A_STEP_IN_RANK = 0.04, 0.001, 0.00002


def costs(view: View) -> dict[str, float]:
    """For each legal move, in the game's unit."""
    trump, style = SUIT_INDEX[view.trump or NO_TRUMP], view.game.style(view.rules)
    best, winner = view.game.best(view.trick, view.trump or NO_TRUMP, view.rules) if view.trick else (-1, None)
    partners = bool(view.trick) and winner == view.partner
    out = [INDEX[card] for card in cards_in(knowledge(view).outstanding)]
    top_trump = max((strength(card, -1, trump, style) for card in out), default=-1)

    def cost(card: int) -> float:
        power = strength(card, card >> 4, trump, style)
        points = card_points(card, trump) if style & CUTTING else 0
        if not view.trick:
            # Trumps are drawn from the top, so that the partner sees who has the master.
            return A_STEP_IN_RANK * (-power if power > max(top_trump, TRUMP) else power)
        led = INDEX[view.trick[0][1]] >> 4
        wins = strength(card, led, trump, style) > best
        cuts = partners and wins and card >> 4 == trump != led
        lost = 0 if wins or partners else points
        return CUTTING_THE_PARTNER * cuts + A_POINT_GIVEN_AWAY * lost + A_STEP_IN_RANK * power

    return {move: cost(INDEX[move]) * UNITS[view.game.name] if move in INDEX else 0.0 for move in view.legal}
