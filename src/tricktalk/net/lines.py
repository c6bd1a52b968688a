"""What crosses a link: a line of JSON for each request or message, which begins with the version of them all."""

from collections import defaultdict, deque
from typing import Any

import msgspec

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.rounds import Deal, Moves
from tricktalk.engine.values import Tagged
from tricktalk.engine.views import View
from tricktalk.match.address import Address
from tricktalk.match.company import Parts
from tricktalk.match.messages import Dealing, Message, Request
from tricktalk.match.roster import Plan
from tricktalk.storage.plain import from_data, to_data

# Raise it with any change to a message, a view, an event or the rules.
VERSION = 2
MOST_A_SECOND = 20  # lines that nobody was waiting for


class Hello(Tagged, frozen=True):
    """A guest's first line."""

    secret: str
    name: str
    watch: bool = False
    address: Address | None = None
    match: int = 0  # the one that they come back to
    as_friend: bool = False  # any table of this host will do
    dealings: tuple[Dealing, ...] = ()  # of the rounds that they left under way with this host


class Seal(Tagged, frozen=True):
    """A host's word for the first so many rounds of a match. Those that the receiver lacks follow, a line each."""

    match: int
    plan: Plan
    rounds: int
    signature: str
    parts: Parts = ()


class Finished(Tagged, frozen=True):
    """A finished round. The receiver's own engine plays it through."""

    number: int
    deal: Deal
    moves: tuple[str, ...]
    secret: str = ""  # of its shuffle


class HasResult(Tagged, frozen=True):
    match: int


class LacksResult(Tagged, frozen=True):
    """A match is unfinished on the sender's disk. The receiver may have seen it end."""

    match: int


class Receipt(Tagged, frozen=True):
    """The host's proof, for its own later use, that the message after this one was sent."""

    proof: str


class Seen(Tagged, frozen=True):
    """The moves of a round that a guest has seen and the host seems to have lost, with their receipt."""

    round: int
    moves: tuple[str, ...]
    proof: str

    @classmethod
    def of(cls, view: View, proof: str) -> "Seen":
        return cls(view.number, tuple(move for _, move in view.moves), proof)

    def is_beyond(self, round: int, moves: Moves) -> bool:
        """Whether a match that stands so lacks some of it."""
        made = tuple(move for _, move in moves)
        return self.round > round or (self.round == round and self.moves != made[: len(self.moves)])


FromGuest = Request | Seal | Finished | HasResult | LacksResult | Seen
FromHost = Message | Seal | Finished | HasResult | LacksResult | Receipt


class Malformed(TricktalkError):
    def __init__(self) -> None:
        super().__init__("host-malformed")


class OtherVersion(TricktalkError):
    def __init__(self, theirs: int) -> None:
        super().__init__("version-newer" if theirs > VERSION else "version-older")


class Pace:
    """Allows each key so many things within so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._times: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=most))

    def allows(self, key: str, now: float) -> bool:
        """If so, it is counted."""
        times = self._times[key]
        if len(times) == self._most and now - times[0] < self._seconds:
            return False
        times.append(now)
        return True


def to_line(message: Tagged) -> str:
    return msgspec.json.encode({"version": VERSION, **to_data(message)}).decode()


def from_line(line: bytes, kind: Any) -> Any:
    """It checks the shape alone. Raises Malformed or OtherVersion."""
    try:
        data = msgspec.json.decode(line, type=dict)
        version = data.pop("version", None)
        require(type(version) is int)
        if version != VERSION:
            raise OtherVersion(version)
        return from_data(data, kind)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise Malformed from None


def check_plan(plan: Plan) -> None:
    require(plan.game.rules(plan.players, plan.game.spelled_out(plan.rules)) == plan.rules)
    require(plan == plan.among_friends())


def require(sound: object) -> None:
    if not sound:
        raise Malformed
