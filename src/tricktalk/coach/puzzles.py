"""Puzzles: positions in which one move is clearly best. All of this searches, so it belongs in the child process."""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from tricktalk.bots import giving_way, levels
from tricktalk.bots.heuristics.partnership import breaches, keeps_customs_better
from tricktalk.coach import hints
from tricktalk.coach.habits import habit_of
from tricktalk.coach.reasons import Reason
from tricktalk.coach.spots import Spot, in_other_suit
from tricktalk.engine.deals import draw, shuffled
from tricktalk.engine.history import History
from tricktalk.engine.views import View

FIRST_LOOK, SECOND_LOOK = 0.3, 2.0  # their efforts, against a hint's
GRAVE = 2.0  # times the least loss worth a word: so much must the tempting move cost
DOUBT = 3.3  # standard errors, of which the player gets the benefit
FEWEST_CARDS = 4  # in the hand. Later, a fresh puzzle would test only the memory of tricks that were not heard.
MOST_TRIED = 2  # positions of one deal, or exchanges of one position


class Puzzle(NamedTuple):
    spot: Spot
    best: str
    right: tuple[str, ...]  # the best, and those that are about as good
    tempting: str
    reasons: dict[str, Reason]  # for the best move, against the tempting one and other wrong ones
    habit: str

    def reason_against(self, move: str) -> Reason:
        return self.reasons.get(move, self.reasons[self.tempting])


def can_be_set_out(view: View) -> bool:
    """With the 6 on offer beside three cards on the table, it would take too many words."""
    return len(view.legal) > 1 and not ("six" in view.legal and len(view.trick) > 2)


def pose(spot: Spot, tempting: str, seed: int) -> Puzzle | None:
    """None unless two looks agree that the tempting move is clearly wrong, and most others are too."""
    state = spot.state()
    view = state.view(state.turn or 0)
    if not can_be_set_out(view):
        return None
    least = hints.least_loss(view)
    for look, effort in enumerate((FIRST_LOOK, SECOND_LOOK)):
        weighed = levels.weigh(view, draw(seed, look), effort)
        best, gaps = weighed[0].move, {each.move: weighed[0].lead - each.lead for each in weighed}
        right = tuple(
            move
            for move, _, error, _ in weighed
            if gaps[move] < least + DOUBT * error or keeps_customs_better(view, move, best)
        )
        if gaps[tempting] < GRAVE * least or tempting in right or best in breaches(view):
            return None
    if 2 * len(right) > len(weighed) or not all(-least / 3 < gaps[move] < GRAVE * least for move in right):
        return None
    if (reason := hints.reason_for(view, best, tempting)) is None:
        return None
    others = {move: hints.reason_for(view, best, move) for move in view.legal if move not in (*right, tempting)}
    reasons = {move: found for move, found in others.items() if found} | {tempting: reason}
    return Puzzle(spot, best, right, tempting, reasons, habit_of(view, tempting, best))


def disguised(spot: Spot, played: str, seed: int) -> Puzzle | None:
    """The player's own choice in other suits, so that the idea is learned and not the card."""
    ways, moves = spot.exchanges()[1:] or spot.exchanges(), (played, *spot.moves[:1])
    Random(seed).shuffle(ways)
    ways.sort(key=lambda suits: sum(in_other_suit(move, suits) == move for move in moves))
    tries = (pose(spot.exchanged(suits), in_other_suit(played, suits), seed) for suits in ways[:MOST_TRIED])
    return next(filter(None, tries), None)


def fresh(table: History, seed: int, habits: Collection[str]) -> Puzzle | None:
    """One about any of these habits, if the deal of that seed has one. `table` gives the game and its rules."""
    found = list(_temptations(table, seed, habits))
    Random(seed).shuffle(found)
    tries = (pose(spot, tempting, seed) for spot, tempting in found[:MOST_TRIED])
    return next((puzzle for puzzle in tries if puzzle and puzzle.habit in habits), None)


def _temptations(table: History, seed: int, habits: Collection[str]) -> Iterator[tuple[Spot, str]]:
    """The policy plays the deal, and on the way finds where a lesser player would go wrong."""
    number = 1 + seed % len(table.game.contracts)
    deal = shuffled(table.game, table.players, seed, number)
    state = Spot.within(table, number, deal, ()).state()
    while state.turn is not None:
        giving_way.to_urgent_work()
        view = state.view(state.turn)
        best = levels.choose_without_search(view, "expert", seed)
        for move in _tempting(view, best, seed, any_move=len(habits) == 1):
            if habit_of(view, move, best) in habits:
                yield Spot.within(table, number, deal, tuple(made for _, made in view.moves)), move
                break
        state, _ = state.play(best)


def _tempting(view: View, best: str, seed: int, any_move: bool) -> list[str]:
    """What the lower levels would play, if it is clearly worse. Some habits are only people's, and need `any_move`."""
    if len(view.legal) == 1 or len(view.hand) < FEWEST_CARDS:
        return []
    gains = levels.gains_without_search(view)
    wrong = [move for move in view.legal if gains[best] - gains[move] >= GRAVE * hints.least_loss(view)]
    if not wrong or 2 * len(wrong) < len(view.legal) - 1:
        return []
    theirs = [levels.choose_without_search(view, level, seed) for level in ("intermediate", "beginner")]
    return [move for move in theirs if move in wrong] + [max(wrong, key=gains.__getitem__)] * any_move
