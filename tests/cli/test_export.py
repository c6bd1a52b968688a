import json
from contextlib import closing

from tests.rigs.command import tricktalk
from tests.rigs.matches import states, stored
from tests.rigs.words import say
from tricktalk.engine.records import from_record
from tricktalk.storage.store import Store


def test_with_no_match_export_says_so():
    assert tricktalk("export") == (1, "", say("export-none") + "\n")


def test_the_match_last_played_is_exported_finished_or_not():
    for state in (states("apple", 5)[-1], states("jass")[0]):
        with closing(Store()) as store:
            stored(store, [state])
        status, out, _ = tricktalk("export")
        assert (status, from_record(json.loads(out)), out.count("\n")) == (0, state, 1)


def test_a_damaged_file_is_a_failure_that_says_where_it_went(home):
    home.mkdir()
    (home / "matches.db").write_text("not a database")
    status, out, errors = tricktalk("export")
    (aside,) = home.glob("matches-damaged-*.db")
    assert (status, out, aside.read_text()) == (1, "", "not a database")
    assert errors == say("save-set-aside", count=0, path=aside) + "\n"
