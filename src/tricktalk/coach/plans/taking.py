"""The plans behind a card that beats those on the table."""

from collections.abc import Iterator

from tricktalk.coach.outlook import LITTLE, MUCH, Outlook
from tricktalk.coach.reasons import Reason

THREAT = 4  # tricks in a row, after which all nine are in sight


def plans(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    sure, winners = look.is_sure(card), list(filter(look.leads, rivals))
    if sure:
        yield from goals(look, card)
    elif look.partner_leads and card[0] == look.best[0] and look.above(card) == look.above(look.best):
        yield from [Reason("gives-likely", look.best)] * (look.points(card) > 0 and look.is_master(card))
        yield from _for_following(look, card, winners)
        return
    if card[0] == look.trump != look.view.suit_led:
        yield from _for_cutting(look, card, winners)
    yield from _for_sure(look, card, winners) if sure else _for_trying(look, card, winners)


def goals(look: Outlook, card: str) -> Iterator[Reason]:
    """What a sure trick settles."""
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


def _for_cutting(look: Outlook, card: str, winners: list[str]) -> Iterator[Reason]:
    if look.points(card) >= MUCH and look.may_be_caught(card) and not look.is_sure(card):
        yield Reason("cuts-home", number=look.points(card))
    weaker = [other for other in winners if look.outranks(card, other)]
    if weaker and not any(map(look.is_sure, weaker)):
        yield Reason("cuts-high", weaker[0])
    if look.may_be_caught(card) and any(look.is_sure(one) and look.points(one) < look.points(card) for one in weaker):
        yield Reason("banks", number=look.points(card))
    if look.on_table >= MUCH and any(other[0] != look.trump for other in look.legal):
        yield Reason("cuts", number=look.on_table)
    if not look.counts_points:
        lowest = look.weakest(card, list(filter(look.leads, look.legal)))
        yield Reason("ruffs-low" if lowest and card != look.best_held(card[0]) else "ruffs")
    elif look.above(card) and look.points(card) <= LITTLE and len(look.held(card[0])) < len(look.view.hand):
        yield Reason("cuts-small")


def _for_sure(look: Outlook, card: str, winners: list[str]) -> Iterator[Reason]:
    if look.points(card) >= MUCH:
        if look.may_be_caught(card):
            yield Reason("banks", number=look.points(card))
        elif card[0] != look.trump and look.opponents_may_trump:
            yield Reason("banks-early", number=look.points(card))
    if look.partner_leads:
        yield Reason("secures", look.best)
    if stronger := [other for other in winners if look.strength(other) > look.strength(card)]:
        kept = max(stronger, key=look.strength)
        yield Reason("takes-without-trump") if kept[0] != card[0] else Reason("takes-cheaply", kept)
    if unsafe := [other for other in winners if not look.is_sure(other)]:
        yield Reason("takes-high", unsafe[0])
    if any(look.points(other) < look.points(card) and look.as_strong(card, other) for other in winners):
        yield Reason("takes-dearer")
    if look.on_table >= MUCH:
        yield Reason("takes-points", number=look.on_table)
    if look.is_last and look.above(card):
        yield Reason("takes-last")
    if (master := look.side_master(card)) and not look.is_cut(master[0]):
        yield Reason("takes-lead", master)
    yield Reason("banks-sure", number=look.points(card)) if look.points(card) >= MUCH else Reason("takes")


def _for_trying(look: Outlook, card: str, winners: list[str]) -> Iterator[Reason]:
    best = look.best_held(card[0])
    is_dear = look.points(card) >= MUCH and any(look.points(other) < MUCH for other in winners)
    if is_dear and look.may_be_caught(card) and len(look.above(card)) < 3 and not look.is_master(best):
        yield Reason("tries-dear", number=look.points(card))
    if look.is_master(card):
        if any(look.as_strong(card, other) and look.points(card) - look.points(other) > LITTLE for other in winners):
            yield Reason("plays-dearer")
        yield Reason("plays-master")
    elif best in winners and look.is_master(best):
        yield Reason("finesses" if len(look.above(card)) < 3 or not look.counts_points else "waits", best)
    elif look.outranks(best, card) and look.is_second(best):
        yield Reason("promotes", best, top=look.top_over(card))
    elif look.is_second(card):
        yield Reason("plays-second", top=look.top_over(card))
    is_cheapest = not (is_dear or any(look.outranks(card, other) for other in winners))
    if is_cheapest and (stronger := [other for other in winners if look.outranks(other, card)]):
        yield Reason("beats-cheaply" if len(look.above(card)) < 4 else "plays-low", max(stronger, key=look.strength))
    for other in winners:
        if look.as_strong(card, other) and look.points(other) > look.points(card):
            yield Reason("risks-less", other)
    dear = [other for other in winners if other[0] == card[0] and look.points(other) >= MUCH]
    if dear and look.points(card) <= LITTLE:
        yield Reason("risks-cheaper", dear[0], look.points(dear[0]))
    if any(look.outranks(card, other) for other in winners):
        yield Reason("beats-high")
    yield from _for_following(look, card, winners)
    yield Reason("covers" if look.partner_leads else "contests", look.best)


def _for_following(look: Outlook, card: str, winners: list[str]) -> Iterator[Reason]:
    if card[0] != look.trump and any(other[0] == look.trump for other in winners):
        yield Reason("tries-without-trump" if len(look.above(card)) < 3 else "follows")
