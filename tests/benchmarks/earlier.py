"""A level as it was at another commit, in a process of its own."""

import atexit
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from functools import lru_cache
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def earlier_bot(level, commit, seed):
    folder = tempfile.TemporaryDirectory()
    source = subprocess.run(["git", "archive", commit, "src"], cwd=PROJECT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(source)) as archive:
        archive.extractall(folder.name, filter="data")
    process = subprocess.Popen(
        [sys.executable, "-m", "tricktalk", "bot", "--level", level, "--seed", str(seed)],
        env=os.environ | {"PYTHONPATH": str(Path(folder.name, "src"))},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(folder.cleanup)
    atexit.register(process.communicate)

    @lru_cache(maxsize=1000)  # a deal's rounds often begin alike, and one view always gets one answer
    def answer(line):
        print(line, file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())["move"]

    return lambda view: answer(json.dumps(view.as_data()))
