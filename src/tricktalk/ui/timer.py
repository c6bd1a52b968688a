"""The controller's one timer, which follows the screen reader's speech where it can."""

import asyncio
from collections.abc import Callable

from tricktalk.app.effects import Wait

POLL_SECONDS = 0.04


class Timer:
    """`speaking()` is None while nobody knows whether speech has ended. Then the estimate holds.

    A wait for speech counts from `sent_at()`, which is None until the sentence has reached the screen reader.
    """

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        ring: Callable[[], object],
        speaking: Callable[[], bool | None],
        sent_at: Callable[[], float | None],
    ) -> None:
        self._loop, self._ring, self._speaking, self._sent_at = loop, ring, speaking, sent_at
        self._next: asyncio.TimerHandle | None = None

    def start(self, wait: Wait) -> None:
        if self._next:
            self._next.cancel()
        self._begin(wait, self._loop.time())

    def _begin(self, wait: Wait, asked: float) -> None:
        sent = self._sent_at() if wait.for_speech else asked
        if sent is None:
            self._next = self._loop.call_later(POLL_SECONDS, self._begin, wait, asked)
        else:
            self._check(wait, max(asked, sent))

    def _check(self, wait: Wait, began: float) -> None:
        now, due, settled = self._loop.time(), began + wait.seconds, True
        if speech := wait.for_speech:
            match self._speaking():
                case None:
                    settled = False
                case True:
                    due, settled = began + speech.most, False
                case False:
                    due = max(began + speech.least, min(began + speech.most, now + speech.breath))
        if settled or due < now + POLL_SECONDS:
            self._next = self._loop.call_at(due, self._ring)
        else:
            self._next = self._loop.call_later(POLL_SECONDS, self._check, wait, began)
