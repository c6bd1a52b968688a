"""A match is told one beat at a time, with a pause after each. A beat is an event of the game, or one of these."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from tricktalk.coach.courses import lesson_named
from tricktalk.engine.events import Dealt, Declared, Event, RoundEnded, TrickTaken
from tricktalk.engine.views import View
from tricktalk.match.messages import Snapshot


class Fact(Enum):
    """Something to say of how things stand. It is worded when its time comes, in the language of that moment."""

    UNCOUNTED = auto()
    SEATING = auto()
    SCORE = auto()
    LIMIT = auto()
    DEALER = auto()
    TRUMP = auto()
    WEIS = auto()
    HAND = auto()
    TABLE = auto()


class Chore(Enum):
    HOLD_TRICK = auto()
    GATHER_TRICK = auto()
    SUM_UP = auto()
    DEAL_NEXT = auto()


Beat = Event | Fact | Chore


def opening(snapshot: Snapshot, brief: bool) -> Iterator[Beat]:
    """What someone who sits down needs to know."""
    view = snapshot.view
    if snapshot.why == "undone":
        yield from [Fact.TABLE] if view.trick else []
        return
    if snapshot.lesson:
        lesson = lesson_named(view.game.name, snapshot.lesson.name)
        if lesson.before_trumps or not lesson.steps:
            yield Fact.SEATING
        if view.trump and not lesson.before_trumps:
            yield Fact.TRUMP
        yield Fact.HAND
        return
    if snapshot.why == "second-try":
        yield from _round_so_far(view)
        return
    if not (snapshot.counts or snapshot.challenge):
        yield Fact.UNCOUNTED
    if view.turn is None:
        yield Chore.SUM_UP
        return
    if not (brief or view.watching or snapshot.why == "back"):
        yield Fact.SEATING
    # A table has told its rules already, and a challenge has no limit to reach.
    if snapshot.why not in ("table", "back") and not snapshot.challenge:
        yield Fact.LIMIT
    if snapshot.history.rounds or view.tricks:
        yield Fact.SCORE
    yield from _round_so_far(view) if view.moves else of_events([Dealt(view.number)], view)


def _round_so_far(view: View) -> Iterator[Beat]:
    yield Fact.DEALER
    if view.trump:
        yield Fact.TRUMP
    if any(view.announced) or view.stoeck_seat is not None:
        yield Fact.WEIS
    if not view.watching:
        yield Fact.HAND
    if view.trick:
        yield Fact.TABLE


def of_events(events: Iterable[Event], view: View) -> Iterator[Beat]:
    for event in events:
        if isinstance(event, RoundEnded):
            yield Chore.SUM_UP  # which also tells of the end of the match
            return
        yield event
        if isinstance(event, TrickTaken):
            yield from (Chore.HOLD_TRICK, Chore.GATHER_TRICK)
        elif brings_new_hand(event, view):
            yield Fact.HAND


def brings_new_hand(event: Event, view: View) -> bool:
    exchanged = isinstance(event, Declared) and (event.seat, event.move) == (view.seat, view.game.hand_swap)
    return not view.watching and (exchanged or isinstance(event, Dealt))
