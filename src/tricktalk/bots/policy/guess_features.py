"""What the policy notices of the guess. These run both plain and compiled."""

from tricktalk.bots.policy import blocks as b
from tricktalk.bots.policy.bits import count, highest
from tricktalk.bots.policy.guess import HIGHER, LENGTH, Floats, expected
from tricktalk.bots.policy.notes import in_order
from tricktalk.bots.policy.position import PLACE, PLAYERS, TEAMS, TRAITS, TRUMPS, Ints
from tricktalk.engine.tricks import NO_TRUMPS, TRUMP, TRUMP_ORDER

TRUMP_RANKS = tuple(TRUMP_ORDER.index(place) for place in range(13))


def note_guessed_suit(mine: int, out: int, suit: int, cutting_trump: bool, odds: Floats, notes: Ints, at: int) -> None:
    """How long the others are likely to be in a suit, and who has its two best outstanding cards."""
    lengths = 0
    for steps in range(1, 5):
        odds[LENGTH + 4 * steps + suit] = expected(odds, steps, suit, out)
    for steps in range(1, 4):
        length = odds[LENGTH + 4 * steps + suit]
        lengths = 5 * lengths + (length > 0.26) + (length > 0.81) + (length > 1.53) + (length > 2.57)
    notes[at] = b.GUESSED_LENGTHS + lengths
    mine, rest = in_order(mine, cutting_trump), in_order(out, cutting_trump)
    for place in range(2):
        top = highest(rest | 1)
        card = 16 * suit + (TRUMP_RANKS[top] if cutting_trump else top)
        holders = (rest != 0) * (5 * level(odds[card]) + level(odds[64 + card]))
        first = b.GUESSED_SECOND if place else b.GUESSED_BEST
        notes[at + 1 + place] = first + 25 * min(count(mine >> top), 2) + holders
        rest &= ~(1 << top)


def level(chance: float) -> int:
    return (chance > 0.06) + (chance > 0.27) + (chance > 0.56) + (chance > 0.87)


def note_higher(out: int, suit: int, ranks: int, odds: Floats) -> int:
    """Keeps how many of these ranks each holder is likely to have, and returns that as a code."""
    code = 0
    for steps in range(1, 5):
        odds[HIGHER + steps] = expected(odds, steps, suit, out >> 16 * suit & ranks)
    for steps in range(1, 4):
        code = 5 * code + level(odds[HIGHER + steps])
    return code


def trick_odds(s: Ints, odds: Floats, led: int, best: int) -> tuple[int, int]:
    """Of those still to play: in 8 levels the chance that an opponent can take the trick, and in 4 the partner's.

    The ranks above the best card must have been noted last.
    """
    trump, holds, helps = s[TRUMPS], 1.0, 0.0
    for steps in range(1, s[PLAYERS] - s[PLACE]):
        void, takes = max(1 - odds[LENGTH + 4 * steps + led] * 0.625, 0.0), min(odds[HIGHER + steps], 1.0)
        if best >= TRUMP and led != trump:
            takes *= void * void
        elif best < TRUMP and trump < NO_TRUMPS:
            takes = min(takes + void * void * min(odds[LENGTH + 4 * steps + trump], 1.0), 1.0)
        if steps == 2 and s[TRAITS] & TEAMS:
            helps = takes
        else:
            holds *= 1 - takes
    return int(7.1 - 6.9 * holds + 0.75 * (holds < 0.985)), int(3.7 * helps + 0.2)
