"""What friends' computers say to each other away from a table."""

from typing import Literal

from tricktalk.engine.game import Game
from tricktalk.engine.values import Tagged, Value
from tricktalk.match.address import Address
from tricktalk.net.address_book import ChallengeResult, GameRating


class Doing(Value, frozen=True):
    what: Literal["nothing", "solo", "table", "open-table"] = "nothing"
    game: Game | None = None
    free_seats: int = 0
    under_way: bool = False

    @property
    def takes_players(self) -> bool:
        return self.what == "open-table" and self.free_seats > 0 and not self.under_way


class Greeting(Tagged, frozen=True):
    """The first line of each side."""

    run: int  # tells one stay online from the next
    dialled: bool
    only_asks: bool = False  # who is here


class Status(Tagged, frozen=True):
    """After the greeting, and whenever it changes."""

    name: str
    address: Address
    doing: Doing = Doing()
    results: tuple[ChallengeResult, ...] = ()
    ratings: tuple[GameRating, ...] = ()


class Summons(Tagged, frozen=True):
    """A call to the sender's table, or with `match` back to one that is kept. Without a game, the call is over."""

    game: Game | None
    match: int = 0


class NotNow(Tagged, frozen=True):
    pass


class Written(Tagged, frozen=True):
    id: int
    text: str
    age: float = 0  # seconds; two clocks need not agree


class Delivered(Tagged, frozen=True):
    id: int


FromFriend = Greeting | Status | Summons | NotNow | Written | Delivered
