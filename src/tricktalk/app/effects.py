"""What the controller asks of the runner."""

from collections.abc import Callable

from tricktalk.engine.values import Value


class Say(Value, frozen=True):
    text: str
    interrupt: bool = False
    braille: str | None = None  # where the display should hold more than is spoken
    refusal: bool = False  # the key did not ask to replace what was being said, so that is said again


class Cue(Value, frozen=True):
    name: str
    pan: float = 0.0


class ForSpeech(Value, frozen=True):
    """How long to wait instead of an estimate, where the screen reader says when it has finished."""

    least: float
    most: float
    breath: float  # after its last word


class Wait(Value, frozen=True):
    """Call `tick` after so long. There is one timer: this replaces it."""

    seconds: float
    for_speech: ForSpeech | None = None


class Work(Value, frozen=True):
    """Run the job in the child process, after those before it, and call `done` with its result."""

    ticket: int
    job: Callable[[], object]
    is_idle: bool = False  # It gives way to all other work, even when half done. There is one such at a time.


class After(Value, frozen=True):
    """Do that after so long. Unlike `Wait`, it replaces nothing."""

    seconds: float
    action: Callable[[], object]


class Load(Value, frozen=True):
    """Import that module without holding up a key, and then do that."""

    module: str
    then: Callable[[], object]


class Copy(Value, frozen=True):
    """Ask the terminal to put this on its own computer's clipboard. It does not say whether it did."""

    text: str


class Quit(Value, frozen=True):
    fault: Exception | None = None  # the command fails with it


Effect = Say | Cue | Wait | Work | After | Load | Copy | Quit
