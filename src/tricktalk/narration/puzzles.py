"""A puzzle in words."""

from tricktalk.engine.cards import cards_in
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.views import View
from tricktalk.narration.narrator import Narrator

FULL_TABLE = 4  # cards, beside which there is room only for trump and the points


def setting(narrator: Narrator, view: View) -> str:
    """What has happened so far, in a few words. The trick and the hand follow, and the keys tell the rest."""
    words, trump = narrator.words, view.contract.suit
    calls = [(seat, move) for seat, move in view.moves if view.choosing or contract_named_by(move)]
    parts = [narrator.declared(seat, move, None, view.multiplier) for seat, move in calls]
    if view.trump and view.game.choice != "trump":
        parts.insert(0, narrator.trump(view.trump, view.turned if "kitty" in view.legal else None))
    if not view.tricks:
        return " ".join(parts)
    is_roomy = len(view.trick) < FULL_TABLE
    if is_roomy:
        parts.append(words("sentence", text=words("step-trick-title", number=len(view.tricks) + 1)))
    if view.game.gives_marks:
        parts.append(words("puzzle-points", number=view.points[view.seat]))
    if trump and is_roomy:
        out = sum(card[0] == trump for card in cards_in(knowledge(view).outstanding))
        parts.append(words("puzzle-trumps", number=out))
    return " ".join(parts)
