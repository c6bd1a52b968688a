"""The match that a command works on when it is given no file."""

from contextlib import closing

from tricktalk.engine.errors import TricktalkError
from tricktalk.storage.store import Saved, Store


def last_played(otherwise: TricktalkError) -> Saved:
    with closing(Store()) as store:
        saved = store.last_played()
        # After a rescue the last match may be another than the one meant.
        if trouble := store.trouble():
            raise trouble
    if saved is None:
        raise otherwise
    return saved
