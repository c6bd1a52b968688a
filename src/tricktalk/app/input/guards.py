"""What the last key means for the next: a second Enter may be a slip, and a question asked again says more."""

DOUBLE_ENTER = 0.3


class Slips:
    def __init__(self) -> None:
        self.last = ""  # the name of the last command, or else the last key
        self._times = 0
        self._trick: object = None
        self._no_enter_before = 0.0

    def pressed(self, name: str, trick: object = None) -> None:
        self._times = self.in_a_row(name, trick) + 1
        self.last, self._trick = name, trick

    def in_a_row(self, name: str, trick: object) -> int:
        """How often this was asked straight before. With the next trick, the count begins again."""
        return self._times if (name, trick) == (self.last, self._trick) else 0

    def guard_enter(self, now: float) -> None:
        self._no_enter_before = now + DOUBLE_ENTER

    def allow_enter(self) -> None:
        self._no_enter_before = 0.0

    def enter_is_slip(self, now: float) -> bool:
        return now < self._no_enter_before
