"""What a Swiss partner counts on, in Jass and Schieber. These run both plain and compiled.

Each custom narrows the moves, unless none would be left, so an earlier one outranks a later one.
"""

from tricktalk.bots.policy.bits import count, lowest
from tricktalk.bots.policy.position import (
    BIDS_LEFT,
    CHOOSER,
    FIRSTS,
    HAND,
    HAS_DISCARDED,
    HAS_LED_SIDE,
    LAST_LEAD,
    LED,
    NAME_OBENABE,
    NAME_TRUMP,
    NAME_UNDENUFE,
    PASS,
    PLACE,
    PLAYED,
    POT,
    SEAT,
    SIX_CONTRACTS,
    TEAMS,
    TRAITS,
    TRICKS,
    TRICKS_LEFT,
    TRUMPS,
    WAS_LED,
    WINNER,
    Ints,
    only,
)
from tricktalk.bots.policy.sight import (
    TENS,
    above,
    bocks,
    dear,
    is_ours,
    is_theirs,
    may_hold,
    stature,
    suit_cards,
    top_tricks,
    unbeaten,
    winning,
)
from tricktalk.engine.tricks import (
    ENDING,
    JACK,
    NINE,
    NO_TRUMPS,
    OBENABE,
    SIX,
    UNDENUFE,
    card_points,
)
from tricktalk.engine.weis import EVERY_SUIT

WORTH_A_CUT = 10  # points on the table


def customary(s: Ints, moves: int) -> int:
    """Those of the moves that keep the customs. There is always one. An ending is worked out, and has no customs."""
    if not s[TRAITS] & TEAMS or only(moves) or s[TRICKS_LEFT] <= ENDING:
        return moves
    if s[BIDS_LEFT]:
        return calls(s, moves)
    honest = ~misleading(s)
    if s[TRUMPS] >= NO_TRUMPS:  # where the partner has nothing else to go by, a true signal is worth a bare ten
        moves = prefer(moves, honest)
    return prefer(follows(s, moves) if s[PLACE] else leads(s, moves), honest)


def prefer(moves: int, better: int) -> int:
    return moves & better if moves & better else moves


def calls(s: Ints, moves: int) -> int:
    hand, may_pass = s[HAND + s[SEAT]], moves >> PASS & 1
    sound, has_a_suit, must_name = 0, False, False
    for suit in range(4):
        cards = hand >> 16 * suit
        length, jack, nine = count(hand & suit_cards(suit)), cards >> JACK & 1, cards >> NINE & 1
        sound |= (length >= (5 - max(2 * jack, nine) if may_pass else 3 - jack)) << 16 * suit + NAME_TRUMP
        has_a_suit |= jack == 1 and length >= 4
        must_name |= jack == 1 and length + nine >= 5
    if s[TRAITS] & SIX_CONTRACTS:
        least = 3 if has_a_suit else 1 + may_pass
        from_above, from_below = top_tricks(hand, OBENABE), top_tricks(hand, UNDENUFE)
        sound |= (from_above >= least) << NAME_OBENABE | (from_below >= least) << NAME_UNDENUFE
        must_name |= max(from_above, from_below) >= 5
    return prefer(moves, sound | (not must_name) << PASS)


def leads(s: Ints, cards: int) -> int:
    if s[TRUMPS] >= NO_TRUMPS:
        cards = leads_without_trumps(s, cards)
    else:
        cards = later_leads(s, cards) if s[TRICKS] else opening_leads(s, cards)
    return prefer(cards, ~TENS | bocks(s) | suit_cards(s[TRUMPS]))


def opening_leads(s: Ints, cards: int) -> int:
    """A trump: after passing the highest, but for the jack from one or two, and otherwise the jack."""
    trumps, jack = cards & suit_cards(s[TRUMPS]), 1 << 16 * s[TRUMPS] + JACK
    if s[CHOOSER] == s[SEAT]:
        return prefer(prefer(cards, trumps), jack)
    if count(s[HAND + s[SEAT]] & suit_cards(s[TRUMPS])) <= 2:
        cards, trumps = prefer(cards, ~jack), trumps & ~jack
    return prefer(cards, unbeaten(trumps, trumps, s[TRUMPS]))


def later_leads(s: Ints, cards: int) -> int:
    """The team that chose draws trumps while it has the best one, and nobody does once the opponents have none."""
    seat, trumps = s[SEAT], suit_cards(s[TRUMPS])
    theirs = count((may_hold(s, seat ^ 1) | may_hold(s, seat ^ 3)) & trumps)
    in_command = count(s[HAND + seat] & trumps) >= 2 and bocks(s) & trumps != 0
    if (s[CHOOSER] ^ seat) & 1:
        return prefer(cards, ~trumps) if theirs != 1 and not (theirs and in_command) else cards
    if theirs >= 2 and in_command:
        return prefer(cards, trumps)
    return cards if theirs else prefer(cards, ~trumps)


def leads_without_trumps(s: Ints, cards: int) -> int:
    """Bocks are cashed from the top, a suit at a time. A single one may wait, but not after a pass."""
    best = bocks(s)
    if count(best) >= 2 or (not s[TRICKS] and s[CHOOSER] != s[SEAT]):
        cards = prefer(cards, best)
    if s[TRICKS] and s[PLAYED + s[SEAT]] >> s[LAST_LEAD] & 1:
        cards = prefer(cards, best & suit_cards(s[LAST_LEAD] >> 4))
    tops = unbeaten(cards, cards, s[TRUMPS])
    for suit in range(4):
        if best & suit_cards(suit):
            cards &= tops | ~suit_cards(suit)
    return cards


def follows(s: Ints, cards: int) -> int:
    trump, wins = s[TRUMPS], winning(s, cards)
    cuts = suit_cards(trump) * (s[LED] != trump)
    if is_ours(s):
        cards = prefer(cards, ~cuts)
        safe = s[PLACE] == 3 or not may_hold(s, (s[SEAT] + 1) & 3) & cuts
        ten = cards & TENS & suit_cards(s[LED]) & ~bocks(s)
        return prefer(cards, dear(trump) & ~(wins & suit_cards(trump)) | ten) if safe and ten else cards
    if s[WINNER] != s[SEAT] ^ 2 and s[LED] != trump:
        small_cuts = wins & cuts & ~(1 << JACK | 1 << NINE) * EVERY_SUIT
        if s[PLACE] == 3 and s[POT] >= WORTH_A_CUT and (small_cuts or wins & ~cuts):
            cards = wins
        if s[PLACE] == 2 and wins & ~cuts & bocks(s):
            cards = wins
        if small_cuts:
            cards = prefer(cards, ~(cuts & EVERY_SUIT << JACK))
    if is_theirs(s) or (s[LED] == trump and s[WINNER] != s[SEAT] ^ 2):
        cards &= ~wasted(s, cards & ~wins)
    return cards


def wasted(s: Ints, losers: int) -> int:
    """Of cards that leave the trick to the opponents, those that give away more than there is need to."""
    trump, found, rest = s[TRUMPS], 0, losers
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        if card >> 4 == s[LED]:
            others = losers & suit_cards(s[LED]) & ~above(card, trump) & ~(1 << card)
            while others:
                found |= (card_points(lowest(others), trump) < card_points(card, trump)) << card
                others &= others - 1
    if losers & ~dear(trump) & ~bocks(s) & ~suit_cards(trump):
        found |= losers & dear(trump) & ~suit_cards(s[LED])
    return found


def misleading(s: Ints) -> int:
    """The cards that would give a false signal, as engine/signals.py reads them.

    A call is true of the hand's best side suit, if that is any good. A warning is true of its worst.
    """
    seat, trump = s[SEAT], s[TRUMPS]
    side = s[HAND + seat] & ~suit_cards(trump)
    if not s[TRAITS] & TEAMS or s[BIDS_LEFT] or s[TRICKS_LEFT] <= ENDING:
        return 0
    if s[PLACE]:
        if s[FIRSTS] >> HAS_DISCARDED + seat & 1:
            return 0
        side &= ~suit_cards(s[LED])
    elif s[FIRSTS] >> HAS_LED_SIDE + seat & 1 or (not s[TRICKS] and s[CHOOSER] != seat and trump < NO_TRUMPS):
        return 0
    good = best = 0
    for suit in range(4):
        if side & suit_cards(suit):
            level = stature(s, suit)
            good |= (level >= 1) * suit_cards(suit)
            best |= (level == 2) * suit_cards(suit)
    if s[PLACE]:
        return side & (good if side & ~good else best if side & ~best else 0)
    low = (0o17 << (JACK if trump == UNDENUFE else SIX)) * EVERY_SUIT & ~bocks(s)
    for suit in range(4):
        low &= ~((s[FIRSTS] >> WAS_LED + suit & 1) * suit_cards(suit))
    return side & low & ~(best if best else good)
