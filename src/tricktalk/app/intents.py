"""What a menu can ask for. A menu only names it, and dispatch.py carries it out."""

from typing import Literal, NamedTuple

from tricktalk.app.panels.panel import Intent, Menu
from tricktalk.app.telling.audience import Audience
from tricktalk.coach.lessons import Lesson
from tricktalk.engine.history import History
from tricktalk.narration.narrator import Narrator
from tricktalk.options import Value

# Among the panels


class Open(Intent):
    menu: Menu
    name: str = ""  # a panel with a name is open once at most


class Back(Intent):
    """As Escape."""


class Locate(Intent):
    """Say where the player is."""


class CloseAnd(Intent):
    """Close the top panel without a word, and go on."""

    then: Intent


class CloseAll(Intent):
    pass


class Cancelled(Intent):
    """A question was answered with no."""


class Run(Intent):
    """A command of commands.py, by name."""

    command: str


class MainMenu(Intent):
    pass


class Leave(Intent):
    """Quit the game without asking."""


# At the table


class Play(Intent):
    move: str


class Collect(Intent):
    """Gather the trick that waits for a key."""


class OpenChoice(Intent):
    """The list of trumps, or of keep and trade."""


class TakeBack(Intent):
    pass


class DealNext(Intent):
    pass


# Matches


class NewMatch(Intent):
    pass


class Rematch(Intent):
    pass


class Resume(Intent):
    match: int


class StartChallenge(Intent):
    game: str


class Share(Intent):
    """Put a line on the clipboard."""

    text: str


class Discard(Intent):
    match: int


class LookBack(Intent):
    """At a stored match, which must first be loaded."""

    match: int
    how: Literal["sheet", "steps", "review"]


class WithFriends(Intent):
    """Opens the menu for friends. What that can ask for is in friends/intents.py."""


class ResetStatistics(Intent):
    pass


# The coach


class Past(NamedTuple):
    """A match up to the end of one of its rounds, and whose it is."""

    history: History
    seat: int
    level: str

    def up_to(self, number: int) -> "Past":
        return Past(self.history.up_to(number), self.seat, self.level)

    def narrator(self, audience: Audience) -> Narrator:
        return audience.narrator(self.history.players, self.seat, game=self.history.game)


class Review(Intent):
    past: Past
    whole: bool  # the match, or else only its last round


class CancelReview(Intent):
    review: Review


class TryAgain(Intent):
    """The last round of `past`, from where so many of its moves had been made."""

    past: Past
    moves: int


class TryOnceMore(Intent):
    pass


class EndTry(Intent):
    """Back to whatever was on the table before the second try."""


class StartLesson(Intent):
    lesson: Lesson


# Options


class SetOption(Intent):
    key: str
    value: Value


class StepOption(Intent):
    key: str
    right: int  # 1 for the right arrow, -1 for the left


class TypeOption(Intent):
    """From the option's field, so not checked yet."""

    key: str
    text: str


class ChangeAnd(Intent):
    """Set an option without a word, and go on."""

    key: str
    value: Value
    then: Intent


class OptionsClosed(Intent):
    wished: object  # what the options asked of a match when the menu was opened


class ResetOptions(Intent):
    pass
