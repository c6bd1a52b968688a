"""tricktalk replay: checks records against the rules, and tells them in words or as reports."""

import argparse
import json
from collections.abc import Iterable
from functools import cache

from tricktalk.cli.files import read_records
from tricktalk.engine.events import Played, TrickTaken
from tricktalk.engine.game import Game
from tricktalk.engine.records import Step, replay, report
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.words import Words


def run(args: argparse.Namespace, words: Words) -> int:
    if args.json:
        for found in read_records(args.file, lambda data: report(replay(data))):
            print(json.dumps(found), flush=True)
    else:
        for number, lines in enumerate(read_records(args.file, lambda data: _story(words, replay(data)))):
            print("\n" * bool(number) + "\n".join(lines), flush=True)
    return 0


def _story(words: Words, steps: Iterable[Step]) -> list[str]:
    lines: list[str] = []
    for state, events in steps:
        if not lines:
            narrator = _narrator(words, state.players)
            lines.append(words("replay-table", game=words(f"game-{state.game.name}"), count=state.players))
        for event in events:
            # Cards and tricks are nearly all the events, and can be told without the time that a view takes.
            if isinstance(event, Played):
                lines.append(_played(narrator, state.game, state.round.trump, event))
            elif isinstance(event, TrickTaken):
                lines.append(narrator.taken(state.game, event.trick, state.round.points))
            else:
                lines += narrator.tell(event, state.watched())
    if state.turn is not None:
        lines.append(words("replay-to-move", name=narrator.names[state.turn]))
    elif state.winner is None:
        lines.append(words("replay-between-rounds"))
    return lines


@cache
def _narrator(words: Words, players: int) -> Narrator:
    return Narrator(words, [words("replay-seat", seat=seat) for seat in range(players)])


@cache
def _played(narrator: Narrator, game: Game, trump: str | None, event: Played) -> str:
    return narrator.at(game, trump).played(event, trump)
