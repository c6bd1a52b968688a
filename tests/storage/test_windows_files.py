"""Files as Windows treats them, in Windows Python under Wine."""

from pathlib import Path
from uuid import uuid4

import pytest

from tests.rigs.wine import Windows

pytestmark = pytest.mark.slow

SCANNED = """
import threading
from tricktalk.storage.settings import SettingsFile

file = SettingsFile()
file.save({"volume": 1})
scanner = file.path.open("rb")  # Windows replaces no file that is open like this.
threading.Timer(0.3, scanner.close).start()
file.save({"volume": 2})
print(SettingsFile().values, file.take_notices())
with file.path.open("rb"):
    file.save({"volume": 3})
print(SettingsFile().values, [notice.code for notice in file.take_notices()])
"""
RESCUED = """
import sqlite3
from contextlib import closing
from tricktalk.engine.deals import first_state
from tricktalk.engine.state import setup
from tricktalk.storage.folders import data_folder
from tricktalk.storage.store import Store

with closing(Store()) as store:
    ids = [store.begin(first_state(*setup("jass", 4), seed), seed, "expert", True).id for seed in range(3)]
with closing(sqlite3.connect(data_folder() / "matches.db", isolation_level=None)) as harm:
    harm.execute("UPDATE matches SET seat = 7 WHERE id = ?", ids[2:])
with closing(Store()) as store:
    print(data_folder().drive, store.last_played().id == ids[1], store.take_notices()[0].details["count"])
"""


def test_the_settings_wait_for_a_virus_scanner_but_not_for_ever(tmp_path):
    printed = Windows(tmp_path).run("-c", SCANNED)
    assert printed.splitlines() == ["{'volume': 2} []", "{'volume': 2} ['settings-cannot-save']"]


def test_a_damaged_database_on_a_network_share_is_rescued(tmp_path):
    windows, name = Windows(tmp_path), uuid4().hex  # The prefix outlasts a run that is killed, and so does its link.
    share = Path(windows.env["WINEPREFIX"], "dosdevices/unc/server", name)
    share.parent.mkdir(parents=True, exist_ok=True)
    share.symlink_to(tmp_path)
    windows.env["TRICKTALK_HOME"] = rf"\\server\{name}\my home"
    try:
        assert windows.run("-c", RESCUED).split() == [rf"\\server\{name}", "True", "2"]
    finally:
        share.unlink()
