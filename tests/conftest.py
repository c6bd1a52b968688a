import gc
import os
import signal
import sqlite3
from functools import partial

import pyperclip
import pytest
from hypothesis import HealthCheck, settings

from tests.rigs.needs import IDLE_SEARCH, ROOT, SEARCH_CACHE, SHARED, need

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A shell starts a background job deaf to Ctrl+C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Hundreds of tests start the game, and each would compile all of its source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["RUST_BACKTRACE"] = "0"  # With it, iroh takes 100 ms for each signature that fails.
# Not in a fixture, since the search reads it once, when it is imported.
os.environ["TRICKTALK_CACHE"] = str(SEARCH_CACHE)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the slow tests, as CI does")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Many tests wait for a terminal or a speech server, so one more worker keeps the cores busy."""
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.hookimpl(tryfirst=True)  # before `-m slow` chooses
def pytest_collection_modifyitems(items):
    seen = set()
    for item in items:
        if item.get_closest_marker("sweep") and item.function in seen:
            item.add_marker("slow")
        seen.add(item.function)


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the search for garbage need not go through them again and again."""
    gc.freeze()


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.getoption("--slow"):
        pytest.skip("slow: runs with --slow, as in CI")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test meets the real settings, the machine's language or its speech server."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "SSH_CONNECTION", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TRICKTALK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/no-speech")
    monkeypatch.setenv("SPEECHD_CMD", os.devnull)
    # Random keys may open a table for friends, which must not reach this machine's network.
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests" / "rigs" / "no_network"), prepend=os.pathsep)
    return tmp_path / "home"


class _Unsynced(sqlite3.Connection):
    def execute(self, statement, *values):
        return super().execute(statement.replace("synchronous = FULL", "synchronous = OFF"), *values)


@pytest.fixture(autouse=True, scope="session")
def no_waiting_for_the_disk():
    """The wait at every move only matters in a power cut. A program that a test starts still makes it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=_Unsynced))
        yield


@pytest.fixture
def idle_search(monkeypatch):
    """Every match loads the search for its hints, which costs more than the rest of a test. Here it only waits."""
    monkeypatch.setenv("PYTHONPATH", str(IDLE_SEARCH), prepend=os.pathsep)


@pytest.fixture
def quick_rating(monkeypatch):
    """For tests of what is rated and told, and not of how well."""
    from tests.rigs.coaching import quick_loss
    from tricktalk.coach import rating

    monkeypatch.setattr(rating, "loss_of", lambda choice: quick_loss(*choice, 0))
    monkeypatch.setattr(rating, "luck_in", lambda match, round: [7.0, -7.0, 0.0, 0.0, 0.0])


@pytest.fixture
def shared():
    need(SHARED.is_dir(), "the reference material in ../shared")
    return SHARED


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pyperclip, "copy", lambda text: held.__setitem__(0, text))
    monkeypatch.setattr(pyperclip, "paste", lambda: held[0])
    return held


@pytest.fixture
def club(tmp_path, clipboard):
    from tests.rigs.friends import Club

    return Club(tmp_path)
