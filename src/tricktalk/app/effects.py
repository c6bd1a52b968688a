"""What the controller asks of the runner."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tricktalk.net.orders import Order


class Say(NamedTuple):
    text: str
    interrupt: bool = False
    braille: str | None = None  # where the display should hold more than is spoken
    refusal: bool = False  # the key did not ask to replace what was being said, so that is said again


class Cue(NamedTuple):
    name: str
    pan: float = 0.0


class ForSpeech(NamedTuple):
    """How long to wait instead of an estimate, where the screen reader says when it has finished."""

    least: float
    most: float
    breath: float  # after its last word


class Wait(NamedTuple):
    """Call `tick` after so long. There is one timer: this replaces it."""

    seconds: float
    for_speech: ForSpeech | None = None


class Work(NamedTuple):
    """Run the job in the child process, after those before it, and call `done` with its result."""

    ticket: int
    job: Callable[[], object]


class After(NamedTuple):
    """Do that after so long. Unlike `Wait`, it replaces nothing."""

    seconds: float
    action: Callable[[], object]


class ToNetwork(NamedTuple):
    """What comes of it goes to the company's `hear`."""

    order: "Order"


class Copy(NamedTuple):
    """Ask the terminal to put this on its own computer's clipboard. It does not say whether it did."""

    text: str


class Quit(NamedTuple):
    fault: Exception | None = None  # the command fails with it


Effect = Say | Cue | Wait | Work | After | ToNetwork | Copy | Quit
