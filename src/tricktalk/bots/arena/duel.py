"""A duel of two bots on duplicate deals, with one pair of their processes for each core."""

import asyncio
import os
from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from tricktalk.bots.arena.duplicates import edge, gain, start
from tricktalk.bots.arena.programs import Program, launch
from tricktalk.engine.game import Game
from tricktalk.engine.state import State

PATIENCE = 30  # seconds for one answer


class Duel(NamedTuple):
    game: Game
    players: int
    bots: tuple[str, str]
    deals: int
    seed: int
    patience: float = PATIENCE


class DuelResult(NamedTuple):
    edge: float  # of the first bot
    interval: float | None
    mean_ms: tuple[float, ...]  # a choice, by bot
    worst_ms: tuple[float, ...]


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def run_duel(duel: Duel, progress: Callable[[int], None]) -> DuelResult:
    """Plays all the deals, and calls `progress` with how many are done."""
    return asyncio.run(_run_duel(duel, progress))


async def _run_duel(duel: Duel, progress: Callable[[int], None]) -> DuelResult:
    gains: list[float] = []
    times: tuple[list[float], ...] = ([], [])
    pairs = min(cores(), duel.deals)

    async def play_share(first: int, challenger: Program, holder: Program) -> None:
        # One round that does not count lets both start up and compile before they are timed.
        await _round(start(duel.game, duel.players, duel.seed, duel.deals + 1), 0, challenger, holder)
        challenger.times, holder.times = times
        for number in range(first, duel.deals + 1, pairs):
            state, sides = start(duel.game, duel.players, duel.seed, number), duel.game.sides(duel.players)
            gains.append(fmean([await _round(state, side, challenger, holder) for side in range(sides)]))
            progress(len(gains))

    programs: list[Program] = []
    try:
        for name in duel.bots * pairs:
            programs.append(await launch(name, duel.seed, duel.patience))
        async with asyncio.TaskGroup() as group:
            for pair in range(pairs):
                group.create_task(play_share(pair + 1, programs[2 * pair], programs[2 * pair + 1]))
    except ExceptionGroup as faults:
        raise faults.exceptions[0] from None
    finally:
        await asyncio.gather(*(program.close() for program in programs))
    return DuelResult(
        *edge(gains), tuple(1000 * fmean(each) for each in times), tuple(1000 * max(each) for each in times)
    )


async def _round(state: State, side: int, challenger: Program, holder: Program) -> float:
    while (seat := state.turn) is not None:
        bot = challenger if state.game.side(seat) == side else holder
        state, _ = state.play(await bot.choose(state.view(seat)))
    return gain(state, side)
