"""The plans behind a card that does not go for the trick: the points that it adds, or what it saves for later."""

from collections.abc import Iterator

from tricktalk.coach.outlook import LITTLE, LONG, MUCH, Outlook
from tricktalk.coach.reasons import Reason
from tricktalk.engine.signals import signal


def plans(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    ground, points = _ground(look), look.points(card)
    cheaper = [other for other in rivals if look.points(other) < points]
    winners = list(filter(look.leads, rivals))
    if look.partner_has_it:
        yield from _for_partners_trick(look, card, rivals, cheaper)
        yield from _for_ducking(look, card, [other for other in winners if other[0] != card[0]], ground)
        yield from _for_keeping(look, card, rivals, ground)
    elif points >= MUCH and (cheaper or look.partner_may_take_it):
        # So many points may go to an opponent that the plan must be one against the cheaper cards.
        yield from _for_risking(look, card)
        least = min(map(look.points, rivals), default=0)
        yield from _for_keeping(look, card, [other for other in rivals if look.points(other) == least], ground)
    else:
        cheaper = [other for other in cheaper if other not in winners]
        yield from _for_ducking(look, card, winners, ground)
        yield from _for_keeping(look, card, cheaper or rivals, ground)
        if cheaper:
            yield from _for_risking(look, card)
    if look.weakest(card, look.legal) and all(look.are_twins(card, other) for other in look.legal):
        yield Reason("gives-weaker", ground=ground)


def _ground(look: Outlook) -> str:
    """Why the player does not go for the trick."""
    winners = list(filter(look.leads, look.legal))
    if look.partner_leads:
        may_hold = winners and not any(other[0] == look.best[0] for other in look.threats(look.best))
        return "partners" if look.partner_has_it else "partner-ahead" if may_hold else "partner-unsafe"
    if not winners:
        return "lost"
    if look.partner_may_take_it:
        return "partner-behind"
    if look.counts_points and look.on_table <= LITTLE:
        return "poor"
    if all(card[0] == look.trump for card in winners) and look.view.suit_led != look.trump:
        return "takes-trump"
    return "too-dear" if any(map(look.is_sure, winners)) else "unsure"


def _for_partners_trick(look: Outlook, card: str, rivals: list[str], cheaper: list[str]) -> Iterator[Reason]:
    points = look.points(card)
    by_choice = look.leads(card) and not all(map(look.leads, look.legal))
    if by_choice and not look.opponents_may_trump and (master := look.side_master(card)):
        yield Reason("overtakes", master)
    if all(map(look.leads, look.legal)) and card[0] == look.trump:
        yield from (Reason("takes-cheaply", other) for other in rivals if look.strength(other) > look.strength(card))
    has_dearer_loser = any(
        look.points(other) > points and look.above(other) for other in rivals if other[0] != look.trump
    )
    if points >= MUCH or (points and cheaper and not has_dearer_loser):
        kept = [other for other in rivals if look.points(other) > points and look.is_master(other)]
        if kept:
            yield Reason("gives-but-keeps", kept[0])
        if points >= MUCH and look.leads(card):
            may_be_cut = card[0] != look.trump and look.opponents_may_trump
            yield Reason("banks-early" if may_be_cut else "banks-sure", number=points)
        if points >= MUCH and look.is_master(card) and card[0] != look.view.suit_led and not look.held(look.trump):
            yield Reason("gives-master", number=points)
        yield Reason("gives-loser" if look.above(card) and points >= MUCH else "gives", number=points)
    dear = [other for other in rivals if look.points(other) >= MUCH > points and other[0] != look.trump]
    if len(dear) > 1 and all(map(look.is_master, dear)):
        yield Reason("keeps-winners")


def _for_risking(look: Outlook, card: str) -> Iterator[Reason]:
    view = look.view
    if look.partner_leads and look.is_master(look.best):
        yield Reason("gives-likely", look.best)
    elif look.partner_leads and look.above(card):
        yield Reason("gives-hoping")
    elif look.partner_may_take_it and look.above(card) and look.points(card) >= MUCH:
        yield Reason("gives-ahead")
    elif view.game.gives_marks:
        theirs = view.points[look.winner] + look.on_table
        ahead = all(theirs > points for seat, points in enumerate(view.points) if seat != look.winner)
        if ahead and theirs >= view.game.safe_points:
            yield Reason("feeds-leader")
        safe = [seat for seat, points in enumerate(view.points) if points >= view.game.safe_points]
        if len(safe) == 1 and safe[0] not in (view.seat, look.winner) and not look.held(look.trump):
            yield Reason("spoils")


def _for_ducking(look: Outlook, card: str, winners: list[str], ground: str) -> Iterator[Reason]:
    """Why the cards that would lead the trick stay in the hand."""
    if not winners or (look.leads(card) and not (look.partner_has_it and card[0] != look.trump)):
        return
    kept = min(winners, key=look.strength)
    if kept[0] == look.trump != card[0]:
        if ground in ("partners", "partner-ahead"):
            yield Reason("spares-partner", ground=ground)
        is_tempting = look.on_table >= MUCH if look.counts_points else look.is_cut(look.view.suit_led or "")
        if is_tempting and ground == "takes-trump" and not any(map(look.is_sure, look.legal)):
            yield Reason("fears-overcut")
        if look.is_master(kept) and not look.leads(card):
            is_poor = look.on_table < MUCH or not look.above(card)
            yield Reason(
                "loser-on-loser" if not look.counts_points else "trump-can-wait" if is_poor else "keeps-rich-trump",
                kept,
            )
        if look.counts_points:
            yield Reason("keeps-trump", ground=ground)
        elif len(look.held(kept[0])) == 2 and (guarded := look.guarded(kept[0])) not in ("", kept):
            yield Reason("keeps-guard", guarded, ground=ground)
        elif look.above(card):
            yield Reason("throws-instead")
        return
    best = max(winners, key=lambda other: (other[0] == kept[0], look.strength(other)))
    tops = [other for other in look.threats(best) if other[0] == best[0]]
    if look.threats(best) and not tops:
        yield Reason("ducks-cut", best)
    elif tops and not look.partner_leads:
        yield Reason("ducks", best, top=max(tops, key=look.strength))
    elif look.is_last and not look.counts_points and not (best[0] == look.trump and look.is_master(best)):
        yield Reason("stays-off-lead")
    if look.is_master(best) and best[0] == card[0] and look.left(card[0]) and best[0] == (look.trump or best[0]):
        yield Reason("waits" if look.trump else "holds-stopper", best)
    if look.is_master(best):
        yield Reason("holds-up", best, ground=ground)


def _for_keeping(look: Outlook, card: str, rivals: list[str], ground: str) -> Iterator[Reason]:
    if card[0] not in (look.view.suit_led, look.trump):
        yield from (plan._replace(ground=ground) for plan in _for_discarding(look, card, rivals))
    yield from (plan._replace(ground=ground) for plan in _for_better_cards(look, card, rivals))


def _for_better_cards(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    better = [other for other in rivals if len(look.above(other)) < len(look.above(card)) and _may_win(look, other)]
    best = min(better, key=lambda other: (len(look.above(other)), -look.points(other)), default="")
    dearer = [other for other in rivals if look.points(other) > look.points(card) and not look.partner_has_it]
    losing = (other for other in dearer if not look.leads(other))
    dearest = max(losing, key=look.points, default="") if look.points(card) <= LITTLE else ""
    cheapest = look.points(card) == min(map(look.points, look.legal))
    if best and look.is_master(best):
        yield Reason("keeps-master", look.best_held(best[0]))
    if dearest and look.points(dearest) >= MUCH:
        yield Reason("keeps-points", dearest, look.points(dearest))
    if best and look.is_second(best):
        top = look.best_held(best[0])
        yield Reason("keeps-master" if look.is_master(top) else "keeps-second", top)
    if card[0] != look.trump and any(other[0] == look.trump for other in rivals):
        yield Reason("keeps-trump" if look.counts_points else "keeps-long-trump")
    if dearer and cheapest:
        yield Reason("gives-least" if look.points(card) else "gives-nothing")
    could_add = look.partner_has_it and any(look.points(other) > look.points(card) for other in rivals)
    is_weakest = look.weakest(card, look.legal) and any(
        len(look.above(other)) < len(look.above(card)) for other in rivals
    )
    if cheapest and is_weakest and not could_add:
        yield Reason("goes-low")
    if best:
        yield Reason("keeps-chance", best)
    if dearest:
        yield Reason("keeps-points", dearest, look.points(dearest))
    if rivals and len(look.above(card)) > 2 and not (look.points(card) or look.leads(card) or look.partner_has_it):
        yield Reason("throws-loser")


def _may_win(look: Outlook, card: str) -> bool:
    """Whether it beats a card that is still out, or the player may get the lead to play it."""
    hand = look.view.hand
    entries = [other for other in hand if other[0] == look.trump or (look.is_master(other) and look.left(other[0]))]
    return len(look.left(card[0])) > len(look.above(card)) or bool(entries and look.is_master(card))


def _for_discarding(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    view, suit = look.view, card[0]
    elsewhere = [other for other in rivals if other[0] not in (suit, look.trump)]
    if not look.left(suit) and (alive := [other for other in elsewhere if look.left(other[0])]):
        yield Reason("throws-dead", min(alive, key=lambda other: len(look.above(other))))
    if look.is_master(card):
        return
    tops = (look.best_held(other[0]) for other in elsewhere)
    hopes = [top for top in tops if look.left(top[0]) and len(look.above(top)) < len(look.held(top[0]))]
    if hopes and view.rules.match_bonus and view.tricks[1:] and all(t.winner in look.opponents for t in view.tricks):
        yield Reason("keeps-stopper", min(hopes, key=lambda other: len(look.above(other))))
    bares_its_own = len(look.held(suit)) == 2 and look.guarded(suit)
    for other in (other for other in elsewhere if look.points(other) <= LITTLE and not bares_its_own):
        if len(look.held(other[0])) == 2 and (guarded := look.guarded(other[0])) not in ("", other):
            yield Reason("keeps-guard", guarded)
    if makes_room_to_trump(look, card) and len(look.held(suit)) == 1:
        yield Reason("throws-last")
    higher = [other for other in look.held(suit) if look.strength(other) > look.strength(card)]
    if len(higher) > 1 and all(map(look.is_master, higher)):
        yield Reason("spare-card")
    strong = [other for other in elsewhere if look.is_strong(other[0])]
    if signal(view, view.played, view.seat, card):
        if not look.is_strong(suit) and (look.points(card) <= LITTLE or look.partner_has_it):
            yield Reason("warns")
        if len(look.held(suit)) == 1 or not look.is_strong(suit):
            yield from (Reason("keeps-signal", other) for other in strong if len(look.held(other[0])) > 1)
    for other in strong:
        if not look.trump and len(look.held(other[0])) >= LONG > len(look.held(suit)):
            yield Reason("keeps-length", other)


def makes_room_to_trump(look: Outlook, card: str) -> bool:
    """Whether running out of its suit would let the player trump. Where points count, anyone may cut at once."""
    return not look.counts_points and card[0] != look.trump and bool(look.held(look.trump) and look.left(card[0]))
