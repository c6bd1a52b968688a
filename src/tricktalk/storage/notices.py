"""News of the files, waiting to be told to the player."""

from tricktalk.engine.values import Notice


class Notices:
    def __init__(self) -> None:
        self._waiting: list[Notice] = []
        self._troubles: dict[str, Notice] = {}

    def add(self, code: str, **details: object) -> None:
        self._waiting.append(Notice(code, details))

    def begin(self, trouble: str, **details: object) -> None:
        """A trouble that lasts is told once, and again only if it comes back after its end."""
        if trouble not in self._troubles:
            self._troubles[trouble] = Notice(trouble, details)
            self.add(trouble, **details)

    def end(self, trouble: str) -> bool:
        """Returns whether there was such a trouble."""
        return self._troubles.pop(trouble, None) is not None

    def lasting(self, *troubles: str) -> list[Notice]:
        return [notice for notice in self._troubles.values() if notice.code in troubles]

    def take(self) -> list[Notice]:
        taken, self._waiting = self._waiting, []
        return taken
