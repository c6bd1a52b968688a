"""The kind of mistake that cost most in a review, and the lesson that goes with it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.coach.courses import lesson_about
from tricktalk.coach.lessons import Lesson
from tricktalk.coach.outlook import Outlook
from tricktalk.coach.review import Verdict
from tricktalk.engine.cards import INDEX
from tricktalk.engine.contracts import contract_named_by

# Each habit's lessons, of which a course has one at most.
LESSONS = {
    "not-passing": ("passing",),
    "passing": ("passing",),
    "wrong-trump": ("choosing",),
    "obenabe": ("obenabe",),
    "undenufe": ("undenufe",),
    "low-multiplier": ("double",),
    "high-multiplier": ("single",),
    "six": ("six",),
    "kitty": ("kitty",),
    "trade": ("trade",),
    "not-drawing": ("choosing", "trumps", "counting"),
    "not-cutting": ("cutting", "counting"),
    "spending-trumps": ("trumps", "counting"),
    "not-giving": ("partner",),
    "risking-points": ("partner", "safe"),
    "leaving-tricks": ("tricks",),
    "not-cashing": ("obenabe", "plain"),
    "spending-high": ("tricks",),
    "signals": ("signals",),
    "wrong-lead": ("tricks",),
    "wrong-card": ("tricks",),
}


class Habit(NamedTuple):
    name: str
    times: int
    loss: float
    lesson: Lesson


def costliest(found: Sequence[Verdict]) -> Habit:
    """The habit that lost most. The findings must come sorted by their cost."""
    kinds = defaultdict(list)
    for verdict in found:
        # Who has kept to a lesson must not be blamed for the mistake that it warns of.
        kinds["by-the-book" if verdict.exception else habit_of(verdict)].append(verdict)
    losses = {name: sum(verdict.loss for verdict in verdicts) for name, verdicts in kinds.items()}
    name = max(losses, key=losses.__getitem__)
    return Habit(name, len(kinds[name]), losses[name], _lesson_for(kinds[name][0]))


def _lesson_for(verdict: Verdict) -> Lesson:
    view, name = verdict.choice.view, habit_of(verdict)
    # Obenabe and Undenufe have lessons of their own on which card wins.
    own = (view.contract.name,) if name in ("leaving-tricks", "not-cashing", "spending-high") else ()
    return lesson_about(view.game.name, (*own, *LESSONS[name]))


def habit_of(verdict: Verdict) -> str:
    (view, played), better = verdict.choice, verdict.better
    if verdict.reason.code in ("returns", "not-wanted"):
        return "signals"
    if played in INDEX and better in INDEX:
        return _with_cards(Outlook(view), played, better)
    if view.deciding != "trump":
        return "six" if better == "six" else view.game.hand_swap or ""
    chosen, wanted = contract_named_by(played), contract_named_by(better)
    if chosen is None or wanted is None:
        return "not-passing" if chosen else "passing"
    if plain := next((contract for contract in (wanted, chosen) if not contract.suit), None):
        return plain.name
    return {"counts-more": "low-multiplier", "counts-less": "high-multiplier"}.get(verdict.reason.code, "wrong-trump")


def _with_cards(look: Outlook, played: str, better: str) -> str:
    trick, more_points = look.view.trick, look.points(played) - look.points(better)
    if better[0] == look.trump != played[0] and look.leads(better):
        return "not-cutting" if trick else "not-drawing"
    if played[0] == look.trump != better[0]:
        return "spending-trumps"
    if look.partner_leads and more_points < 0:
        return "not-giving"
    if not trick and not look.trump and look.is_sure(better) and not look.is_sure(played):
        return "not-cashing"
    surer = (look.is_sure(better), look.leads(better)) > (look.is_sure(played), look.leads(played))
    if surer and not look.partner_has_it:
        return "leaving-tricks"
    if more_points > 0 and not (look.is_sure(played) or look.partner_has_it):
        return "risking-points"
    if len(look.above(played)) < len(look.above(better)) and (played[0] == better[0] or look.is_master(played)):
        return "spending-trumps" if played[0] == look.trump else "spending-high"
    return "wrong-card" if trick else "wrong-lead"
