"""tricktalk export: the record of the match last played."""

import argparse
import json
from contextlib import closing

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.records import to_record
from tricktalk.narration.words import Words
from tricktalk.storage.store import Store


def run(args: argparse.Namespace, words: Words) -> int:
    with closing(Store()) as store:
        saved = store.last_played()
        # After a rescue the last match may be another than the one meant.
        for notice in store.take_notices():
            raise notice
    if saved is None:
        raise TricktalkError("export-none")
    print(json.dumps(to_record(saved.state)))
    return 0
