"""What the controller asks of the runner."""

from collections.abc import Callable
from typing import NamedTuple


class Say(NamedTuple):
    text: str
    interrupt: bool = False
    braille: str | None = None  # where the display should hold more than is spoken


class Cue(NamedTuple):
    name: str
    pan: float = 0.0


class Wait(NamedTuple):
    """Call `tick` after so long. There is one timer: this replaces it."""

    seconds: float


class Work(NamedTuple):
    """Run the job in the child process, after those before it, and call `done` with its result."""

    ticket: int
    job: Callable[[], object]


class Quit(NamedTuple):
    pass


Effect = Say | Cue | Wait | Work | Quit
