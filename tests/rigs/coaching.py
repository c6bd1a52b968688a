"""Positions whose best move no expert could doubt."""

from importlib.util import find_spec

from tests.rigs.matches import laid_out, played
from tests.rigs.needs import need


def needs_search():
    need(find_spec("numba"), "numba")


def trump_to_choose(**rules):
    """Hearts are worth far more than any other choice."""
    return laid_out("jass", "HJ H9 HA HK HQ H10 CA DA S6", "C6 D6 S7 H6", "C7 D7 S8 H7", "C8 D8 S9 H8", **rules)


def ten_to_give():
    """The partner has the trick and the player is last, with a bare 10 that would otherwise fall to the ace."""
    deal = laid_out("jass", "C6 C7 C8 C9 CJ D6 D7 D8 D10", "H7", "HA", "H8", dealer=0)
    return played(deal, "trump:S H7 HA H8")


def played_out(state):
    while state.turn is not None:
        state, _ = state.play(state.legal()[0])
    return state


def blundered(**rules):
    """A round in which the player made spades trump."""
    return played_out(played(trump_to_choose(**rules), "trump:S"))
