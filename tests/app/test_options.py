"""Alt+O and New match: by ear, by eye and with typed lines."""

import re
import tomllib

import pytest

from tests.rigs.player import Player
from tricktalk.app.features.options.groups import situation
from tricktalk.app.features.table_view import screen
from tricktalk.engine.games import GAMES
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.vowels import unvowelled
from tricktalk.options import DEFAULTS, GENDERED, LANGUAGES, OPTIONS

GROUPS = ["Bots and house rules", "Speech and sound", "Language, keyboard and names", "The table", "The hand and play"]
# The most that can be listed at once.
ALL_ON = {"view": "table", "table_speech": True, "system_voice": True, "multipliers": "own", "name_east": "سامي"}
# Every game, and every language with the game that has the most options.
TABLES = sorted({*((game, "en") for game in GAMES), *(("schieber", language) for language in LANGUAGES)})
TWO_NUMBERS = re.compile(r"\d[\s.,:،]+\d")


def stored(home):
    return tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))


def walk(player):
    """Selects every item of the open list and of the groups in it, and gives each with what was said of it."""
    groups = {player.app.words(name) for name in catalogue("en").sources if name.startswith("group-")}
    assert 0 < len(player.labels) == len(set(player.labels)) <= 10
    for place in range(len(player.labels)):
        said = player.press("down" if place else "home")
        item = player.app.panels.top.item
        if item.label in groups:
            player.press("enter")
            yield from walk(player)
            player.press("escape")
        else:
            yield item, said


def listed(**flags):
    player = Player(**flags).menu()
    player.press("alt+o")
    return {item.label for item, _ in walk(player)}


@pytest.mark.parametrize("game", GAMES)
def test_playrooms_three_come_first_and_then_the_groups(game):
    player = Player(game=game, view="table").menu()
    assert player.press("alt+o").startswith("Options. Game mode: ")
    assert player.labels[:8] == ["Game mode", "Score limit", "Rounds to play", *GROUPS]


@pytest.mark.parametrize(("game", "language"), TABLES)
def test_every_option_says_its_name_its_value_and_its_help_in_a_short_list(game, language):
    player = Player(game=game, language=language, players=5, loss_limit=4, **ALL_ON).menu()
    player.press("alt+o")
    count = 0
    for item, said in walk(player):
        count += 1
        assert item.label in said and item.value in said and not TWO_NUMBERS.search(said)
        assert player.press("?") == item.help
    facts = situation(player.app.audience)
    assert count == 1 + sum(option.applies(facts) for option in OPTIONS.values())


def test_every_option_is_listed_somewhere():
    audiences = [Player(game=game, language="ar", players=5, **ALL_ON).app.audience for game in GAMES]
    unlisted = [key for key, o in OPTIONS.items() if not any(o.applies(situation(a)) for a in audiences)]
    assert unlisted == []


def test_an_option_comes_after_those_that_it_needs():
    keys = list(OPTIONS)
    assert [(key, fact) for n, key in enumerate(keys) for fact in OPTIONS[key].needs if fact in keys[n:]] == []


@pytest.mark.parametrize(
    ("label", "there", "gone"),
    [
        ("Name opposite, of 4", {"game": "jass"}, {"game": "nines"}),
        ("Name far left, of 5", {"game": "apple", "players": 5}, {"game": "jass", "players": 5}),
        ("Swiss card play", {"game": "apple"}, {"game": "nines"}),
        ("Theme", {"view": "table"}, {"view": "speech"}),
        ("Volume", {}, {"sounds": False}),
        ("System voice", {}, {"view": "text"}),
        ("System voice rate", {"system_voice": True}, {}),
        ("Join and order Arabic", {"view": "table", "name_west": "سامي"}, {"view": "table"}),
    ],
)
def test_an_option_that_does_nothing_is_left_out(label, there, gone):
    assert label in listed(**there) - listed(**gone)


def test_the_form_of_address_is_offered_in_the_languages_that_have_two():
    def has_two(language):
        return any("$gender ->" in source for source in catalogue(language).sources.values())

    assert tuple(filter(has_two, LANGUAGES)) == GENDERED


def test_a_region_is_offered_only_in_its_language():
    for language, values in (("de", ["english", "usual"]), ("ar", ["gulf", "levant", "english", "usual"])):
        player = Player(language=language, card_words="usual").menu()
        player.go_to(player.app.words("option-card_words"))
        assert [player.press("right") and player.app.settings.card_words for _ in values] == values


def test_enter_flips_a_switch_and_so_do_the_arrows(home):
    player = Player().menu()
    player.go_to("Play a forced card")
    assert player.press("enter") == "Play a forced card for me: On" and stored(home)["play_forced"] is True
    assert player.press("left") == "Play a forced card for me: Off" and stored(home)["play_forced"] is False


def test_a_choice_steps_round_in_place_and_braille_has_the_name_too(home):
    player = Player(speed="normal").menu()
    player.go_to("Speed")
    assert [player.press(key) for key in ("right", "right", "right", "left")] == ["Fast", "Instant", "Slow", "Instant"]
    assert player.last[0].braille == "Speed: Instant" and stored(home)["speed"] == "instant"


@pytest.mark.parametrize(
    ("label", "flags", "key", "heard"),
    [
        ("Score limit", {}, "left", ["750 points", "500 points", "250 points", "250 points"]),
        ("Score limit", {"jass_score_limit": 301}, "left", ["250 points"]),
        ("Score limit", {"jass_score_limit": 301}, "right", ["500 points", "750 points"]),
        ("Score limit", {"game": "apple"}, "right", ["8 wins"]),
        ("Rounds to play", {"rounds": 2}, "left", ["1 round", "No limit", "No limit"]),
        ("Volume", {"volume": 85}, "right", ["90%", "100%", "100%"]),
    ],
)
def test_a_number_steps_to_round_figures_and_stops_at_its_ends(label, flags, key, heard):
    player = Player(**flags).menu()
    player.go_to(label)
    assert [player.press(key) for _ in heard] == heard


def test_left_and_right_never_move_the_selection_onto_a_value():
    player = Player().menu()
    said = player.press("alt+o", "end")
    before = player.app.settings
    assert player.press("right", "right") == said and player.app.settings == before


@pytest.mark.parametrize(("view", "more"), [("table", "left"), ("speech", "right")])
def test_only_the_arabic_table_steps_leftward(view, more):
    player = Player(language="ar", view=view).menu()
    player.press("alt+o", "down", more)
    assert player.app.settings["jass_score_limit"] == 1250


@pytest.mark.parametrize("view", ["table", "speech"])
def test_one_arrow_goes_through_all_languages_and_the_other_comes_back(view):
    player = Player(view=view).menu()
    player.go_to("Language")
    for key, due in (("right", ["ar", "de", "fr", "en"]), ("left", ["fr", "de", "ar", "en"])):
        assert [player.press(key) and player.app.settings.language for _ in due] == due


def test_the_way_back_is_told_in_the_language_just_left():
    player = Player().menu()
    player.go_to("Language")
    assert player.press("right") == "العربية Left arrow goes back to English."


def test_a_view_waits_for_enter_and_the_silent_table_tells_the_way_back():
    player = Player().menu()
    player.go_to("View")
    assert player.press("left").startswith("View. Table") and player.app.audience.view == "speech"
    assert player.press("enter").endswith("To have speech back, press Enter, Down and Enter.")
    assert player.press("enter", "down", "enter") == "View: Speech"


def test_a_listener_reaches_the_table_without_losing_speech_and_is_told_how_to_get_it_back():
    player = Player().menu()
    player.set("View", "Table with speech")
    assert player.app.audience.view == "table" and player.app.audience.speaks
    assert player.press("down", "right") == "Speech in the table view: Off Enter brings speech back."
    player.press("enter")
    assert player.app.audience.speaks


def test_the_system_voice_asks_before_it_falls_silent():
    player = Player(system_voice=True).menu()
    player.go_to("System voice")
    assert player.press("right").startswith("Turn the system voice off?")
    assert player.press("right") and player.app.settings.system_voice
    assert player.press("enter", "enter") == "System voice: Off"


@pytest.mark.parametrize("away", ["escape", "alt+o"])
def test_a_theme_shows_as_it_is_reached_and_is_kept_only_by_enter(away):
    player = Player(view="table").menu()
    player.go_to("Theme")
    player.press("enter", "down")
    assert screen(player.app).settings.theme == "dark"
    player.press(away)
    assert screen(player.app).settings.theme == player.app.settings.theme == "classic"


def test_closing_asks_once_and_only_at_the_end():
    player = Player().new()
    player.go_to("Bot level")
    assert player.press("right", "escape").startswith("Options. Bots and house rules")
    assert player.press("escape").startswith("Start a new match with these options now?")
    assert "new match" not in player.press("escape", "alt+o", "right", "left", "escape")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "language"), TABLES)
def test_a_typed_name_opens_any_option_of_the_game_from_any_list(game, language):
    player = Player(typed=True, game=game, language=language).new().wait()
    words = player.app.words
    for lines in (["o"], ["4"]):
        player.type(*lines)
        for key in (key for key, option in OPTIONS.items() if game in option.games):
            said = player.type(unvowelled(words(f"option-{key}")))
            assert player.app.panels.top.panel.title == words(f"option-{key}")
            assert said and not [line for line in player.heard[-12:] if TWO_NUMBERS.search(line)]
            player.type("back")


def test_a_typed_switch_names_its_value_and_one_back_closes_the_options(home):
    player = Player(typed=True).menu()
    player.type("o", "sounds", "on", "theme", "dark", "mouse", "off", "back")
    assert stored(home).items() >= {"sounds": True, "theme": "dark", "mouse": False}.items()
    assert player.app.panels.kind == "main"


def test_new_match_tells_what_was_last_chosen_and_one_enter_starts_it():
    player = Player(game="apple", players=4, rounds=3).menu()
    assert player.choose("New match") == "New match. Apple, 4 players, Beginner, 7 wins, 3 rounds. Start, 1 of 6"
    player.press("enter")
    assert (player.state.game.name, player.state.players, player.state.rules.rounds) == ("apple", 4, 3)


def test_new_match_is_changed_in_place():
    player = Player().menu()
    player.choose("New match")
    assert player.press("right") == "Apple, 3 players, Beginner, 7 wins."
    player.press("down", "down", "left", "down", "right", "home", "enter")
    assert (player.state.game.name, player.state.players, player.presenter.match.level) == ("apple", 5, "intermediate")


@pytest.mark.parametrize(
    ("lines", "table"),
    [(["3"], ("nines", 3)), (["apple", "5 players"], ("apple", 5)), (["enter"], (DEFAULTS.game, 4))],
)
def test_a_typed_game_starts_a_new_match(lines, table):
    player = Player(typed=True).menu()
    player.type("new match", *lines)
    assert (player.state.game.name, player.state.players) == table


def test_reworded_arabic_names_are_still_understood():
    player = Player(typed=True, language="ar").menu()
    player.type("o", "رموز ASCII فقط", "1", player.app.words("option-collect"), "بمفتاح Enter")
    assert (player.app.settings.ascii, player.app.settings.collect) == (True, "key")
