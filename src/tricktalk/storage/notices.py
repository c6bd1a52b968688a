"""Things to tell the player once."""

from tricktalk.engine.errors import TricktalkError


class Notices:
    def __init__(self) -> None:
        self._waiting: list[TricktalkError] = []
        self._told: set[str] = set()

    def add(self, code: str, **details: object) -> None:
        """The same words are never given twice."""
        self._give(TricktalkError(code, **details), f"{code} {details}")

    def add_once(self, code: str, **details: object) -> None:
        """For a trouble that lasts, though its details may vary."""
        self._give(TricktalkError(code, **details), code)

    def _give(self, notice: TricktalkError, key: str) -> None:
        if key not in self._told:
            self._told.add(key)
            self._waiting.append(notice)

    def take(self) -> list[TricktalkError]:
        taken, self._waiting = self._waiting, []
        return taken
