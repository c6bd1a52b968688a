import json
import re
import sqlite3
from contextlib import closing

from tests.rigs.command import tricktalk
from tests.rigs.matches import finished, stored
from tests.rigs.needs import ROOT
from tests.rigs.player import Player
from tricktalk.app.features.progress.matches import describe
from tricktalk.storage.store import Store


def fill():
    with closing(Store()) as store:
        for game, level in (("nines", "expert"), ("jass", "beginner"), ("apple", "advanced"), ("nines", "expert")):
            stored(store, [finished(game)], level)
        return store.statistics()


def test_without_a_finished_match_there_is_nothing():
    assert tricktalk("stats", "--json") == (0, "{}\n", "")
    assert tricktalk("stats") == (0, "No statistics yet: finish a match first.\n", "")


def test_the_figures_come_as_json_and_the_manual_names_each():
    with closing(Store()) as store:
        stored(store, [finished("schieber")], "expert")
    expected = fill()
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
        "Jass, beginner bots:",
        "Apple, advanced bots:",
        "Nines, expert bots:",
    ]
    assert re.fullmatch(r"Matches won: (0 of 2, or 0|2 of 2, or 100)%\.", paragraphs[2][1])
    assert all(lines[-1].startswith("Recent form: you") for lines in paragraphs)


def test_a_later_versions_file_is_not_taken_for_an_empty_one(home):
    fill()
    with closing(sqlite3.connect(home / "matches.db")) as database:
        database.execute("PRAGMA user_version = 99")
    status, out, errors = tricktalk("stats", "--json")
    assert (status, out, errors[:28]) == (1, "", "A later version of Tricktalk")


def test_a_match_with_friends_is_never_said_to_be_against_bots():
    with closing(Store()) as store:
        stored(store, [finished("nines", rounds=1)], "friends")
        listed = describe(store.finished()[0], Player().app.audience)
    assert ("; with friends, " in listed, tricktalk("stats")[1].splitlines()[0]) == (True, "Nines, with friends:")
