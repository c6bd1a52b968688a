"""What release b3e00ec stored still opens, and what was written against it still works. `make.py` made the samples."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.release import program
from tests.rigs.command import tricktalk
from tests.rigs.matches import onward, told
from tricktalk.app.input.spellings import read_move
from tricktalk.cli import arguments
from tricktalk.engine.cards import FULL_DECK
from tricktalk.engine.records import to_record
from tricktalk.storage.settings import SettingsFile
from tricktalk.storage.store import Store

HERE = Path(__file__).with_name("b3e00ec")
EXPECTED = json.loads((HERE / "expected.json").read_text(encoding="utf-8"))
# Each call, with all that its command must get from it.
CALLS = {
    "--view table --speed slow --language ar": {"command": "menu", "view": "table", "speed": "slow", "language": "ar"},
    "play jass --level beginner --score-limit 10000 --rounds 999 --seed 0": {
        "command": "play",
        "game": "jass",
        "level": "beginner",
        "score_limit": 10000,
        "rounds": 999,
        "seed": 0,
    },
    "play jass --view speech --speed normal --language de": {
        "command": "play",
        "game": "jass",
        "view": "speech",
        "speed": "normal",
        "language": "de",
    },
    "play apple --players 5 --level intermediate --view text --speed fast --language fr": {
        "command": "play",
        "game": "apple",
        "players": 5,
        "level": "intermediate",
        "view": "text",
        "speed": "fast",
        "language": "fr",
    },
    "play nines --from match.json --level advanced --speed instant --language en": {
        "command": "play",
        "game": "nines",
        "from": "match.json",
        "level": "advanced",
        "speed": "instant",
        "language": "en",
    },
    "resume --view text --speed fast": {"command": "resume", "view": "text", "speed": "fast"},
    "export": {"command": "export"},
    "replay - --json": {"command": "replay", "file": "-", "json": True},
    "review": {"command": "review"},
    "review match.json --seat 4": {"command": "review", "file": "match.json", "seat": 4},
    "stats --json": {"command": "stats", "json": True},
    "bot --level expert --seed 1": {"command": "bot", "level": "expert", "seed": 1},
    "arena apple expert ./mybot --deals 200 --players 4 --seed 1 --json": {
        "command": "arena",
        "game": "apple",
        "a": "expert",
        "b": "./mybot",
        "deals": 200,
        "players": 4,
        "seed": 1,
        "json": True,
    },
    "doctor": {"command": "doctor"},
}


def as_released(now, then):
    """`now` without the keys that were added since, which programs were told to expect."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def assert_holds(now, then):
    assert as_released(now, then) == then


@pytest.fixture
def released_home(home):
    return shutil.copytree(HERE / "home", home)


def test_every_setting_keeps_its_value_also_after_another_is_saved(released_home):
    file, settings = SettingsFile(), dict(EXPECTED["settings"], card_words="english")
    assert settings.pop("english_cards")
    assert (file.values, told(file)) == (settings, [])
    file.save({"volume": 1})
    assert SettingsFile().values == settings | {"volume": 1}


def test_every_match_opens_whole_and_the_statistics_stand(released_home):
    with closing(Store()) as store:
        matches = [store.load(one.id) for one in store.unfinished() + store.finished()]
        found = [{"seed": one.seed, "level": one.level, "record": to_record(one.state)} for one in matches]
        assert_holds(found, EXPECTED["matches"])
        assert_holds(store.statistics(), EXPECTED["statistics"])
        forms = {game: {level: store.form(game, level) for level in of} for game, of in EXPECTED["forms"].items()}
        assert (forms, told(store)) == (EXPECTED["forms"], [])


def test_the_unfinished_matches_end_and_add_to_the_statistics(released_home):
    with closing(Store()) as store:
        for listed in store.unfinished():
            saved = store.load(listed.id)
            saved.keep(list(onward(saved.state, saved.seed))[-1])
        played = [figures["games_played"] for levels in store.statistics().values() for figures in levels.values()]
        assert (played, store.unfinished(), told(store)) == ([2] * 5, [], [])


def test_the_commands_read_that_home_and_play_on_in_it(released_home):
    last = EXPECTED["matches"][0]["record"]
    assert_holds(json.loads(tricktalk("export")[1]), last)
    assert_holds(json.loads(tricktalk("stats", "--json")[1]), EXPECTED["statistics"])
    status, _, errors = tricktalk("resume", "--speed", "instant", input="\n".join(["keep", *FULL_DECK] * 40))
    record = json.loads(tricktalk("export")[1])
    assert (status, errors, len(record["rounds"]) >= 3) == (0, "", True)
    assert_holds(record["rounds"][0], last["rounds"][0])


def test_a_program_on_the_python_api_gets_the_same_answers():
    assert_holds(program.results(), EXPECTED["program"])


@pytest.mark.parametrize("call", CALLS)
def test_every_command_takes_its_flags(call):
    taken = vars(arguments.checked(arguments.split(call.split())))
    assert {name: value for name, value in taken.items() if value is not None and value is not False} == CALLS[call]


@pytest.mark.parametrize("language", EXPECTED["spellings"])
def test_typed_moves_mean_what_they_meant(language):
    spellings = EXPECTED["spellings"][language]
    assert {text: read_move(text, language) for text in spellings} == spellings


def test_the_swiss_decks_names_take_no_spelling_over():
    assert (read_move("kr", "de"), read_move("king c", "fr")) == ("trump:C", "CK")


def test_every_typed_name_and_letter_is_known():
    names = EXPECTED["names"]
    typed = [*names, *(key for keys in names.values() for key in keys)]
    lines = [line for word in typed if word not in ("hint", "i", "quit", "q", "menu") for line in (word, "back")]
    call = ["play", "jass", "--seed", "3", "--speed", "instant"]
    status, out, _ = tricktalk(*call, input="\n".join([*lines, "xyzzy", "quit", "yes"]))
    assert (status, [word for word in [*typed, "xyzzy"] if f'"{word}"' in out]) == (0, ["xyzzy"])
