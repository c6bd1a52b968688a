"""The plans behind a lead."""

from collections.abc import Iterator

from tricktalk.coach.outlook import LITTLE, LONG, MUCH, Outlook
from tricktalk.coach.plans.sparing import makes_room_to_trump
from tricktalk.coach.plans.taking import goals
from tricktalk.coach.reasons import Reason
from tricktalk.engine.signals import signal


def plans(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    if look.is_sure(card):
        yield from goals(look, card)
    if card[0] == look.trump and look.opponents_may_trump:
        yield from _for_drawing(look, card, rivals)
    elif look.is_sure(card):
        yield from () if look.is_master(card) else _for_partner(look, card)
        yield from _for_cashing(look, card)
    else:
        yield from _for_partner(look, card)
        yield from _for_master(look, card) if look.is_master(card) else _for_loser(look, card, rivals)
    yield from _for_choice_of_suit(look, card, rivals)


def _for_drawing(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    view, best, master = look.view, look.best_held(card[0]), look.side_master(card)
    out = look.left(look.trump)
    if look.is_master(card):
        if master:
            yield Reason("draws-last" if len(out) == 1 else "draws-for", master)
        if look.points(prey := max(out, key=look.points)) >= MUCH and len(out) < 2 * view.players - 2:
            yield Reason("catches", top=prey)
        only_trumps = len(look.held(card[0])) == len(view.hand)
        yield Reason("draws-down" if only_trumps and not all(map(look.is_master, view.hand)) else "draws")
        return
    if view.partner in view.who(view.contract.move) and look.may_hold(view.partner, look.top_over(card)):
        yield Reason("partners-trump-high" if card == best and not view.tricks else "partners-trump")
    if best != card and look.is_master(best):
        yield Reason("draws-low", best)
    if best != card and look.is_second(card) and look.is_second(best):
        yield Reason("drives-out", best, top=look.top_over(card))
    if len(look.held(card[0])) > max(2, len(out) / (view.players - 1) + 1):
        yield Reason("outlasts", number=len(look.held(card[0])))
    if best != card and look.is_second(best) and look.points(card) <= LITTLE:
        yield Reason("draws-out", best, top=look.top_over(best))
    if master and len(look.held(card[0])) > 2:
        yield Reason("clears-for", master)
    yield from _for_chance(look, card)
    if look.points(card) >= MUCH and look.may_be_caught(card) and len(look.above(card)) < 3:
        yield Reason("tries-dear", number=look.points(card))
    if look.is_second(card):
        yield Reason("plays-second", top=look.top_over(card))
    elif any(look.is_strong(other[0]) for other in view.hand if other[0] != card[0]):
        yield Reason("thins-trumps")


def _for_cashing(look: Outlook, card: str) -> Iterator[Reason]:
    if all(map(look.is_sure, look.view.hand)):
        yield Reason("all-winners")
    if card[0] == look.trump:
        yield Reason("runs-trumps")
    elif look.trump:
        yield Reason("cashes-safe")
    elif more := [other for other in look.held(card[0]) if other != card and look.is_sure(other)]:
        yield Reason("cashes-run", max(more, key=look.strength))
    else:
        yield Reason("cashes")


def _for_partner(look: Outlook, card: str) -> Iterator[Reason]:
    view, top = look.view, look.top_over(card)
    if view.partner is None:
        return
    if any(top in meld.cards for seat, meld in view.shown if seat == view.partner):
        yield Reason("to-partner", top=top)
    if look.partner_wants.get(card[0]):
        yield Reason("returns")
    if top and look.may_cut(view.partner, card[0]):
        yield Reason("partner-cuts")
    if not look.trump and view.partner in view.who(view.contract.move) and look.may_hold(view.partner, top):
        yield Reason("seeks-partner", top=top)


def _for_master(look: Outlook, card: str) -> Iterator[Reason]:
    """A master that could be cut."""
    all_may_follow = len(look.left(card[0])) > len(look.opponents) + 1
    led = [trick.cards for trick in look.view.tricks if trick.cards[0].card[0] == card[0]]
    was_cut = any(seat in look.opponents and other[0] == look.trump for cards in led for seat, other in cards)
    if all_may_follow and not was_cut and all(look.may_have(seat, card[0]) for seat in look.opponents):
        yield Reason("cashes-early")
    else:
        yield Reason("wins-or-forces")


def _for_loser(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    view, suit, best = look.view, card[0], look.best_held(card[0])
    length, cheap = len(look.held(suit)), look.points(card) <= LITTLE
    seconds = (other for other in look.held(suit) if other != card and look.is_second(other))
    promoted = max(seconds, key=look.strength, default="")
    if promoted and look.is_second(card) and not look.is_master(best):
        yield Reason("drives-out", promoted, top=look.top_over(card))
    if cheap and len(look.held(look.trump)) == len(view.hand) - 1 and suit != look.trump:
        yield Reason("exit-to-trumps")
    if makes_room_to_trump(look, card) and length == 1:
        yield Reason("empties")
    is_cut = cheap and look.is_cut(suit) and not any(look.outranks(card, other) for other in rivals)
    if is_cut and look.is_master(best) and look.points(best) >= MUCH:
        yield Reason("shields-master", best)
    if is_cut and not look.counts_points:
        yield Reason("forces")
    if look.is_strong(suit) and best != card and signal(view, view.played, view.seat, card):
        yield Reason("calls", best)
    has_winner = any(map(look.is_master, rivals))  # Then the plan must say why that waits.
    if not has_winner:
        yield from _for_chance(look, card)
    may_run = look.is_longest(suit) and not (look.counts_points and look.opponents_may_trump)
    if may_run and length >= LONG and card != best:
        yield Reason("long-suit")
    if cheap and promoted == best and not any(look.outranks(card, other) for other in rivals):
        yield Reason("draws-out", best, top=look.top_over(best))
    has_small_trump = any(map(look.above, look.held(look.trump)))
    if makes_room_to_trump(look, card) and length == 2 and has_small_trump and not look.is_master(best):
        yield Reason("shortens")
    if cheap:
        yield from _for_exit(look, card, rivals)
    elif look.is_master(best):
        yield Reason("finesses", best)
    elif _partner_may_hold(look, top := look.top_over(card)) and len(look.above(card)) < 3:
        yield Reason("offers", top=top)
    elif len(look.above(card)) > 1 and any(look.points(other) <= LITTLE for other in rivals):
        yield Reason("sheds")
    if is_cut:
        yield Reason("forces")
    if has_winner:
        yield from _for_chance(look, card)
    if may_run and length > 2:
        yield Reason("long-suit")
    if look.is_second(card):
        yield Reason("plays-second", top=look.top_over(card))


def _for_chance(look: Outlook, card: str) -> Iterator[Reason]:
    """A suit's second best card wins if no opponent has the best."""
    top = look.top_over(card)
    if look.is_second(card) and _partner_may_hold(look, top):
        yield Reason("tries-partner", top=top)
    elif look.is_second(card) and look.may_be_aside(top):
        yield Reason("tries-aside", top=top)


def _partner_may_hold(look: Outlook, top: str) -> bool:
    return look.may_hold(look.view.partner, top) and look.partner_wants.get(top[0]) is not False


def _for_exit(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    """What a cheap lead saves."""
    trumps = [other for other in rivals if other[0] == look.trump]
    plain = [other for other in rivals if other[0] != look.trump]
    if any(look.points(other) < look.points(card) for other in plain):
        # Then the plan must say why this suit, and not the cheaper card's.
        yield from _for_choice_of_suit(look, card, plain)
        if len(look.held(card[0])) == 1 and all(len(look.held(other[0])) > 1 for other in plain):
            yield from [Reason("exit-lone")] * any(len(look.above(other)) < 3 for other in plain)
        if card == look.best_held(card[0]) and any(look.outranks(card, other) for other in rivals):
            return  # A suit's best card is no way to give up the lead.
    if trumps and not look.opponents_may_trump:
        yield Reason("exit-lone-trumps")
    if look.counts_points and (tops := list(filter(look.is_master, trumps))):
        yield Reason("exit-top-trump", tops[0])
    yield from _for_choice_of_suit(look, card, plain)
    for other in (other for other in plain if look.is_master(other) and look.left(other[0])):
        is_bare = not look.is_strong(card[0]) and len(look.held(other[0])) > 1
        if is_bare or other[0] == card[0]:
            yield Reason(
                "exit-entry" if is_bare else "waits" if look.counts_points else "finesses", look.best_held(other[0])
            )
    for other in plain:
        if not look.guarded(card[0]) and (guarded := look.guarded(other[0])):
            yield Reason("exit-waits", guarded)
    for other in plain:
        if look.points(other) >= MUCH and look.above(other):
            yield Reason("exit-shields", other)
    if trumps:
        yield Reason("exit-trumps")
    least = look.points(card) == min(map(look.points, look.legal)) and not any(look.outranks(card, o) for o in plain)
    if least and look.counts_points and not any(map(look.is_master, look.view.hand)):
        yield Reason("exit")
    for other in plain:
        if look.points(other) > look.points(card) and look.above(other):
            yield Reason("exit-shields", other)
        elif len(look.above(other)) < len(look.above(card)) and look.weakest(card, look.held(card[0])):
            yield Reason("exit-chance", other)


def _for_choice_of_suit(look: Outlook, card: str, rivals: list[str]) -> Iterator[Reason]:
    for other in rivals:
        if look.is_cut(other[0]) and not look.is_cut(card[0]) and card[0] != look.trump:
            yield Reason("avoids-cut", other)
        if card[0] not in (other[0], look.trump) and look.partner_wants.get(other[0]) is False:
            yield Reason("avoids-unwanted", other)
