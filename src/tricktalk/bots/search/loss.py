"""What a move lost. One set of deals finds the better move and another measures the loss, so that noise evens out."""

from tricktalk.bots.heuristics import endings, partnership
from tricktalk.bots.search.race import Race, head_to_head
from tricktalk.engine.views import View

LEAST_WORK = 0.1  # as a share of a choice's, before the race may be left


def lost_by(view: View, move: str, seed: int) -> tuple[str, float, float]:
    """The better move, the loss and its standard error. The race is the expert's own for that seed, cut short."""
    race = Race(view, seed)
    own = race.runner[move]
    race.run(1.0, False, lambda done: done >= LEAST_WORK and (own == race.leader or own not in race.running))
    better = race.runner[endings.corrected(view, race.leader)]
    if own in (race.leader, better) or partnership.keeps_customs_better(view, move, better):
        return move, 0.0, 0.0
    fresh = head_to_head(view, seed + 1, [better, own])
    gap, error = fresh.gap(own, fresh.leads)
    return better, -gap, error
