"""tricktalk export: the record of the match last played."""

import argparse
import json

from tricktalk.cli.files import last_played
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.records import to_record
from tricktalk.narration.words import Words


def run(args: argparse.Namespace, words: Words) -> int:
    state = last_played(TricktalkError("export-none")).open_state
    if state is None:
        raise TricktalkError("export-challenge")
    print(json.dumps(to_record(state)))
    return 0
