"""Menus, questions, fields and pages to read, as data. A view draws or reads the top one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tricktalk.engine.state import State


class Sheet(NamedTuple):
    """A match's scores by round. Item n of its panel tells of round n + 1."""

    state: State
    sides: tuple[str, ...]  # their names


class OpenRound(NamedTuple):
    """A finished round, whose hands everyone may see."""

    state: State  # as that round ended
    seat: int  # the player's
    names: tuple[str, ...]
    sides: tuple[str, ...]
    trick: int | None = None  # the one stepped to, from 0; None for the whole round


class Form(NamedTuple):
    """Recent matches, the oldest first: the lead over the best opponent at the end, below zero for a loss."""

    margins: tuple[int, ...]


class Progress(NamedTuple):
    done: int
    total: int


Figure = Sheet | OpenRound | Form | Progress


@dataclass(frozen=True)
class Item:
    label: str
    act: Callable[[], object] | None = None  # None: a line to read
    value: str = ""
    key: str = ""  # the hotkey that does the same
    help: str = ""
    figure: Figure | None = None  # drawn in place of the panel's while this item is selected


@dataclass(frozen=True)
class Panel:
    """The kinds:

    - main: the main menu. menu: any other list of things to do.
    - choice: trump, or keep and trade; the hand stays in sight.
    - question: Enter says yes and any other key no; the items are yes and no.
    - field: a number or a name is typed, and `accept` takes it.
    - page: paragraphs to read.
    - summary: the end of a round or a match.
    """

    kind: Literal["main", "menu", "choice", "question", "field", "page", "summary"]
    title: str
    items: tuple[Item, ...] = ()
    lines: tuple[str, ...] = ()  # read after the title
    figure: Figure | None = None
    start: int = 0  # the item selected at first
    accept: Callable[[str], object] | None = None
    closed: Callable[[], object] | None = None  # called after Escape
