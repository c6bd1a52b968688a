"""What partners tell each other with their cards, by Swiss custom. These are no rules, and all at the table see them.

A player's first discard (Verwerfen) means "do not lead this suit". If the first side suit that a player leads is led
low (Anziehen), and nobody has led it before, it means "this is my strong suit: return it". Whoever passed and opens
with a side suit only shows a lack of trumps. In the last tricks no card is a signal.
"""

from typing import NamedTuple

from tricktalk.engine.rounds import PlayedCards
from tricktalk.engine.tricks import ENDING, NINE
from tricktalk.engine.views import View


class Signal(NamedTuple):
    suit: str
    wanted: bool


def signal(view: View, earlier: PlayedCards, seat: int, card: str) -> Signal | None:
    """What a card says, played by that seat after these cards of the round."""
    suit, trump, size = card[0], view.contract.suit, view.players
    if not view.game.has_teams or suit == trump or len(earlier) // size >= view.game.hand_size(size) - ENDING:
        return None
    own = [(at % size, old[0], _led(view, earlier, at)) for at, (player, old) in enumerate(earlier) if player == seat]
    if len(earlier) % size:
        first = all(old in (led, trump) for _, old, led in own)
        return Signal(suit, wanted=False) if first and suit != _led(view, earlier, len(earlier)) else None
    if trump and not earlier and view.who("pass"):
        return None
    first = all(place or old == trump for place, old, _ in own) and all(old.suit != suit for old in earlier[::size])
    return Signal(suit, wanted=True) if first and _is_low(view, earlier, card) else None


def standing_signals(view: View, seat: int) -> list[Signal]:
    """A seat's signals that still hold. A call ends once the suit is returned, or the seat shows that it has none."""
    played = view.played
    wants: dict[str, bool] = {}
    for at, (player, card) in enumerate(played):
        led = _led(view, played, at)
        returned = at % view.players == 0 and player != seat and view.game.side(player) == view.game.side(seat)
        if wants.get(led) and (returned or (player == seat and card[0] not in (led, view.contract.suit))):
            del wants[led]
        if player == seat and (said := signal(view, played[:at], seat, card)):
            wants[said.suit] = said.wanted
    return [Signal(suit, wanted) for suit, wanted in wants.items()]


def _led(view: View, played: PlayedCards, place: int) -> str:
    return played[place - place % view.players].suit


def _is_low(view: View, earlier: PlayedCards, card: str) -> bool:
    """Whether a card is one of the four weakest of its suit, and not the best that is left."""
    gone = {old for _, old in earlier}
    power = {each: view.contract.strength(each, card[0], 0) for each in view.game.deck if each[0] == card[0]}
    return power[card] <= NINE and any(power[each] > power[card] for each in power.keys() - gone)
