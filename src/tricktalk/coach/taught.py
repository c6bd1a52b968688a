"""What the lessons say to do in a position. Of moves that are about as good, a hint gives theirs."""

from tricktalk.coach.outlook import Outlook
from tricktalk.coach.plans.calls import against_average, good_contracts

PLAINLY = 1.5  # good cards more or fewer than an average hand has


def taught(look: Outlook) -> list[str]:
    """The moves that agree with the lessons: all of them, where no lesson applies."""
    return _by_rule(look) or list(look.view.legal)


def _by_rule(look: Outlook) -> list[str]:
    view = look.view
    if "six" in view.legal:
        return [move for move in view.legal if move in view.game.swaps]
    if "pass" in view.legal:
        return [contract.move for contract in good_contracts(view)] or ["pass"]
    if "trade" in view.legal:
        lead = against_average(view, ("A", "K"))
        return ["keep"] if lead >= PLAINLY else ["trade"] if lead <= -PLAINLY and not view.who("trade") else []
    if view.choosing or len(look.legal) < len(view.legal):
        return []
    if view.trick:
        return _for_following(look)
    return _for_leading(look) or _by_signals(look)


def _for_following(look: Outlook) -> list[str]:
    """Give points to your partner's tricks, and none to the opponents'."""
    if look.partner_has_it:
        gifts = [card for card in look.legal if look.points(card) and not look.leads(card)]
        return gifts and [card for card in look.legal if look.points(card)]
    if look.partner_leads:
        return []
    least = min((look.points(card) for card in look.legal if not look.leads(card)), default=0)
    return [card for card in look.legal if look.leads(card) or look.points(card) == least]


def _for_leading(look: Outlook) -> list[str]:
    """The team that chose starts with a trump, or without trumps takes its sure tricks."""
    view = look.view
    chose = view.who(view.contract.move)
    if not chose or chose[0] in look.opponents:
        return []
    if not look.trump:
        return list(filter(look.is_master, look.legal))
    trumps = look.held(look.trump)
    return trumps if not view.tricks and (view.partner in chose or any(map(look.is_master, trumps))) else []


def _by_signals(look: Outlook) -> list[str]:
    """Return the suit that the partner asked for, and avoid the one discarded. Trumps and masters may come first."""
    asked = [card for card in look.legal if look.partner_wants.get(card[0])]
    heeding = asked or [card for card in look.legal if card[0] not in look.partner_wants]
    return heeding and [card for card in look.legal if card in heeding or card[0] == look.trump or look.is_master(card)]
