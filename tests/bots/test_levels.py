import pickle
import random
import subprocess
import sys
from statistics import fmean

import pytest

from tests.rigs.bots import need_search, random_round, random_views, think_less
from tests.rigs.matches import TABLES, laid_out
from tricktalk.bots import levels
from tricktalk.bots.arena import duplicates
from tricktalk.engine.cards import INDEX, cards_in, mask_of
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.games import GAMES
from tricktalk.engine.rounds import PlayedCard
from tricktalk.engine.state import setup
from tricktalk.options import LEVELS

every_table = pytest.mark.parametrize(("game", "players"), TABLES)


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    think_less(monkeypatch)


@every_table
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_every_level_answers_random_play_legally_and_the_same_way_twice(game, players, level):
    if levels.searches(level):
        need_search()
    for view in random_views(game, players, 2)[:: 6 if levels.searches(level) else 1]:
        move = levels.choose(view, level, 5)
        assert move in view.legal
        assert levels.choose(pickle.loads(pickle.dumps(view)), level, 5) == move


@every_table
@pytest.mark.sweep
def test_the_fallback_ranks_every_legal_move_and_plays_the_first(game, players):
    for view in random_views(game, players, 2):
        ranked = levels.rank_without_search(view)
        assert sorted(ranked) == sorted(view.legal)
        assert levels.choose_without_search(view, "expert", 1) == ranked[0]


@every_table
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_a_bot_plays_the_same_wherever_the_hidden_cards_lie(game, players, level):
    if levels.searches(level):
        need_search()
    for state in random_round(game, players, 3)[:12:4]:
        seat, hands = state.turn, list(state.round.hands)
        left, right = (seat + 1) % players, (seat + 2) % players
        cards = list(cards_in(hands[left] | hands[right]))
        random.Random(1).shuffle(cards)
        hands[left], hands[right] = mask_of(cards[: hands[left].bit_count()]), mask_of(cards[hands[left].bit_count() :])
        other = state._replace(round=state.round._replace(hands=tuple(hands)))
        assert other.round.hands != state.round.hands
        assert levels.choose(other.view(seat), level, 1) == levels.choose(state.view(seat), level, 1)


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_run_that_no_game_with_weis_has_is_just_cards(level):
    view = laid_out("nines", "", "", "C2 C3 C4 C5 C6 C7 C8 C9 C10 CJ CQ CK CA").view(2)
    assert levels.choose(view, level, 1) in ("keep", "trade")


def test_the_deals_do_not_depend_on_the_level():
    def rounds(level):
        state = first_state(*setup("nines", 3, {"rounds": 2, "score_limit": 99}), 4)
        while len(state.past) < 2 and state.winner is None:
            if state.turn is None:
                state, _ = state.deal(next_deal(state, 4))
            state, _ = state.play(levels.choose_without_search(state.view(state.turn), level, 4))
        return state.rounds[:2]

    matches = [rounds(level) for level in LEVELS]
    assert len({tuple(round.deal for round in match) for match in matches}) == 1
    assert len({match[0].moves for match in matches}) == len(LEVELS)


@every_table
@pytest.mark.parametrize("level", LEVELS[:2])
def test_weak_levels_never_throw_away_an_ace_while_they_have_a_small_card(game, players, level):
    tempted = 0
    for view in random_views(game, players, 12):
        if not view.trick or view.winning[0] == view.partner:
            continue
        cards = [card for card in view.legal if card in INDEX and card[0] != view.trump]
        aces = [
            card
            for card in cards
            if card[1:] == ("6" if view.contract.upside_down else "A")
            and view.game.best((*view.trick, PlayedCard(view.seat, card)), view.trump, view.rules)[1] != view.seat
        ]
        if aces and any(not view.contract.points(card) and card[1:] in ("6", "7", "8", "9") for card in cards):
            tempted += 1
            assert not {levels.choose(view, level, seed) for seed in range(4)} & set(aces)
    assert tempted


def test_only_the_search_needs_numpy_or_numba():
    script = """
import sys
from tricktalk.bots import levels
from tricktalk.engine.deals import first_state
from tricktalk.engine.state import setup
state = first_state(*setup("jass", 4), 1)
view = state.view(state.turn)
for level in ("beginner", "intermediate", "advanced"):
    assert not levels.searches(level)
    levels.choose(view, level, 1)
levels.choose_without_search(view, "expert", 1)
print(sorted({"numpy", "numba"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"


@pytest.mark.slow
@every_table
@pytest.mark.parametrize(
    ("better", "worse", "deals"), [("intermediate", "beginner", 80), ("expert", "intermediate", 30)]
)
def test_the_order_of_the_levels_shows_in_a_short_duel(game, players, better, worse, deals):
    """The expert is here its policy alone. The benchmark of strength measures the whole ladder."""

    def gain(state, side):
        while (seat := state.turn) is not None:
            state, _ = state.play(
                levels.choose_without_search(state.view(seat), better if state.game.side(seat) == side else worse, 1)
            )
        return duplicates.gain(state, side)

    deals = max(deals, 90 * (game == "schieber"))  # where multipliers and the bonus make more noise
    starts = [duplicates.start(GAMES[game], players, 1, number + 1) for number in range(deals)]
    edge, interval = duplicates.edge([fmean(gain(s, side) for side in range(s.game.sides(players))) for s in starts])
    assert edge > interval
