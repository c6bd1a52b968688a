"""tricktalk replay: checks records against the rules, and tells them in words or as reports."""

import argparse
import json
from collections.abc import Iterable
from functools import cache, lru_cache

from tricktalk.cli.files import read_records
from tricktalk.engine.records import Step, replay, report
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.words import Words


def run(args: argparse.Namespace, words: Words) -> int:
    if args.json:
        for found in read_records(args.file, lambda data: report(replay(data))):
            print(json.dumps(found), flush=True)
    else:
        remembered = _Remembered(words)
        for number, lines in enumerate(read_records(args.file, lambda data: _story(remembered, replay(data)))):
            print("\n" * bool(number) + "\n".join(lines), flush=True)
    return 0


class _Remembered(Words):
    """Records say the same few sentences over and over, and making one takes longer than playing its move."""

    def __init__(self, words: Words) -> None:
        vars(self).update(vars(words))
        self._say = lru_cache(maxsize=10_000, typed=True)(words)
        self._card = cache(words.card)

    def __call__(self, message: str, /, **variables: object) -> str:
        return self._say(message, **variables)

    def card(self, card: str) -> str:
        return self._card(card)


def _story(words: Words, steps: Iterable[Step]) -> list[str]:
    lines: list[str] = []
    for state, events in steps:
        if not lines:
            narrator = Narrator(words, [words("replay-seat", seat=seat) for seat in range(state.players)])
            lines.append(words("replay-table", game=words(f"game-{state.game.name}"), count=state.players))
        for event in events:
            lines += narrator.tell(event, state)
    if state.turn is not None:
        lines.append(words("replay-to-move", name=narrator.names[state.turn]))
    elif state.winner is None:
        lines.append(words("replay-between-rounds"))
    return lines
