"""The rules of card play and of Apple's marks, as plain functions on integers.

The engine calls them and the search compiles them, so they use nothing but integers and tuples.
A card is 16 * suit + rank, and a hand is a mask of cards. `trump` is the contract: a suit from 0 to 3, or one of
the three that have no trumps.
"""

SUIT = 0x1FFF
SIX, NINE, TEN, JACK, QUEEN, KING, ACE = 4, 7, 8, 9, 10, 11, 12
NO_TRUMPS, OBENABE, UNDENUFE = 4, 5, 6

# A style of play is a sum of these flags. Nines has none of them.
CUTTING, JACK_FREE, SWISS = 1, 2, 4

# A trump's strength is TRUMP plus its place in the order; any other card's is below it.
TRUMP = 16
LAST_TRICK, SAFE = 5, 21
ENDING = 3  # the last tricks, which can be worked out, and in which no card is a signal

TRUMP_ORDER = (0, 1, 2, 3, 4, 5, 6, 11, 7, 12, 8, 9, 10)
PLAIN_POINTS = (0, 0, 0, 0, 0, 0, 0, 0, 10, 2, 3, 4, 11)
TRUMP_POINTS = (0, 0, 0, 0, 0, 0, 0, 14, 10, 20, 3, 4, 11)
OBENABE_POINTS = (0, 0, 0, 0, 0, 0, 8, 0, 10, 2, 3, 4, 11)
UNDENUFE_POINTS = (0, 0, 0, 0, 11, 0, 8, 0, 10, 2, 3, 4, 0)
TRUMPS_ABOVE = tuple(sum(1 << rank for rank in range(13) if TRUMP_ORDER[rank] > place) for place in range(13))


def strength(card: int, led: int, trump: int, style: int) -> int:
    """A card's strength in a trick, which the strongest takes. One that neither follows nor trumps has -1."""
    suit, rank = card >> 4, card & 15
    if suit == trump:
        return TRUMP + (TRUMP_ORDER[rank] if style & CUTTING else rank)
    if suit != led:
        return -1
    return ACE + SIX - rank if trump == UNDENUFE else rank


def card_points(card: int, trump: int) -> int:
    rank = card & 15
    if trump == OBENABE:
        return OBENABE_POINTS[rank]
    if trump == UNDENUFE:
        return UNDENUFE_POINTS[rank]
    return TRUMP_POINTS[rank] if card >> 4 == trump else PLAIN_POINTS[rank]


def legal_cards(hand: int, led: int, best: int, trump: int, style: int) -> int:
    """What may be played on suit `led` (-1 for the leader) when the strongest card so far has strength `best`."""
    if led < 0:
        return hand
    allowed = hand & SUIT << 16 * led
    if style & CUTTING and trump < NO_TRUMPS:
        trumps = hand & SUIT << 16 * trump
        if led == trump:
            if style & JACK_FREE and trumps == 1 << 16 * trump + JACK:
                return hand
        elif style & SWISS and trumps == hand:
            return hand
        else:
            if not allowed:
                allowed = hand ^ trumps
            allowed |= trumps & TRUMPS_ABOVE[best - TRUMP] << 16 * trump if best >= TRUMP else trumps
    return allowed if allowed else hand


def shown_missing(card: int, led: int, best: int, trump: int, style: int) -> int:
    """The cards that a player cannot still hold, having played `card` on such a trick."""
    suit = card >> 4
    if led < 0 or suit == led:
        return 0
    if trump >= NO_TRUMPS:
        return SUIT << 16 * led
    if suit != trump or not style & CUTTING:
        spared = 1 << 16 * trump + JACK if style & JACK_FREE else 0
        return SUIT << 16 * led & ~spared
    if strength(card, led, trump, style) > best:
        return 0
    plain = (SUIT | SUIT << 16 | SUIT << 32 | SUIT << 48) & ~(SUIT << 16 * trump)
    return plain if style & SWISS else plain | TRUMPS_ABOVE[best - TRUMP] << 16 * trump


def apple_mark(points: int, place: int, safe: int, players: int) -> int:
    """A player's mark. `place` counts those with as many points or more, the player too; `safe` those with 21."""
    if points < SAFE:
        return -1
    if players < 5:
        return 2 if safe == 1 else int(place <= 2)
    if safe >= 4:
        return int(place <= 3)
    return 1 + int(place == 1) if safe == 3 else 4 - safe
