"""Results that release 5190fe6 stored. `samples/make_cut_short.py` says which matches they come from."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.rigs.limits import file_size_limit, posix_only
from tests.rigs.matches import finished, told
from tricktalk.storage import recount, rows
from tricktalk.storage.store import Store


@pytest.fixture
def path(home):
    home.mkdir()
    return shutil.copy(Path(__file__).with_name("samples") / "cut-short.db", home / "matches.db")


def counted_afresh(store, folder):
    with closing(Store(folder / "afresh.db")) as afresh:
        for saved in (store.load(one.id) for one in reversed(store.finished(100))):
            afresh.begin(saved.state, 1, saved.level, counts=saved.seed == 1, seat=saved.seat)
        return afresh.statistics()


def stored_totals(path):
    with closing(sqlite3.connect(path)) as database:
        return rows.totals(database)


def test_the_results_are_counted_again_once_and_none_comes_back(path, store, tmp_path):
    before, form = stored_totals(path), store.form("schieber", "expert")
    store.begin(finished("schieber", seed=7, score_limit=300), 1, "expert", counts=True)
    found = store.statistics()
    assert found == counted_afresh(store, tmp_path) == store.statistics()
    assert [figures["games_played"] for figures in found["schieber"].values()] == [1, 33]
    assert found["schieber"]["expert"]["rounds_weis"] > before["schieber", "expert"]["rounds_weis"] + 1
    assert not any(map(recount.is_due, stored_totals(path).values()))
    assert (store.form("schieber", "expert")[:-1], told(store)) == (form[1:], [])


def test_a_result_whose_match_is_lost_stays(path, store):
    for one in store.finished(100):
        store.discard(one.id)
    before = stored_totals(path)["schieber", "expert"]
    assert store.statistics()["schieber"]["expert"].items() >= before.items()
    assert not any(map(recount.is_due, stored_totals(path).values()))


@posix_only
def test_on_a_full_disk_the_figures_are_right_all_the_same(path, store, tmp_path):
    with file_size_limit(1):
        found = store.statistics()
    assert any(map(recount.is_due, stored_totals(path).values()))
    assert (found, told(store)) == (counted_afresh(store, tmp_path), [])
