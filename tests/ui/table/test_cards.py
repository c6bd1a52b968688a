"""The ordinary cards, whole and covered, and the hand that they lie in."""

from itertools import pairwise

import pytest

from tests.ui.table.stage import SWISS_SEED, Stage, text_in, text_of
from tricktalk.app.panels.screen import Click
from tricktalk.engine.cards import FULL_DECK, SHORT_DECK
from tricktalk.ui.table.canvas import Canvas
from tricktalk.ui.table.cards import HUGE, LARGE, MIDDLE, SMALL, TINY, draw_card
from tricktalk.ui.table.themes import MONO, SIXTEEN, TRUE, Look


def middle(card, size, look, step=0):
    """What shows between the corners."""
    canvas = Canvas(*size, look)
    draw_card(canvas, 0, 0, card, size, step=step)
    return tuple(tuple(row[: step - 1 if step else None]) for row in canvas.rows[1:-1])


@pytest.mark.parametrize(("size", "step"), [(SMALL, 0), (SMALL, 5), (MIDDLE, 0), (MIDDLE, 6), (LARGE, 0), (LARGE, 8)])
def test_a_card_or_its_strip_has_as_many_pips_as_its_rank(size, step):
    for rank in range(2, 11):
        assert sum(cell[0] == "♥" for row in middle(f"H{rank}", size, Look(), step) for cell in row) == rank


@pytest.mark.parametrize(("size", "step"), [(MIDDLE, 6), (LARGE, 8), (HUGE, 11), (HUGE, 0)])
def test_a_covered_court_card_shows_a_whole_face(size, step):
    for rank in "JQK":
        rows = middle(f"H{rank}", size, Look(), step)
        eyes = {x for row in rows for x, cell in enumerate(row) if "black" in cell[1:3]}
        assert len(eyes) == 2


@pytest.mark.parametrize("size", [SMALL, MIDDLE, LARGE, HUGE])
@pytest.mark.parametrize(
    "look", [Look("contrast"), Look("contrast", swiss=True), Look(depth=SIXTEEN), Look(depth=MONO)]
)
@pytest.mark.sweep
def test_without_portraits_no_two_ranks_have_the_same_picture(look, size):
    cards = [card for card in (SHORT_DECK if look.swiss else FULL_DECK) if card[0] == "S"]
    assert len({middle(card, size, look) for card in cards}) == len(cards)


@pytest.mark.parametrize("size", [TINY, SMALL, MIDDLE, LARGE, HUGE])
def test_a_swiss_number_card_has_its_suit_as_a_picture(size):
    for suit, colour in ("C", "gold"), ("D", "green"), ("H", "red"), ("S", "blue"):
        cells = [cell for row in middle(f"{suit}7", size, Look(swiss=True)) for cell in row]
        assert any(colour in cell[1:3] for cell in cells)
        assert not {cell[0] for cell in cells} & set("◉❦✿▼")


@pytest.mark.parametrize("order", ["rising", "falling"])
@pytest.mark.parametrize("seed", [2, 7])
@pytest.mark.sweep
def test_red_and_black_alternate_for_the_eye_and_the_order_is_fixed_for_the_ear(seed, order):
    orders = []
    with Stage("nines", seed=seed, hand_order=order) as stage:
        while not stage.app.panels.top:
            seen = "".join(dict.fromkeys(card[0] for card in stage.screen.scene.hand))
            stage.app.preferences.override(table_speech=True)
            assert "".join(dict.fromkeys(card[0] for card in stage.screen.scene.hand)) == "".join(
                suit for suit in "CDSH" if suit in seen
            )
            stage.app.preferences.override(table_speech=False)
            orders.append(seen)
            stage.step()
    assert any(len(seen) == 3 for seen in orders)
    for before, seen in pairwise(orders):
        if len(seen) > 2:
            assert all((first in "DH") != (second in "DH") for first, second in pairwise(seen))
        elif len(before) < 4:
            assert seen == "".join(suit for suit in before if suit in seen)


@pytest.mark.parametrize("size", [(40, 12), (60, 18), (80, 24), (200, 55)])
@pytest.mark.parametrize("weis", [True, False])
def test_your_own_weis_is_marked_while_trump_is_chosen(size, weis):
    with Stage("schieber", seed=SWISS_SEED, weis=weis) as stage:
        canvas = stage.to_my_turn().canvas(*size, TRUE)
        marked = {card for card in stage.view.hand if "W" in text_in(canvas, Click("card", card))}
        assert marked == ({"CJ", "DJ", "HJ", "SJ"} if weis else set())
        assert ("Weis 200" in text_of(canvas)) == weis
        canvas = stage.press("enter", "enter").canvas(*size, TRUE)
        assert not [card for card in stage.view.hand if "W" in text_in(canvas, Click("card", card))]
