"""tricktalk export: the record of the match last played."""

import argparse
import json

from tricktalk.cli.stored import last_played
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.records import to_record
from tricktalk.engine.state import State
from tricktalk.match.challenge import day_of
from tricktalk.narration.words import Words


def run(args: argparse.Namespace, words: Words) -> int:
    saved = last_played(TricktalkError("export-none"))
    state = saved.state
    if day_of(saved.seed):  # Its deals are the same for everyone, so one that is under way stays secret.
        if not state.history.rounds:
            raise TricktalkError("export-challenge")
        state = State.after(state.history)
    print(json.dumps(to_record(state)))
    return 0
