"""Play without the search: a few milliseconds a choice, in plain Python."""

from random import Random

from tricktalk.bots import habits, manners, policy
from tricktalk.bots.position import MISSING, SIGNS, UNPLAYED
from tricktalk.bots.retelling import retell
from tricktalk.bots.weights import UNITS
from tricktalk.engine.cards import INDEX, mask_of
from tricktalk.engine.deals import draw
from tricktalk.engine.views import View

# The advanced level: its chance to forget a plain card of an earlier trick, and how far it may misjudge a move's score.
FORGETS = 0.3
MISJUDGES = {"jass": 0.42, "apple": 0.42, "nines": 0.6}


def choose(view: View, level: str, seed: int) -> str:
    """The three lower levels in full. For the expert, the learned policy alone."""
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "expert":
        return weigh(view)[0]
    chance = Random(draw(seed, view.seat, sorted(view.hand), view.moves))
    ratings = {"beginner": habits.beginner, "intermediate": habits.intermediate, "advanced": _roughly}[level](
        view, chance
    )
    return max(sorted(ratings), key=ratings.__getitem__)


def weigh(view: View) -> list[str]:
    """The legal moves, best first, as the learned policy sees them."""
    gains, costs = policy.rate(view, retell(view).now), manners.costs(view)
    return sorted(view.legal, key=lambda move: (costs[move] - gains[move], move))


def _roughly(view: View, chance: Random) -> dict[str, float]:
    """The policy with a rough eye, and a good memory for trumps only. Equal cards are misjudged alike."""
    s = retell(view).now
    trumps = mask_of(card for card in view.game.deck if card[0] == view.trump)
    s[SIGNS : SIGNS + 4] = [0] * 4
    for seat in range(view.players):
        s[MISSING + seat] &= trumps
    for trick in view.tricks[:-1]:
        for _, card in trick.cards:
            s[UNPLAYED] |= (chance.random() < FORGETS) << INDEX[card] & ~trumps
    gains, costs = policy.rate(view, s), manners.costs(view)
    blur = MISJUDGES[view.game.name] * UNITS[view.game.name]
    errors = {gain: blur * chance.random() for gain in sorted(set(gains.values()))}
    player, needless = habits.Player(view, 0), manners.needlessly_high(view)

    def error(move: str) -> float:
        """No slip is a glaring one, and in Jass none changes whether it draws trumps."""
        if move in INDEX and player.glaring(INDEX[move]):
            return 0.0
        if view.partner is not None and not view.trick and move[0] == view.trump:
            return 0.0 if gains[move] else blur
        return errors[gains[move]]

    return {move: gain + error(move) - costs[move] for move, gain in gains.items() if move not in needless}
