"""The kinds of mistake, the one that cost most in a review, and the lesson that goes with each."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.coach.courses import lesson_about
from tricktalk.coach.lessons import Lesson
from tricktalk.coach.outlook import Outlook
from tricktalk.coach.plans.calls import good_contracts
from tricktalk.coach.review import Verdict
from tricktalk.coach.taught import taught
from tricktalk.engine.cards import INDEX
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.game import Game
from tricktalk.engine.views import View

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
BY_THE_BOOK = "by-the-book"  # Who has kept to a lesson must not be blamed for the mistake that it warns of.
VAGUE = ("wrong-lead", "wrong-card", BY_THE_BOOK)  # They give a player little to work on.
FEWEST = 2  # One choice is no habit.


class Habit(NamedTuple):
    name: str
    times: int
    loss: float
    lesson: Lesson


def costliest(found: Sequence[Verdict]) -> Habit | None:
    """The habit that lost most. The findings must come sorted by their cost."""
    kinds = defaultdict(list)
    for verdict in found:
        kinds[habit_of(*verdict.choice, verdict.better)].append(verdict)
    losses = {name: sum(one.loss for one in verdicts) for name, verdicts in kinds.items() if len(verdicts) >= FEWEST}
    if not losses:
        return None
    name = max(losses, key=losses.__getitem__)
    (view, played), better, *_ = kinds[name][0]
    return Habit(name, len(kinds[name]), losses[name], lesson_for(view.game, _kind(view, played, better), view.trump))


def lesson_for(game: Game, habit: str, trump: str | None = None) -> Lesson:
    # Obenabe and Undenufe have lessons of their own on which card wins.
    own = (trump,) if trump and habit in ("leaving-tricks", "not-cashing", "spending-high") else ()
    return lesson_about(game.name, (*own, *LESSONS[habit]))


def habit_of(view: View, played: str, better: str) -> str:
    usual = taught(Outlook(view))
    return BY_THE_BOOK if played in usual and better not in usual else _kind(view, played, better)


def _kind(view: View, played: str, better: str) -> str:
    if played in INDEX and better in INDEX:
        return _with_cards(Outlook(view), played, better)
    if view.deciding != "trump":
        return "six" if better == "six" else view.game.hand_swap or ""
    chosen, wanted = contract_named_by(played), contract_named_by(better)
    if chosen is None or wanted is None:
        return "not-passing" if chosen else "passing"
    if plain := next((contract for contract in (wanted, chosen) if not contract.suit), None):
        return plain.name
    more, good = view.rules.multiplier(wanted.name) - view.rules.multiplier(chosen.name), good_contracts(view)
    return (
        "low-multiplier"
        if more > 0 and wanted in good
        else "high-multiplier"
        if more < 0 and not good
        else "wrong-trump"
    )


def _with_cards(look: Outlook, played: str, better: str) -> str:
    trick, more_points = look.view.trick, look.points(played) - look.points(better)
    wants = look.partner_wants
    if not trick and played[0] != better[0] and (wants.get(better[0]) or wants.get(played[0]) is False):
        return "signals"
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
