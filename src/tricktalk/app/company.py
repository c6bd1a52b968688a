"""What the rest of the game knows of a table of friends. The package `friends` is imported only to play at one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from tricktalk.app.panels.panel import Intent
from tricktalk.app.panels.screen import Others
from tricktalk.engine.errors import TricktalkError

if TYPE_CHECKING:
    from tricktalk.net.orders import News


class Company(Protocol):
    @property
    def awaits_line(self) -> bool: ...

    @property
    def behind(self) -> bool:
        """The table has gone on beyond what was told."""

    def skip_ahead(self) -> None: ...

    def keep_playing(self) -> bool:
        """Do the next thing that waits for no pause and no menu. False if there is none."""

    def go_on(self, browsing: bool) -> bool:
        """Tell the next thing. False if there is none for now."""

    def instead_of(self, intent: Intent) -> Intent | None:
        """The intent itself if it means the same here, or else what is to follow it."""

    def objection(self, command: str) -> str | None:
        """The message that says why a command is not for this person, at this table."""

    def stirred(self) -> None:
        """The player has pressed a key."""

    def say(self, text: str) -> None: ...

    def offer_chat(self, text: str) -> None:
        """Open the chat's field, with this in it."""

    def hear(self, news: News) -> None: ...

    def shown(self) -> Others: ...

    def take_notices(self) -> list[TricktalkError]: ...

    def leave(self) -> None: ...
