"""What speaks for a move that is not a card: facts about the hand, as card_facts.py has them about the trick."""

from collections.abc import Iterator

from tricktalk.coach.card_facts import LONG
from tricktalk.coach.reasons import Reason
from tricktalk.engine.cards import SUITS
from tricktalk.engine.contracts import CONTRACTS, Contract, contract_named_by
from tricktalk.engine.knowledge import sure_tricks
from tricktalk.engine.melds import holds_stoeck
from tricktalk.engine.views import View

ENOUGH, SOME = 5, 3  # sure tricks, for playing without trumps


def facts(view: View, move: str) -> Iterator[Reason]:
    contract = contract_named_by(move)
    if contract and contract.suit:
        yield from _for_trump(view, contract.suit)
    elif contract and (sure := sure_tricks(view, contract)) >= SOME:
        yield Reason("sure-tricks", number=sure)
    elif move == "six":
        yield Reason("six", view.turned or "")
    elif move == "pass" and not good_contracts(view):
        yield Reason("no-contract" if len(view.game.contracts) > len(SUITS) else "no-suit")
    elif move == "kitty" and against_average(view, ("A",)) < 0:
        yield Reason("few-trumps")
    elif move in ("keep", "trade"):
        lead, plain = against_average(view, ("A", "K")), "-plain" * (view.contract.suit is None)
        if move == "keep" and lead > 0:
            yield Reason(f"strong{plain}")
        if move == "keep" and view.who("trade"):
            yield Reason("unwanted")
        if move == "trade" and lead < 0:
            yield Reason(f"weak{plain}")


def against(view: View, move: str, other: str) -> Iterator[Reason]:
    """What speaks for `move` only in comparison with `other`."""
    ours, theirs = contract_named_by(move), contract_named_by(other)
    if other == "kitty" and against_average(view, ("A",)) > 0:
        yield Reason("enough-trumps")
    if ours and other == "pass":
        yield from _short_of_good(view, ours)
    if ours and theirs:
        more = view.rules.multiplier(ours.name) - view.rules.multiplier(theirs.name)
        if more > 0 and ours in good_contracts(view):
            yield Reason("counts-more")
        if more < 0 and not good_contracts(view):
            yield Reason("counts-less")
    if move == "pass" and theirs and theirs.suit and f"{theirs.suit}J" not in view.hand:
        yield Reason("lacks-jack", f"{theirs.suit}J")
    if move == "pass" and theirs and view.rules.multiplier(theirs.name) == 1 < max(view.rules.multipliers):
        yield Reason("counts-once")


def _short_of_good(view: View, contract: Contract) -> Iterator[Reason]:
    """What makes up for a suit that is short, or for too few sure tricks."""
    if contract.suit and (aces := sum(card[1:] == "A" and card[0] != contract.suit for card in view.hand)) > 1:
        yield Reason("aces", number=aces)
    best = ("6", "7", "8") if contract.upside_down else ("A", "K", "Q")
    if not contract.suit and (high := sum(card[1:] in best for card in view.hand)) >= ENOUGH:
        yield Reason("high-cards", number=high)


def misleads(view: View, fact: Reason, move: str, other: str) -> bool:
    """Whether a fact that is true of `move` alone is yet no reason to prefer it."""
    ours, theirs = contract_named_by(move), contract_named_by(other)
    if ours is None or fact.code == "stoeck":
        return False
    if theirs is None:
        return ours not in good_contracts(view) and fact.code != "jack-and-nine" and fact.number < ENOUGH
    if not (ours.suit and theirs.suit):
        return False
    as_long = _length(view, theirs.suit) >= _length(view, ours.suit)
    return as_long and set(_tops(view, theirs.suit)) >= set(_tops(view, ours.suit))


def good_contracts(view: View) -> list[Contract]:
    """The contracts that the lessons say to choose with this hand."""
    return [
        contract
        for contract in (CONTRACTS[name] for name in view.game.contracts)
        if (_is_good(view, contract.suit) if contract.suit else sure_tricks(view, contract) >= ENOUGH)
    ]


def against_average(view: View, ranks: tuple[str, ...]) -> float:
    """How many more trumps and cards of these ranks the hand has than its share of the deck."""
    good = {card for card in view.game.deck if card[0] == view.trump or card[1:] in ranks}
    return len(good.intersection(view.hand)) - len(good) * len(view.hand) / len(view.game.deck)


def _length(view: View, suit: str) -> int:
    return sum(card[0] == suit for card in view.hand)


def _tops(view: View, suit: str) -> list[str]:
    return [name for rank, name in (("J", "jack"), ("9", "nine")) if suit + rank in view.hand]


def _is_good(view: View, suit: str) -> bool:
    return _length(view, suit) >= LONG and bool(_tops(view, suit))


def _for_trump(view: View, suit: str) -> Iterator[Reason]:
    length, tops = _length(view, suit), "-and-".join(_tops(view, suit))
    longest = all(length > _length(view, other) for other in SUITS if other != suit)
    if tops and length >= 2 + ("pass" in view.legal):
        yield Reason(tops, f"{suit}J", length)
    elif longest:
        yield Reason("longest", number=length)
    if view.rules.stoeck and holds_stoeck(view.hand, CONTRACTS[suit]):
        yield Reason("stoeck")
