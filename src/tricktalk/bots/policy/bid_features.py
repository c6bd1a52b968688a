"""What the policy notices of a call or a trade. These run both plain and compiled."""

from tricktalk.bots.policy import blocks as b
from tricktalk.bots.policy.bits import count
from tricktalk.bots.policy.blocks import row
from tricktalk.bots.policy.notes import note, note_holding
from tricktalk.bots.policy.position import (
    BONUS,
    HAND,
    KEEP,
    LEADER,
    PASS,
    PLAYERS,
    SEAT,
    SIX_CONTRACTS,
    STOECK,
    STYLE,
    TRADE,
    TRADERS,
    TRAITS,
    TRUMPS,
    TURNED,
    WEIS,
    Ints,
    contract_named,
    may_swap_six,
    multiplier,
    stakes,
    steps_to,
    stoeck_cards,
)
from tricktalk.bots.policy.sight import by_strength
from tricktalk.engine.tricks import CUTTING, NO_TRUMPS, OBENABE, SIX, SUIT, UNDENUFE
from tricktalk.engine.weis import meld_points


def note_bid(s: Ints, out: int, move: int, notes: Ints, line: int) -> None:
    hand, declines = s[HAND + s[SEAT]], int(move == TRADE)
    trump, swaps = s[TRUMPS], int(may_swap_six(s))
    if swaps and move == KEEP:
        hand ^= 1 << 16 * trump + SIX | 1 << s[TURNED]
    for suit in range(4):
        mine, others = hand >> 16 * suit & SUIT, out >> 16 * suit & SUIT
        block = row(b.BID_SUIT, 2 * declines + (suit == trump))
        note_holding(mine, others, suit == trump and s[STYLE] & CUTTING != 0, notes, line + 2 + 3 * suit, block)
    trumps = 0 if trump == NO_TRUMPS else min(count(hand >> 16 * trump & SUIT), 7)
    notes[line], notes[line + 1] = 14, move
    notes[line + 14] = row(b.BID, declines, int(trump == NO_TRUMPS), trumps, swaps)
    notes[line + 15] = row(b.BID_STAGE, declines, steps_to(s[SEAT], s[LEADER], s[PLAYERS]), count(s[TRADERS]))


def note_contract(s: Ints, out: int, move: int, notes: Ints, line: int) -> None:
    """One of six contracts, or a pass. A pass is worth more when the hand helps the contracts that count most."""
    hand, contract, passes = s[HAND + s[SEAT]], contract_named(move), int(move == PASS)
    ordered, others = by_strength(hand, contract), by_strength(out, contract)
    notes[line], notes[line + 1] = 12, move
    for suit in range(4):
        if passes:
            role, exact_role = 2, 4 + min(worth_of(s, suit), 2)
        elif contract < NO_TRUMPS:
            role = exact_role = int(suit == contract)
        else:
            role, exact_role = 3, 2 + contract - OBENABE
        shift, block = 16 * suit, row(b.BID_SUIT, role)
        note_holding(
            ordered >> shift & SUIT, others >> shift & SUIT, suit == contract, notes, line + 2 + 3 * suit, block
        )
        note(notes, line, row(b.HOLDING, exact_role, (hand >> shift & SUIT) >> SIX))
    kind = 3 if passes else max(contract - NO_TRUMPS, 0)
    only_suits = int(not s[TRAITS] & SIX_CONTRACTS)
    note(notes, line, row(b.CONTRACT, kind, int(s[SEAT] != s[LEADER]), int(s[BONUS] > 0), only_suits))
    weis = meld_points(hand)
    weis = 1 + (weis > 0) + (weis > 20) + (weis > 40) + (weis > 90) + (weis > 140) + (weis > 190) if s[WEIS] else 0
    stoeck = int(s[STOECK] > 0 and kind == 0 and stoeck_cards(contract) & ~hand == 0)
    note(notes, line, row(b.OWN_WEIS, passes, weis, stoeck))
    if passes and not only_suits:
        note(notes, line, row(b.TRUMPLESS_WORTH, worth_of(s, OBENABE), worth_of(s, UNDENUFE)))


def worth_of(s: Ints, contract: int) -> int:
    """A contract's multiplier against the mean: about half, the same, half as much again, or more."""
    return max(0, min(int(2 * multiplier(s, contract) / stakes(s) - 0.5), 3))


def leverage(s: Ints, move: int) -> float:
    """What a network's score for a move is multiplied by: its contract's multiplier, against the round's stakes."""
    contract = contract_named(move)
    return 1.0 if contract < 0 else multiplier(s, contract) / stakes(s)
