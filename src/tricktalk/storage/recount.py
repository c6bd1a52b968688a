"""Results stored by release 5190fe6 and earlier left out the contract, Weis and Stöck of a round that was cut short.

They are counted again when the statistics are first asked for, so that no start and no move waits for it.
Only results that are there are mended, so none comes back that was reset or never counted.
"""

from collections import Counter
from contextlib import suppress
from sqlite3 import Connection

from tricktalk.engine.games import GAMES
from tricktalk.storage import rows
from tricktalk.storage.database import Damage
from tricktalk.storage.rows import Header, Result
from tricktalk.storage.tallies import ROUNDS_CUT_SHORT, Tally, add_games_own


def is_due(counts: Tally) -> bool:
    """Of one result, or of a total."""
    return counts["rounds_played"] - counts["rounds_complete"] > counts.get(ROUNDS_CUT_SHORT, 0)


def recounted(database: Connection) -> list[Result]:
    """Every result as it should be, the oldest first."""
    copies: dict[int, list[Header]] = {}
    for header in reversed(rows.headers(database, "won IS NOT NULL", limit=-1)):
        copies.setdefault(header.origin, []).append(header)
    return [
        result._replace(tally=_mended(database, result, copies.get(result.origin, [])))
        if is_due(result.tally)
        else result
        for result in rows.results(database, "1")
    ]


def _mended(database: Connection, result: Result, copies: list[Header]) -> Tally:
    """Of a match that forked, the copy that ended first was counted. If that is lost, its result stays as it is."""
    counts, game = Counter(result.tally), GAMES[result.game]
    for header in copies:
        scores, side = header.scores, game.side(header.seat)
        if (header.rounds, game.leads(scores)[side]) != (counts["rounds_played"], result.margin):
            continue
        with suppress(Damage):
            # The last round alone is ten times as quick. But near the limit, Weis and Stöck may score differently.
            state = rows.last_round_alone(database, header)
            if len(state.round.tricks) < 2 or counts["score_change"] + state.round.points[side] != scores[side]:
                state = rows.state_of(database, header)
            add_games_own(counts, state, state.round, header.seat)
            return dict(counts)
    return result.tally | {ROUNDS_CUT_SHORT: 1}
