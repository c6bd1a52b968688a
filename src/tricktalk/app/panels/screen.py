"""What the table view draws: the game as told so far. And what can be clicked there."""

from typing import Literal, NamedTuple

from msgspec import Struct

from tricktalk.app.panels.panel import Item, Panel
from tricktalk.engine.rounds import Round, Trick
from tricktalk.engine.views import View
from tricktalk.narration.words import Words
from tricktalk.options import Settings


class Click(NamedTuple):
    """A card to play, an item of the top panel by its place, a move that is not a card, or a command by name."""

    kind: Literal["card", "item", "move", "command"]
    target: str | int


TURN_PAGE = Click("command", "turn-page")  # The window answers it: only the drawing knows what did not fit.


class Button(NamedTuple):
    key: str  # as printed on the keyboard; empty where only a list or the mouse leads to it
    label: str
    click: Click


class Scene(Struct, frozen=True):
    match: int  # changes when another match is put on the table
    view: View
    names: tuple[str, ...]  # by seat
    level: str
    partner_level: str | None  # if it differs
    hand: tuple[str, ...]  # in the player's order
    selected: str | None
    turn: int | None  # the player's only once Enter would play the selected card
    taken: Trick | None  # the trick just completed, until it is gathered
    past: tuple[Round, ...]  # the earlier rounds
    choices: tuple[Button, ...]  # the open moves that are not cards
    lesson: str = ""  # what a lesson asks for now
    teaches: bool = False  # it is a lesson, so the table keeps room for long messages
    occasion: str = ""  # names a challenge or a puzzle, which has no score limit to reach

    @property
    def lit(self) -> int | None:
        """The seat that stands out: whoever took the trick on the table, or else whose turn it is."""
        return self.taken.winner if self.taken else self.turn


class Others(NamedTuple):
    """The people at a table of friends."""

    names: tuple[str, ...] = ()  # by seat
    marks: tuple[str, ...] = ()  # by seat: "bot", "away", "stand-in", or empty for someone who is there
    sides: tuple[int, ...] = ()  # by seat
    seat: int | None = None  # the player's
    watchers: tuple[str, ...] = ()
    chat: tuple[tuple[str, str], ...] = ()  # the latest lines with their senders' names, the newest last
    clockwise: bool = True  # as the player has it for this game
    invite: str = ""  # for a host who has no clipboard


class Screen(Struct, frozen=True):
    words: Words
    settings: Settings
    scene: Scene | None
    panel: Panel | None
    index: int  # the panel's selected item
    typed: tuple[str, str]  # in a field: before the cursor, and from it on
    messages: tuple[str, ...]  # the latest, the newest last
    keys: tuple[Button, ...]  # those that matter now, the most needed first
    rereading: bool = False  # the player has asked for a message again, so it is shown whole
    others: Others | None = None
    answer: str = ""  # to the last key, if that asked for one
    has_news: bool = False  # the latest message came after the last key

    @property
    def item(self) -> Item | None:
        """The panel's selected item."""
        items = self.panel.items if self.panel else ()
        return items[self.index] if 0 <= self.index < len(items) else None
