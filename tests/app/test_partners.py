"""V and Y at the table."""

import pytest

from tests.rigs.matches import laid_out, played
from tests.rigs.player import Player
from tests.rigs.words import say
from tricktalk.coach.courses import SIGNALS


def after(moves, **flags):
    return Player(speed="normal", **flags).at(played(laid_out("jass", *SIGNALS.hands), f"trump:H {moves}"))


@pytest.mark.parametrize(
    ("level", "signal"),
    [
        ("beginner", ""),
        ("intermediate", " " + say("known-signals", name="North", wishes=say("known-unwanted", suit="diamonds"))),
    ],
)
def test_v_tells_the_signals_of_a_partner_who_gives_them(level, signal):
    player = after("HJ H6 D6 H7", level=level)
    assert player.press("v") == say("known-seat", name="North", lacks=say("known-no-trumps")) + signal
    said = player.press("y", "y")
    assert (say("why-warns") in said) == bool(signal) and say("why-calls") not in said


@pytest.mark.parametrize(
    "way", [{"view": "speech"}, {"view": "table"}, {"view": "text"}, {"view": "text", "typed": True}]
)
def test_y_goes_back_through_the_bots_cards(way):
    player = after("HJ H6 D6 H7", level="intermediate", **way)
    assert [player.type("why") if "typed" in way else player.press("y") for _ in range(4)] == [
        say("why-card", name="East", card="7 of hearts", reason=say("because-spares")),
        " ".join([say("why-card", name="North", card="6 of diamonds", reason=say("because-leaves")), say("why-warns")]),
        say("why-card", name="West", card="6 of hearts", reason=say("because-spares")),
        " ".join([say("why-first"), say("why-card", name="West", card="6 of hearts", reason=say("because-spares"))]),
    ]


def test_y_before_any_card():
    assert after("").press("y") == say("why-none")
