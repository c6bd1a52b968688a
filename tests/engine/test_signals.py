import pytest

from tests.rigs.bots import random_views
from tests.rigs.matches import laid_out, played
from tricktalk.engine.signals import signal, standing_signals

HANDS = ("HJ H9 SA S6 DA D6 C6 CK CQ", "H6 H7 S7 S8 D7 D8 C7 CJ C10", "S10 SK SQ S9 SJ D10 DK DQ D9")


def said(moves, seat, game="jass"):
    return standing_signals(played(laid_out(game, *HANDS, ""), moves).view(0), seat)


@pytest.mark.parametrize(
    ("moves", "seat", "signals"),
    [
        ("trump:H HJ H6 S10", 2, [("S", False)]),
        ("trump:H HJ H6 S10 H8 H9 H7 D9", 2, [("S", False)]),
        ("trump:H HJ H6 S10", 1, []),
        ("trump:H S6", 0, [("S", True)]),
        ("trump:H HJ H6 S10 H8 D6", 0, [("D", True)]),
        ("trump:H DA D7 D9 DJ S6", 0, []),
        ("trump:H H9", 0, []),
        ("trump:H S6 H6", 1, []),
        ("trump:H D6 D7 DK DJ S9", 0, [("D", True)]),
        ("trump:H D6 D7 DK DJ D9", 0, []),
        ("trump:H D6 D7 DK DJ D9", 2, []),
        ("pass trump:H S6", 0, []),
    ],
)
def test_the_first_discard_and_the_first_low_lead_speak(moves, seat, signals):
    assert said(moves, seat) == signals


def test_in_undenufe_the_ace_is_a_low_lead_and_the_six_is_not():
    assert said("trump:undenufe SA", 0, "schieber") == [("S", True)]
    assert said("trump:undenufe S6", 0, "schieber") == []


def test_without_trumps_a_low_lead_after_passing_is_a_call():
    assert said("pass trump:obenabe S6", 0, "schieber") == [("S", True)]


def test_in_the_last_three_tricks_no_card_is_a_signal():
    tricks = {
        len(view.tricks)
        for view in random_views("jass", 4, 60)
        for card in view.legal
        if not view.choosing and signal(view, view.played, view.seat, card)
    }
    assert tricks == set(range(6))


def test_without_partners_there_are_no_signals():
    state = played(laid_out("apple", "S6", "", "", spare="H8"), "S6")
    assert standing_signals(state.view(1), 0) == []
