"""What one beat sounds like: its sentence, its sound and its time on the screen."""

from tricktalk.app.telling.announcer import Announcer
from tricktalk.app.telling.beats import Fact
from tricktalk.app.telling.turn import Turn
from tricktalk.engine.events import Dealt, Event, Played, StoeckClaimed, TrickTaken, WeisShown
from tricktalk.narration import standing
from tricktalk.narration.seating import PAN, place

# Seconds for the eye at normal speed. The table's animations fit within them.
DEAL, MOVE, TAKEN, GATHER, SHOWN = 0.9, 0.7, 0.6, 0.4, 2.0


def tell_event(announcer: Announcer, turn: Turn, event: Event) -> None:
    view = turn.view
    match event:
        case Dealt():
            announcer.linger(DEAL)
        case Played(seat):
            announcer.cue("cut" if event.cuts(view.trump) else "card", _pan(turn, seat))
            announcer.linger(MOVE)
        case TrickTaken(trick):
            ours = view.game.side(trick.winner) == view.game.side(view.seat)
            announcer.cue("trick-won" if ours else "trick-lost", _pan(turn, trick.winner))
            announcer.linger(TAKEN)
        case WeisShown(((seat, _), *_)) | StoeckClaimed(seat):
            announcer.cue("weis", _pan(turn, seat))
            announcer.linger(SHOWN)
        case _:
            announcer.linger(MOVE)
    announcer.say(" ".join(turn.answers.narrator.tell(event, view)))


def _pan(turn: Turn, seat: int) -> float:
    return PAN[place(seat, turn.view.players, turn.view.seat, turn.answers.narrator.clockwise)]


def tell_fact(announcer: Announcer, turn: Turn, fact: Fact) -> None:
    if fact is not Fact.HAND or turn.audience.by_ear:
        announcer.say(_sentence(turn, fact))


def _sentence(turn: Turn, fact: Fact) -> str:
    words, answers, view = turn.words, turn.answers, turn.view
    match fact:
        case Fact.UNCOUNTED:
            return words("match-uncounted")
        case Fact.SEATING:
            return answers.seating()
        case Fact.SCORE:
            return standing.score(answers.narrator, view)
        case Fact.LIMIT:
            return answers.limit()
        case Fact.DEALER:
            return answers.narrator.about("dealer-is", view.dealer, number=view.number)
        case Fact.TRUMP:
            return answers.trump()
        case Fact.WEIS:
            return answers.weis()
        case Fact.HAND:
            return words("hand-is", cards=answers.hand(turn.hand))
        case Fact.TABLE:
            return words("table-is", cards=answers.narrator.cards_down(view.trick))
