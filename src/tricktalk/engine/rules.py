"""What may be set for a match."""

from typing import NamedTuple

from tricktalk.engine.tricks import JACK_FREE, SWISS

MOST_ROUNDS = 999
UNDERTRUMP = ("strict", "swiss")


class Rules(NamedTuple):
    score_limit: int
    rounds: int = 0
    loss_limit: int = 0
    trump_jack_free: bool = False
    undertrump: str = "strict"

    @property
    def house(self) -> int:
        """The house rules as flags of a style of play."""
        return JACK_FREE * self.trump_jack_free | SWISS * (self.undertrump == "swiss")
