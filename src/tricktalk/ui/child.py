"""The child process, in which bots search. Only it imports numba."""

import contextlib
import itertools
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from typing import IO, Any

from tricktalk.app.effects import Work
from tricktalk.bots import giving_way
from tricktalk.ui.terminal import input_to_wait_on

# The first job compiles the search. After it, a child that takes this long has hung.
FIRST_JOB_SECONDS, JOB_SECONDS = 300.0, 10.0
STEPS = 10
RESTARTS = 3
LULL = 0.1  # seconds for which idle work waits after an urgent job, since the next bot may follow at once
DONE, FAILED, PAUSED = range(3)  # how a job is answered


class Child:
    """Runs jobs in a process, which is started again if it dies or hangs.

    `done(ticket, result)` and `lost()` are called from another thread. After `lost()` no job is answered.
    """

    def __init__(self, done: Callable[[int, object], object], lost: Callable[[], object]) -> None:
        self._done, self._lost = done, lost
        self._work: queue.PriorityQueue[tuple[bool, int, Work | None]] = queue.PriorityQueue()
        self._order = itertools.count()
        self._queued = threading.Event()
        self._sending = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._thread: threading.Thread | None = None
        self._current: Work | None = None
        self._failed = False  # a job raised an error, as it would in a new process too
        self._closed = False

    def give(self, work: Work) -> None:
        with self._sending:
            self._queue(work)
            if self._current and self._current.is_idle and (process := self._process) and process.stdin:
                with contextlib.suppress(OSError, ValueError):  # It has died, and will be started again.
                    _send(None, process.stdin)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="search", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._queue(None)
        if self._process:
            self._process.kill()
        if self._thread:
            self._thread.join(1)

    def _queue(self, work: Work | None) -> None:
        self._work.put((bool(work and work.is_idle), next(self._order), work))
        self._queued.set()

    def _next(self, lull: float) -> Work | None:
        self._queued.clear()
        is_idle, *_ = first = self._work.get()
        if is_idle:
            self._queued.wait(lull)
            self._work.put(first)
            first = self._work.get()
        return first[-1]

    def _serve(self) -> None:
        for _ in range(1 + RESTARTS):
            with contextlib.suppress(OSError, EOFError, pickle.PickleError), _start() as self._process:
                try:
                    self._exchange(self._process)
                finally:
                    self._process.kill()
            if self._closed:
                return
            if self._failed:
                break
        self._lost()

    def _exchange(self, process: subprocess.Popen[bytes]) -> None:
        """A job that a process leaves unanswered stays in `_current`, for the next one."""
        assert process.stdin and process.stdout
        patience, lull = FIRST_JOB_SECONDS, 0.0
        while not self._closed and (work := self._current or self._next(lull)):
            with _killed_after(patience, process):
                with self._sending:
                    self._current = work
                    _send((work.job, work.is_idle), process.stdin)
                    if work.is_idle and not self._work.empty():
                        _send(None, process.stdin)
                outcome, result = pickle.load(process.stdout)
            if outcome == FAILED:
                self._failed = True
                return
            self._current, patience, lull = None, JOB_SECONDS, 0.0 if work.is_idle else LULL
            if outcome == PAUSED:
                self._queue(work)
            else:
                self._done(work.ticket, result)


@contextlib.contextmanager
def _killed_after(seconds: float, process: subprocess.Popen[bytes]) -> Iterator[None]:
    ended = threading.Event()

    def watch() -> None:
        # In steps, so that a computer's sleep counts as one step and no more.
        if not any(ended.wait(seconds / STEPS) for _ in range(STEPS)):
            process.kill()

    threading.Thread(target=watch, name="search watch", daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0)
        | getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


def _send(thing: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(thing))
    pipe.flush()


class _Worker:
    """The child's own side. The parent sends a job with whether it is idle work, or None to have that give way."""

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[tuple[Callable[[], object], bool]] = queue.SimpleQueue()
        self._must_pause = False
        self._source, self._answers, sys.stdout = input_to_wait_on(), sys.stdout.buffer, sys.stderr

    def run(self) -> None:
        if sys.platform != "win32":
            os.nice(5)
        threading.Thread(target=self._listen, daemon=True).start()
        giving_way.to_urgent_work = self._pause
        while True:
            self._answer(*self._jobs.get())

    def _listen(self) -> None:
        """However the game ends, its pipe closes, and this process goes with it: even in mid-compilation."""
        try:
            with open(self._source, "rb") as pipe:
                is_idle = False
                while True:
                    sent: Any = pickle.load(pipe)
                    self._must_pause = sent is None and is_idle
                    if sent:
                        is_idle = sent[1]
                        self._jobs.put(sent)
        finally:
            os._exit(0)

    def _pause(self) -> None:
        """Urgent jobs run from within the idle one, which goes on where it was when it is sent again."""
        if self._must_pause:
            self._must_pause = False
            _send((PAUSED, None), self._answers)
            while not (sent := self._jobs.get())[1]:
                self._answer(*sent)

    def _answer(self, job: Callable[[], object], is_idle: bool) -> None:
        try:
            _send((DONE, job()), self._answers)
        except Exception as error:
            lacks_search = isinstance(error, ImportError)
            try:
                if not (lacks_search or isinstance(error, BrokenPipeError)):
                    from tricktalk.storage.crashes import write_log

                    write_log(error)
                # A fault in idle work must not cost the bots their search.
                is_fatal = lacks_search or not is_idle
                _send((FAILED if is_fatal else DONE, None), self._answers)
            except OSError:
                is_fatal = True
            if is_fatal:
                os._exit(1)


if __name__ == "__main__":
    _Worker().run()
