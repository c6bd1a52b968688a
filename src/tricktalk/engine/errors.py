"""Faults carry a code and details, never words: narration makes the sentence in the player's language."""


class TricktalkError(Exception):
    """`code` names the cause, and `details` holds its particulars."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code, self.details = code, details

    def __str__(self) -> str:
        details = ", ".join(f"{name}: {value}" for name, value in self.details.items())
        return f"{self.code} ({details})" if details else self.code


class IllegalMove(TricktalkError):
    """A move that the rules do not allow now."""


class BadRecord(TricktalkError):
    """A record that cannot be read, or that breaks the rules."""


class BadCall(TricktalkError):
    """A match or a command that was asked for wrongly."""
