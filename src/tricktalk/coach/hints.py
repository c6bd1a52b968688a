"""The expert's move, and why it is better than the next best. A hint depends on the view alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tricktalk.bots import levels
from tricktalk.bots.heuristics import conventions
from tricktalk.bots.levels import Weighed
from tricktalk.bots.match_value import near_the_end
from tricktalk.bots.profiles import profile, stakes
from tricktalk.coach import card_facts, hand_facts, playouts
from tricktalk.coach.outlook import Outlook
from tricktalk.coach.reasons import Reason
from tricktalk.coach.taught import taught
from tricktalk.engine.cards import INDEX
from tricktalk.engine.views import View

SEED = 0


class Hint(NamedTuple):
    move: str
    reason: Reason
    equals: tuple[str, ...] = ()  # moves that are about as good, and for the same reason
    exception: bool = False  # a lesson says otherwise, and the reason is against what that says


def rounded(view: View, amount: float) -> float:
    amount = round(amount, profile(view.game).decimals)
    return int(amount) if amount == int(amount) else amount


def least_loss(view: View) -> float:
    return profile(view.game).least_loss * stakes(view)


def advise(view: View) -> Hint:
    """The expert's hint. This searches, so it belongs in the child process."""
    return explain(view, levels.weigh(view, SEED))


def guess(view: View) -> Hint:
    """A hint without the search. It keeps to the lessons, since nothing else could justify a move."""
    if len(view.legal) == 1:
        return Hint(view.legal[0], Reason("only"))
    look, ranked = Outlook(view), levels.rank_without_search(view)
    move = min(taught(look), key=ranked.index)
    facts = (fact for other in ranked if other != move for fact in facts_apart(look, move, other))
    return Hint(move, next(facts, None) or next(facts_for(look, move), Reason("thumb")))


def explain(view: View, weighed: Sequence[Weighed]) -> Hint:
    """The hint for these weighed moves. Where the expert's is no better than a lesson's, the lesson's is given."""
    if len(weighed) == 1:
        return guess(view)
    look, best = Outlook(view), weighed[0]
    ranked, level = [each.move for each in weighed], [each.move for each in weighed if _as_good(view, best, each)]
    usual_moves = taught(look)
    usual = min(usual_moves, key=ranked.index)
    if usual not in level:
        if reason := reason_against(look, best.move, usual):
            return Hint(best.move, reason, exception=True)
        level.append(usual)  # Many more deals have shown no difference.
    equals = [usual, *(move for move in _but(usual, level) if move in usual_moves)]
    worse = [move for move in ranked if move not in level]
    # Of equal moves, one that has a reason teaches more, unless a good partner would not play it.
    costs, needless = conventions.costs(view), conventions.needlessly_high(view)
    sound = [usual, *(move for move in equals[1:] if move not in needless and not rounded(view, costs[move]))]
    reasoned = ((move, reason) for move in sound for reason in _reasons(look, move, worse, _but(move, level)))
    move, reason = next(reasoned, None) or _close_call(look, usual, (worse or _but(usual, level))[0], sound)
    return Hint(move, reason, tuple(equal for equal in equals if _shares(look, equal, move, reason)))


def _but(move: str, moves: list[str]) -> list[str]:
    return [other for other in moves if other != move]


def _as_good(view: View, best: Weighed, other: Weighed) -> bool:
    gap = best.lead - other.lead
    if near_the_end(view):
        # The same points can be worth more or less in the match, so only interchangeable cards are equal.
        return gap == other.error == 0
    return gap < least_loss(view) and (abs(gap) <= other.error or not rounded(view, gap))


def reason_against(look: Outlook, move: str, other: str) -> Reason | None:
    return next(facts_apart(look, move, other), None) or playouts.seen(look, move, other)


def reason_for(view: View, move: str, other: str) -> Reason | None:
    """Why `move` is clearly better than `other`, for the review and the puzzles. None if nothing bears that out."""
    look = Outlook(view)
    return reason_against(look, move, other) or playouts.seen(look, move, other, playouts.LONG_LOOK)


def _reasons(look: Outlook, move: str, worse: list[str], level: list[str]) -> Iterator[Reason]:
    """The reasons for a move, best first. A plain fact teaches more than a small difference in the playouts."""
    nearest = reason_against(look, move, worse[0]) if worse else None
    if nearest and not nearest.slight:
        yield nearest
    for other in worse[1:]:
        yield from facts_apart(look, move, other)
    if worse[1:] and (farthest := playouts.seen(look, move, worse[-1])) and not (nearest and farthest.slight):
        yield farthest
    if nearest:
        yield nearest
    for other in level:
        yield from facts_apart(look, move, other)
    yield from facts_for(look, move)


def _close_call(look: Outlook, move: str, other: str, sound: list[str]) -> tuple[str, Reason]:
    """The move and its reason in a near tie. If many more deals show no difference, the stronger card is kept."""
    cards = {move, other} <= set(look.legal)
    if cards and look.are_twins(move, other):
        return move, Reason("twins", other=other)
    if reason := playouts.seen(look, move, other, playouts.LONG_LOOK):
        return move, reason
    for weaker, stronger in (move, other), (other, move):
        if cards and weaker in sound and look.is_plainly_weaker(weaker, stronger):
            return weaker, Reason("close-weaker", other=stronger)
    return move, Reason("close", other=other)


def _shares(look: Outlook, equal: str, move: str, reason: Reason) -> bool:
    """Whether the reason speaks for this move too, so that naming it does not contradict the reason."""
    if reason.code in ("twins", "close", "close-weaker") or equal in (move, reason.other):
        return False
    if reason.odds:
        return {equal, move} <= set(look.legal) and look.are_twins(equal, move) and reason.card not in (equal, move)
    return reason in (facts_apart(look, equal, reason.other) if reason.other else facts_for(look, equal))


def facts_for(look: Outlook, move: str) -> Iterator[Reason]:
    """The plain facts that speak for a move. None is a guess at the expert's motive."""
    return card_facts.facts(look, move) if move in INDEX else hand_facts.facts(look.view, move)


def facts_apart(look: Outlook, move: str, other: str) -> Iterator[Reason]:
    """What speaks for `move` and not as much for `other`, and then what speaks against `other` alone."""
    view, cards = look.view, move in INDEX and other in INDEX
    shared = {fact.code: fact.number for fact in facts_for(look, other)}
    own = [fact for fact in facts_for(look, move) if fact.number > shared.get(fact.code, -1)]
    if move in INDEX and not cards:
        own = []  # A card can still be played after a swap.
    own = [fact for fact in own if not hand_facts.misleads(view, fact, move, other)]
    faults = card_facts.against(look, move, other) if cards else hand_facts.against(view, move, other)
    found = sorted((*own, *faults), key=lambda fact: fact.code == "long-suit")  # which says least
    return (fact._replace(other=other) for fact in found)
