"""The plans behind a move that is not a card: a trump, a pass, a trade or a swap."""

from collections.abc import Iterator, Sequence

from tricktalk.coach.outlook import LONG
from tricktalk.coach.reasons import Reason
from tricktalk.engine.cards import SUITS
from tricktalk.engine.contracts import CONTRACTS, Contract, contract_named_by
from tricktalk.engine.knowledge import sure_tricks
from tricktalk.engine.melds import holds_stoeck
from tricktalk.engine.views import View

VERY_LONG = 6  # cards of a suit
ENOUGH, SOME = 5, 3  # sure tricks, for playing without trumps


def plans(view: View, move: str, rivals: Sequence[str]) -> Iterator[Reason]:
    others = [contract for rival in rivals if (contract := contract_named_by(rival))]
    if contract := contract_named_by(move):
        yield from _for_trump(view, contract.suit) if contract.suit else _for_no_trump(view, contract)
        for other in others:
            yield from _rather_than(view, contract, other)
    elif move == "pass":
        yield from _for_passing(view, others)
    elif move == "six":
        yield Reason("six", view.turned or "")
    elif move == "kitty":
        yield from _for_kitty(view)
    else:
        yield from _for_keeping(view) if move == "keep" else _for_trading(view)


def good_contracts(view: View) -> list[Contract]:
    """The contracts that the lessons say to choose with this hand."""
    return [
        contract
        for contract in (CONTRACTS[name] for name in view.game.contracts)
        if (_is_good(view, contract.suit) if contract.suit else sure_tricks(view, contract) >= ENOUGH)
    ]


def against_average(view: View, ranks: tuple[str, ...]) -> float:
    """How many more trumps and cards of these ranks the hand has than its share of the deck."""
    in_deck = sum(card[0] == view.trump or card[1:] in ranks for card in view.game.deck)
    return _good_cards(view, ranks) - in_deck * len(view.hand) / len(view.game.deck)


def _good_cards(view: View, ranks: tuple[str, ...]) -> int:
    return sum(card[0] == view.trump or card[1:] in ranks for card in view.hand)


def _length(view: View, suit: str | None) -> int:
    return sum(card[0] == suit for card in view.hand)


def _aces(view: View, but: str | None = None) -> list[str]:
    return [card for card in view.hand if card[1:] == "A" and card[0] != but]


def _is_good(view: View, suit: str) -> bool:
    return _length(view, suit) >= LONG and (f"{suit}J" in view.hand or f"{suit}9" in view.hand)


# Trump


def _for_trump(view: View, suit: str) -> Iterator[Reason]:
    length, jack, nine = _length(view, suit), f"{suit}J" in view.hand, f"{suit}9" in view.hand
    aces, forced = _aces(view, but=suit), "pass" not in view.legal
    if jack and nine and length >= SOME:
        yield Reason("jack-and-nine", number=length)
    elif jack and length >= LONG and aces:
        yield Reason("jack-and-ace", aces[0], length)
    elif jack and length >= LONG:
        yield Reason("jack", number=length)
    elif nine and length >= LONG:
        yield Reason("nine", number=length)
    elif length > LONG:
        yield Reason("length", number=length)
    if view.rules.stoeck and holds_stoeck(view.hand, CONTRACTS[suit]):
        yield Reason("stoeck")
    if forced and not good_contracts(view) and view.rules.multiplier(suit) == 1 < max(view.rules.multipliers):
        yield Reason("low-stakes")
    if jack and (forced or length >= SOME):
        yield Reason("sure-jack")
    if length >= SOME and all(length > _length(view, other) for other in SUITS if other != suit):
        yield Reason("longest", number=length)
    if nine and length >= SOME:
        yield Reason("guarded-nine")


def _for_no_trump(view: View, contract: Contract) -> Iterator[Reason]:
    if (sure := sure_tricks(view, contract)) >= SOME:
        yield Reason("sure-tricks", number=sure)
    best = ("6", "7", "8") if contract.upside_down else ("A", "K", "Q")
    if (high := sum(card[1:] in best for card in view.hand)) >= SOME:
        yield Reason("low-cards" if contract.upside_down else "high-cards", number=high)


def _rather_than(view: View, ours: Contract, other: Contract) -> Iterator[Reason]:
    more = view.rules.multiplier(ours.name) - view.rules.multiplier(other.name)
    if more > 0 and ours in good_contracts(view):
        yield Reason("counts-more", other=other.move)
    if more < 0 and other not in good_contracts(view):
        yield Reason("counts-less", other=other.move)
    if ours.suit and other.suit:
        if _length(view, ours.suit) > _length(view, other.suit):
            yield Reason("longer", other=other.move)
        elif f"{other.suit}A" in view.hand and f"{ours.suit}A" not in view.hand:
            yield Reason("ace-beside", f"{other.suit}A")
        elif _trump_points(view, ours) > _trump_points(view, other):
            yield Reason("stronger", other=other.move)


def _trump_points(view: View, contract: Contract) -> int:
    return sum(contract.points(card) for card in view.hand if card[0] == contract.suit)


def _for_passing(view: View, others: list[Contract]) -> Iterator[Reason]:
    good = good_contracts(view)
    if not good:
        yield Reason("no-contract" if len(view.game.contracts) > len(SUITS) else "no-suit")
    for other in sorted(others, key=lambda other: other not in good):
        if view.rules.multiplier(other.name) == 1 < max(view.rules.multipliers):
            yield Reason("counts-once", other=other.move)
        if other.suit and f"{other.suit}J" not in view.hand:
            yield Reason("lacks-jack", f"{other.suit}J")
        elif other.suit and _length(view, other.suit) < LONG:
            yield Reason("too-short", f"{other.suit}J")
        elif not other.suit and sure_tricks(view, other) < ENOUGH:
            yield Reason("too-few-tricks", other=other.move)


# The kitty and the trade


def _for_kitty(view: View) -> Iterator[Reason]:
    if (upcard := view.upcard) and upcard[1:] in ("J", "9") and f"{view.trump}J" not in view.hand:
        yield Reason("kitty-top", upcard)
    if against_average(view, ("A",)) < 0:
        yield Reason("few-trumps")
    if f"{view.trump}J" not in view.hand and _length(view, view.trump) < SOME:
        yield Reason("no-top-trump")


def for_staying(view: View) -> Iterator[Reason]:
    """Why a card is played from this hand, and the kitty left."""
    if against_average(view, ("A",)) >= 0:
        yield Reason("enough-trumps", number=_good_cards(view, ("A",)))
    elif (jack := f"{view.trump}J") in view.hand:
        yield Reason("jack-is-enough", jack)


def _for_keeping(view: View) -> Iterator[Reason]:
    if against_average(view, ("A", "K")) > 0:
        yield Reason("strong" if view.contract.suit else "strong-plain", number=_good_cards(view, ("A", "K")))
    if not view.contract.suit:
        yield from (Reason("long-plain", card) for card in view.hand if _length(view, card[0]) >= VERY_LONG)
    if view.who("trade"):
        yield Reason("unwanted")
    if len(aces := _aces(view)) > 1:
        yield Reason("aces", number=len(aces))
    if (honours := sum(card[1:] in ("A", "K", "Q", "J") for card in view.hand)) > LONG:
        yield Reason("honours", number=honours)


def _for_trading(view: View) -> Iterator[Reason]:
    trumps = [card[1:] for card in view.hand if card[0] == view.trump]
    if view.contract.suit and len(trumps) < 2 and _good_cards(view, ("A", "K")) > SOME:
        yield Reason("short-of-trumps")
    if against_average(view, ("A", "K")) < 0:
        yield Reason("weak" if view.contract.suit else "weak-plain", number=_good_cards(view, ("A", "K")))
    if sum(card[1:] in ("A", "K") for card in view.hand) < 2:
        yield Reason("few-tops")
    if not _aces(view) and any(card[1:] == "K" for card in view.hand):
        yield Reason("no-aces")
    if view.contract.suit and len(trumps) + ("A" in trumps) + ("K" in trumps) <= SOME:
        yield Reason("short-of-trumps")
    if against_average(view, ("A", "K")) <= 1:
        yield Reason("sees-more")
