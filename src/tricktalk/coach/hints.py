"""The expert's move, the plan behind it, and its odds. A hint depends on the view alone."""

from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.bots import levels
from tricktalk.bots.heuristics import conventions
from tricktalk.bots.levels import Weighed
from tricktalk.bots.match_value import near_the_end
from tricktalk.bots.profiles import profile, stakes
from tricktalk.coach import playouts
from tricktalk.coach.outlook import Outlook
from tricktalk.coach.plans import LOOSE, plans
from tricktalk.coach.reasons import Reason
from tricktalk.coach.taught import taught
from tricktalk.engine.cards import INDEX
from tricktalk.engine.views import View

SEED = 0
# As shares of the least loss: what a hint gives up for a clearer plan, and for the move that a player would expect.
NEAR, USUAL = 0.5, 0.3


class Hint(NamedTuple):
    move: str
    reason: Reason
    equals: tuple[str, ...] = ()  # moves that are about as good
    rival: str = ""  # the next best, against which the odds are counted. Without the search there is none.
    close: bool = False  # the rival loses less than the review would mention


def rounded(view: View, amount: float) -> float:
    amount = round(amount, profile(view.game).decimals)
    return int(amount) if amount == int(amount) else amount


def least_loss(view: View) -> float:
    return profile(view.game).least_loss * stakes(view)


def advise(view: View) -> Hint:
    """The expert's hint. This searches, so it belongs in the child process."""
    return explain(view, levels.weigh(view, SEED))


def odds(view: View, hint: Hint) -> Reason:
    """How a hint's move fares against its rival. This searches too."""
    look = Outlook(view)
    if _are_twins(look, hint.move, hint.rival):
        return Reason("better", other=hint.rival, odds=(0, 0, 100))
    return playouts.seen(look, hint.move, hint.rival)


def guess(view: View) -> Hint:
    """A hint without the search. It keeps to the lessons, since nothing else could justify a move."""
    if len(view.legal) == 1:
        return Hint(view.legal[0], Reason("only"))
    look, ranked = Outlook(view), levels.rank_without_search(view)
    move = min(taught(look), key=ranked.index)
    return Hint(move, next(plans(look, move, _but(move, ranked)), Reason("thumb")))


def explain(view: View, weighed: Sequence[Weighed]) -> Hint:
    """The hint for these weighed moves. Where the expert's is no better than a lesson's, the lesson's is given."""
    if len(weighed) == 1:
        return guess(view)
    look, best, ranked = Outlook(view), weighed[0], [each.move for each in weighed]
    level = [each.move for each in weighed if each is best or _as_good(view, best, each)]
    worse = [move for move in ranked if move not in level]
    near = [each.move for each in weighed if each.move in worse and _is_near(view, best, each)]
    usual = levels.by_rule_of_thumb(view)
    is_usual_as_good = any(
        each.move == usual and (usual in level or _is_near(view, best, each, USUAL)) for each in weighed
    )
    sound = _advisable(look, level, near)
    planned = {move: next(plans(look, move, _but(move, [*worse, *level])), None) for move in sound}
    move = min(sound, key=lambda move: (_doubt(look, move, planned[move]), not (move == usual and is_usual_as_good)))
    plan = planned[move]
    leads = {each.move: each.lead for each in weighed}
    distinct = [other for other in _but(move, ranked) if not _are_twins(look, move, other)]
    # A move that breaks a custom may have the higher lead, and is no rival while there is another.
    behind = [other for other in worse if other in distinct and leads[other] < leads[move]]
    rival = (behind or distinct or _but(move, ranked))[0]
    unlike = [other for other in distinct if not ({move, other} <= INDEX.keys() and look.as_strong(move, other))]
    reason = plan or _without_a_plan(look, move, (unlike or distinct or [rival])[0], leads)
    return Hint(move, reason, tuple(_but(move, level)), rival, _is_close(view, leads, move, rival))


def _doubt(look: Outlook, move: str, plan: Reason | None) -> int:
    """How many questions a hint would leave. One is why it risks points that another card would not."""
    if plan is None:
        return 3
    is_risk = move in INDEX and not (look.partner_has_it or look.is_sure(move) or look.is_master(move))
    alike = (card for card in look.legal if (card[0] == look.trump) == (move[0] == look.trump))
    return (plan.code in LOOSE) + (is_risk and look.points(move) > min(map(look.points, alike)))


def _advisable(look: Outlook, level: list[str], near: list[str]) -> list[str]:
    """Of equal moves, the first choice, and then those that a good partner would play if they have a clearer plan."""
    view, lessons = look.view, taught(look)
    usual = [move for move in level if move in lessons] or level[:1]
    usual = [move for move in usual if not any(_is_plainer(look, other, move) for other in usual)]
    if look.partner_has_it and set(usual) <= INDEX.keys() and not look.leads(usual[0]):
        usual.sort(key=lambda move: 0 if look.leads(move) or _is_last_master(look, move) else -look.points(move))
    costs, needless = conventions.costs(view), conventions.needlessly_high(view)
    others = (*usual[1:], *(move for move in near if move in lessons))
    return [usual[0], *(move for move in others if move not in needless and not rounded(view, costs[move]))]


def _is_plainer(look: Outlook, card: str, other: str) -> bool:
    """Whether both are small leads of one side suit without points, and the first is the smaller."""
    if look.view.trick or not {card, other} <= INDEX.keys() or card[0] != other[0] or card[0] == look.trump:
        return False
    is_small = len(look.above(other)) > 1 and not (look.points(card) or look.points(other))
    return is_small and look.strength(card) < look.strength(other)


def _is_last_master(look: Outlook, card: str) -> bool:
    return [other for other in look.held(card[0]) if look.is_master(other)] == [card]


def reason_for(view: View, move: str, other: str) -> Reason | None:
    """The plan that `move` has and `other` has not, for the review and the puzzles. None if there is no such plan."""
    look = Outlook(view)
    shared = {plan.code: plan for plan in plans(look, other, [move])}

    def sets_apart(plan: Reason) -> bool:
        return plan.code not in shared or plan.number > shared[plan.code].number

    return next(filter(sets_apart, plans(look, move, [other])), None)


def _but(move: str, moves: list[str]) -> list[str]:
    return [other for other in moves if other != move]


def _as_good(view: View, best: Weighed, other: Weighed) -> bool:
    gap = best.lead - other.lead
    if near_the_end(view):
        # The same points can be worth more or less in the match, so only interchangeable cards are equal.
        return gap == other.error == 0
    return gap < least_loss(view) and (abs(gap) <= other.error or not rounded(view, gap))


def _is_near(view: View, best: Weighed, other: Weighed, share: float = NEAR) -> bool:
    return max(best.lead - other.lead, other.behind) < share * least_loss(view)


def _are_twins(look: Outlook, move: str, other: str) -> bool:
    return move in INDEX and other in INDEX and look.are_twins(move, other)


def _is_close(view: View, leads: dict[str, float], move: str, other: str) -> bool:
    return abs(leads[move] - leads[other]) < least_loss(view)


def _without_a_plan(look: Outlook, move: str, other: str, leads: dict[str, float]) -> Reason:
    """That the choice is close, and what it hangs on. If it is not close, only the search speaks for the move."""
    if _are_twins(look, move, other):
        return Reason("twins", other=other)
    if not _is_close(look.view, leads, move, other):
        return Reason("tried", other=other)
    if not {move, other} <= INDEX.keys():
        return Reason("close-partner" if look.view.game.has_teams else "close-spare", other=other)
    cheapest = min(look.legal, key=look.points)
    if (
        look.partner_may_take_it
        and look.points(move) > look.points(cheapest)
        and _is_close(look.view, leads, move, cheapest)
    ):
        return Reason("close-gamble", other=cheapest)
    if seconds := [card for card in (other, move) if look.is_second(card) and not look.as_strong(move, other)]:
        return Reason("close", other=other, top=look.top_over(seconds[0]))
    both_lose = look.above(move) and look.above(other)
    if both_lose and move[0] == other[0] and not look.view.trick:
        return Reason("close", other=other, top=look.top_over(move))
    return Reason("close-losers" if both_lose else "close-leads", other=other)
