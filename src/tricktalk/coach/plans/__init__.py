"""The plans that a good player would give for a move. Each rests on facts that the player's own view shows.

The expert chooses by search. A plan says what its move does, and is no account of that search.
"""

from collections.abc import Iterator, Sequence

from tricktalk.coach.outlook import Outlook
from tricktalk.coach.plans import calls, last_two, leads, sparing, taking
from tricktalk.coach.reasons import Reason
from tricktalk.engine.cards import INDEX

# These are true of many a poor move too, so a move about as good that has another plan teaches more.
LOOSE = {
    "thins-trumps",
    "offers",
    "tries-partner",
    "tries-aside",
    "sheds",
    "beats-high",
    "contests",
    "gives-hoping",
    "gives-ahead",
    "holds-up",
    "throws-instead",
    "stays-off-lead",
    "feeds-leader",
    "spoils",
    "keeps-chance",
    "forces",
    "follows",
    "tries-dear",
    "exit-lone",
    "last-chance",
    "tries-best",
    "waits",
    "exit-entry",
    "plays-low",
    "throws-loser",
    "trump-can-wait",
}


def plans(look: Outlook, move: str, rivals: Sequence[str]) -> Iterator[Reason]:
    """The plans behind a move, the most telling first. What a plan saves or avoids is one of the `rivals`."""
    if move not in INDEX:
        yield from calls.plans(look.view, move, rivals)
        return
    cards = [rival for rival in rivals if rival in INDEX and not look.are_twins(move, rival)]
    is_ending = len(look.view.hand) == 2 and cards and _is_likely_lost(look, move)
    if is_ending:
        yield from last_two.plans(look, move, cards[0])
    if list(rivals) == [look.view.game.hand_swap]:
        yield from calls.for_staying(look.view)
    elif not (cards or look.is_sure(move) or look.view.trick):
        return  # All that the hint can say is that the cards are equal.
    elif not look.view.trick:
        yield from () if is_ending else leads.plans(look, move, cards)  # They look beyond the last trick.
    elif look.leads(move) and not look.partner_has_it:
        yield from taking.plans(look, move, cards) if cards or look.is_sure(move) else ()
    else:
        yield from sparing.plans(look, move, cards)


def _is_likely_lost(look: Outlook, card: str) -> bool:
    return not (look.partner_has_it or look.is_sure(card)) and (not look.leads(card) or look.may_be_caught(card))
