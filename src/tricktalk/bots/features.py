"""What the policy notices: a position and each move in it, as numbers of rows in a table of weights.

Only the hand of the seat on turn, the hand that it gave up and public facts are read. Suits differ by their
role alone (plain, led or trump), and seats by how far to the left they sit. Like the position's functions,
these run both plain and compiled. Any change here calls for new weights.
"""

from math import prod

from tricktalk.bots.bits import count, highest, lowest
from tricktalk.bots.position import (
    APPLE,
    BEST,
    CARDS,
    CHOOSER,
    GAME,
    GIVEN,
    GIVEN_TO,
    HAND,
    JASS,
    KEEP,
    LEADER,
    LED,
    MISSING,
    NAME_TRUMP,
    NINES,
    NONE,
    PASS,
    PLACE,
    PLAYERS,
    POT,
    SEAT,
    SHOWN,
    SIGNS,
    STYLE,
    TAKEN,
    TRADE,
    TRADERS,
    TRICKS,
    TRICKS_LEFT,
    TRUMPS,
    TURNED,
    UNPLAYED,
    WINNER,
    Ints,
    after,
    may_swap_six,
    outstanding,
    steps_to,
)
from tricktalk.engine.tricks import CUTTING, NINE, SAFE, SIX, SUIT, TRUMP, TRUMPS_ABOVE, card_points, strength

WIDTH = 64
# The first rows are the second layer, its bias and the output; the rest are the features' tables.
BIAS, OUTPUT = WIDTH, WIDTH + 1
_sizes = [OUTPUT + 1]


def _table(*shape: int) -> int:
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


# A suit is described by five codes. The first three say what the seat holds, the others what the rest have shown.
TOPS, LENGTHS, HONOURS, VOIDS, SIGNALS, SUIT_ROWS = 0, 128, 224, 467, 548, 804
HOLDING_ROWS = VOIDS
EACH_SUIT, OWN_SUIT, BID_SUIT = _table(3, SUIT_ROWS), _table(2, SUIT_ROWS), _table(4, HOLDING_ROWS)
STAGE, TRICK, POT_SIZE, SECURITY = _table(5, 14), _table(5, 5, 3), _table(5, 16), _table(2, 3, 3, 5)
HOUSE, OPENING, SPARE = _table(2, 4), _table(8, 5, 3), _table(7, 13)
POINTS, STANDING, MARGINS, RIVAL = _table(5, 20), _table(5, 6, 9), _table(2, 16), _table(2, 16, 2)
RANK, MASTERY, NEIGHBOURS, THREAT = _table(5, 13), _table(5, 5, 2, 5), _table(2, 2, 4, 4, 5), _table(4, 3, 3, 4, 2)
STAKE, BEATERS, PLAN = _table(4, 12, 2, 2), _table(2, 2, 16), _table(20, 5, 3)
BID, BID_STAGE = _table(4, 8, 2), _table(2, 4, 8)
ROWS = sum(_sizes)

# Notes are lines of equal length: how many rows, the move, and then the rows. The first line is the position's,
# the next ones are the moves', and the last is working space.
LINE, MOST_MOVES = 40, 13
CODES = LINE * (MOST_MOVES + 1)
MAY_HOLD = CODES + 20
NOTES = CODES + LINE


def describe(s: Ints, moves: int, notes: Ints) -> int:
    """Fill in the notes for these moves, in rising order, and return how many they are."""
    out = outstanding(s)
    note_holders(s, out, notes)
    notes[0] = note_table(s, notes)
    line = LINE
    if moves & CARDS:
        note_suits(s, out, notes)
        note_cards(s, out, moves, notes)
        return count(moves)
    for move in range(NAME_TRUMP, 64):
        if moves >> move & 1:
            note_bid(s, out, move, notes, line)
            line += LINE
    return count(moves)


def note_holders(s: Ints, out: int, notes: Ints) -> None:
    """The cards that each other seat may hold."""
    seat, players, shown = s[SEAT], s[PLAYERS], 0
    if s[GAME] == APPLE:
        for other in range(players):
            shown |= s[SHOWN + other]
    for steps in range(1, players):
        other = after(seat, steps, players)
        given = s[GIVEN + seat] if s[GIVEN_TO + seat] == other else ~s[GIVEN + seat]
        notes[MAY_HOLD + steps] = out & given & ~s[MISSING + other] & ~(shown ^ s[SHOWN + other])


def danger(s: Ints, notes: Ints, led: int, best: int) -> int:
    """Three times the opponents still to play who may follow higher (up to 2), plus 1 if one may cut, 2 if void."""
    trump, higher, cut = s[TRUMPS], 0, 0
    if best >= TRUMP:
        above = (TRUMPS_ABOVE[best - TRUMP] if s[STYLE] & CUTTING else SUIT & -2 << best - TRUMP) << 16 * trump
        followers, cutters = (above, 0) if led == trump else (0, above)
    else:
        followers, cutters = (SUIT & -2 << best) << 16 * led, 0 if trump == NONE else SUIT << 16 * trump
    for steps in range(1, s[PLAYERS] - s[PLACE]):
        if steps != 2 or s[GAME] != JASS:
            cards = notes[MAY_HOLD + steps]
            higher += cards & followers != 0
            cut = max(cut, (cards & cutters != 0) << (cards >> 16 * led & SUIT == 0))
    return 3 * min(higher, 2) + cut


def band(points: int) -> int:
    """Points in 20 steps, the finest just below the safe 21."""
    return points >> 1 if points < SAFE else min(11 + (points - SAFE) // 7, 19)


def note_table(s: Ints, notes: Ints) -> int:
    seat, players, place, game = s[SEAT], s[PLAYERS], s[PLACE], s[GAME]
    winner = steps_to(s[WINNER], seat, players) if place else 0
    notes[2] = STAGE + place * 14 + s[TRICKS_LEFT]
    notes[3] = TRICK + (place * 5 + winner) * 3 + (1 if s[LED] == s[TRUMPS] else 2 if s[BEST] >= TRUMP else 0)
    notes[4] = POT_SIZE + place * 16 + min(s[POT] // 3, 15)
    threat = danger(s, notes, s[LED], s[BEST]) if place else 0
    notes[5] = SECURITY + ((game == JASS and winner == 2) * 9 + threat) * 5 + place
    notes[6] = HOUSE + (s[TRUMPS] == NONE) * 4 + (s[STYLE] >> 1)
    if game == JASS:
        notes[7] = OPENING + (chooser(s) * 5 + min(s[TRICKS], 4)) * 3
        return 6
    traders = (s[TRADERS] | s[TRADERS] << players) >> seat & 7
    given = s[GIVEN_TO + seat]
    where = 0 if given < 0 else 3 if given == players else steps_to(given, seat, players)
    notes[7] = OPENING + (traders * 5 + where) * 3 + min(s[TRICKS] >> 1, 2)
    if game == NINES:
        return 6
    holder = 6
    for other in range(players + 1):
        if s[SHOWN + other] & s[UNPLAYED] & 1 << s[TURNED]:
            holder = 5 if other == players else steps_to(other, seat, players)
    notes[8] = SPARE + holder * 13 + (s[TURNED] & 15)
    mine, safe, ahead, above, below = s[TAKEN + seat], 0, 0, 200, -200
    for steps in range(players):
        points = s[TAKEN + after(seat, steps, players)]
        notes[13 + steps] = POINTS + steps * 20 + band(points)
        safe += points >= SAFE
        if points > mine:
            ahead, above = ahead + 1, min(above, points)
        elif steps:
            below = max(below, points)
    notes[9] = STANDING + (ahead * 6 + safe) * 9 + s[TRICKS_LEFT] - 1
    notes[10] = MARGINS + min((above - mine) // 3, 15)
    notes[11] = MARGINS + 16 + min((mine - below) // 3, 15)
    rival = s[TAKEN + s[WINNER]] + s[POT]
    notes[12] = RIVAL + ((rival >= SAFE) * 16 + max(0, min(15, (rival - mine + 40) // 5))) * 2 + 1 if place else RIVAL
    rows: int = 11 + players
    return rows


def chooser(s: Ints) -> int:
    """Who chose trump in Jass, and whether it was after a pass."""
    return steps_to(s[CHOOSER], s[SEAT], 4) + (0 if s[CHOOSER] == s[LEADER] else 4)


def in_order(ranks: int, cutting_trump: bool) -> int:
    """A suit's cards from weakest to strongest: the trump nine and jack go to the top."""
    if not cutting_trump:
        return ranks
    return ranks & 0x7F | ranks >> 1 & 0x80 | ranks >> 2 & 0x700 | (ranks & 0x80) << 4 | (ranks & 0x200) << 3


def note_holding(mine: int, out: int, cutting_trump: bool, notes: Ints, at: int, table: int) -> None:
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
    notes[at] = table + TOPS + tops
    notes[at + 1] = table + LENGTHS + min(count(mine), 7) * 12 + min(count(out), 11)
    notes[at + 2] = table + HONOURS + honours


def note_suits(s: Ints, out: int, notes: Ints) -> None:
    seat, players, trump = s[SEAT], s[PLAYERS], s[TRUMPS]
    trumps = 0 if trump == NONE else SUIT << 16 * trump
    for suit in range(4):
        shift, at = 16 * suit, CODES + 5 * suit
        cutting_trump = suit == trump and s[GAME] != NINES
        note_holding(s[HAND + seat] >> shift & SUIT, out >> shift & SUIT, cutting_trump, notes, at, 0)
        voids = 0
        for steps in range(1, players):
            cards = notes[MAY_HOLD + steps]
            voids = voids * 3 + ((cards >> shift & SUIT == 0) << (cards & trumps != 0))
        signs = (s[SIGNS + suit] | s[SIGNS + suit] << 2 * players) >> 2 * seat
        # With three players there is room for the seat's own sign too.
        notes[at + 3] = VOIDS + voids
        notes[at + 4] = SIGNALS + (signs & 63 if players == 3 else signs >> 2 & (1 << 2 * players - 2) - 1)
        table = EACH_SUIT + SUIT_ROWS * (2 if suit == trump else 1 if suit == s[LED] else 0)
        for code in range(5):
            notes[2 + notes[0] + 5 * suit + code] = table + notes[at + code]
    notes[0] += 20


def note_cards(s: Ints, out: int, cards: int, notes: Ints) -> None:
    seat, players, place, game, trump = s[SEAT], s[PLAYERS], s[PLACE], s[GAME], s[TRUMPS]
    partners = game == JASS and place > 0 and s[WINNER] == seat ^ 2
    standing = danger(s, notes, s[LED], s[BEST]) if place else 0
    line = LINE
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit, rank = card >> 4, card & 15
        led, is_trump, leads = s[LED] if place else suit, int(suit == trump), int(place == 0)
        power = strength(card, led, trump, s[STYLE])
        wins = int(power > s[BEST])
        ranks = TRUMPS_ABOVE[power - TRUMP] if is_trump and game != NINES else SUIT & -2 << rank
        above, below = ranks << 16 * suit, (SUIT ^ ranks ^ 1 << rank) << 16 * suit
        higher, lower_mine = count(out & above), s[HAND + seat] & below
        points = 0 if game == NINES else card_points(card, trump)
        kind = is_trump if leads else 2 if suit == led else 3 + is_trump
        outcome = 2 * wins + partners
        runner_up = highest(in_order(lower_mine >> 16 * suit, is_trump == 1 and game != NINES) | 1)
        cheapest = 1 - (wins & (lower_mine != 0) & (runner_up + TRUMP * is_trump > s[BEST]) & (place > 0))
        threat = danger(s, notes, led, power) if wins else standing
        worth = (points > 0) + (points >= 10) + (points >= 14)
        beaters = 0
        for steps in range(1, players):
            beaters = beaters << 1 | (notes[MAY_HOLD + steps] & above != 0)
        if game == APPLE:
            plan = band(s[TAKEN + seat] + (s[POT] + points) * wins)
        elif game == JASS:
            plan = chooser(s) + 8 * min(s[TRICKS] >> 1, 1)
        else:
            plan = s[TRICKS_LEFT]
        neighbours = (is_trump * 2 + leads) * 4 + min(count(s[HAND + seat] & above), 3)
        notes[line], notes[line + 1] = 12, card
        notes[line + 2] = RANK + kind * 13 + rank
        notes[line + 3] = MASTERY + ((min(higher, 4) * 5 + kind) * 2 + wins) * 5 + place
        notes[line + 4] = NEIGHBOURS + (neighbours * 4 + min(count(lower_mine), 3)) * 5 + min(count(out & below), 4)
        notes[line + 5] = THREAT + ((outcome * 9 + threat) * 4 + worth) * 2 + cheapest
        stake = (outcome * 12 + min((s[POT] + points + 2) // 3, 11)) * 2 + is_trump
        notes[line + 6] = STAKE + stake * 2 + (place == players - 1)
        notes[line + 7] = BEATERS + (is_trump * 2 + leads) * 16 + beaters
        notes[line + 8] = PLAN + (plan * 5 + kind) * 3 + (min(higher, 1) + 1) * wins
        for code in range(5):
            notes[line + 9 + code] = OWN_SUIT + SUIT_ROWS * is_trump + notes[CODES + 5 * suit + code]
        line += LINE


def note_bid(s: Ints, out: int, move: int, notes: Ints, line: int) -> None:
    hand, declines = s[HAND + s[SEAT]], int(move in (PASS, TRADE))
    trump = move >> 4 if move & 15 == NAME_TRUMP else s[TRUMPS]
    swaps = may_swap_six(s)
    if swaps and move == KEEP:
        hand ^= 1 << 16 * trump + SIX | 1 << s[TURNED]
    for suit in range(4):
        mine, others = hand >> 16 * suit & SUIT, out >> 16 * suit & SUIT
        table = BID_SUIT + HOLDING_ROWS * (2 * declines + (suit == trump))
        note_holding(mine, others, suit == trump and s[GAME] != NINES, notes, line + 2 + 3 * suit, table)
    trumps = 0 if trump == NONE else min(count(hand >> 16 * trump & SUIT), 7)
    notes[line], notes[line + 1] = 14, move
    notes[line + 14] = BID + ((2 * declines + (trump == NONE)) * 8 + trumps) * 2 + swaps
    notes[line + 15] = BID_STAGE + (declines * 4 + steps_to(s[SEAT], s[LEADER], s[PLAYERS])) * 8 + count(s[TRADERS])
