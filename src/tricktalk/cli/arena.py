"""tricktalk arena: a duel of two bots on duplicate deals."""

import argparse
import json
import secrets
import signal
import sys
from importlib.util import find_spec

from tricktalk.bots import levels
from tricktalk.bots.arena.duel import Duel, DuelResult, run_duel
from tricktalk.engine.state import setup
from tricktalk.narration.words import Words
from tricktalk.options import LEVELS, plain_text

DEALS = 100


def run(args: argparse.Namespace, words: Words) -> int:
    game, players, _ = setup(args.game, args.players)
    deals = DEALS if args.deals is None else args.deals
    a, b = (name.lower() if name.lower() in LEVELS else name for name in (args.a, args.b))
    duel = Duel(game, players, (a, b), deals, secrets.randbelow(10**6) if args.seed is None else args.seed)
    if any(map(levels.searches, duel.bots)) and not find_spec("numba"):
        print(words("bot-no-search"), file=sys.stderr)

    def progress(done: int) -> None:
        # Ten whole lines, because a screen reader would read a moving bar without end.
        if done * 10 // deals > (done - 1) * 10 // deals:
            print(words("arena-progress", done=done, count=deals), file=sys.stderr, flush=True)

    # Being ended must end the bots too, just as Ctrl+C does.
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts deaf to it.
    usual = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        result = run_duel(duel, progress)
    finally:
        signal.signal(signal.SIGTERM, usual)
    print(json.dumps(_as_data(duel, result)) if args.json else "\n".join(_in_words(duel, result, words)))
    return 0


def _as_data(duel: Duel, result: DuelResult) -> dict[str, object]:
    return {
        "game": duel.game.name,
        "players": duel.players,
        "bots": duel.bots,
        "deals": duel.deals,
        "seed": duel.seed,
        "unit": duel.game.unit,
        **result._asdict(),
    }


def _in_words(duel: Duel, result: DuelResult, words: Words) -> list[str]:
    a, b = (plain_text(name, 200) for name in duel.bots)
    digits, game = 1 if duel.game.scores_by_trick else 3, words(f"game-{duel.game.name}")
    lines = [
        words("arena-table", game=game, players=duel.players, count=duel.deals, seed=str(duel.seed)),
        words(f"arena-edge-{duel.game.unit}", a=a, b=b, edge=f"{result.edge:+.{digits}f}"),
    ]
    if result.interval is not None:
        low, high = (f"{result.edge + sign * result.interval:+.{digits}f}" for sign in (-1, 1))
        lines.append(words("arena-interval", low=low, high=high))
    for name, mean, worst in zip((a, b), result.mean_ms, result.worst_ms, strict=True):
        lines.append(words("arena-time", bot=name, mean=f"{mean:.1f}", worst=f"{worst:.0f}"))
    return lines
