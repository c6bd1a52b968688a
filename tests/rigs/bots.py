"""Views for bots to be tried on."""

import sqlite3
from contextlib import closing
from functools import cache
from importlib.util import find_spec
from itertools import takewhile

from tests.rigs.matches import laid_out, onward, played
from tests.rigs.needs import SEARCH_CACHE, need
from tricktalk.bots import levels
from tricktalk.bots.profiles import PROFILES
from tricktalk.engine.deals import first_state
from tricktalk.engine.state import setup

SEEDS = range(4)
HOUSE_RULES = [{"trump_jack_free": False, "undertrump": "strict"}, {"trump_jack_free": True, "undertrump": "swiss"}]


def need_search():
    need(find_spec("numba"), "numba")
    _compile_once()


@cache
def _compile_once():
    """The tests' workers take turns, so that the first compiles the search and the others load it."""
    SEARCH_CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(SEARCH_CACHE / "turns", timeout=600, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        levels.warm_up()


def think_less(monkeypatch):
    """For tests of what the search does, not of how well."""
    for name, known in PROFILES.items():
        monkeypatch.setitem(PROFILES, name, known._replace(work=known.work // 20))


def seat_view(game, seat, hand, others, moves, players=4, spare="", **more):
    """`others` holds the cards that other seats must have, by seat."""
    hands = [hand if each == seat else others.get(each, "") for each in range(players)]
    state = played(laid_out(game, *hands, spare=spare, **more), moves)
    assert state.turn == seat
    return state.view(seat)


def random_round(game, players, seed):
    """Each state of a round of random play in which someone is to move. Odd seeds have the Swiss house rules."""
    first = first_state(*setup(game, players, HOUSE_RULES[seed % 2]), seed)
    if game == "nines":
        first = first._replace(round=first.round._replace(trump=first.game.first_trump(seed + 1, first.round.deal)))
    return [first, *takewhile(lambda state: state.turn is not None, onward(first, seed))]


def random_views(game, players, rounds):
    return [state.view(state.turn) for seed in range(rounds) for state in random_round(game, players, seed)]
