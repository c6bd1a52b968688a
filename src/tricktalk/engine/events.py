"""What happens at the table. Events hold public facts only."""

from tricktalk.engine.rounds import Round, Shown, Trick
from tricktalk.engine.values import Tagged


class Dealt(Tagged, frozen=True):
    number: int


class Declared(Tagged, frozen=True):
    """A move that is not a card."""

    seat: int
    move: str


class Played(Tagged, frozen=True):
    seat: int
    card: str
    led: str | None = None  # the suit led, unless this card leads
    announced: int = 0  # with a first card: the points of the seat's best meld
    stoeck: bool = False  # the card completes Stöck

    def cuts(self, trump: str | None) -> bool:
        return self.led is not None and self.card[0] == trump != self.led


class TrickTaken(Tagged, frozen=True):
    trick: Trick


class WeisShown(Tagged, frozen=True):
    """After the first trick, the melds of the team that scores them."""

    melds: Shown


class StoeckClaimed(Tagged, frozen=True):
    """Stöck is scored before it is played, because it wins the match."""

    seat: int


class RoundEnded(Tagged, frozen=True):
    """A finished round is open to all."""

    round: Round


class MatchEnded(Tagged, frozen=True):
    winner: int


Event = Dealt | Declared | Played | TrickTaken | WeisShown | StoeckClaimed | RoundEnded | MatchEnded
