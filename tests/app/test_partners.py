"""V and Y at the table."""

import pytest

from tests.rigs.matches import laid_out, played
from tests.rigs.player import Player
from tricktalk.coach.courses import SIGNALS


def after(moves, **flags):
    return Player(speed="normal", **flags).at(played(laid_out("jass", *SIGNALS.hands), f"trump:H {moves}"))


@pytest.mark.parametrize(
    ("level", "signal"), [("beginner", ""), ("intermediate", " North signals: do not lead diamonds.")]
)
def test_v_tells_the_signals_of_a_partner_who_gives_them(level, signal):
    player = after("HJ H6 D6 H7", level=level)
    assert player.press("v") == f"North: no trumps.{signal}"
    assert ("signals" in player.press("y", "y")) == bool(signal)


@pytest.mark.parametrize(
    "way", [{"view": "speech"}, {"view": "table"}, {"view": "text"}, {"view": "text", "typed": True}]
)
def test_y_goes_back_through_the_bots_cards(way):
    player = after("HJ H6 D6 H7", level="intermediate", **way)
    assert [player.type("why") if "typed" in way else player.press("y") for _ in range(4)] == [
        "East, 7 of hearts: an opponent was winning the trick, so it gives no points.",
        "North, 6 of diamonds: it leaves the trick to its partner. It also signals: do not lead this suit.",
        "West, 6 of hearts: an opponent was winning the trick, so it gives no points.",
        "Nothing earlier. West, 6 of hearts: an opponent was winning the trick, so it gives no points.",
    ]


def test_y_before_any_card():
    assert after("").press("y") == "No bot has played a card in this round."
