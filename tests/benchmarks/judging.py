"""A sheet of hints for judges who know no code: python -m tests.benchmarks.judging [--hints N] [--seed N].

Matches are played at every table, by the expert's policy or now and then at random. Their positions with a choice are
drawn by lot. Every second hint is in Arabic. A judge says of each: would this help a player next time?
"""

import argparse
from itertools import cycle
from random import Random

from tricktalk.bots import levels
from tricktalk.coach import hints
from tricktalk.engine.cards import INDEX, SUITS
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.state import setup
from tricktalk.narration import advice
from tricktalk.narration.words import Words

# Each game has the same share.
TABLES = [table for size in (3, 4, 5) for table in (("jass", 4), ("schieber", 4), ("nines", 3), ("apple", size))]
A_MATCH = 5  # positions that are drawn from each
STRAYING = 0.05  # how often a move is made at random
RULES = """\
Seats are named in playing order from the player: You, then Left. In Jass and Schieber, Partner plays with You.
Jass: 36 cards. Follow suit or cut with a trump, even when you could follow. Trumps rank J (20 points), 9 (14), A (11),
K (4), Q (3), 10 (10), 8, 7, 6; other suits A (11), K (4), Q (3), J (2), 10 (10), 9, 8, 7, 6. The last trick adds 5.
A first discard says "do not lead this suit", and a low first lead says "return it".
Schieber: Jass with multipliers (hearts and diamonds 1, spades and clubs 2, Obenabe and Undenufe 3), melds, and 100 for
all nine tricks. Obenabe and Undenufe have no trumps, and an 8 counts 8. In Undenufe the 6 is best and counts 11.
Apple: the cards and play of Jass, each player alone. Under 21 points loses a mark, and the best of the others win one.
Nines: 52 cards, ace high, three alone, a fourth hand to trade for. Follow suit if you can. Only tricks count; 4 is par.
In Nines, and in Apple for 3 or 5, some cards are out of play.
"""


def choices_of_a_match(game, players, seed):
    state, chance = first_state(*setup(game, players), seed), Random(seed)
    while state.winner is None:
        if state.turn is None:
            state, _ = state.deal(next_deal(state, seed))
            continue
        view = state.view(state.turn)
        if len(view.legal) > 1:
            yield view
        strays = chance.random() < STRAYING
        state, _ = state.play(chance.choice(view.legal) if strays else levels.choose_without_search(view, "expert", 0))


def drawn(count, seed):
    """The views of so many positions, a few from each match."""
    chance, found, tables = Random(seed), [], cycle(TABLES)
    while len(found) < count:
        found += chance.sample(list(choices_of_a_match(*next(tables), chance.getrandbits(32))), A_MATCH)
    found = found[:count]
    chance.shuffle(found)
    return found


def position(view):
    """What the player knows, in English."""
    words, size = Words().at(view.game), view.players
    others = ["Left", "Partner", "Right"] if view.game.has_teams else ["Left", *"BCD"[: size - 3], "Right"]
    names = {(view.seat + step) % size: name for step, name in enumerate(["You", *others])}
    sides = {view.game.side(seat): name for seat, name in reversed(names.items())}

    def cards(plays):
        return ", ".join(f"{names[seat]} {words.card(card)}" for seat, card in plays)

    def by_side(figures):
        return ", ".join(f"{sides[side]} {figures[side]}" for side in sorted(sides, key=lambda s: sides[s] != "You"))

    def by_suit(hand):
        held = {suit: [words.rank(card) for card in sorted(hand, key=INDEX.get) if card[0] == suit] for suit in SUITS}
        return "; ".join(f"{words.suit(suit)} {' '.join(ranks)}" for suit, ranks in held.items() if ranks)

    calls = [f"{names[seat]}: {words.move(move)}" for seat, move in view.moves if move not in INDEX]
    facts = {
        "Game": f"{view.game.name.title()}, playing order {', '.join(names.values())}",
        "Trump": words.contract(view.trump) if view.trump else "to be chosen",
        "Turned card": view.turned and words.card(view.turned),
        "Calls": "; ".join(calls),
        "Match": f"{by_side(view.standing)}; it ends at {0 if view.game.lowest_wins else view.rules.score_limit}",
        "Melds shown": "; ".join(f"{names[seat]} {by_suit(meld.cards)}" for seat, meld in view.shown),
        **{f"Trick {n}": f"{cards(t.cards)}; to {names[t.winner]}" for n, t in enumerate(view.tricks, 1)},
        "Taken this round": view.tricks and by_side(view.points),
        "Table": cards(view.trick) or (not view.choosing and "empty, you lead"),
        "Hand given up": by_suit(view.discarded),
        "Hand": by_suit(view.hand),
    }
    return "\n".join(f"{name}: {fact}" for name, fact in facts.items() if fact)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(RULES)
    for number, view in enumerate(drawn(args.hints, args.seed), 1):
        hint, words = hints.advise(view), Words("en" if number % 2 else "ar")
        print(f"## {number}\n{position(view)}\nHint: {advice.reason(words, view, hint.move, hint.reason)}\n")


if __name__ == "__main__":
    main()
