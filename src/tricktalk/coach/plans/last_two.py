"""The plans behind a card that may lose, with one other left: all that it decides is what stays for the last trick."""

from collections.abc import Iterator

from tricktalk.coach.outlook import Outlook
from tricktalk.coach.reasons import Reason


def plans(look: Outlook, card: str, kept: str) -> Iterator[Reason]:
    if kept[0] == look.trump and look.strength(kept) > look.strength(card):
        yield Reason("last-extra" if look.counts_points else "last-trump", kept)
    if look.points(card) < look.points(kept) and not look.partner_leads:
        yield Reason("last-cheaper")
    if not look.view.trick and len(look.above(card)) < len(look.above(kept)):
        yield Reason("last-try", kept)
    elif kept[0] != look.trump and len(look.left(kept[0])) > len(look.above(kept)) and len(look.above(kept)) < 2:
        yield Reason("last-chance", kept)
