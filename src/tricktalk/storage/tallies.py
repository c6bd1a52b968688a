"""The counts that a finished match adds to the statistics, and the figures made from them."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from tricktalk.engine.state import State

Tally = dict[str, int]
Figures = dict[str, int | float]

# Each of these figures is one total over another. It is left out while there is nothing to divide by.
RATIOS = {
    "games_won_share": ("games_won", "games_played"),
    "rounds_won_share": ("rounds_won", "rounds_played"),
    "tricks_won_share": ("tricks_won", "tricks_played"),
    "rounds_traded_share": ("rounds_traded", "rounds_played"),
    "mean_rounds": ("rounds_played", "games_played"),
    "mean_score": ("score_change", "rounds_complete"),
    "mean_points": ("points", "rounds_complete"),
    "mean_points_chosen": ("points_chosen", "rounds_chosen"),
    "mean_points_passed": ("points_passed", "rounds_passed"),
}


def tally(state: State, seat: int) -> Tally:
    game, side = state.game, state.game.side(seat)
    counts = Counter(games_played=1, games_won=int(state.winner == side), rounds_complete=0, score_change=0)
    for round in state.rounds:
        change = game.changes(round.points)[side]
        counts.update(
            rounds_played=1,
            rounds_won=int(game.round_won(round.points, side)),
            tricks_played=len(round.tricks),
            tricks_won=sum(game.side(trick.winner) == side for trick in round.tricks),
        )
        # The round in which a Jass match ends may be cut short, and would pull every mean down.
        complete = not any(round.hands)
        counts.update(rounds_complete=int(complete), score_change=change * complete)
        for name, count in game.tallies(round, seat, state.rules).items():
            counts[name] = max(counts[name], count) if name.startswith("most_") else counts[name] + count * complete
    return dict(counts)


def margin(state: State, seat: int) -> int:
    """The lead over the best opponent: below zero when behind."""
    scores = [-score if state.game.lowest_wins else score for score in state.round.scores]
    return scores.pop(state.game.side(seat)) - max(scores)


def figures(tallies: Sequence[Tally]) -> Figures:
    """The statistics of these matches, the oldest first."""
    found: Figures = {}
    for name in tallies[0] | tallies[-1]:
        counts = [one.get(name, 0) for one in tallies]
        found[name] = max(counts) if name.startswith("most_") else sum(counts)
    rounds = [one["rounds_played"] for one in tallies]
    runs = [(won, len(list(run))) for won, run in groupby(one["games_won"] for one in tallies)]
    found |= {
        "fewest_rounds": min(rounds),
        "most_rounds": max(rounds),
        "winning_streak": runs[-1][1] if runs[-1][0] else 0,
        "losing_streak": 0 if runs[-1][0] else runs[-1][1],
        "longest_winning_streak": max((length for won, length in runs if won), default=0),
        "longest_losing_streak": max((length for won, length in runs if not won), default=0),
    }
    return found | {
        name: round(found[part] / found[whole], 4)
        for name, (part, whole) in RATIOS.items()
        if part in found and found.get(whole)
    }
