"""Of the windows on one home, only one is online: a relay knows one place for a key, and there is one stored port."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from tricktalk.engine.errors import TricktalkError
from tricktalk.storage.folders import lock, trouble

PATIENCE = 8.0  # seconds for the other window to say its goodbyes. iroh takes 3 to end a call that nobody answered.
BRIEFLY = 0.2  # another window may be looking at the same lock


class Turns:
    """Where the folder cannot be written, every window has its turn."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._wish = folder, folder / "wanted"
        self._held: dict[str, sqlite3.Connection | None] = {}

    @property
    def is_online(self) -> bool:
        return "lock" in self._held

    def take_if_free(self) -> bool:
        return self._take("lock", 0)

    def take(self, for_table: bool) -> None:
        """Another window gives way, unless it is at a table. Then this raises TricktalkError."""
        was_at_table = "table" in self._held
        if self._take("table", BRIEFLY) and not self.take_if_free():
            with suppress(OSError):
                self._wish.touch()
            self._take("lock", PATIENCE)
            self.is_wished_for()
        is_ours = self.is_online and "table" in self._held
        if not (is_ours and (for_table or was_at_table)):
            self.leave_table()
        if not is_ours:
            raise TricktalkError("friends-other-window")

    def is_wished_for(self) -> bool:
        """By another window. Each wish is heard once."""
        with suppress(OSError):
            self._wish.unlink()
            return True
        return False

    def leave_table(self) -> None:
        self._release("table")

    def go_offline(self) -> None:
        self._release("lock")

    def _take(self, name: str, seconds: float) -> bool:
        try:
            if name not in self._held:
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                self._held[name] = lock(self._folder / name, seconds)
        except (OSError, sqlite3.Error) as error:
            if trouble(error)["kind"] != "busy":
                self._held[name] = None
        return name in self._held

    def _release(self, name: str) -> None:
        if held := self._held.pop(name, None):
            held.close()
