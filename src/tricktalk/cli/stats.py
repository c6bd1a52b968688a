"""tricktalk stats: the statistics, in words or as JSON."""

import argparse
import json
from contextlib import closing

from tricktalk.narration.statistics import form_sentence, lines
from tricktalk.narration.words import Words
from tricktalk.storage.rows import FRIENDS
from tricktalk.storage.store import Store
from tricktalk.storage.tallies import Figures


def run(args: argparse.Namespace, words: Words) -> int:
    with closing(Store()) as store:
        found = store.statistics()
        tables = ((game, level, found[game][level]) for game in found for level in found[game])
        said = [json.dumps(found)] if args.json else [_paragraph(store, words, *table) for table in tables]
        if trouble := store.trouble():
            raise trouble
    print("\n\n".join(said) or words("stats-none"))
    return 0


def _paragraph(store: Store, words: Words, game: str, level: str, figures: Figures) -> str:
    message = "stats-heading-friends" if level == FRIENDS else "stats-heading"
    heading = words(message, game=words(f"game-{game}"), level=level)
    return "\n".join([heading, *lines(words, game, figures), form_sentence(words, store.form(game, level))])
