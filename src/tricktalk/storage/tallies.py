"""The counts that a finished match adds to the statistics, and the figures made from them."""

from collections import Counter

from tricktalk.engine.rounds import Round
from tricktalk.engine.state import State

Tally = dict[str, int]
Figures = dict[str, int | float]

# A match of Jass or Schieber may end in the middle of a round, which would pull every mean down. So these sums of
# points, which are there for the means, leave that round out.
SUMS = ("points", "points_chosen", "points_passed")
# These count it, and say apart how often they did, for the means that divide by them.
CUT_SHORT = {name: f"{name}_cut_short" for name in ("rounds_chosen", "rounds_passed")}
ROUNDS_CUT_SHORT = "rounds_cut_short"  # by which recount.py knows that they were counted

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
    counts = Counter(games_played=1, games_won=int(state.winner == side))
    for round in state.rounds:
        counts.update(
            rounds_played=1,
            rounds_complete=int(round.complete),
            rounds_won=int(game.round_won(round.points, side)),
            tricks_played=len(round.tricks),
            tricks_won=sum(game.side(trick.winner) == side for trick in round.tricks),
            score_change=game.changes(round.points)[side] * round.complete,
        )
        add_games_own(counts, state, round, seat)
    return dict(counts)


def add_games_own(counts: Counter[str], state: State, round: Round, seat: int) -> None:
    """Adds what only this game counts of a round, such as its contract and its Weis."""
    own = state.game.tallies(round, seat, state.rules)
    if not round.complete:
        own |= dict.fromkeys(SUMS, 0) | {apart: own[name] for name, apart in CUT_SHORT.items()} | {ROUNDS_CUT_SHORT: 1}
    for name, count in own.items():
        _add(counts, name, count)


def margin(state: State, seat: int) -> int:
    """The lead over the best opponent: below zero when behind."""
    return state.game.leads(state.round.scores)[state.game.side(seat)]


def added(totals: Tally, latest: Tally) -> Tally:
    """The totals with one more match."""
    sums = Counter(totals)
    for name, count in latest.items():
        _add(sums, name, count)
    rounds = latest["rounds_played"]
    sums["fewest_rounds"] = min(totals.get("fewest_rounds", rounds), rounds)
    _add(sums, "most_rounds", rounds)
    for kind, goes_on in (("winning", latest["games_won"]), ("losing", not latest["games_won"])):
        streak = sums[f"{kind}_streak"] = sums[f"{kind}_streak"] + 1 if goes_on else 0
        sums[f"longest_{kind}_streak"] = max(sums[f"longest_{kind}_streak"], streak)
    return dict(sums)


def figures(totals: Tally) -> Figures:
    private = (ROUNDS_CUT_SHORT, *CUT_SHORT.values())
    found: Figures = {name: count for name, count in totals.items() if name not in private}
    for name, (part, whole) in RATIOS.items():
        divisor = totals.get(whole, 0) - totals.get(CUT_SHORT.get(whole, ""), 0)
        if part in totals and divisor:
            found[name] = round(totals[part] / divisor, 4)
    return found


def _add(counts: Counter[str], name: str, count: int) -> None:
    counts[name] = max(counts[name], count) if name.startswith("most_") else counts[name] + count
