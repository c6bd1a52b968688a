"""What the table view draws: the game as told so far. And what can be clicked there."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tricktalk.app.panels import Panel
from tricktalk.engine.rounds import Scores, Trick
from tricktalk.engine.views import View
from tricktalk.narration.words import Words
from tricktalk.options import Settings


class Click(NamedTuple):
    """A card to play, an item of the top panel by its place, a move that is not a card, or a command by name."""

    kind: Literal["card", "item", "move", "command"]
    target: str | int


class Button(NamedTuple):
    key: str  # as printed on the keyboard; empty where only a list or the mouse leads to it
    label: str
    click: Click


@dataclass(frozen=True)
class Scene:
    match: int  # changes when another match is put on the table
    view: View
    names: tuple[str, ...]  # by seat
    sides: tuple[str, ...]  # teams, or else the players
    level: str
    hand: tuple[str, ...]  # in the player's order
    selected: str | None
    taken: Trick | None  # the trick just completed, until it is gathered
    past: tuple[Scores, ...]  # the standing after each earlier round
    choices: tuple[Button, ...]  # the open moves that are not cards
    lesson: str = ""  # what a lesson asks for now
    teaches: bool = False  # it is a lesson, so the table keeps room for long messages


@dataclass(frozen=True)
class Screen:
    words: Words
    settings: Settings
    scene: Scene | None
    panel: Panel | None
    index: int  # the panel's selected item
    typed: str  # in a field
    messages: tuple[str, ...]  # the latest, the newest last
    keys: tuple[Button, ...]  # those that matter now, the most needed first
