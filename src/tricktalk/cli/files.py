"""The matches that a command works on: those in a file that was named, or else the one last played."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import TypeVar

from tricktalk.engine import reader
from tricktalk.engine.errors import BadRecord, TricktalkError
from tricktalk.engine.records import from_record
from tricktalk.engine.state import State
from tricktalk.storage.store import Saved, Store

T = TypeVar("T")


def read_states(name: str) -> Iterator[State]:
    """The state at the end of each record. "-" is standard input."""
    return read_records(name, from_record)


def read_records(name: str, use: Callable[[object], T]) -> Iterator[T]:
    # Records hold no cycles, and looking for some would take most of the time to refuse a huge one.
    gc.set_threshold(200_000)
    try:
        yield from reader.read(_chunks(name), use)
    except BadRecord as cause:
        raise cause if name == "-" else BadRecord("file-fault", path=name, cause=cause) from None


def _chunks(name: str) -> Iterator[bytes]:
    if name == "-" and sys.stdin is None:
        return
    try:
        # Unbuffered, so that a record on a pipe is answered before the next one comes.
        with open(sys.stdin.fileno() if name == "-" else name, "rb", buffering=0, closefd=name != "-") as file:
            while chunk := file.read(reader.CHUNK):
                yield chunk
    except FileNotFoundError:
        raise TricktalkError("file-missing", path=name) from None
    except OSError as error:
        if os.path.isdir(name):
            raise TricktalkError("file-is-folder", path=name) from None
        raise TricktalkError("file-unreadable", path=name, reason=error.strerror or error) from None


def last_played(otherwise: TricktalkError) -> Saved:
    with closing(Store()) as store:
        saved = store.last_played()
        # After a rescue the last match may be another than the one meant.
        if trouble := store.trouble():
            raise trouble
    if saved is None:
        raise otherwise
    return saved
