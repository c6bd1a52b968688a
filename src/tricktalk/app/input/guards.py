"""What the last key means for the next: a second Enter may be a slip, and a question asked again says more."""

DOUBLE_ENTER = 0.3


class EnterGuard:
    """For a moment after `start`, Enter is taken for a slip of the finger."""

    def __init__(self) -> None:
        self._until = 0.0

    def start(self, now: float) -> None:
        self._until = now + DOUBLE_ENTER

    def lift(self) -> None:
        self._until = 0.0

    def holds(self, now: float) -> bool:
        return now < self._until


class Repeats:
    def __init__(self) -> None:
        self.last = ""  # the name of the last command, or else the last key
        self._times = 0
        self._trick: object = None

    def note(self, name: str, trick: object = None) -> None:
        self._times = self.in_a_row(name, trick) + 1
        self.last, self._trick = name, trick

    def in_a_row(self, name: str, trick: object) -> int:
        """How often this was asked straight before. With the next trick, the count begins again."""
        return self._times if (name, trick) == (self.last, self._trick) else 0
