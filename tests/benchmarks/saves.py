"""The time to save a move in round 1 and in round 100, and to answer with 10,000 rated matches.

python -m tests.benchmarks.saves

The files go in the temporary folder, which should be on a real disk: TMPDIR chooses it.
"""

import os
import subprocess
import tempfile
import time
from contextlib import closing
from statistics import median, quantiles

from tests.rigs.matches import TABLES, finished, states
from tests.rigs.terminal import COMMAND
from tricktalk.coach.habits import LESSONS
from tricktalk.options import LEVELS
from tricktalk.progress.form import prowess_by_game
from tricktalk.progress.ratings import Rated, Unrated, ratings, unrated
from tricktalk.storage.store import Store


def fill(count=10_000, rated=True, path=None):
    """Whole matches at every table and level. Their ratings are made up, or else wait to be worked out."""
    ends = [finished(game, players, seed) for seed in range(21) for game, players in TABLES]
    habits = dict.fromkeys(list(LESSONS)[:6], (2, 0.4))
    with closing(Store(path)) as store:
        for number in range(count):
            match = store.begin(ends[number % len(ends)], number, LEVELS[number % len(LEVELS)], counts=True).header
            if rated:
                ratings(store).put(Rated(match.id, match.game, match.played, 800 + number % 1200, 80, 1.0, 9.0, habits))
            else:
                unrated(store).put(Unrated(match.id, match.rounds + 1, {}))
        assert store.take_notices() == []


def milliseconds(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - began) * 1000


def flushing():
    """What no save can beat."""
    with tempfile.TemporaryFile(buffering=0) as file:
        taken = median(milliseconds(lambda: (file.write(bytes(4096)), os.fsync(file.fileno()))) for _ in range(200))
    print(f"a bare write and flush of one page: {taken:.2f} ms")


def saving():
    history = states("jass", score_limit=10_000, rounds=100)
    times = {1: [], 100: []}
    with closing(Store()) as store:
        for _ in range(5):
            for number, taken in times.items():
                first, *others = (state for state in history if state.round.number == number)
                saved = store.begin(first, 1, "expert", counts=True)
                taken += [milliseconds(saved.keep, state) for state in others]
        assert store.take_notices() == []
    for number, taken in times.items():
        print(f"a move in round {number}: {median(taken):.2f} ms, 99th percentile {quantiles(taken, n=100)[98]:.2f} ms")


def answering():
    def opened(question):
        with closing(Store()) as store:
            assert question(store)

    def without_a_rating(store):
        return store.count_to_rate() + store.count_to_rate(earlier=True)

    for question in (Store.statistics, prowess_by_game, without_a_rating, Store.finished, Store.last_played):
        print(f"{question.__name__}: {median(milliseconds(opened, question) for _ in range(9)):.0f} ms")
    for flags in ([], ["--json"]):
        taken = median(milliseconds(subprocess.check_output, [*COMMAND, "stats", *flags]) for _ in range(9))
        print(f"tricktalk {' '.join(['stats', *flags])}: {taken:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TRICKTALK_HOME"]:
        flushing()
        saving()
        fill()
        print(f"With 10,000 matches, {os.path.getsize(os.environ['TRICKTALK_HOME'] + '/matches.db') / 1e6:.0f} MB:")
        saving()
        answering()
