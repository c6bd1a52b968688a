"""Play without the search: a few milliseconds a choice, in plain Python."""

from random import Random

from tricktalk.bots import habits, manners, policy
from tricktalk.bots.position import MISSING, SIGNS, UNPLAYED
from tricktalk.bots.retelling import retell
from tricktalk.bots.weights import UNITS
from tricktalk.engine.cards import INDEX
from tricktalk.engine.deals import draw
from tricktalk.engine.views import View

# The advanced level: its chance to forget a card of an earlier trick, and how far it may misjudge a move's score.
FORGETS = 0.3
MISJUDGES = {"jass": 0.3, "apple": 0.3, "nines": 0.3}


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
    return max(sorted(view.legal), key=ratings.__getitem__)


def weigh(view: View) -> list[str]:
    """The legal moves, best first, as the learned policy sees them."""
    gains, costs = policy.rate(view, retell(view).now), manners.costs(view)
    return sorted(view.legal, key=lambda move: (costs[move] - gains[move], move))


def _roughly(view: View, chance: Random) -> dict[str, float]:
    """The policy with a poor memory and a rough eye. Equal cards are misjudged alike, and so keep their order."""
    s = retell(view).now
    s[MISSING : MISSING + view.players], s[SIGNS : SIGNS + 4] = [0] * view.players, [0] * 4
    for trick in view.tricks[:-1]:
        for _, card in trick.cards:
            s[UNPLAYED] |= (chance.random() < FORGETS) << INDEX[card]
    gains, costs = policy.rate(view, s), manners.costs(view)
    blur = MISJUDGES[view.game.name] * UNITS[view.game.name]
    errors = {gain: blur * chance.random() for gain in sorted(set(gains.values()))}
    return {move: gain + errors[gain] - costs[move] for move, gain in gains.items()}
