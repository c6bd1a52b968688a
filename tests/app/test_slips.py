"""Keys that come too soon, too late or in the wrong place."""

import pytest

from tests.rigs.player import Player, position
from tricktalk.app.input.jobs import WARM_UP
from tricktalk.coach import hints


def test_an_enter_that_skips_the_deal_plays_nothing():
    player = Player(speed="normal").at(position("apple", 3))
    said = player.press("enter")
    assert "Your hand." in said and "Your lead." in said and not player.state.round.moves
    assert player.press("enter").startswith("You lead")


def test_a_card_that_was_looked_for_need_not_wait_for_the_deal():
    player = Player(speed="normal").at(position("apple", 3))
    assert "You lead" in player.press("tab", "enter")


def test_a_double_enter_plays_one_card_even_at_instant_speed():
    player = Player().at(position("apple", 3))
    player.press("enter")
    assert player.press("enter", after=0.1) == "" and len(player.presenter.hand) == 8
    player.press("tab", "enter", after=0.01)
    assert len(player.presenter.hand) == 7


def test_a_double_enter_on_the_last_card_leaves_the_summary_open():
    player = Player(game="apple").new().finish_round()
    assert player.press("enter", after=0.1) == "" and player.app.panels.kind == "summary"


@pytest.mark.parametrize("key", [" ", "backspace", "x"])
def test_an_unused_key_says_so_on_the_table_too(key):
    player = Player(view="table").new()
    player.press(key)
    assert player.app.announcer.shown()[-1] == "That key does nothing. M lists the actions."


@pytest.fixture
def asker(monkeypatch):
    """A player whose hints need no search."""
    monkeypatch.setattr(hints, "advise", hints.guess)
    return Player().at(position("apple", 4))


def test_a_hint_in_the_actions_menu_leaves_enter_on_the_hinted_card(asker):
    hinted = hints.guess(asker.presenter.view).move
    asker.select(next(card for card in asker.presenter.hand if card != hinted))
    asker.press("m", "i")
    asker.wait().press("enter")
    assert asker.state.round.moves[0] == (0, hinted)


def test_a_late_hint_does_not_come_between_a_question_and_its_answer(asker):
    asker.press("i", "q")
    assert any(work.ticket != WARM_UP for work in asker.work)
    assert asker.wait().heard[-1].startswith("Quit?")


def test_a_trick_that_waits_for_a_key_says_so_when_asked():
    player = Player(collect="key", verbosity="brief").at(position("apple", 4))
    player.press("enter")
    assert player.press("t") == player.press("escape") == "Enter collects the trick."
    assert player.press("m") == "Actions. Collect, Enter"


def test_practice_is_neither_kept_nor_rematched():
    player = Player().menu()
    player.choose("Learn")
    player.press("enter", "enter", "enter")
    assert player.press("n") == "This is practice, so it has no rematch."
    player.set("Bot level", "Expert")
    said = player.press("escape", "escape")
    assert said.startswith("Start a new match") and "kept" not in said


def test_a_lesson_takes_no_move_before_it_begins():
    player = Player().menu()
    player.choose("Learn")
    player.choose("Apple")
    player.choose("Swapping")
    assert player.press("g").endswith("Begin, Enter") and not player.state.round.moves


def test_the_options_open_on_the_game_that_was_resumed():
    Player(game="apple", players=5).new()
    player = Player().menu()
    player.choose("Continue")
    player.set("Bot level", "Intermediate")
    player.press("escape", "escape", "enter")
    assert (player.state.game.name, player.state.players) == ("apple", 5)


def test_on_the_table_news_of_the_files_waits_to_be_read(home):
    (home / "matches.db").mkdir(parents=True)
    (home / "settings.toml").write_text("volume = 900\n")
    player = Player(view="table").new()
    notices = " ".join(player.labels)
    assert "volume" in notices and "Cannot save" in notices
    assert player.press("escape", "q", "enter") == "Goodbye."


def test_a_menu_item_may_be_typed_by_name():
    assert Player(typed=True).menu().type("Statistics").startswith("Statistics.")
