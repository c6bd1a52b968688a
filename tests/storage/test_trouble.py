"""Full disks, locks, damage and other versions."""

import json
import os
import random
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from tests.rigs.limits import file_size_limit, posix_only
from tests.rigs.matches import onward, states, stored, told
from tests.rigs.rooms import dealt
from tests.rigs.words import pattern, say
from tricktalk.engine.records import FORMAT, from_record, replay, report, to_record
from tricktalk.narration.words import Words
from tricktalk.storage import database
from tricktalk.storage.crashes import write_log

NINES = states("nines", rounds=2)
SAMPLES = Path(__file__).parent / "samples"


def sql(home, *statements):
    with closing(sqlite3.connect(home / "matches.db", isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def codes(store):
    return [notice.code for notice in store.take_notices()]


@pytest.fixture
def spare(tmp_path, monkeypatch):
    """Both the temporary and the current folder."""
    folder = tmp_path / "spare"
    folder.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    monkeypatch.chdir(folder)
    return folder


def filled(store, count=3):
    """With the same ids each time, so that the file is laid out the same."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "urandom", random.Random(1).randbytes)
        ids = [stored(store, NINES[-1:]).id for _ in range(count)]
    store.close()
    return ids


@posix_only
@pytest.mark.parametrize("room", [0, pytest.param(3000, marks=pytest.mark.slow), 30_000])
def test_a_full_disk_is_told_once_and_the_game_goes_on_and_catches_up(window, room):
    store = window()
    with file_size_limit(room):
        done, going = stored(store, NINES), stored(store, NINES[:9])
        seen = (store.last_played().state, [one.id for one in store.finished() + store.unfinished()])
        figures, form, notices = store.statistics(), store.form("nines", "expert"), told(store)
    assert seen == (NINES[8], [done.id, going.id])
    assert (figures["nines"]["expert"]["games_played"], len(form)) == (1, 1)
    (notice,) = notices
    assert any(re.fullmatch(pattern("save-failed", kind=kind), notice) for kind in ("full", "other"))
    going.keep(NINES[9])
    other = window()
    assert (other.load(done.id).state, other.last_played().state, other.statistics()) == (NINES[-1], NINES[9], figures)
    assert told(store) == [say("save-works-again")]


@posix_only
def test_a_nearly_full_disk_takes_every_move_without_a_word(window):
    store = window()
    with file_size_limit(160_000):
        stored(store, NINES)
        assert (told(store), window().last_played().state) == ([], NINES[-1])


@posix_only
def test_each_spell_of_failing_writes_is_told_and_so_is_its_end(store):
    saved, later = stored(store, NINES[:2]), iter(NINES[2:])
    for _ in range(3):
        with file_size_limit(0):
            saved.keep(next(later))
            saved.keep(next(later))
        assert (codes(store), store.up_to_date) == (["save-failed"], False)
        saved.keep(next(later))
        saved.keep(next(later))
        assert (codes(store), store.up_to_date) == (["save-works-again"], True)


@posix_only
def test_moves_taken_back_while_writes_fail_are_dropped_when_they_work_again(window):
    saved, other_way = stored(window(), NINES[:50]), list(onward(NINES[20], 1, random.Random(9)))
    with file_size_limit(0):
        saved.keep(NINES[20])
        saved.keep(other_way[-2])
    saved.keep(other_way[-1])
    assert window().last_played().state == other_way[-1]


def test_before_quitting_an_unsaved_match_goes_to_another_folder_once(store, home, spare):
    home.write_text("a file")
    stored(store, NINES), stored(store, NINES[:9], "beginner")
    store.secure()
    store.last_played().keep(NINES[9])
    store.secure()
    first, second = map(Words().problem, store.secure())
    done, going = sorted(spare.iterdir(), key=lambda path: len(path.name))
    assert [from_record(json.loads(path.read_text())) for path in (done, going)] == [NINES[-1], NINES[9]]
    assert first.endswith(str(done))
    assert second.endswith(f'tricktalk play nines --level beginner --from "{going}"')


@pytest.mark.parametrize(("partner_level", "flag"), [(None, "beginner"), ("expert", "expert")])
def test_the_command_that_goes_on_keeps_the_partners_level(store, home, spare, partner_level, flag):
    home.write_text("a file")
    store.begin(dealt("jass"), 1, "beginner", True, partner_level=partner_level)
    assert f"tricktalk play jass --level beginner --partner {flag} --from" in Words().problem(*store.secure())


def test_a_match_with_a_partners_level_that_is_not_known_is_not_listed(store):
    ids = [store.begin(dealt("jass"), 1, "beginner", True, partner_level=level).id for level in ("expert", "master")]
    assert [(one.id, one.partner_level) for one in store.unfinished()] == [(ids[0], "expert")]


@posix_only
def test_if_no_folder_takes_the_match_that_is_told_and_no_half_file_is_left(store, spare):
    with file_size_limit(100):
        stored(store, NINES[:9])
        assert [notice.code for notice in store.secure()] == ["save-nowhere"]
    assert (codes(store), list(spare.iterdir())) == (["save-failed"], [])
    assert (store.secure(), codes(store), list(spare.iterdir())) == ([], ["save-works-again"], [])


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\a b\m.db"), "file:////server/share/a%20b/m.db"),
        (PureWindowsPath(r"C:\a#\ب.db"), "file:///C:/a%23/%D8%A8.db"),
        (PurePosixPath("/a?b/100%.db"), "file:///a%3Fb/100%25.db"),
    ],
)
def test_a_uri_for_sqlite_never_names_a_host(path, uri):
    assert database.file_uri(path) == uri


@posix_only
def test_matches_can_still_be_read_from_a_full_disk(window):
    filled(window())
    store = window()
    with file_size_limit(0):
        last = store.last_played()
    assert (last.state, told(store)) == (NINES[-1], [])


def test_a_home_that_cannot_be_made_is_told_once(store, home):
    home.write_text("a file")
    stored(store, NINES[:5])
    assert store.last_played().state == NINES[4]
    assert [notice.code for notice in store.take_notices()] == ["save-failed"]


def test_a_file_that_cannot_be_read_for_a_lock_is_waited_for_only_once(window, home, monkeypatch):
    stored(first := window(), NINES[:2])
    first.close()
    waits, connect = [], sqlite3.connect
    with closing(connect(home / "matches.db", isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        monkeypatch.setattr(
            sqlite3,
            "connect",
            lambda *path, timeout, **more: waits.append(timeout) or connect(*path, timeout=0, **more),
        )
        store = window()
        store.finished(), store.unfinished(), store.statistics()
    assert waits.count(database.PATIENCE) == 1 and len(store.unfinished()) == 1


@pytest.mark.slow
def test_a_file_that_another_program_holds_delays_one_move_and_is_caught_up_with(window, home):
    store = window()
    saved = stored(store, NINES[:2])
    with closing(sqlite3.connect(home / "matches.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        for state in NINES[2:6]:
            saved.keep(state)
    assert told(store) == [say("save-failed", kind="busy", path=home)]
    store.close()
    assert window().last_played().state == NINES[5]


@pytest.mark.parametrize("junk", [b"x", b"not a database" * 500, b"SQLite format 3\0" + b"\xff" * 5000], ids=len)
def test_a_damaged_file_is_set_aside_as_it_is_and_never_over_another(window, home, junk):
    home.mkdir()
    for count in (1, 2):
        (home / "matches.db").write_bytes(junk)
        store = window()
        stored(store, NINES[:3])
        (notice,) = store.take_notices()
        assert (notice.code, notice.details["path"].read_bytes()) == ("save-set-aside", junk)
        assert (store.last_played().state, len(list(home.glob("matches-damaged-*.db")))) == (NINES[2], count)
        store.close()


def test_another_programs_database_is_set_aside(store, home):
    home.mkdir()
    sql(home, "CREATE TABLE recipes (name)")
    before = (home / "matches.db").read_bytes()
    assert store.last_played() is None
    assert store.take_notices()[0].details["path"].read_bytes() == before


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE rounds SET record = replace(record, 'HA', 'HK') WHERE match = {}",
        "UPDATE rounds SET record = CAST(x'ff' AS TEXT) WHERE match = {}",
        "DELETE FROM rounds WHERE number = 2 AND match = {}",
        "UPDATE matches SET scores = '[1' WHERE id = {}",
        "UPDATE matches SET seat = 7 WHERE id = {}",
        "UPDATE matches SET played = 1e300 WHERE id = {}",
    ],
)
def test_one_damaged_match_does_not_cost_the_others(window, home, harm):
    *sound, bad = filled(window())
    sql(home, harm.format(bad))
    store = window()
    assert store.last_played().id == sound[-1]
    assert [one.id for one in store.finished()] == sound[::-1]
    assert store.statistics()["nines"]["expert"]["games_played"] == 3
    assert told(store) == [say("save-set-aside", count=2, path=next(home.glob("matches-damaged-*.db")))]


@pytest.mark.parametrize("change", ["game = 'poker'", "level = 'master'"])
def test_a_row_of_a_game_or_a_level_that_is_not_known_is_left_alone_and_not_listed(window, home, change):
    *known, other = filled(window())
    sql(
        home,
        f"UPDATE matches SET {change} WHERE id = {other}",
        f"UPDATE results SET {change} WHERE origin = {other}",
        "INSERT INTO totals VALUES ('poker', 'expert', '{}'), ('nines', 'master', '{}')",
    )
    theirs = [f"SELECT * FROM {table} WHERE {change}" for table in ("matches", "results", "totals")]
    theirs.append(f"SELECT * FROM rounds WHERE match = {other}")
    before, store = [sql(home, query) for query in theirs], window()
    assert ([one.id for one in store.finished()], store.last_played().id) == (known[::-1], known[-1])
    assert (store.find(other), list(store.statistics()), len(store.form("nines", "expert"))) == (None, ["nines"], 2)
    store.reset_statistics()
    assert (told(store), list(home.glob("*damaged*"))) == ([], [])
    sql(home, f"UPDATE matches SET seat = 7 WHERE id = {known[0]}")
    assert len(store.finished()) == 1 and codes(store) == ["save-set-aside"]
    assert [sql(home, query) for query in theirs] == before and all(before)


def test_damaged_totals_are_made_again_from_the_results(window, home):
    filled(window())
    with closing(window()) as store:
        expected = store.statistics()
    sql(home, "UPDATE totals SET tally = '{}'")
    store = window()
    assert (store.statistics(), len(told(store))) == (expected, 1)


def test_most_of_a_file_that_was_cut_short_is_rescued(window, home):
    filled(window(), 100)
    os.truncate(home / "matches.db", (home / "matches.db").stat().st_size - 3 * 4096)
    store = window()
    assert 70 < len(store.finished(100)) < 100
    assert len(told(store)) == 1


@posix_only
def test_a_write_that_a_power_cut_tears_costs_only_that_move(window, home, tmp_path, monkeypatch):
    saved, log = stored(window(), NINES[:3]), home / "matches.db-wal"
    before = log.stat().st_size
    saved.keep(NINES[3])
    after = log.stat().st_size
    for size in (*range(before, after, 2500), after - 1, after):
        copy = shutil.copytree(home, tmp_path / f"{size}", dirs_exist_ok=True)
        os.truncate(copy / log.name, size)
        monkeypatch.setenv("TRICKTALK_HOME", str(copy))
        store = window()
        assert (store.last_played().state, told(store)) == (NINES[3 if size == after else 2], [])


@pytest.mark.slow
def test_whatever_bytes_are_harmed_the_store_answers_and_saves_again(window, home):
    filled(window(), 12)
    sound, chance, set_aside = (home / "matches.db").read_bytes(), random.Random(1), 0
    for _ in range(40):
        shutil.rmtree(home)
        home.mkdir()
        data = bytearray(sound)
        for _ in range(chance.choice([1, 5, 40])):
            data[chance.randrange(100, len(data))] = chance.randrange(256)
        (home / "matches.db").write_bytes(data)
        store = window()
        store.last_played(), store.last_played(True), store.finished(), store.unfinished(), store.statistics()
        saved = stored(store, NINES[-2:])
        assert store.load(saved.id).state == NINES[-1]
        notices = store.take_notices()
        assert all(Words().problem(notice) == say("save-set-aside", **notice.details) for notice in notices), notices
        set_aside += len(notices)
        store.close()
    assert set_aside > 5


@posix_only
def test_a_window_follows_when_another_sets_the_file_aside(window, home):
    one, other = window(), window()
    going, bad = stored(one, NINES[:50]), stored(other, NINES[:3])
    sql(home, f"UPDATE matches SET seat = 7 WHERE id = {bad.id}")
    assert other.last_played().state == NINES[49]
    going.keep(NINES[50])
    one.close()
    assert other.last_played().state == window().last_played().state == NINES[50]
    assert len(list(home.glob("matches-damaged-*.db"))) == 1


@posix_only
def test_a_home_that_is_removed_in_mid_match_is_made_again(window, home):
    saved = stored(window(), NINES[:50])
    shutil.rmtree(home)
    saved.keep(NINES[50])
    assert window().last_played().state == NINES[50]


def test_a_later_versions_file_is_left_untouched_and_the_game_goes_on(window, home):
    filled(window())
    sql(home, "ALTER TABLE matches RENAME TO games", "PRAGMA user_version = 99")
    before, store = (home / "matches.db").read_bytes(), window()
    assert store.last_played() is None
    stored(store, NINES)
    store.reset_statistics()
    assert store.last_played().state == NINES[-1]
    store.close()
    assert told(store) == [say("save-later", path=home / "matches.db")]
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {"matches.db": before}


def test_a_file_that_a_later_version_takes_over_in_mid_match_is_left_to_it(store, home):
    saved = stored(store, NINES[:5])
    before = sql(home, "PRAGMA user_version = 99", "SELECT * FROM rounds")
    saved.keep(NINES[5])
    assert sql(home, "SELECT * FROM rounds") == before
    assert [notice.code for notice in store.take_notices()] == ["save-later"]


def from_sample(home, version):
    home.mkdir()
    shutil.copy(SAMPLES / f"matches-{version}.db", home / "matches.db")
    return json.loads((SAMPLES / f"matches-{version}.json").read_text())


@pytest.mark.parametrize("version", range(1, len(database.MIGRATIONS) + 1))
def test_the_sample_of_every_version_of_the_database_is_read(store, home, version):
    expected = from_sample(home, version)
    matches = [to_record(store.load(one.id).state) for one in store.unfinished() + store.finished()]
    assert matches == [json.loads(line) for line in (SAMPLES / "records-1.jsonl").read_text().splitlines()]
    assert store.statistics() == expected
    assert told(store) == []


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_the_sample_of_every_version_of_the_record_is_read(version):
    records = [json.loads(line) for line in (SAMPLES / f"records-{version}.jsonl").read_text().splitlines()]
    assert {record["format"] for record in records} == {version}
    assert [report(replay(record))["rounds"][-1]["scores"] for record in records] == [
        [98, 144],
        [12, 7, 6],
        [-2, 1, 0, 2, 3],
        [0, -1, 2, 0],
        [1, 0, 2],
        [155, 159],
    ]
    assert [from_record(record).winner is None for record in records] == [True] + [False] * 5


def test_an_earlier_file_is_migrated(store, home, monkeypatch):
    expected = from_sample(home, 1)
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, ("ALTER TABLE matches ADD note DEFAULT 'new'",)))
    assert store.statistics() == expected
    assert sql(home, "SELECT DISTINCT note, user_version FROM matches, pragma_user_version") == [
        ("new", len(database.MIGRATIONS))
    ]


def test_a_migration_that_is_interrupted_leaves_the_earlier_file(store, home, monkeypatch):
    def statements():
        yield "DROP TABLE results"
        raise KeyboardInterrupt

    expected = from_sample(home, 1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, statements()))
        store.statistics()
    assert store.statistics() == expected


def test_an_unexpected_error_leaves_a_log_of_its_own(home):
    try:
        raise ValueError("قلب \udc80")
    except ValueError as error:
        first, second = write_log(error), write_log(error)
    text = first.read_text(encoding="utf-8")
    assert first != second
    assert first.parent == home
    assert all(part in text for part in ("Tricktalk ", "Python 3.", "test_trouble.py", "ValueError: قلب"))


@posix_only
def test_without_a_home_the_log_goes_among_the_temporary_files(home, spare):
    home.write_text("a file")
    assert write_log(ValueError()).parent == spare
    with file_size_limit(0):
        assert write_log(ValueError()) is None
