"""The main menu, the options, and the lists of matches."""

import tomllib

from tests.rigs.player import Player
from tricktalk.options import DEFAULTS, OPTIONS


def stored(home):
    return tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))


def test_the_score_limit_is_kept_for_each_game(home):
    player = Player().menu()
    assert player.set("Score limit", "٥٠٠") == "Score limit: 500 points"
    player.set("Game mode", "Nines")
    player.set("Score limit", "5")
    assert stored(home).items() >= {"jass_score_limit": 500, "nines_score_limit": 5, "game": "nines"}.items()


def test_a_bad_number_is_refused_and_escape_leaves_the_value():
    player = Player().menu()
    assert player.set("Rounds to play", "1000") == '"1000" is not a whole number from 0 to 999.'
    player.press("7", "escape")
    assert player.app.settings.rounds == 0


def test_a_flag_is_not_written_to_the_settings(home):
    Player(speed="fast").menu().set("Verbosity", "Brief")
    assert "speed" not in stored(home) and stored(home)["verbosity"] == "brief"


def test_rules_never_change_a_match_under_way_and_the_question_comes_once():
    player = Player().new()
    player.set("Score limit", "300")
    assert player.press("escape").startswith("Start a new match with these options now?")
    assert player.press("escape") == "Cancelled."
    assert player.state.rules.score_limit == 1000
    assert "new match" not in player.press("alt+o", "escape")
    player.set("Bot level", "Intermediate")
    player.press("escape", "escape", "enter")
    assert (player.state.rules.score_limit, player.presenter.match.level) == (300, "intermediate")
    assert len(player.app.store.unfinished()) == 2


def test_interface_options_act_at_once():
    player = Player().new()
    player.set("Name on your left", "Sami")
    assert "against Sami and East" in player.press("e")
    player.set("Language", "Deutsch")
    assert player.app.panels.top.panel.title == "Sprache, Tastatur und Namen"


def test_a_name_stays_text():
    player = Player(name_west=OPTIONS["name_west"].read("\x1b[31m{ $x }<b>\u202e\n" + "م" * 2)).new()
    assert "[31m{ $x }<b> مم and East" in player.press("e")


def test_a_reset_asks_first_and_leaves_the_way_in(home):
    player = Player().menu()
    for option, value in (("View", "Text"), ("Order of the hand", "By rank"), ("Volume", "5")):
        player.set(option, value)
    player.press("escape")
    player.choose("Reset")
    assert player.press("x").startswith("Cancelled. Options. Reset") and player.app.settings.volume == 5
    assert player.press("enter", "enter") == "Options reset."
    assert player.app.settings == {**DEFAULTS, "view": "text"}
    assert "volume" not in stored(home) and stored(home)["view"] == "text"


def test_a_rematch_is_one_key_and_the_same_table():
    player = Player(game="apple", players=5, rounds=1).new().finish_match()
    before = player.state
    player.press("n")
    assert (player.state.players, player.state.rules, player.state.winner) == (5, before.rules, None)
    assert player.state.round.deal != before.rounds[0].deal


def test_a_rematch_takes_up_options_that_were_changed_meanwhile():
    player = Player(game="apple", rounds=1).new().finish_match()
    player.set("Game mode", "Nines")
    player.press("escape", "n")
    assert player.state.game.name == "nines"


def test_continue_says_where_things_stand():
    first = Player(game="nines").new().play_until(lambda player: player.state.round.tricks)
    player = Player().menu()
    said = player.choose("Continue")
    assert player.state == first.state
    assert all(part in said for part in ("Nines goes on", "Score:", "Trump is hearts", "Your hand.", first.press("w")))


def test_continue_between_rounds_brings_the_summary_back():
    first = Player(game="nines").new().finish_round()
    assert first.heard[-1] in Player().menu().choose("Continue")


def test_unfinished_matches_are_listed_and_deleting_one_asks_first():
    Player(game="nines").new()
    player = Player(game="apple").new().menu()
    player.choose("Unfinished matches")
    assert [label.partition(",")[0] for label in player.labels] == ["Apple", "Nines"]
    player.choose("Apple")
    assert player.choose("Delete").startswith("Delete this match for good?")
    assert player.press("enter").startswith("Match deleted.")
    player.choose("Nines")
    assert player.choose("Continue").startswith("Nines goes on")


def test_statistics_past_matches_and_their_reset():
    player = Player(game="nines", rounds=2).new().finish_match()
    rounds = len(player.state.rounds)
    player.press("escape")
    assert player.choose("Statistics").startswith("Statistics. Nines, beginner: ")
    player.press("enter")
    assert len(player.app.panels.top.panel.figure.margins) == 1
    player.press("escape")
    player.choose("Past matches")
    player.press("enter")
    assert "Round 1: you " in player.choose("Score sheet") and len(player.labels) == rounds
    player.press("escape", "escape", "escape")
    assert player.choose("Reset").startswith("Reset all statistics for good?")
    assert player.app.store.statistics()
    player.press("enter")
    assert not player.app.store.statistics()
