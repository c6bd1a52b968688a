"""The libraries inside the download. iroh can load only here, in a network of the test's own."""

import contextlib
import re
import subprocess

import pytest

from tests.rigs.network import side_by_side
from tests.rigs.wine_console import windows_path, wine
from tests.rigs.wine_download import build_library
from tests.rigs.words import say
from tricktalk.options import LANGUAGES

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("download")]

IMPORT_ALL = f"""
import datetime, hashlib, importlib, pkgutil, ssl, sys
import babel.dates, bidi, iroh, miniaudio, msgspec, prism, pyperclip, tricktalk
for module in pkgutil.walk_packages(tricktalk.__path__, "tricktalk."):
    if not module.name.endswith((".linux", ".macos", ".__main__")):
        importlib.import_module(module.name)
sys.stdout.reconfigure(encoding="utf-8")
print(*(babel.dates.format_date(datetime.date(2026, 3, 1), "MMMM", locale=each) for each in {LANGUAGES}))
print(bidi.get_display("أب"))
miniaudio.PlaybackDevice(backends=[miniaudio.Backend.NULL]).close()
"""


@pytest.fixture
def in_own_network(computer):
    """Runs a job with Wine's server inside the namespace, since it is the server that holds the sockets."""
    stand_in = computer.drive / "windows/system32/bcryptprimitives.dll"

    def run(job):
        def boot_and_work():
            computer.boot()
            job()

        side_by_side(boot_and_work, seconds=300)

    computer.shut_down()
    build_library("wine_bcrypt.c", stand_in)
    yield run
    stand_in.unlink()
    computer.restart()


def test_all_that_the_game_imports_is_inside_and_nothing_from_outside(download, tmp_path, in_own_network):
    def job():
        assert download.run("-c", IMPORT_ALL).splitlines() == ["March مارس März mars", "بأ"]

    (tmp_path / "numpy.py").write_text("raise SystemExit('the player has another numpy')")
    download.env |= {"PYTHONPATH": windows_path(tmp_path), "PYTHONHOME": windows_path(tmp_path)}
    in_own_network(job)


def test_two_sit_at_a_table_become_friends_and_shuffle(download, tmp_path, in_own_network):
    @contextlib.contextmanager
    def player(name, *arguments):
        command = [*wine(), download.launcher, *arguments, "--name", name, "--befriend", "--local", "--view", "text"]
        env = download.env | {"TRICKTALK_HOME": windows_path(tmp_path / name)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, env=env, encoding="utf-8", **pipes) as game:
            try:
                yield game.stdout
            finally:
                game.kill()

    def job():
        with player("Omar", "host", "jass", "--people", "2") as host:
            invite = next(found[0] for line in host if (found := re.search(r"tricktalk1\w+", line)))
            with player("Lena", "join", invite) as guest:
                for output, other in ((guest, "Omar"), (host, "Lena")):
                    due = {say("friend-new", name=other), say("room-match", game="Jass")}
                    assert any(due.discard(line.strip()) or not due for line in output)

    in_own_network(job)
