"""Alt+O and New match: by ear, by eye and with typed lines."""

import re
import tomllib

import pytest

from tests.rigs.player import Player
from tests.rigs.words import say
from tricktalk.app.features.options.values import situation
from tricktalk.app.features.play.start import start_lesson
from tricktalk.app.features.table_view import screen
from tricktalk.app.telling.preferences import Preferences
from tricktalk.coach.courses import COURSES
from tricktalk.engine.games import GAMES
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.script import unvowelled
from tricktalk.options import DEFAULTS, GENDERED, LANGUAGES, OPTIONS
from tricktalk.storage.settings import SettingsFile

GROUPS = [say("group-rules"), say("group-speech"), say("group-language"), say("group-table"), say("group-hand")]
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
        if item.label == player.app.words("option-verbosity"):
            player.press("enter")
            yield from (found for found in walk(player) if found[0].value)
            player.press("escape")


def listed(**flags):
    player = Player(**flags).menu()
    player.press("alt+o")
    return {item.label for item, _ in walk(player)}


@pytest.mark.parametrize("game", GAMES)
def test_playrooms_three_come_first_and_then_the_groups(game):
    player = Player(game=game, view="table").menu()
    assert player.press("alt+o").startswith(f"{say('command-options')}. {say('option-game')}: ")
    assert player.labels[:8] == [say("option-game"), say(f"option-{game}_score_limit"), say("option-rounds"), *GROUPS]


@pytest.mark.parametrize(("game", "language"), TABLES)
def test_every_option_says_its_name_its_value_and_its_help_in_a_short_list(game, language):
    player = Player(game=game, language=language, players=5, loss_limit=4, **ALL_ON).menu()
    player.press("alt+o")
    count = 0
    for item, said in walk(player):
        count += 1
        assert item.label in said and item.value in said and not TWO_NUMBERS.search(said)
        assert player.press("?") == item.help
    facts = situation(player.app)
    assert count == 1 + sum(option.applies(facts) for option in OPTIONS.values())


@pytest.mark.parametrize("name", ["Deutsch", "german", "Deutsch, German"])
def test_a_language_is_typed_by_either_of_its_names(name):
    player = Player(typed=True).menu()
    player.type("o", say("option-language"), name)
    assert player.app.settings.language == "de"


def test_every_option_is_listed_somewhere():
    apps = [Player(game=game, language="ar", players=5, **ALL_ON).app for game in GAMES]
    unlisted = [key for key, o in OPTIONS.items() if not any(o.applies(situation(app)) for app in apps)]
    assert unlisted == []


def test_an_option_comes_after_those_that_it_needs():
    keys = list(OPTIONS)
    assert [(key, fact) for n, key in enumerate(keys) for fact in OPTIONS[key].needs if fact in keys[n:]] == []


@pytest.mark.parametrize(
    ("label", "there", "gone"),
    [
        (say("option-name_north"), {"game": "jass"}, {"game": "nines"}),
        (say("option-name_northwest"), {"game": "apple", "players": 5}, {"game": "jass", "players": 5}),
        (say("option-swiss"), {"game": "apple"}, {"game": "nines"}),
        (say("option-theme"), {"view": "table"}, {"view": "speech"}),
        (say("option-volume"), {}, {"sounds": False}),
        (say("option-system_voice"), {}, {"view": "text"}),
        (say("option-voice_rate"), {"system_voice": True}, {}),
        (say("option-shape_arabic"), {"view": "table", "name_west": "سامي"}, {"view": "table"}),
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
    player.go_to(say("option-play_forced"))
    assert (
        player.press("enter") == say("item-value", label=say("option-play_forced"), value=say("value-on"))
        and stored(home)["play_forced"] is True
    )
    assert (
        player.press("left") == say("item-value", label=say("option-play_forced"), value=say("value-off"))
        and stored(home)["play_forced"] is False
    )


def test_a_choice_steps_round_in_place_and_braille_has_the_name_too(home):
    player = Player(speed="normal").menu()
    player.go_to(say("option-speed"))
    assert [player.press(key) for key in ("right", "right", "right", "left")] == [
        say("value-speed-fast"),
        say("value-speed-instant"),
        say("value-speed-slow"),
        say("value-speed-instant"),
    ]
    assert (
        player.last[0].braille == say("item-value", label=say("option-speed"), value=say("value-speed-instant"))
        and stored(home)["speed"] == "instant"
    )


@pytest.mark.parametrize(
    ("label", "flags", "key", "heard"),
    [
        (
            say("option-jass_score_limit"),
            {},
            "left",
            [
                say("value-jass_score_limit", count=750),
                say("value-jass_score_limit", count=500),
                say("value-jass_score_limit", count=250),
                say("value-jass_score_limit", count=250),
            ],
        ),
        (
            say("option-jass_score_limit"),
            {"jass_score_limit": 301},
            "left",
            [say("value-jass_score_limit", count=250)],
        ),
        (
            say("option-jass_score_limit"),
            {"jass_score_limit": 301},
            "right",
            [say("value-jass_score_limit", count=500), say("value-jass_score_limit", count=750)],
        ),
        (say("option-apple_score_limit"), {"game": "apple"}, "right", [say("value-apple_score_limit", count=8)]),
        (
            say("option-rounds"),
            {"rounds": 2},
            "left",
            [say("value-rounds", count=1), say("value-rounds", count=0), say("value-rounds", count=0)],
        ),
        (say("option-volume"), {"volume": 85}, "right", ["90%", "100%", "100%"]),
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
    player.go_to(say("option-language"))
    for key, due in (("right", ["ar", "de", "fr", "en"]), ("left", ["fr", "de", "ar", "en"])):
        assert [player.press(key) and player.app.settings.language for _ in due] == due


def test_the_way_back_is_told_in_the_language_just_left():
    player = Player().menu()
    player.go_to(say("option-language"))
    assert player.press("right") == "العربية, Arabic " + say("step-back-left")


def test_a_view_waits_for_enter_and_the_silent_table_tells_the_way_back():
    player = Player().menu()
    player.go_to(say("option-view"))
    assert (
        player.press("left").startswith(f"{say('option-view')}. {say('value-view-table')}")
        and player.app.audience.view == "speech"
    )
    assert player.press("enter").endswith(say("table-is-silent"))
    assert player.press("enter", "down", "enter") == say(
        "item-value", label=say("option-view"), value=say("value-view-speech")
    )


def test_a_listener_reaches_the_table_without_losing_speech_and_is_told_how_to_get_it_back():
    player = Player().menu()
    player.set(say("option-view"), say("view-speaking-table"))
    assert player.app.audience.view == "table" and player.app.audience.speaks
    assert player.press("down", "right") == " ".join(
        [say("item-value", label=say("option-table_speech"), value=say("value-off")), say("table-speech-is-off")]
    )
    player.press("enter")
    assert player.app.audience.speaks


def test_the_system_voice_asks_before_it_falls_silent():
    player = Player(system_voice=True).menu()
    player.go_to(say("option-system_voice"))
    assert player.press("right").startswith(say("ask-voice-off"))
    assert player.press("right") and player.app.settings.system_voice
    assert player.press("enter", "enter") == say("item-value", label=say("option-system_voice"), value=say("value-off"))


@pytest.mark.parametrize("away", ["escape", "alt+o"])
def test_a_theme_shows_as_it_is_reached_and_is_kept_only_by_enter(away):
    player = Player(view="table").menu()
    player.go_to(say("option-theme"))
    player.press("enter", "down")
    assert screen(player.app).settings.theme == "dark"
    player.press(away)
    assert screen(player.app).settings.theme == player.app.settings.theme == "classic"


def test_closing_asks_once_and_only_at_the_end():
    player = Player().new()
    player.go_to(say("option-level"))
    assert player.press("right", "escape").startswith(f"{say('command-options')}. {say('group-rules')}")
    assert player.press("escape").startswith(say("ask-new-match"))
    assert say("ask-new-match") not in player.press("escape", "alt+o", "right", "left", "escape")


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
    assert player.choose(say("main-new")) == say("main-new") + ". " + say("value-game-apple") + ", " + say(
        "value-players", count=4
    ) + ", Beginner, " + say("value-apple_score_limit", count=7) + ", " + say("value-rounds", count=3) + ". " + say(
        "item-place", item=say("new-start"), number=1, count=7
    )
    player.press("enter")
    assert (player.state.game.name, player.state.players, player.state.rules.rounds) == ("apple", 4, 3)


def test_new_match_offers_the_deck_and_tells_only_the_swiss_one():
    player = Player().menu()
    assert say("value-deck-french") not in player.choose(say("main-new"))
    assert player.press("end", "right") == say("value-deck-swiss")
    player.press("escape")
    assert say("value-deck-swiss") in player.choose(say("main-new"))


@pytest.mark.parametrize(("language", "game"), [("en", "jass"), ("ar", "jass"), ("de", "schieber"), ("fr", "schieber")])
def test_in_german_and_french_new_match_starts_on_schieber_until_a_game_is_chosen(language, game):
    assert Preferences(SettingsFile(), {"language": language}).values.game == game
    preferences = Preferences(SettingsFile(), {})
    preferences.change(language=language)
    assert preferences.values.game == game
    preferences.change(game="nines")
    assert Preferences(SettingsFile(), {}).values.game == "nines"


def test_another_language_in_a_lesson_asks_for_no_new_match():
    player = Player().menu()
    player.app.do(lambda: start_lesson(player.app, COURSES["jass"][0]))
    player.press("enter", "o")
    player.app.preferences.change(language="de")
    player.press("escape")
    assert player.app.panels.top is None


def test_new_match_is_changed_in_place():
    player = Player().menu()
    player.choose(say("main-new"))
    assert (
        player.press("right")
        == say("value-game-apple")
        + ", "
        + say("value-players", count=3)
        + ", Beginner, "
        + say("value-apple_score_limit", count=7)
        + "."
    )
    player.press("down", "down", "left", "down", "right", "home", "enter")
    assert (player.state.game.name, player.state.players, player.presenter.match.level) == ("apple", 5, "intermediate")


@pytest.mark.parametrize(
    ("lines", "table"),
    [(["3"], ("nines", 3)), (["apple", say("value-players", count=5)], ("apple", 5)), (["enter"], (DEFAULTS.game, 4))],
)
def test_a_typed_game_starts_a_new_match(lines, table):
    player = Player(typed=True).menu()
    player.type(say("main-new").lower(), *lines)
    assert (player.state.game.name, player.state.players) == table
