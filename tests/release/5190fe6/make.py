"""Makes the homes `host` and `guest`, and `expected.json`. It needs the code and the rigs of release 5190fe6:

PYTHONPATH=RELEASE/src:RELEASE python tests/release/5190fe6/make.py

The two play a match to its end, and are killed in the second round of another. Their keys were made for this alone.
"""

import json
import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tests.rigs.network import enter_namespace
from tests.rigs.tables import EVERY_MOVE, Home, finish, until
from tests.rigs.terminal import piped
from tricktalk.engine.records import to_record
from tricktalk.net.address_book import AddressBook
from tricktalk.options import in_step
from tricktalk.storage.settings import SettingsFile
from tricktalk.storage.store import Store

HERE = Path(__file__).parent


def alone(home, *arguments, tries):
    done = piped(*arguments, "--speed", "instant", input="\n".join(EVERY_MOVE * tries), env=os.environ | home.env)
    assert done.returncode == 0, done.stderr


def play(host, guest):
    alone(host, "play", "nines", "--challenge", tries=200)
    alone(host, "play", "jass", "--challenge", tries=6)
    alone(host, "play", "apple", "--rounds", "1", tries=200)
    table = host.host("schieber", "--people", 2, "--rounds", 2)
    finish(table, guest.join(table.invite))
    table = host.host("jass", "--people", 2, "--rounds", 3)
    scripts = table, guest.join(table.invite)
    until(lambda: guest.views[-1]["game"] == "jass")
    while (view := guest.views[-1])["number"] < 2 or len(view["moves"]) < 9:
        for script in scripts:
            script.type(*EVERY_MOVE)
        until(lambda: guest.views[-1] != view)
    for script in scripts:
        script.kill()
    return table.invite


def held(home):
    """Of a copy, since opening a database folds in the log that the kill left."""
    os.environ["TRICKTALK_HOME"] = str(shutil.copytree(home.path, Path(tempfile.mkdtemp(), "home")))
    book = AddressBook()
    with closing(Store()) as store:
        ids = [one.id for one in store.unfinished() + store.finished()]
        found = {
            "settings": SettingsFile().values,
            "records": [to_record(store.load(id).state) for id in ids],
            "unfinished": len(store.unfinished()),
            "last": to_record(store.last_played().state),
            "statistics": store.statistics(),
            "challenges": [[str(one.day), one.game, one.own, one.expert] for one in store.challenges.latest(9)],
            "friends": [[friend.name, *friend.address] for friend in book.contents.friends],
            "port": book.contents.port,
        }
    if book.matches.exists():
        with closing(Store(book.matches)) as tables:
            found["kept"] = to_record(tables.last_played().state)
    return found


enter_namespace()
os.environ |= {"LANG": "C.UTF-8", "TRICKTALK_CACHE": tempfile.mkdtemp()}
homes = Home(HERE, "host"), Home(HERE, "guest")
homes[0].name, homes[1].name = "Omar", "Lena"
invite = play(*homes)
os.environ["TRICKTALK_HOME"] = str(homes[1].path)
SettingsFile().save(in_step({"language": "ar", "english_cards": True}))
expected = {"invite": invite, "host": held(homes[0]), "guest": held(homes[1])}
(HERE / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
for name in ("trace", ".lock", "friends/lock", "matches.db-shm", "friends/tables.db-shm"):
    for home in homes:
        (home.path / name).unlink(missing_ok=True)
