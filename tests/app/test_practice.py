"""Puzzles, as the player meets them."""

import os
import re
from datetime import date, timedelta
from functools import partial

import pytest

from tests.rigs.bots import need_search
from tests.rigs.coaching import rated, spot_of, ten_to_give, trump_to_choose
from tests.rigs.command import tricktalk
from tests.rigs.matches import TABLES, states
from tests.rigs.player import Player
from tests.rigs.words import pattern, say
from tricktalk.app.features.progress.practice import Practice
from tricktalk.app.features.table_view import screen
from tricktalk.coach import hints, puzzles
from tricktalk.coach.puzzles import Puzzle
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.puzzles import setting
from tricktalk.narration.words import Words
from tricktalk.options import LANGUAGES, VIEWS
from tricktalk.progress.puzzle_box import A_DAY, PuzzleBox
from tricktalk.progress.ratings import ratings
from tricktalk.storage.store import Store


def puzzle_at(state, best=None, *also):
    view = state.view(state.turn)
    best = best or view.legal[0]
    tempting = next(move for move in view.legal if move not in (best, *also))
    return Puzzle(spot_of(state), best, (best, *also), tempting, {tempting: hints.guess(view).reason}, "not-giving")


@pytest.fixture
def asked(monkeypatch):
    """Every fresh puzzle is the same. The list has the habits that each was asked about."""
    habits_asked, puzzle = [], puzzle_at(ten_to_give(), "D10", "CK")
    monkeypatch.setattr(puzzles, "fresh", lambda table, seed, habits: habits_asked.append(habits) or puzzle)
    return habits_asked


def practising(**flags):
    player = Player(**flags).menu()
    player.choose(player.app.words("practice-title"))
    player.choose(player.app.words("game-jass"))
    player.idle()
    return player


def answer(player, card):
    player.select(card)
    return player.press("enter")


def box(days=0):
    return PuzzleBox(Store(), "jass", date.today() + timedelta(days=days))


def test_five_are_set_each_answer_has_its_reason_and_a_wrong_one_comes_back(asked):
    player = practising()
    assert answer(player, "D10").startswith(f"{say('puzzle-right')} 10 of diamonds")
    assert say("puzzle-title", number=2, most=5) in player.press("enter") + player.idle()
    told = answer(player, "CK")
    assert told.startswith(f"{say('puzzle-right')} King of clubs: ")
    assert say("puzzle-as-good", advice="10 of diamonds.") in told
    player.press("enter"), player.idle()
    assert say("review-instead", played="6 of clubs", advice="10 of diamonds") in answer(player, "C6")
    player.press("enter"), player.idle()
    assert player.press("i").startswith(f"{say('puzzle-answer')}. 10 of diamonds")
    player.press("enter"), player.idle()
    assert say("practice-today", solved=3, number=5) in answer(player, "D10")
    assert player.labels == [say("command-menu"), say("practice-more")]
    player.press("enter")
    assert say("practice-done") in player.choose(say("practice-title"))
    assert (box().due(), len(box(1).due()), Store().last_played()) == ([], 1, None)


def test_the_keys_that_ask_tell_of_the_position_before_and_after_the_answer(asked):
    player = practising()
    player.select("D10")
    before = [player.press(key) for key in "cwuvyal"]
    assert "ace of hearts" in before[0] and not any(one.refusal for one in player.says)
    answer(player, "D10")
    assert [player.press(key) for key in "cwuvyal"] == before
    player.press("i", "z", "n")
    assert box().so_far.answered == 1


@pytest.mark.parametrize("view", VIEWS)
def test_an_enter_too_many_neither_leaves_nor_answers(asked, view):
    player = practising(view=view)
    answer(player, "D10")
    player.press("enter")
    player.press("enter", after=0.1)
    player.wait()
    answer(player, "D10")
    player.press("enter", "enter", "enter")  # The third is still being looked for.
    assert player.app.panels.name == "looking"
    player.idle()
    player.press("enter", after=0.1)
    assert box().so_far.answered == 2 and screen(player.app).scene.occasion == say("puzzle-title", number=3, most=5)


def test_one_who_leaves_while_it_is_looked_for_is_left_alone(asked):
    player = Player()
    player.do(partial(Practice, player.app, "jass"))
    player.press("escape")
    assert player.idle() == "" and player.app.panels.kind == "main"


def test_one_who_is_in_the_options_when_it_is_found_gets_it_afterwards(asked):
    player = Player()
    player.do(partial(Practice, player.app, "jass"))
    player.press("alt+o")
    assert player.idle() == ""
    player.press("escape"), player.pause(1)
    assert player.presenter


def test_the_players_own_mistake_comes_first_and_one_without_a_clear_answer_goes(asked, monkeypatch):
    for state in (states("jass")[9], trump_to_choose()):
        box(-1).note_fresh(spot_of(state), state.legal()[0], "passing", is_right=False)
    own = puzzle_at(trump_to_choose(), "trump:H")
    monkeypatch.setattr(puzzles, "disguised", lambda spot, *_: own if spot == own.spot else None)
    player = practising()
    player.press("enter")
    assert say("puzzle-own") in player.choose("Hearts")
    assert [(one.shown, one.streak) for one in box(3).due()] == [(1, 1)] and box(2).due() == []


def test_fresh_ones_are_mostly_about_the_players_habits(asked):
    ratings(Store()).put(rated(1, 1200, not_cutting=9))
    player = Player()
    for seed in range(20):
        player.do(partial(Practice, player.app, "jass", seed=seed))
    player.idle()
    assert 10 <= asked.count(["not-cutting"]) < len(asked)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_a_puzzle_is_set_out_in_forty_words_at_most_the_hand_apart(monkeypatch, game, players, language):
    player = Player(language=language)
    for state in (
        state
        for state in states(game, players, seed=2, rounds=2)
        if puzzles.can_be_set_out(state.view(state.turn or 0))
    ):
        monkeypatch.setattr(puzzles, "fresh", lambda *_, state=state: puzzle_at(state))
        player.do(partial(Practice, player.app, game))
        hand = player.idle() and player.app.words("hand-is", cards=player.presenter.answers.hand(player.presenter.hand))
        told = player.heard[len(player.heard) - player.heard[::-1].index(player.app.practice.title + ".") - 1 :]
        assert hand in told and len(" ".join(told).replace(hand, "").split()) <= 40, told


def test_a_puzzle_with_the_kitty_on_offer_names_the_card_on_top_of_it():
    state = states("apple", 3)[0]
    view = state.view(state.turn)
    assert "kitty" in view.legal and Words().card(view.turned) in setting(Narrator(Words(), "ABC"), view)


def test_without_the_search_it_says_so():
    player = Player()
    player.do(partial(Practice, player.app, "jass"))
    assert say("practice-no-search") in " ".join(player.do(player.app.jobs.lose))


@pytest.mark.slow
def test_the_command_sets_five_on_a_pipe_and_ends():
    need_search()
    status, out, errors = tricktalk(
        "practice", "jass", "--seed", 1, "--speed", "instant", input="hint\n" * 9, env=os.environ
    )
    assert (status, errors, out.count(say("puzzle-answer"))) == (0, "", A_DAY)
    assert re.search(pattern("practice-today", solved=0, number=A_DAY), out.splitlines()[-1])
