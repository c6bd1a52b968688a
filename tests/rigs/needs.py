"""What a test needs beyond Python may be missing on a user's machine, but never in CI."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
IDLE_SEARCH = ROOT / "tests" / "rigs" / "idle_search"
# The search is compiled once for all tests and runs.
SEARCH_CACHE = Path(os.environ.get("TRICKTALK_CACHE") or ROOT / ".pytest_cache" / "search")
IN_CI = os.environ.get("CI") == "true"


def need(present, reason):
    if not present:
        (pytest.fail if IN_CI else pytest.skip)(f"needs {reason}")
