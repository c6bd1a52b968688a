"""What speaks for a card: facts that the player could check from their own view, the most telling first.

A fact is given for every card of which it is true, so one that a card lacks sets the others apart from it.
"""

from collections.abc import Iterator

from tricktalk.coach.outlook import Outlook
from tricktalk.coach.reasons import Reason
from tricktalk.engine.cards import SUITS
from tricktalk.engine.signals import signal

LONG = 4  # cards of a suit
LITTLE, MUCH = 4, 8  # points: a king at most, and an 8 without trumps at least
THREAT = 4  # tricks in a row, after which all nine are in sight


def facts(look: Outlook, card: str) -> Iterator[Reason]:
    if look.is_sure(card) and not look.partner_has_it:
        yield from _for_sure_trick(look, card)
    if not look.view.trick:
        yield from _for_trump_lead(look, card) if card[0] == look.trump else _for_side_lead(look, card)
    elif look.leads(card):
        yield from _for_beating(look, card)
    elif look.partner_leads:
        yield from _for_partner(look, card)
    else:
        yield from _for_losing(look, card)


def _for_sure_trick(look: Outlook, card: str) -> Iterator[Reason]:
    view, game = look.view, look.view.game
    side, gain = game.side(view.seat), look.on_table + look.points(card)
    # The opponents' Weis and Stöck count before the first trick does.
    in_doubt = game.has_weis and not view.tricks
    if game.scores_by_trick and not in_doubt and view.standing[side] + gain * view.multiplier >= view.rules.score_limit:
        yield Reason("wins-match")
    if view.points[side] < game.safe_points <= view.points[side] + gain:
        yield Reason("makes-safe")
    if view.rules.match_bonus and len(view.tricks) >= THREAT and all(t.winner in look.opponents for t in view.tricks):
        yield Reason("stops-bonus")
    if not view.trick and card[0] == look.trump and look.is_master(card) and look.opponents_may_trump:
        yield Reason("draws-trumps")
    sure = list(filter(look.is_sure, look.legal))
    if view.trick and len(sure) > 1 and look.weakest(card, sure):
        yield Reason("takes-cheaply")
    yield Reason("takes")
    if look.points(card) >= MUCH and not (card[0] == look.trump and look.is_master(card)):
        yield Reason("banks", number=look.points(card))


def _for_trump_lead(look: Outlook, card: str) -> Iterator[Reason]:
    view = look.view
    if look.opponents_may_trump:
        if view.partner in view.who(view.contract.move):
            yield Reason("partners-trump")
        if len(look.held(look.trump)) > sum(other[0] == look.trump for other in look.out):
            yield Reason("most-trumps")


def _for_side_lead(look: Outlook, card: str) -> Iterator[Reason]:
    view, suit = look.view, card[0]
    shown = {each for seat, meld in view.shown if seat == view.partner for each in meld.cards}
    if (top := max(look.above(card), key=look.strength, default="")) in shown:
        yield Reason("to-partner", top)
    if look.partner_wants.get(suit):
        yield Reason("returns")
    if look.trump and look.is_master(card):
        yield Reason("highest")
    elif view.partner is not None and look.may_cut(view.partner, suit):
        yield Reason("partner-cuts")
    yield from _for_emptying(look, card)
    if len(look.held(suit)) > max(LONG - 1, *(len(look.held(each)) for each in SUITS if each != suit)):
        yield Reason("long-suit")


def _for_beating(look: Outlook, card: str) -> Iterator[Reason]:
    if look.partner_has_it:
        return
    if look.trump and card[0] != look.trump and look.is_master(card):
        yield Reason("highest")
    if card[0] == look.trump != look.view.suit_led and look.on_table > LITTLE:
        yield Reason("cuts", number=look.on_table)
    if not look.partner_leads and look.weakest(card, list(filter(look.leads, look.legal))):
        yield Reason("beats", look.best)


def _for_partner(look: Outlook, card: str) -> Iterator[Reason]:
    if look.points(card) > min(map(look.points, look.legal)):
        yield Reason("gives" if look.partner_has_it else "gives-hoping", number=look.points(card))
    if any(map(look.leads, look.legal)):
        yield Reason("leaves" if look.partner_has_it else "leaves-hoping")
    if not look.partner_has_it and not look.points(card) and any(map(look.points, look.legal)):
        yield Reason("waits")


def _for_losing(look: Outlook, card: str) -> Iterator[Reason]:
    winners, discard = list(filter(look.leads, look.legal)), card[0] != look.view.suit_led
    if winners:
        only_trumps = all(other[0] == look.trump for other in winners) and card[0] != look.trump
        if look.counts_points and only_trumps and look.on_table + look.points(card) <= LITTLE:
            yield Reason("saves-trumps")
    elif look.counts_points and look.points(card) == min(map(look.points, look.legal)):
        yield Reason("gives-least", look.best)
    elif not look.counts_points and look.weakest(card, look.legal):
        yield Reason("goes-low", look.best)
    if discard:
        yield from _for_emptying(look, card)


def _for_emptying(look: Outlook, card: str) -> Iterator[Reason]:
    """The reason to play a suit's last card. Where points count there is none, since anyone may cut."""
    may_come_again = any(other[0] == card[0] for other in look.out)
    last = card[0] != look.trump and len(look.held(card[0])) == 1
    if not look.counts_points and last and look.held(look.trump) and may_come_again:
        yield Reason("empties-suit")


def against(look: Outlook, card: str, other: str) -> Iterator[Reason]:
    """What is wrong with playing `other`, and is not with `card`."""
    faults = _faults_in_following if look.view.trick else _faults_in_leading
    shared = {fault.code for fault in faults(look, card, other)}
    yield from (fault for fault in faults(look, other, card) if fault.code not in shared)
    if look.as_strong(card, other) and look.leads(card) and not look.partner_has_it:
        if look.points(card) > look.points(other):
            yield Reason("more-points")
        elif look.points(card) < look.points(other) and not look.is_sure(card):
            yield Reason("fewer-points")


def _faults_in_leading(look: Outlook, card: str, instead: str) -> Iterator[Reason]:
    if card[0] == look.trump and not look.opponents_may_trump:
        yield Reason("no-trumps-left")
    if any(look.may_cut(seat, card[0]) for seat in look.opponents):
        yield Reason("would-be-cut")
    if look.partner_wants.get(card[0]) is False:
        yield Reason("not-wanted")
    if _is_exposed(look, card, instead):
        yield Reason("exposed", number=look.points(card))
    elif look.above(card) and look.points(card) and not look.points(instead):
        yield Reason("risks-nothing")


def _faults_in_following(look: Outlook, card: str, instead: str) -> Iterator[Reason]:
    view, suit = look.view, card[0]
    idle = look.partner_has_it or not look.leads(card)  # it would not change which side gets the trick
    needless = idle or look.is_sure(instead)
    if needless and suit == look.trump != instead[0]:
        yield Reason("keeps-trump")
    best = max(look.held(suit), key=look.strength)
    if idle and card == best and look.is_master(card):
        yield Reason("keeps-master")
    if not look.leads(card) and suit not in (look.trump, instead[0]):
        if guarded := _guarded_by(look, card):
            yield Reason("keeps-guard", guarded)
        if best != card and look.is_master(best) and signal(view, view.played, view.seat, card):
            yield Reason("misleads", best)
    if not idle and _is_exposed(look, card, instead):
        yield Reason("exposed", number=look.points(card))
    if needless and suit == instead[0] and len(look.above(card)) < len(look.above(instead)):
        yield Reason("keeps-stronger")


def _is_exposed(look: Outlook, card: str, instead: str) -> bool:
    beatable = not look.is_master(card) and not look.is_sure(card)
    return beatable and look.points(card) > LITTLE >= look.points(instead)


def _guarded_by(look: Outlook, card: str) -> str:
    """The card that this one guards, if any: a suit's second best, which needs a weaker card to give to the best."""
    rest = [other for other in look.held(card[0]) if other != card]
    guards = len(rest) == 1 and len(look.above(rest[0])) == 1 and look.strength(card) < look.strength(rest[0])
    return rest[0] if guards else ""
