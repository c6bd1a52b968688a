import json
import re
import sqlite3
from contextlib import closing

from tests.rigs.command import tricktalk
from tests.rigs.matches import finished, stored
from tests.rigs.needs import ROOT
from tests.rigs.player import Player
from tests.rigs.words import pattern, say
from tricktalk.app.features.progress.matches import describe
from tricktalk.progress.ratings import Rated, ratings
from tricktalk.storage.store import Store


def fill():
    with closing(Store()) as store:
        for game, level in (("nines", "expert"), ("jass", "beginner"), ("apple", "advanced"), ("nines", "expert")):
            stored(store, [finished(game)], level)
        return store.statistics()


def test_without_a_finished_match_there_is_nothing():
    assert tricktalk("stats", "--json") == (0, "{}\n", "")
    assert tricktalk("stats") == (0, say("stats-none") + "\n", "")


def test_the_figures_come_as_json_and_the_manual_names_each():
    with closing(Store()) as store:
        stored(store, [finished("schieber")], "expert")
        ratings(store).put(Rated(1, "schieber", 0.0, 1350, 80, 12.5, 900.0, {}))
    expected = fill()
    expected["schieber"]["expert"] |= {"rating": 1350, "rated_choices": 80, "luck": 12.5}
    status, out, _ = tricktalk("stats", "--json")
    assert (status, json.loads(out)) == (0, expected)
    assert expected["nines"]["expert"]["games_played"] == 2
    rows = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/statistics.md").read_text(encoding="utf-8"), re.M)
    names = {name for levels in expected.values() for figures in levels.values() for name in figures}
    assert set(re.findall(r"\w+", " ".join(rows))) == names


def test_each_game_and_level_has_a_paragraph():
    fill()
    paragraphs = [paragraph.splitlines() for paragraph in tricktalk("stats")[1].split("\n\n")]
    assert [lines[0] for lines in paragraphs] == [
        say("stats-heading", game="Jass", level="beginner"),
        say("stats-heading", game="Apple", level="advanced"),
        say("stats-heading", game="Nines", level="expert"),
    ]
    assert paragraphs[2][1] in [say("stats-games", count=won, total=2, percent=50 * won) for won in (0, 2)]
    assert all(lines[-1] in [say("stats-form-one", won=won) for won in (True, False)] for lines in paragraphs[:2])
    assert re.fullmatch(pattern("stats-form", total=2), paragraphs[2][-1])


def test_a_later_versions_file_is_not_taken_for_an_empty_one(home):
    fill()
    with closing(sqlite3.connect(home / "matches.db")) as database:
        database.execute("PRAGMA user_version = 99")
    status, out, errors = tricktalk("stats", "--json")
    assert (status, out, errors) == (1, "", say("save-later", path=home / "matches.db") + "\n")


def test_a_match_with_friends_is_never_said_to_be_against_bots():
    with closing(Store()) as store:
        stored(store, [finished("nines", rounds=1)], kind="guest")
        listed = describe(Player().app, store.finished()[0])
    assert (
        bool(re.fullmatch(pattern("stored-won-friends") + "|" + pattern("stored-lost-friends"), listed)),
        tricktalk("stats")[1].splitlines()[0],
    ) == (
        True,
        say("stats-heading-friends", game="Nines"),
    )
