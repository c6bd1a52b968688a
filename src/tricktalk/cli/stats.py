"""tricktalk stats: the statistics, in words or as JSON."""

import argparse
import json
from contextlib import closing

from tricktalk.narration.statistics import form_sentence, lines
from tricktalk.narration.words import Words
from tricktalk.storage.rows import FRIENDS
from tricktalk.storage.store import Store


def run(args: argparse.Namespace, words: Words) -> int:
    with closing(Store()) as store:
        statistics = store.statistics()
        said = [json.dumps(statistics)] if args.json else _paragraphs(store, statistics, words)
        if trouble := store.trouble():
            raise trouble
    print("\n\n".join(said))
    return 0


def _paragraphs(store: Store, statistics: dict[str, dict[str, dict[str, int | float]]], words: Words) -> list[str]:
    return [
        "\n".join(
            [
                words(
                    "stats-heading-friends" if level == FRIENDS else "stats-heading",
                    game=words(f"game-{game}"),
                    level=level,
                ),
                *lines(words, game, figures),
                form_sentence(words, store.form(game, level)),
            ]
        )
        for game, levels in statistics.items()
        for level, figures in levels.items()
    ] or [words("stats-none")]
