"""The requests that a visit sends to its room, and the messages that come back.

A *step* numbers the states of a match. A request names the step that its sender saw, so one that comes late or twice
does nothing.
"""

from typing import Literal, get_args

from tricktalk.coach.lessons import Task
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.events import Event
from tricktalk.engine.history import History
from tricktalk.engine.rounds import Scores
from tricktalk.engine.values import Notice, Tagged, Value
from tricktalk.engine.views import View
from tricktalk.match.address import Address
from tricktalk.match.roster import Person, Plan, Roster
from tricktalk.options import Level

Phrase = Literal["hello", "well-played", "thanks", "sorry", "one-moment", "good-game", "again", "must-go"]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)

# Requests in any room


class Move(Tagged, frozen=True):
    step: int
    move: str


class Ready(Tagged, frozen=True):
    """Everything so far has been told, so a bot that waits for its listener may move."""

    step: int


class NextRound(Tagged, frozen=True):
    """The player has left the summary."""

    step: int


class Undo(Tagged, frozen=True):
    """Takes back the player's last move of this round, and the bots' moves since."""

    past_forced: bool = False  # forced moves are made for this player, so go back to a real choice


# Requests among friends


class ChatText(Tagged, frozen=True):
    text: str
    id: int = 0  # random, so that a line which is sent again is said once


class ChatPhrase(Tagged, frozen=True):
    phrase: Phrase
    id: int = 0


class Rename(Tagged, frozen=True):
    name: str


class Nudge(Tagged, frozen=True):
    """Reminds those whom the table is waiting for."""


class AskForSeat(Tagged, frozen=True):
    seat: int


class TakeSeatBack(Tagged, frozen=True):
    """From the bot that stood in."""


class Leave(Tagged, frozen=True):
    keep_seat: bool


class Relocate(Tagged, frozen=True):
    address: Address


# The shuffle before a deal among friends, in its order. See shuffle.py.


class Pledge(Tagged, frozen=True):
    """From the host: the hash of its secret for that round."""

    match: int
    round: int
    hash: str


class Promise(Tagged, frozen=True):
    """From a seated guest: the hash of its share."""

    pledge: Pledge
    hash: str


class Promises(Tagged, frozen=True):
    """From the host: all of them, by key. Nobody can choose any more."""

    pledge: Pledge
    hashes: dict[str, str]


class Share(Tagged, frozen=True):
    """From a guest, with its signature on the promises. So the host can put no other in its place."""

    share: str
    signature: str


class Dealing(Tagged, frozen=True):
    """From the host: the shares that came, by key."""

    promises: Promises
    shares: dict[str, Share]


# Requests that count only from the host


class Start(Tagged, frozen=True):
    """The first match, or a rematch."""


class Replan(Tagged, frozen=True):
    """Goes to the lobby, to play this next. A match under way ends there."""

    plan: Plan


class Reseat(Tagged, frozen=True):
    """Whoever sits there changes places."""

    key: str
    seat: int | None


class GiveSeat(Tagged, frozen=True):
    """To a watcher: a bot's seat, or that of someone who is away."""

    key: str
    seat: int


class DenySeat(Tagged, frozen=True):
    key: str


class Admit(Tagged, frozen=True):
    """That person needs no invite, even if they were removed."""

    key: str


class StandIn(Tagged, frozen=True):
    key: str


class Remove(Tagged, frozen=True):
    key: str


class Pause(Tagged, frozen=True):
    on: bool


class AllowAids(Tagged, frozen=True):
    on: bool


class MakePrivate(Tagged, frozen=True):
    on: bool


class DealNow(Tagged, frozen=True):
    """Without waiting for those who are still in the summary, or not back yet."""


Request = (
    (Move | Ready | NextRound | Undo)
    | (ChatText | ChatPhrase | Rename | Nudge | AskForSeat | TakeSeatBack | Leave | Relocate | Promise | Share)
    | (Start | Replan | Reseat | GiveSeat | DenySeat | Admit | StandIn | Remove)
    | (Pause | AllowAids | MakePrivate | DealNow)
)

# Messages of a match


class LessonPlace(Value, frozen=True):
    """How far a lesson has come."""

    name: str
    task: Task | None = None  # what the next move must be, if it is the player's
    over: bool = False


class Challenge(Value, frozen=True):
    """How the day's challenge stands. The results are those of the finished deals."""

    day: str  # as 2027-03-04
    counts: bool  # it is the day's first try
    own: tuple[int, ...]
    expert: tuple[int, ...]
    over: bool
    expert_moves: tuple[tuple[str, ...], ...] = ()  # of each deal, as the expert played it. Some may be empty.


# How a seat comes to get a snapshot. The last two are among friends: on sitting down, and after a gap.
Why = Literal["new", "resumed", "lesson", "second-try", "puzzle", "undone", "table", "back"]


class Snapshot(Tagged, frozen=True):
    """The whole match as one seat may know it."""

    why: Why
    step: int
    view: View
    history: History
    level: str
    partner_level: Level | None = None  # if it differs
    counts: bool = False  # for the statistics
    stored: bool = False
    may_undo: bool = False
    lesson: LessonPlace | None = None
    challenge: Challenge | None = None
    first_try: Scores | None = None  # in a second try, the points that the round brought at first
    rounds_known: int | None = None  # to a guest who comes back after quitting: those that were finished then

    def level_at(self, seat: int) -> str:
        return self.partner_level if self.partner_level and seat == self.view.partner else self.level


class Update(Tagged, frozen=True):
    """A deal or a move: what everyone saw of it, and this seat's view afterwards."""

    step: int
    events: tuple[Event, ...]
    view: View
    lesson: LessonPlace | None = None
    challenge: Challenge | None = None


class Refused(Tagged, frozen=True):
    """A request that changed nothing. The code and the details are an error's."""

    code: str
    details: dict[str, int | str] = {}  # noqa: RUF012, since msgspec makes a new one each time

    @classmethod
    def because(cls, error: TricktalkError) -> "Refused":
        return cls(error.code, {name: one if type(one) is int else str(one) for name, one in error.details.items()})

    @property
    def notice(self) -> Notice:
        return Notice(self.code, self.details)


# Messages among friends

Happening = Literal[
    "sits", "watches", "moved", "renamed", "lost", "left", "gone", "back", "removed", "lacks-result",
    "stand-in", "takes-back", "takes-over", "takes-place", "nudges", "nudged", "asks", "asked", "declined",
    "paused", "goes-on", "ended", "left-out", "recovered", "anew",
]  # fmt: skip
Cause = Literal[
    "wrong-secret", "other-table", "no-table", "private", "full", "removed", "elsewhere",
    "closed", "host-left", "moved", "carry-on",
    "version", "malformed", "too-long", "too-fast", "too-slow", "not-reading",
]  # fmt: skip


class Happened(Tagged, frozen=True):
    """What someone did, or what happened to them."""

    what: Happening
    who: Person


class Chat(Tagged, frozen=True):
    who: Person
    said: ChatText | ChatPhrase


class ChatHistory(Tagged, frozen=True):
    """For someone who comes back: the latest lines since they first came."""

    lines: tuple[Chat, ...]
    missed: int = 0  # how many of them, at the end. The guest's own computer knows that.


class Farewell(Tagged, frozen=True):
    """The last message on a link."""

    cause: Cause


Message = Roster | Snapshot | Update | Refused | Happened | Chat | ChatHistory | Pledge | Promises | Dealing | Farewell
