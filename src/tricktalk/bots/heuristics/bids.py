"""Rules of thumb for the choices before play: naming trump, passing, trading, and Apple's kitty and six."""

from collections.abc import Sequence
from math import sqrt

from tricktalk.engine.cards import INDEX, SUIT_INDEX, SUITS, mask_of
from tricktalk.engine.contracts import Contract, contract_named_by
from tricktalk.engine.games.schieber import STOECK_POINTS
from tricktalk.engine.melds import holds_stoeck
from tricktalk.engine.tricks import ACE, CUTTING, JACK, KING, PLAIN_POINTS, QUEEN, TRUMP
from tricktalk.engine.views import View
from tricktalk.engine.weis import meld_points

# Hands, in about the tricks that they are worth: one to pass with, to give for the kitty, and to trade.
PASS_BELOW, KITTY_BELOW, TRADE_BELOW = 5.5, 2.6, 3.7
# The hand with which a team makes half the points beside a partner who passed, and what each further trick is worth.
EVEN, LEAD_A_TRICK = 4.2, 33
ALWAYS = 1000


def counted(view: View, move: str) -> float:
    """How good a declaration looks to someone who counts the tricks in a hand, and only half heeds a multiplier."""
    rules = view.rules
    ahead = (meld_points(mask_of(view.hand)) if rules.weis else 0) / LEAD_A_TRICK - EVEN
    if contract := contract_named_by(move):
        stoeck = STOECK_POINTS * (rules.stoeck and holds_stoeck(view.hand, contract))
        tricks = _tricks_as_trumps(view, contract) if contract.suit else _tricks_without_trumps(view, contract)
        return (ahead + tricks + stoeck / LEAD_A_TRICK) * sqrt(rules.multiplier(contract.name))
    if move == "pass":
        stakes = rules.mean_multiplier
        expected = any(_is_expected(view, suit) and rules.multiplier(suit) >= stakes for suit in SUITS)
        return -ALWAYS if expected else (ahead + PASS_BELOW) * sqrt(stakes)
    worth = _tricks(view, view.contract)
    kitty = ALWAYS if worth < KITTY_BELOW else -ALWAYS
    trade = TRADE_BELOW - 0.9 * len(view.who("trade"))
    return {"six": 2 * ALWAYS, "kitty": kitty, "keep": worth, "trade": trade}[move]


def at_a_glance(view: View, move: str, liking: Sequence[float]) -> float:
    """How good a declaration looks by one feature of the hand. `liking` is random for each suit, from 0 to 1."""
    contract = contract_named_by(move)
    if contract and contract.suit:
        return sum(card[0] == contract.suit for card in view.hand) + liking[SUIT_INDEX[contract.suit]] / 2
    if contract:
        return sum(power >= KING for power in _powers(view, contract, view.hand)) - 0.25
    pictures = sum(INDEX[card] & 15 >= JACK for card in view.hand)
    looks = {"six": ALWAYS, "kitty": ALWAYS if pictures < 3 else -ALWAYS, "pass": 3.5, "keep": pictures, "trade": 2.5}
    return looks[move]


def _is_expected(view: View, suit: str) -> bool:
    """Whether a Swiss partner counts on this suit being named."""
    ranks = {card[1:] for card in view.hand if card[0] == suit}
    side_ace = any(card[1:] == "A" and card[0] != suit for card in view.hand)
    return (
        ("J" in ranks and len(ranks) >= 4)
        or ("9" in ranks and len(ranks) >= 5)
        or (ranks >= {"J", "9", "A"} and side_ace)
    )


def _powers(view: View, contract: Contract, cards: Sequence[str]) -> list[int]:
    """The strengths of these cards under that contract, strongest first."""
    return sorted((contract.strength(card, card[0], view.style) for card in cards), reverse=True)


def _tricks(view: View, contract: Contract) -> float:
    plain = {ACE: 0.9, KING: 0.45, QUEEN: 0.2}
    # Trumps go by their place in the order, so where they cut, these are the jack, the nine and the ace.
    high = {ACE: 1.9, KING: 1.3, QUEEN: 0.85} if view.style & CUTTING else {ACE: 1.2, KING: 1.0}
    powers = _powers(view, contract, view.hand)
    return sum(high.get(power - TRUMP, 0.7) if power >= TRUMP else plain.get(power, 0) for power in powers)


def _tricks_as_trumps(view: View, contract: Contract) -> float:
    """A suit that is named keeps the points of its ace, ten and pictures, and length is worth more than its tricks."""
    ranks = [INDEX[card] & 15 for card in view.hand if card[0] == contract.suit]
    points = sum(PLAIN_POINTS[rank] for rank in ranks)
    return _tricks(view, contract) + points / (2 * LEAD_A_TRICK) + 0.1 * (len(ranks) - 3)


def _tricks_without_trumps(view: View, contract: Contract) -> float:
    """The sure tricks from the top of each suit, the long cards behind them, and a little for guarded honours."""
    tricks = 1.8  # the partner's share
    for suit in SUITS:
        powers = _powers(view, contract, [card for card in view.hand if card[0] == suit])
        sure = sum(power == ACE - place for place, power in enumerate(powers))
        guarded = sum(power >= QUEEN and ACE - power < len(powers) for power in powers[sure:])
        long = max(len(powers) - max(sure, 3), 0) * min(sure, 3) / 4
        tricks += 0.85 * sure + 0.35 * guarded + long
    return tricks
