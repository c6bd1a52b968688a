"""Finds out when a screen reader has finished speaking, if it will say."""

import threading
import time
from collections.abc import Callable

POLL_SECONDS = 0.04
START_SECONDS = 1.0  # If a sentence has not begun by then, speech is off or the synthesiser does not report.
GAP_SECONDS = 0.1  # A shorter silence may lie between two sentences.


class Listener:
    """Polls `is_speaking()` on a thread of its own, since that may raise or never return."""

    def __init__(self, is_speaking: Callable[[], bool]) -> None:
        self._is_speaking = is_speaking
        self._wanted = threading.Event()
        self._thread: threading.Thread | None = None
        self._sent = self._heard = self._silent = 0.0  # when each last happened

    @property
    def speaking(self) -> bool | None:
        """Whether the reader is speaking. None until it has been heard since the last sentence was sent."""
        return self._silent < self._heard + GAP_SECONDS if self._heard > self._sent else None

    def sentence_sent(self) -> None:
        self._sent = time.monotonic()
        self._wanted.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._listen, name="speech listener", daemon=True)
            self._thread.start()

    def _listen(self) -> None:
        while self._wanted.wait():
            self._wanted.clear()
            try:
                while self.speaking or (self.speaking is None and time.monotonic() < self._sent + START_SECONDS):
                    self._ask()
                    time.sleep(POLL_SECONDS)
            except ImportError:
                return
            except Exception:  # An older reader, or one that has quit. The next sentence tries again.
                self._heard = 0.0

    def _ask(self) -> None:
        asked = time.monotonic()
        if self._is_speaking():
            self._heard = asked
        else:
            self._silent = asked
