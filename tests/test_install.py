"""A wheel and a git URL each install outside the checkout, and play a match."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from functools import partial

import pytest

from tests.cli.test_play import ANY_MOVES
from tests.rigs.needs import ROOT, need
from tests.rigs.words import say

pytestmark = pytest.mark.slow


def run(*command, **more):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", timeout=600, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install_and_play(requirement, folder, *flags):
    """What the match told, and a way to call the installed command again."""
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", folder / "venv")
    run(scripts / "python", "-m", "pip", "install", "--no-compile", requirement, cwd=folder)
    # With the checkout on its path, the command would not run what was installed.
    env = os.environ | {"PYTHONPATH": str(ROOT / "tests" / "rigs" / "no_network")}
    installed = partial(run, scripts / "tricktalk", cwd=folder, env=env)
    told = installed("play", "jass", "--rounds", 1, "--seed", 3, "--speed", "instant", *flags, input=ANY_MOVES)
    assert json.loads(installed("replay", "-", "--json", input=installed("export")))["winner"] is not None
    return told, installed


def test_a_wheel(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    learned = [entry.file_size for entry in zipfile.ZipFile(wheel).infolist() if "/learned/" in entry.filename]
    assert 0 < sum(learned) < 10_000_000
    told, installed = install_and_play(wheel, tmp_path, "--level", "expert")
    assert say("search-lost") not in told
    assert installed("review")  # A match goes on without the search, but a review fails.


def test_a_git_url(tmp_path):
    need(shutil.which("git") and (ROOT / ".git").exists(), "git and a clone")
    told, _ = install_and_play(f"git+{ROOT.as_uri()}", tmp_path, "--language", "ar")
    assert "الكوبة" in told and "match" not in told
