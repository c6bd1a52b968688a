"""The plans behind a card that may lose, with one other left: all that it decides is what stays for the last trick."""

from collections.abc import Iterator

from tricktalk.coach.outlook import Outlook
from tricktalk.coach.reasons import Reason


def plans(look: Outlook, card: str, kept: str) -> Iterator[Reason]:
    if kept[0] == look.trump and look.strength(kept) > look.strength(card):
        yield Reason("last-extra" if look.counts_points else "last-trump", kept)
    may_be_led = look.view.trick and not look.leads(card) and look.may_have(look.winner, kept[0])
    if (
        may_be_led
        and look.left(card[0])
        and kept[0] not in (look.trump, card[0])
        and _chance(look, kept) > _chance(look, card)
    ):
        yield Reason("last-chance", kept)
    if look.points(card) < look.points(kept) and not look.partner_leads:
        yield Reason("last-cheaper", kept)
    may_win = all(look.may_hold(look.view.partner, top) or look.may_be_aside(top) for top in look.above(card))
    if not look.view.trick and may_win and len(look.above(card)) < len(look.above(kept)):
        yield Reason("tries-best", kept)


def _chance(look: Outlook, card: str) -> int:
    """Of winning the last trick when another leads it: 3 for a suit's best, 2 for its second, 0 if it beats nothing."""
    return max(3 - len(look.above(card)), 1) if len(look.left(card[0])) > len(look.above(card)) else 0
