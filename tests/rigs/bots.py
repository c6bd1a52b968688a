"""Views for bots to be tried on."""

from importlib.util import find_spec
from itertools import takewhile

from tests.rigs.matches import onward
from tests.rigs.needs import need
from tricktalk.bots.duplicates import SWISS
from tricktalk.engine.deals import first_state
from tricktalk.engine.state import table


def need_search():
    need(find_spec("numba"), "numba")


def random_round(game, players, seed):
    """Each state of a round of random play in which someone is to move. Odd seeds have the Swiss house rules."""
    first = first_state(*table(game, players, SWISS if seed % 2 else {}), seed)
    if game == "nines":
        first = first._replace(round=first.round._replace(trump=first.game.first_trump(seed + 1, first.round.deal)))
    return [first, *takewhile(lambda state: state.turn is not None, onward(first, seed))]


def random_views(game, players, rounds):
    return [state.view(state.turn) for seed in range(rounds) for state in random_round(game, players, seed)]
