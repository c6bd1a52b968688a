"""Makes cut-short.db. It needs the code of release 5190fe6, and no later one:

PYTHONPATH=RELEASE/src:. python tests/storage/samples/make_cut_short.py
"""

from contextlib import closing
from pathlib import Path

from tests.rigs.matches import finished, onward, states
from tricktalk.storage.store import Store

if __name__ == "__main__":
    path = Path(__file__).with_name("cut-short.db")
    path.unlink(missing_ok=True)
    with closing(Store(path)) as store, closing(Store(path)) as other_window:
        # The seed of each match that must count is 1.
        store.begin(finished("schieber", seed=100, score_limit=500), 0, "expert", counts=True)
        store.reset_statistics()
        store.begin(finished("schieber", seed=101, score_limit=500), 0, "expert", counts=False)
        for seed in range(40):
            game, limit = ("jass", 200) if seed % 5 == 0 else ("schieber", 500)
            store.begin(finished(game, seed=seed, score_limit=limit), 1, "expert", counts=True, seat=seed % 4)
        start = states("schieber", score_limit=500)[0]
        first = store.begin(start, 1, "beginner", counts=True)
        copy = other_window.load(first.id)
        first.keep(list(onward(start, 1))[-1])
        copy.header = copy.header._replace(seed="0")
        copy.keep(list(onward(start, 2))[-1])
