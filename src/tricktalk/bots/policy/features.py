"""What the policy notices: a position and each move in it, as numbers of rows of a network's weights.

Only the hand of the seat on turn, the hand that it gave up and public facts are read. Suits differ by their
role alone (plain, led or trump), and seats by how far to the left they sit. Like the position's functions,
these run both plain and compiled. Any change here calls for new weights.

In Undenufe the cards are turned upside down first, so that a higher bit is always the stronger card.
"""

from tricktalk.bots.policy import blocks as b
from tricktalk.bots.policy.bid_features import note_bid, note_contract
from tricktalk.bots.policy.bits import count, highest, lowest
from tricktalk.bots.policy.blocks import row
from tricktalk.bots.policy.guess import Floats, weigh_up
from tricktalk.bots.policy.guess_features import note_guessed_suit, note_higher, trick_odds
from tricktalk.bots.policy.notes import CODES, CODES_A_SUIT, LINE, MAY_HOLD, NETWORK, in_order, note, note_holding
from tricktalk.bots.policy.position import (
    BEST,
    BONUS,
    CARDS,
    CHOOSER,
    GIVEN,
    GIVEN_TO,
    HAND,
    LEADER,
    LED,
    MARKS,
    MISSING,
    NAME_TRUMP,
    NAMING,
    PLACE,
    PLAYERS,
    POT,
    SEAT,
    SHOWN,
    SIGNS,
    STYLE,
    TAKEN,
    TEAMS,
    TRADERS,
    TRAITS,
    TRICKS,
    TRICKS_LEFT,
    TRUMPS,
    TURNED,
    UNPLAYED,
    WINNER,
    WON,
    Ints,
    after,
    outstanding,
    steps_to,
)
from tricktalk.bots.policy.sight import beaters, by_strength, partner_has_trick, ranks_above
from tricktalk.engine.tricks import (
    ACE,
    CUTTING,
    NO_TRUMPS,
    SAFE,
    SIX,
    SUIT,
    TRUMP,
    UNDENUFE,
    card_points,
    strength,
)


def network_for(s: Ints, moves: int) -> int:
    """A policy is one network for bids, and then pairs, for the round's first half and its second.

    The pairs are for leading and following, and in Schieber for the same in Obenabe and Undenufe.
    """
    if not moves & CARDS:
        return 0
    return 1 + int(s[TRICKS] > s[TRICKS_LEFT]) + 2 * int(s[PLACE] > 0) + 4 * int(s[TRUMPS] > NO_TRUMPS)


def describe(s: Ints, moves: int, notes: Ints, odds: Floats) -> int:
    """Fill in the notes for these moves, in rising order, and return how many they are."""
    out = outstanding(s)
    note_holders(s, out, notes)
    note_position(s, notes)
    notes[NETWORK] = network_for(s, moves)
    if moves & CARDS:
        weigh_up(s, out, notes, MAY_HOLD, odds)
        hand, out = by_strength(s[HAND + s[SEAT]], s[TRUMPS]), by_strength(out, s[TRUMPS])
        note_suits(s, hand, out, notes, odds)
        note_cards(s, hand, out, moves, notes, odds)
        return count(moves)
    line = LINE
    for move in range(NAME_TRUMP, 64):
        if moves >> move & 1:
            if s[TRAITS] & NAMING:
                note_contract(s, out, move, notes, line)
            else:
                note_bid(s, out, move, notes, line)
            line += LINE
    return count(moves)


def note_holders(s: Ints, out: int, notes: Ints) -> None:
    """The cards that each other holder may have."""
    seat, players, shown = s[SEAT], s[PLAYERS], 0
    for other in range(players):
        shown |= s[SHOWN + other]
    for steps in range(1, players):
        other = after(seat, steps, players)
        given = s[GIVEN + seat] if s[GIVEN_TO + seat] == other else ~s[GIVEN + seat]
        possible = out & given & ~s[MISSING + other] & ~(shown ^ s[SHOWN + other])
        notes[MAY_HOLD + steps] = by_strength(possible, s[TRUMPS])
    notes[MAY_HOLD + players] = by_strength(out & ~shown & ~s[GIVEN + seat], s[TRUMPS])


def danger(s: Ints, notes: Ints, led: int, best: int) -> int:
    """Three times the opponents still to play who may follow higher (up to 2), plus 1 if one may cut, 2 if void."""
    followers, cutters = beaters(s, led, best)
    higher = cut = 0
    for steps in range(1, s[PLAYERS] - s[PLACE]):
        if steps != 2 or not s[TRAITS] & TEAMS:
            cards = notes[MAY_HOLD + steps]
            higher += cards & followers != 0
            cut = max(cut, (cards & cutters != 0) << (cards >> 16 * led & SUIT == 0))
    return 3 * min(higher, 2) + cut


def band(points: int) -> int:
    """Points in 20 steps, the finest just below the safe 21."""
    return points >> 1 if points < SAFE else min(11 + (points - SAFE) // 7, 19)


def note_position(s: Ints, notes: Ints) -> None:
    place = s[PLACE]
    winner = steps_to(s[WINNER], s[SEAT], s[PLAYERS]) if place else 0
    trumped = 1 if s[LED] == s[TRUMPS] else 2 if s[BEST] >= TRUMP else 0
    threat = danger(s, notes, s[LED], s[BEST]) if place else 0
    notes[0] = 6
    notes[2] = row(b.STAGE, place, s[TRICKS_LEFT])
    notes[3] = row(b.TRICK, place, winner, trumped)
    notes[4] = row(b.POT_SIZE, place, min(s[POT] // 3, 15))
    notes[5] = row(b.SECURITY, partner_has_trick(s), threat, place)
    notes[6] = row(b.HOUSE, int(s[TRUMPS] == NO_TRUMPS), s[STYLE] >> 1)
    if s[TRAITS] & NAMING:
        notes[7] = row(b.OPENING, chooser(s), min(s[TRICKS], 4))
    else:
        notes[7] = row(b.OPENING, traders(s), where_given(s), min(s[TRICKS] >> 1, 2))
    if s[TRAITS] & TEAMS:
        note(notes, 0, row(b.SWEEP, int(s[TRUMPS] == UNDENUFE), sweepers(s), s[TRICKS_LEFT]))
    if s[TRAITS] & MARKS:
        note(notes, 0, row(b.SPARE, turned_cards_holder(s), s[TURNED] & 15))
        note_standing(s, notes)


def note_standing(s: Ints, notes: Ints) -> None:
    """In a game for marks: who is safe, and how near the rivals are."""
    seat, players = s[SEAT], s[PLAYERS]
    mine, safe, ahead, next_above, next_below = s[TAKEN + seat], 0, 0, 200, -200
    for steps in range(players):
        points = s[TAKEN + after(seat, steps, players)]
        note(notes, 0, row(b.POINTS, steps, band(points)))
        safe += points >= SAFE
        if points > mine:
            ahead, next_above = ahead + 1, min(next_above, points)
        elif steps:
            next_below = max(next_below, points)
    note(notes, 0, row(b.STANDING, ahead, safe, s[TRICKS_LEFT] - 1))
    note(notes, 0, row(b.MARGINS, 0, min((next_above - mine) // 3, 15)))
    note(notes, 0, row(b.MARGINS, 1, min((mine - next_below) // 3, 15)))
    rival = s[TAKEN + s[WINNER]] + s[POT]
    lead = max(0, min(15, (rival - mine + 40) // 5))
    note(notes, 0, row(b.RIVAL, int(rival >= SAFE), lead, 1) if s[PLACE] else b.RIVAL[0])


def chooser(s: Ints) -> int:
    """Who chose trump, plus 4 if it was after a pass."""
    return steps_to(s[CHOOSER], s[SEAT], 4) + (0 if s[CHOOSER] == s[LEADER] else 4)


def traders(s: Ints) -> int:
    """A bit for each seat that traded, counted from the seat on turn."""
    from_here: int = (s[TRADERS] | s[TRADERS] << s[PLAYERS]) >> s[SEAT]
    return from_here & 7


def where_given(s: Ints) -> int:
    """The hand that the seat gave up: 0 if it has none, 3 if it is out of play, or else who took it."""
    holder = s[GIVEN_TO + s[SEAT]]
    return 0 if holder < 0 else 3 if holder == s[PLAYERS] else steps_to(holder, s[SEAT], s[PLAYERS])


def turned_cards_holder(s: Ints) -> int:
    """A seat, or 5 if the card is out of play, or 6 once it has been played."""
    for holder in range(s[PLAYERS] + 1):
        if s[SHOWN + holder] & s[UNPLAYED] & 1 << s[TURNED]:
            return 5 if holder == s[PLAYERS] else steps_to(holder, s[SEAT], s[PLAYERS])
    return 6


def sweepers(s: Ints) -> int:
    """Who may still earn the bonus for all tricks: 1 for the seat's team, plus 2 for the other."""
    team = s[SEAT] & 1
    return int(s[WON + 1 - team] == 0) + 2 * int(s[WON + team] == 0) if s[BONUS] else 0


def note_suits(s: Ints, hand: int, out: int, notes: Ints, odds: Floats) -> None:
    seat, players, trump = s[SEAT], s[PLAYERS], s[TRUMPS]
    trumps = 0 if trump >= NO_TRUMPS else SUIT << 16 * trump
    first = 2 + notes[0]
    for suit in range(4):
        shift, at = 16 * suit, CODES + CODES_A_SUIT * suit
        cutting_trump = suit == trump and s[STYLE] & CUTTING != 0
        note_holding(hand >> shift & SUIT, out >> shift & SUIT, cutting_trump, notes, at, 0)
        voids = 0
        for steps in range(1, players):
            cards = notes[MAY_HOLD + steps]
            voids = voids * 3 + ((cards >> shift & SUIT == 0) << (cards & trumps != 0))
        signs = (s[SIGNS + suit] | s[SIGNS + suit] << 2 * players) >> 2 * seat
        # With three players there is room for the seat's own sign too.
        notes[at + 3] = b.VOIDS + voids
        notes[at + 4] = b.SIGNALS + (signs & 63 if players == 3 else signs >> 2 & (1 << 2 * players - 2) - 1)
        note_guessed_suit(hand >> shift & SUIT, out >> shift & SUIT, suit, cutting_trump, odds, notes, at + 5)
        role = 2 if suit == trump else 1 if suit == s[LED] else 0
        for code in range(CODES_A_SUIT):
            block = row(b.EACH_SUIT, role) if code < 5 else row(b.EACH_SUIT_GUESSED, role)
            notes[first + CODES_A_SUIT * suit + code] = block + notes[at + code]
    notes[0] += 4 * CODES_A_SUIT


def note_cards(s: Ints, hand: int, out: int, cards: int, notes: Ints, odds: Floats) -> None:
    players, place, trump, cutting = s[PLAYERS], s[PLACE], s[TRUMPS], s[STYLE] & CUTTING != 0
    partners, leads, upside_down = partner_has_trick(s), int(place == 0), int(trump == UNDENUFE)
    standing = danger(s, notes, s[LED], s[BEST]) if place else 0
    standing_odds = (0, 0)
    if place:
        note_higher(out, trump if s[BEST] >= TRUMP else s[LED], ranks_above(s[BEST], cutting), odds)
        standing_odds = trick_odds(s, odds, s[LED], s[BEST])
    note(notes, 0, row(b.TRICK_ODDS, partners, standing_odds[0], standing_odds[1], place))
    line = LINE
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit, rank = card >> 4, ACE + SIX - (card & 15) if upside_down else card & 15
        led, is_trump = s[LED] if place else suit, int(suit == trump)
        power = strength(card, led, trump, s[STYLE])
        wins = int(power > s[BEST])
        ranks = ranks_above(power if is_trump else rank, cutting)
        above, below = ranks << 16 * suit, (SUIT ^ ranks ^ 1 << rank) << 16 * suit
        higher = count(out & above)
        points = card_points(card, trump) if cutting else 0
        kind = is_trump if leads else 2 if suit == led else 3 + is_trump
        outcome = 2 * wins + partners
        runner_up = highest(in_order((hand & below) >> 16 * suit, is_trump == 1 and cutting) | 1)
        cheapest = 1 - (wins & (hand & below != 0) & (runner_up + TRUMP * is_trump > s[BEST]) & (place > 0))
        threat = danger(s, notes, led, power) if wins else standing
        worth = (points > 0) + (points >= 10) + (points >= 14)
        pot = min((s[POT] + points + 2) // 3, 11)
        own_above, own_below = min(count(hand & above), 3), min(count(hand & below), 3)
        may_beat, likely_to_beat = 0, note_higher(out, suit, ranks, odds)
        risk, helps = trick_odds(s, odds, led, power) if wins else standing_odds
        for steps in range(1, players):
            may_beat = may_beat << 1 | (notes[MAY_HOLD + steps] & above != 0)
        notes[line], notes[line + 1] = 10 + CODES_A_SUIT, card
        notes[line + 2] = row(b.RANK, kind, rank)
        notes[line + 3] = row(b.MASTERY, min(higher, 4), kind, wins, place)
        notes[line + 4] = row(b.NEIGHBOURS, is_trump, leads, own_above, own_below, min(count(out & below), 4))
        notes[line + 5] = row(b.THREAT, outcome, threat, worth, cheapest)
        notes[line + 6] = row(b.STAKE, outcome, pot, is_trump, int(place == players - 1))
        notes[line + 7] = row(b.BEATERS, is_trump, leads, may_beat)
        notes[line + 8] = row(b.PLAN, plan(s, (s[POT] + points) * wins), kind, (min(higher, 1) + 1) * wins)
        notes[line + 9] = row(b.CARD_ODDS, outcome, risk, helps, worth)
        notes[line + 10] = row(b.STAKE_ODDS, outcome, risk, pot)
        notes[line + 11] = row(b.HIGHER_ODDS, kind, likely_to_beat)
        for code in range(CODES_A_SUIT):
            block = row(b.OWN_SUIT, is_trump) if code < 5 else row(b.OWN_SUIT_GUESSED, is_trump, wins)
            notes[line + 12 + code] = block + notes[CODES + CODES_A_SUIT * suit + code]
        if s[TRAITS] & TEAMS:
            note(notes, line, row(b.SWEEP_CARD, sweepers(s), outcome, threat, int(higher == 0)))
            note(notes, line, row(b.CARD_WORTH, upside_down, kind, rank, partners))
        line += LINE


def plan(s: Ints, winnings: int) -> int:
    """What shapes a seat's play most: the points that it would have, its part in the team, or the tricks left."""
    if s[TRAITS] & MARKS:
        return band(s[TAKEN + s[SEAT]] + winnings)
    part: int = chooser(s) + 8 * min(s[TRICKS] >> 1, 1) if s[TRAITS] & NAMING else s[TRICKS_LEFT]
    return part
