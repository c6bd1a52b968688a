"""What the policy notices: a position and each move in it, as numbers of rows of a network's weights.

Only the hand of the seat on turn, the hand that it gave up and public facts are read. Suits differ by their
role alone (plain, led or trump), and seats by how far to the left they sit. Like the position's functions,
these run both plain and compiled. Any change here calls for new weights.

In Undenufe the cards are turned upside down first, so that a higher bit is always the stronger card.
"""

from tricktalk.bots.policy import blocks as b
from tricktalk.bots.policy.bits import count, highest, lowest
from tricktalk.bots.policy.blocks import row
from tricktalk.bots.policy.position import (
    BEST,
    BIDS_LEFT,
    BONUS,
    CARDS,
    CHOOSER,
    GIVEN,
    GIVEN_TO,
    HAND,
    KEEP,
    LEADER,
    LED,
    MARKS,
    MISSING,
    NAME_TRUMP,
    NAMING,
    PASS,
    PLACE,
    PLAYERS,
    POT,
    SEAT,
    SHOWN,
    SIGNS,
    SIX_CONTRACTS,
    STOECK,
    STYLE,
    TAKEN,
    TEAMS,
    TRADE,
    TRADERS,
    TRAITS,
    TRICKS,
    TRICKS_LEFT,
    TRUMPS,
    TURNED,
    UNPLAYED,
    WEIS,
    WINNER,
    WON,
    Ints,
    after,
    contract_named,
    may_swap_six,
    multiplier,
    outstanding,
    stakes,
    steps_to,
    stoeck_cards,
)
from tricktalk.engine.tricks import (
    ACE,
    CUTTING,
    NINE,
    NO_TRUMPS,
    OBENABE,
    SAFE,
    SIX,
    SUIT,
    TRUMP,
    TRUMPS_ABOVE,
    UNDENUFE,
    card_points,
    strength,
)
from tricktalk.engine.weis import EVERY_SUIT, meld_points

# Notes are lines of equal length: how many rows, the move, and then the rows. The first line is the position's,
# the next ones are the moves', and the last is working space.
LINE, MOST_MOVES = 40, 13
CODES = LINE * (MOST_MOVES + 1)
MAY_HOLD = CODES + 20
NOTES = CODES + LINE


# With six contracts, a policy is three networks.
WITH_TRUMPS, WITHOUT_TRUMPS, NAMING_TRUMP = range(3)
# The weakest and the strongest card of each three ranks, and the lowest and highest three ranks.
_FIRSTS, _THIRDS = (0o111 << SIX) * EVERY_SUIT, (0o444 << SIX) * EVERY_SUIT
_LOW, _HIGH = (0o007 << SIX) * EVERY_SUIT, (0o700 << SIX) * EVERY_SUIT


def network_for(s: Ints) -> int:
    if not s[TRAITS] & SIX_CONTRACTS:
        return WITH_TRUMPS
    return NAMING_TRUMP if s[BIDS_LEFT] else WITHOUT_TRUMPS if s[TRUMPS] >= NO_TRUMPS else WITH_TRUMPS


def leverage(s: Ints, move: int) -> float:
    """What a network's score for a move is multiplied by: its contract's multiplier, against the round's stakes."""
    contract = contract_named(move)
    return 1.0 if contract < 0 else multiplier(s, contract) / stakes(s)


def by_strength(cards: int, contract: int) -> int:
    """For Undenufe, each suit of a mask in reverse."""
    if contract != UNDENUFE:
        return cards
    cards = cards & ~(_FIRSTS | _THIRDS) | (cards & _FIRSTS) << 2 | (cards & _THIRDS) >> 2
    return cards & ~(_LOW | _HIGH) | (cards & _LOW) << 6 | (cards & _HIGH) >> 6


def describe(s: Ints, moves: int, notes: Ints) -> int:
    """Fill in the notes for these moves, in rising order, and return how many they are."""
    out = outstanding(s)
    note_holders(s, out, notes)
    note_position(s, notes)
    if moves & CARDS:
        hand, out = by_strength(s[HAND + s[SEAT]], s[TRUMPS]), by_strength(out, s[TRUMPS])
        note_suits(s, hand, out, notes)
        note_cards(s, hand, out, moves, notes)
        return count(moves)
    line = LINE
    for move in range(NAME_TRUMP, 64):
        if moves >> move & 1:
            if s[TRAITS] & SIX_CONTRACTS:
                note_contract(s, out, move, notes, line)
            else:
                note_bid(s, out, move, notes, line)
            line += LINE
    return count(moves)


def note_holders(s: Ints, out: int, notes: Ints) -> None:
    """The cards that each other seat may hold."""
    seat, players, shown = s[SEAT], s[PLAYERS], 0
    for other in range(players):
        shown |= s[SHOWN + other]
    for steps in range(1, players):
        other = after(seat, steps, players)
        given = s[GIVEN + seat] if s[GIVEN_TO + seat] == other else ~s[GIVEN + seat]
        possible = out & given & ~s[MISSING + other] & ~(shown ^ s[SHOWN + other])
        notes[MAY_HOLD + steps] = by_strength(possible, s[TRUMPS])


def danger(s: Ints, notes: Ints, led: int, best: int) -> int:
    """Three times the opponents still to play who may follow higher (up to 2), plus 1 if one may cut, 2 if void."""
    trump, higher, cut = s[TRUMPS], 0, 0
    if best >= TRUMP:
        above = (TRUMPS_ABOVE[best - TRUMP] if s[STYLE] & CUTTING else SUIT & -2 << best - TRUMP) << 16 * trump
        followers, cutters = (above, 0) if led == trump else (0, above)
    else:
        followers, cutters = (SUIT & -2 << best) << 16 * led, 0 if trump >= NO_TRUMPS else SUIT << 16 * trump
    for steps in range(1, s[PLAYERS] - s[PLACE]):
        if steps != 2 or not s[TRAITS] & TEAMS:
            cards = notes[MAY_HOLD + steps]
            higher += cards & followers != 0
            cut = max(cut, (cards & cutters != 0) << (cards >> 16 * led & SUIT == 0))
    return 3 * min(higher, 2) + cut


def band(points: int) -> int:
    """Points in 20 steps, the finest just below the safe 21."""
    return points >> 1 if points < SAFE else min(11 + (points - SAFE) // 7, 19)


def note(notes: Ints, line: int, number: int) -> None:
    """Add a row to a line."""
    notes[line + 2 + notes[line]] = number
    notes[line] += 1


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
    if s[TRAITS] & SIX_CONTRACTS:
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


def partner_has_trick(s: Ints) -> int:
    return int(s[TRAITS] & TEAMS != 0 and s[PLACE] > 0 and s[WINNER] == s[SEAT] ^ 2)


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


def in_order(ranks: int, cutting_trump: bool) -> int:
    """A suit's cards from weakest to strongest: the trump nine and jack go to the top."""
    if not cutting_trump:
        return ranks
    return ranks & 0x7F | ranks >> 1 & 0x80 | ranks >> 2 & 0x700 | (ranks & 0x80) << 4 | (ranks & 0x200) << 3


def note_holding(mine: int, out: int, cutting_trump: bool, notes: Ints, at: int, block: int) -> None:
    """Whose the six best cards left in a suit are, its lengths, and where its five honours are."""
    ordered = in_order(mine, cutting_trump)
    left, tops = ordered | in_order(out, cutting_trump), 1
    for _ in range(6):  # always six turns, since a branch that the processor cannot foresee costs more
        top = highest(left | 1)
        tops, left = tops << (left != 0) | (ordered & left) >> top & 1, left & ~(1 << top)
    honours = 0
    for rank in range(8, 13):
        honour = NINE if cutting_trump and rank == 10 else rank
        honours = honours * 3 + (mine >> honour & 1) * 2 + (out >> honour & 1)
    notes[at] = block + b.TOPS + tops
    notes[at + 1] = block + b.LENGTHS + min(count(mine), 7) * 12 + min(count(out), 11)
    notes[at + 2] = block + b.HONOURS + honours


def note_suits(s: Ints, hand: int, out: int, notes: Ints) -> None:
    seat, players, trump = s[SEAT], s[PLAYERS], s[TRUMPS]
    trumps = 0 if trump >= NO_TRUMPS else SUIT << 16 * trump
    first = 2 + notes[0]
    for suit in range(4):
        shift, at = 16 * suit, CODES + 5 * suit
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
        block = row(b.EACH_SUIT, 2 if suit == trump else 1 if suit == s[LED] else 0)
        for code in range(5):
            notes[first + 5 * suit + code] = block + notes[at + code]
    notes[0] += 20


def note_cards(s: Ints, hand: int, out: int, cards: int, notes: Ints) -> None:
    players, place, trump, cutting = s[PLAYERS], s[PLACE], s[TRUMPS], s[STYLE] & CUTTING != 0
    partners, leads, upside_down = partner_has_trick(s), int(place == 0), int(trump == UNDENUFE)
    standing = danger(s, notes, s[LED], s[BEST]) if place else 0
    line = LINE
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit, rank = card >> 4, ACE + SIX - (card & 15) if upside_down else card & 15
        led, is_trump = s[LED] if place else suit, int(suit == trump)
        power = strength(card, led, trump, s[STYLE])
        wins = int(power > s[BEST])
        ranks = TRUMPS_ABOVE[power - TRUMP] if is_trump and cutting else SUIT & -2 << rank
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
        beaters = 0
        for steps in range(1, players):
            beaters = beaters << 1 | (notes[MAY_HOLD + steps] & above != 0)
        notes[line], notes[line + 1] = 12, card
        notes[line + 2] = row(b.RANK, kind, rank)
        notes[line + 3] = row(b.MASTERY, min(higher, 4), kind, wins, place)
        notes[line + 4] = row(b.NEIGHBOURS, is_trump, leads, own_above, own_below, min(count(out & below), 4))
        notes[line + 5] = row(b.THREAT, outcome, threat, worth, cheapest)
        notes[line + 6] = row(b.STAKE, outcome, pot, is_trump, int(place == players - 1))
        notes[line + 7] = row(b.BEATERS, is_trump, leads, beaters)
        notes[line + 8] = row(b.PLAN, plan(s, (s[POT] + points) * wins), kind, (min(higher, 1) + 1) * wins)
        for code in range(5):
            notes[line + 9 + code] = row(b.OWN_SUIT, is_trump, notes[CODES + 5 * suit + code])
        if s[TRAITS] & SIX_CONTRACTS:
            note(notes, line, row(b.SWEEP_CARD, sweepers(s), outcome, threat, int(higher == 0)))
            note(notes, line, row(b.CARD_WORTH, upside_down, kind, rank, partners))
        line += LINE


def plan(s: Ints, winnings: int) -> int:
    """What shapes a seat's play most: the points that it would have, its part in the team, or the tricks left."""
    if s[TRAITS] & MARKS:
        return band(s[TAKEN + s[SEAT]] + winnings)
    part: int = chooser(s) + 8 * min(s[TRICKS] >> 1, 1) if s[TRAITS] & NAMING else s[TRICKS_LEFT]
    return part


def note_bid(s: Ints, out: int, move: int, notes: Ints, line: int) -> None:
    hand, declines = s[HAND + s[SEAT]], int(move in (PASS, TRADE))
    trump = move >> 4 if move & 15 == NAME_TRUMP else s[TRUMPS]
    swaps = int(may_swap_six(s))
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
    note(notes, line, row(b.CONTRACT, kind, int(s[SEAT] != s[LEADER]), int(s[BONUS] > 0)))
    weis = meld_points(hand)
    weis = 1 + (weis > 0) + (weis > 20) + (weis > 40) + (weis > 90) + (weis > 140) + (weis > 190) if s[WEIS] else 0
    stoeck = int(s[STOECK] > 0 and kind == 0 and stoeck_cards(contract) & ~hand == 0)
    note(notes, line, row(b.OWN_WEIS, passes, weis, stoeck))
    if passes:
        note(notes, line, row(b.TRUMPLESS_WORTH, worth_of(s, OBENABE), worth_of(s, UNDENUFE)))


def worth_of(s: Ints, contract: int) -> int:
    """A contract's multiplier against the mean: about half, the same, half as much again, or more."""
    return max(0, min(int(2 * multiplier(s, contract) / stakes(s) - 0.5), 3))
