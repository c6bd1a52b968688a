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
    Ints,
    only,
)
from tricktalk.bots.policy.sight import (
    LAST,
    SECOND,
    TENS,
    THIRD,
    bocks,
    dear,
    guarded_seconds,
    is_safe,
    may_hold,
    partner_has_trick,
    suit_cards,
    suits_of,
    top_tricks,
    unbeaten,
    will_take,
    winning,
)
from tricktalk.engine.tricks import (
    ACE,
    ENDING,
    JACK,
    NINE,
    NO_TRUMPS,
    OBENABE,
    SIX,
    SUIT,
    UNDENUFE,
    card_points,
)
from tricktalk.engine.weis import EVERY_SUIT

WORTH_TAKING, WORTH_A_CUT = 3, 10  # points on the table


def customary(s: Ints, moves: int) -> int:
    """Those of the moves that keep the customs. There is always one. An ending is worked out, and has no customs."""
    if not s[TRAITS] & TEAMS or only(moves) or s[TRICKS_LEFT] <= ENDING:
        return moves
    if s[BIDS_LEFT]:
        return calls(s, moves)
    false = misleading(s)
    if not s[PLACE]:
        return leads(s, prefer(moves, ~false))
    # To save a bare ten it may warn against a king's suit, but not against a Bock's.
    return prefer(follows(s, prefer(moves, ~(false & suits_of(bocks(s))))), ~false)


def prefer(moves: int, better: int) -> int:
    return moves & better if moves & better else moves


def calls(s: Ints, moves: int) -> int:
    """Who may pass names only a real suit or some top tricks, and does not pass with a great hand."""
    hand, may_pass = s[HAND + s[SEAT]], moves >> PASS & 1
    sound, longest, has_a_suit, must_name = 0, 0, False, False
    for suit in range(4):
        longest = max(longest, count(hand & suit_cards(suit)))
    for suit in range(4):
        ranks = hand >> 16 * suit & SUIT
        length, jack, nine = count(ranks), ranks >> JACK & 1, ranks >> NINE & 1
        if may_pass:
            enough = 3 if jack and (nine or ranks >> ACE) else 4 if jack or nine else 5
        else:
            enough = 2 if jack and (nine or longest < 4) else 3
        sound |= (length >= enough) << 16 * suit + NAME_TRUMP
        has_a_suit |= jack == 1 and length >= 4
        must_name |= jack == 1 and length + nine >= 5
    if s[TRAITS] & SIX_CONTRACTS:
        least = 3 if has_a_suit else 1 + may_pass
        from_above, from_below = top_tricks(hand, OBENABE), top_tricks(hand, UNDENUFE)
        sound |= (from_above >= least) << NAME_OBENABE | (from_below >= least) << NAME_UNDENUFE
        must_name |= max(from_above, from_below) >= 5
    return prefer(moves, sound | (not must_name) << PASS)


def leads(s: Ints, cards: int) -> int:
    """No ten that can be beaten is led, nor the nine of trumps into the jack, unless the partner chose that suit."""
    trump = s[TRUMPS]
    exposed = TENS & ~suit_cards(trump) | (EVERY_SUIT << NINE & suit_cards(trump)) * (s[CHOOSER] != s[SEAT] ^ 2)
    cards = prefer(cards, ~exposed | bocks(s))
    if trump >= NO_TRUMPS:
        return leads_without_trumps(s, cards)
    return later_leads(s, cards) if s[TRICKS] else opening_leads(s, cards)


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
    if not theirs:
        return prefer(cards, ~trumps)
    if (s[CHOOSER] ^ seat) & 1:
        return cards if theirs == 1 or in_command else prefer(cards, ~trumps)
    return prefer(cards, trumps) if in_command and theirs >= 2 else cards


def leads_without_trumps(s: Ints, cards: int) -> int:
    """Bocks are cashed from the top, a suit at a time."""
    best = unbeaten(cards & bocks(s), cards, s[TRUMPS])
    if s[TRICKS] and s[PLAYED + s[SEAT]] >> s[LAST_LEAD] & 1:
        best = prefer(best, suit_cards(s[LAST_LEAD] >> 4))
    return prefer(cards, best)


def follows(s: Ints, cards: int) -> int:
    if partner_has_trick(s):
        return on_our_trick(s, cards) if is_safe(s) else cards
    if s[LED] != s[TRUMPS]:
        cards = takes(s, cards)
    elif s[POT] > WORTH_A_CUT and winning(s, cards) & bocks(s):
        cards = winning(s, cards)
    return cards & ~wasted(s, cards & ~winning(s, cards))


def on_our_trick(s: Ints, cards: int) -> int:
    """The partner's trick is not cut, and gets the ten of its suit if nobody can cut it."""
    trumps = suit_cards(s[TRUMPS])
    cuts, ten = trumps * (s[LED] != s[TRUMPS]), cards & TENS & suit_cards(s[LED]) & ~bocks(s)
    if ten and (s[PLACE] == LAST or not may_hold(s, (s[SEAT] + 1) & 3) & cuts):
        return cards & dear(s[TRUMPS]) & ~(winning(s, cards) & trumps) | ten
    return prefer(cards, ~cuts)


def takes(s: Ints, cards: int) -> int:
    """On their side suit the third hand plays high, the last takes what is worth it, and trumps are spared."""
    wins, trumps = winning(s, cards), suit_cards(s[TRUMPS])
    sure = wins & ~trumps & (-1 if s[PLACE] == LAST else bocks(s))
    small_cuts = wins & trumps & ~((1 << JACK | 1 << NINE) * EVERY_SUIT)
    if s[PLACE] == LAST:
        if (sure and s[POT] >= WORTH_TAKING) or (small_cuts and s[POT] >= WORTH_A_CUT):
            cards = wins
    elif s[PLACE] == THIRD and (sure or wins & ~trumps & ~TENS):
        cards = wins
    if sure:
        return cards & ~trumps
    return cards & ~(trumps & EVERY_SUIT << JACK) if small_cuts else cards


def wasted(s: Ints, losers: int) -> int:
    """Of cards that leave the trick to the opponents, those that give away more than there is need to."""
    trump, best, led = s[TRUMPS], bocks(s), suit_cards(s[LED])
    hope = s[PLACE] == SECOND and will_take(s, s[SEAT] ^ 2)
    found = 0
    if losers & ~led & ~dear(trump) & ~best & ~suit_cards(trump):
        found = losers & ~led & (best | dear(trump) * (not hope))
    if hope:
        return found
    rest = losers & led
    if rest & ~dear(trump) and count(rest & best) != 1:
        found |= rest & dear(trump)
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        lower = losers & led & ~found
        lower &= ~unbeaten(lower, 1 << card, trump)
        while lower:
            found |= (card_points(lowest(lower), trump) < card_points(card, trump)) << card
            lower &= lower - 1
    return found


def misleading(s: Ints) -> int:
    """The cards that would give a false signal, as engine/signals.py reads them.

    A call is true of the hand's best side suit, if that is any good. A warning is true of its worst.
    """
    seat, trump = s[SEAT], s[TRUMPS]
    side: int = s[HAND + seat] & ~suit_cards(trump)
    if s[PLACE]:
        if s[FIRSTS] >> HAS_DISCARDED + seat & 1:
            return 0
        side &= ~suit_cards(s[LED])
    elif s[FIRSTS] >> HAS_LED_SIDE + seat & 1 or (not s[TRICKS] and s[CHOOSER] != seat and trump < NO_TRUMPS):
        return 0
    best, good = suits_of(side & bocks(s)), suits_of(side & (bocks(s) | guarded_seconds(s)))
    if s[PLACE]:
        return side & (good if side & ~good else best if side & ~best else 0)
    low = (0o17 << (JACK if trump == UNDENUFE else SIX)) * EVERY_SUIT & ~bocks(s)
    for suit in range(4):
        low &= ~((s[FIRSTS] >> WAS_LED + suit & 1) * suit_cards(suit))
    return side & low & ~(best if best else good)
