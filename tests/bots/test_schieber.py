"""What Schieber asks of a bot beyond Jass: contracts, multipliers, melds, the bonus and the race to the limit."""

import json
from dataclasses import replace

import pytest

from tests.rigs.bots import need_search, random_round, random_views, think_less
from tests.rigs.matches import laid_out, onward, played
from tricktalk.bots import levels
from tricktalk.bots.policy import position as p
from tricktalk.bots.policy.features import by_strength
from tricktalk.bots.policy.from_view import NUMBERS, retell
from tricktalk.bots.protocol import read_view
from tricktalk.engine.cards import INDEX, SHORT_DECK, mask_of
from tricktalk.engine.contracts import CONTRACTS
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.knowledge import as_dealt, knowledge
from tricktalk.engine.melds import melds_in
from tricktalk.engine.rules import MULTIPLIED
from tricktalk.engine.tricks import UNDENUFE
from tricktalk.options import LEVELS

ONES = dict.fromkeys(MULTIPLIED, 1)
# Seat 1 has the best meld, a run of five, and seat 2 a run of four that stays hidden.
MELDED = ("C6 C8 C10 D6 D8 H6 H8 S6 SA", "D10 DJ DQ DK DA C7 H7 S7 S9", "H10 HJ HQ HK C9 CQ D7 S8 SQ", "")


def first_choice(level, hand, **rules):
    if levels.searches(level):
        need_search()
    return levels.choose(laid_out("schieber", hand, "", "", "", **rules).view(0), level, 1)


@pytest.mark.parametrize("level", LEVELS)
def test_it_names_obenabe_with_high_cards_and_undenufe_with_low_ones(level):
    assert first_choice(level, "CA CK CQ DA DK HA HK SA S7") == "trump:obenabe"
    assert first_choice(level, "C6 C7 C8 D6 D7 H6 H7 S6 SK") == "trump:undenufe"


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("dear", "HS")
def test_of_two_equal_suits_it_names_the_one_that_counts_more(level, dear):
    assert first_choice(level, "HJ H9 HA H7 SJ S9 SA S7 C8", multipliers=ONES | {dear: 3}) == f"trump:{dear}"


@pytest.mark.parametrize("level", ["intermediate", "expert"])
def test_with_a_great_meld_it_names_the_highest_multiplier_even_for_fewer_tricks(level):
    hand, multipliers = "CJ DJ HJ SJ H9 HA H7 S6 SA", ONES | {"S": 2}
    assert first_choice(level, hand, multipliers=ONES) == "trump:H"
    assert first_choice(level, hand, multipliers=multipliers) == "trump:S"
    assert first_choice(level, hand, multipliers=multipliers, weis=False) != "trump:S"


def test_turned_upside_down_the_stronger_card_has_the_higher_bit():
    for card in SHORT_DECK:
        strength = CONTRACTS["undenufe"].strength(card, card[0], 0)
        assert by_strength(1 << INDEX[card], UNDENUFE) == 1 << (INDEX[card] & 48) + strength


@pytest.mark.parametrize("scores", [(2470, 2470), (2400, 2440), (2380, 2200)])
def test_the_team_that_gets_home_first_is_the_engines_winner(scores):
    ended = 0
    for seed in range(40):
        state = random_round("schieber", 4, seed)[0]
        state = state._replace(round=state.round._replace(before=scores, scores=scores))
        s = retell(state.view(state.turn)).now
        s[:4] = state.round.hands
        last = next(later for later in onward(state, seed) if later.turn is None)
        for _, move in last.round.moves:
            p.advance(s, NUMBERS[move])
        assert s[p.FIRST_HOME] == (-1 if last.winner is None else last.winner)
        ended += last.winner is not None
    assert ended > 20


def test_every_sampled_deal_has_the_melds_that_were_announced_and_shown():
    need_search()
    from tricktalk.bots.search.race import Race

    told = [view for view in random_views("schieber", 4, 12)[::7] if any(view.announced)]
    for view in told:
        race, known = Race(view, 1), knowledge(view).known
        for _ in range(5):
            race.explore([], 1, 30)
            hands = as_dealt(view, tuple(race.chain.world | known))
            for seat, points in enumerate(view.announced):
                melds = melds_in(int(hands[seat]))
                assert points in (None, melds[0].points if melds else 0)
                if seat in dict(view.shown):
                    assert melds == [meld for holder, meld in view.shown if holder == seat]
    assert len(told) > 20


def test_a_meld_that_was_only_announced_is_sought_in_several_places():
    need_search()
    from tricktalk.bots.search.race import Race

    view = played(laid_out("schieber", *MELDED), "trump:C SA S7 S8 S10").view(0)
    assert (view.announced[2], dict(view.shown).get(2)) == (50, None)
    race, runs = Race(view, 1), set()
    for _ in range(300):
        race.explore([], 1, race.steps)
        runs.add(melds_in(int(race.chain.world[2]) | mask_of(["S8"]))[0].cards)
    assert len(runs) >= 3


@pytest.mark.parametrize(
    ("change", "code", "key"),
    [
        ({"announced": None}, "view-key-missing", "announced"),
        ({"announced": [0, 100]}, "view-key-bad", "announced"),
        ({"announced": [0, 100, 30, 0]}, "view-key-unfit", "announced"),
        ({"announced": [0, 100, 150, 0]}, "view-key-unfit", "announced"),
        ({"shown": []}, "view-key-unfit", "shown"),
        ({"shown": [[1, ["D10", "DJ", "DK"]]]}, "view-key-bad", "shown"),
        ({"stoeck_seat": 2}, "view-key-unfit", "stoeck_seat"),
        ({"stoeck_seat": 4}, "view-key-bad", "stoeck_seat"),
    ],
)
def test_a_view_with_melds_that_no_deal_gives_is_refused(change, code, key):
    data = played(laid_out("schieber", *MELDED), "trump:C SA S7 S8 S10").view(0).as_data()
    read_view(json.dumps(data | {"shown": [[seat, cards[::-1]] for seat, cards in data["shown"][::-1]]}).encode())
    with pytest.raises(TricktalkError) as caught:
        read_view(json.dumps(data | change).encode())
    assert (caught.value.code, caught.value.details["key"]) == (code, key)


def test_the_bonus_is_part_of_what_a_sure_sweep_is_worth(monkeypatch):
    need_search()
    think_less(monkeypatch)
    for bonus, points in ((True, 257), (False, 157)):
        state = laid_out("schieber", "CA CK CQ DA DK HA HK SA SK", "", "", "", weis=False, match_bonus=bonus)
        assert levels.weigh(played(state, "trump:obenabe").view(0), 1)[0].lead == 3 * points / 2


def test_the_expert_spends_its_jack_on_a_bare_trick_only_to_get_home_first():
    need_search()
    state = laid_out("schieber", "S7", "S8", "S9", "HJ S6 D6 D7 D9 DJ C7 C9 CQ", weis=False)
    view = played(state, "trump:H S7 S8 S9").view(3)
    assert levels.choose(view, "expert", 1) == "S6"
    assert levels.choose(replace(view, scores=(2490, 2480)), "expert", 1) == "HJ"


def test_a_playout_tells_who_won_which_cards():
    need_search()
    view = played(laid_out("schieber", "SA", "S10 S7 D6 D7 D9 DJ C7 C9 CQ", "", ""), "trump:obenabe SA").view(1)
    for move, playouts in levels.play_out(view, view.legal, 1, deals=20).items():
        assert len(playouts) == 20
        assert all(sum(won) == mask_of(SHORT_DECK) and won[0] >> INDEX[move] & 1 for _, won, _ in playouts)
