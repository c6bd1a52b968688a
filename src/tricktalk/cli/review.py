"""tricktalk review: the costliest choices in each record of a file, or in the match last played."""

import argparse
import os
import sys
import time
from collections.abc import Iterator

from tricktalk.cli.files import last_played, read_states
from tricktalk.coach import habits, review
from tricktalk.coach.hints import rounded
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.engine.state import State
from tricktalk.narration import advice, coaching
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.seating import seat_names
from tricktalk.narration.words import Words
from tricktalk.options import DEFAULTS

PROGRESS_SECONDS = 3.0


def run(args: argparse.Namespace, words: Words) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    settings = DEFAULTS | args.settings_file.values
    matches = [_last_played()] if args.file is None else ((state, 0) for state in read_states(args.file))
    for number, (state, own_seat) in enumerate(matches):
        seat = own_seat if args.seat is None else args.seat
        if seat >= state.players:
            raise BadCall("review-no-seat", seat=seat, most=state.players - 1)
        clockwise = settings.clockwise(state.game)
        narrator = Narrator(
            words, seat_names(words, settings, state.players, seat, clockwise), seat, clockwise=clockwise
        )
        verdicts = list(_judged(words, list(review.choices(state, seat))))
        print("\n" * bool(number) + "\n".join(_lines(narrator, verdicts)), flush=True)
    return 0


def _last_played() -> tuple[State, int]:
    saved = last_played(TricktalkError("review-no-match"))
    return saved.open_state or saved.state, saved.seat


def _judged(words: Words, choices: list[review.Choice]) -> Iterator[review.Verdict]:
    """Progress is for a person at a terminal, in whole lines that a screen reader can follow."""

    def tell(text: str) -> float:
        if sys.stderr.isatty():
            print(text, file=sys.stderr, flush=True)
        return time.monotonic()

    told = tell(words("review-working", count=len(choices))) if choices else 0.0
    for done, choice in enumerate(choices):
        if time.monotonic() - told > PROGRESS_SECONDS:
            told = tell(words("review-progress", percent=100 * done // len(choices)))
        try:
            yield review.judge(choice)
        except ImportError:
            raise TricktalkError("review-no-search") from None


def _lines(narrator: Narrator, verdicts: list[review.Verdict]) -> Iterator[str]:
    words, found = narrator.words, review.costly(verdicts)
    yield coaching.overview(words, len(verdicts), len(found))
    for (view, move), better, loss, reason, _ in found:
        yield coaching.finding(words, view, move, better, rounded(view, loss))
        yield "  " + " ".join(coaching.position(narrator, view))
        yield "  " + advice.reason(words, view, better, reason)
    if found:
        name, times, loss, lesson = habits.costliest(found)
        yield coaching.habit(words, view.game, name, times, rounded(view, loss), lesson.name)
