"""The last tricks, worked out: is another card better wherever the unseen cards lie, and whatever the others play?

In each deal of the unseen cards a card has a span, from its result when all the others play against the seat to its
result when they all play for it. One card outclasses another if its worst is never below the other's best, and
the two are not always the same. One deal usually shows that no card does, so this costs little.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations
from math import comb, prod
from random import Random

from tricktalk.engine.cards import INDEX, cards_in, mask_of
from tricktalk.engine.games.schieber import BONUS_POINTS
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.tricks import ENDING, legal_cards, strength
from tricktalk.engine.views import View

WORK = 9000  # cards played in thought. With two cards in hand and no spare ones, that covers every deal.
FEW_DEALS, MOST_DRAWS = 1400, 400
# What the sides have taken is one number: for each a field of so many bits, with its tricks above its points.
FIELD, A_TRICK = 16, 1 << 10
MATCH = 10_000

ResultSpan = tuple[int, int]
Hands = tuple[int, ...]


def corrected(view: View, move: str) -> str:
    """The move itself, unless a card outclasses it."""
    if len(view.hand) > ENDING or len(view.legal) == 1:
        return move
    if not view.game.gives_marks:
        return Endgame(view).best_for(move)
    # More points are welcome too, but the mark has the last word.
    return Endgame(view, by_marks=True).best_for(Endgame(view).best_for(move))


class Endgame:
    def __init__(self, view: View, by_marks: bool = False) -> None:
        self.view, self.by_marks, self.work = view, by_marks, 0
        self.side, self.known = view.game.side(view.seat), knowledge(view)
        self.span = self._solver()

    def best_for(self, move: str) -> str:
        lowest_first = sorted(self.view.legal, key=self.view.strength)
        # For each, how far it is ahead in the deals so far: for sure, and at best.
        rivals = {card: (0, 0) for card in lowest_first if not self._alike(card, move)}
        for hands in self._deals() if rivals else ():
            worst, best = self.span(hands, move)
            for card, (surely, at_best) in list(rivals.items()):
                low, high = self.span(hands, card)
                rivals[card] = (surely + low - best, at_best + high - worst)
                if low < best:
                    del rivals[card]
            if not rivals or self.work > WORK:
                break
        better = max(rivals, key=rivals.__getitem__, default=move)
        return better if any(rivals.get(better, ())) else move

    def _points(self, card: str) -> int:
        return self.view.contract.points(card) if self.view.game.counts_points else 0

    def _alike(self, one: str, other: str) -> bool:
        """Whether two cards are equal: of one suit and the same points, with no live card between them."""
        view = self.view
        if one[0] != other[0] or self._points(one) != self._points(other):
            return False
        low, high = sorted(view.strength(card, one[0]) for card in (one, other))
        live = (*cards_in(self.known.outstanding), *dict(view.trick).values())
        return not any(low < view.strength(card, one[0]) < high for card in live)

    def _deals(self) -> Iterator[Hands]:
        """Deals of the unseen cards, in a mixed order: all where they are few, and otherwise a sample."""
        view, (unseen, known, missing, _), chance = self.view, self.known, Random(0)
        bits = [1 << INDEX[card] for card in cards_in(unseen)]
        seats = sorted(range(view.players), key=lambda seat: (unseen & ~missing[seat]).bit_count())
        room = [view.held(seat) - known[seat].bit_count() for seat in range(view.players)]
        may_hold = [[bit for bit in bits if not bit & missing[seat]] for seat in range(view.players)]

        def deal(hands: Hands, to_seats: list[int], every: bool) -> Iterator[Hands]:
            if not to_seats:
                yield hands
                return
            seat, dealt = to_seats[0], sum(hands)
            free = [bit for bit in may_hold[seat] if not bit & dealt]
            if len(free) >= room[seat]:
                for cards in combinations(free, room[seat]) if every else [chance.sample(free, room[seat])]:
                    yield from deal((*hands[:seat], hands[seat] + sum(cards), *hands[seat + 1 :]), to_seats[1:], every)

        seats, start = [seat for seat in seats if room[seat]], known[: view.players]
        left = [len(bits) - sum(room[seat] for seat in seats[:place]) for place in range(len(seats))]
        if prod(comb(min(n, len(may_hold[seat])), room[seat]) for n, seat in zip(left, seats, strict=True)) > FEW_DEALS:
            for _ in range(MOST_DRAWS):
                yield from deal(start, seats, every=False)
        else:
            deals = list(deal(start, seats, every=True))
            yield from chance.sample(deals, len(deals))

    def _result(self, taken: int) -> int | None:
        """What the seat has made of the ending, or None while it goes on."""
        view, game = self.view, self.view.game
        fields = [taken >> FIELD * side & (1 << FIELD) - 1 for side in range(len(view.scores))]
        tricks = [field // A_TRICK for field in fields]
        over = sum(tricks) == len(view.hand)
        gains = [field % A_TRICK * view.multiplier for field in fields]
        if over and view.rules.match_bonus:
            for side in range(len(gains)):
                swept = tricks[side] == sum(tricks) and all(game.side(trick.winner) == side for trick in view.tricks)
                gains[side] += swept * BONUS_POINTS * view.multiplier
        totals = tuple(map(sum, zip(view.points, gains, strict=True)))
        if game.scores_by_trick and game.limit_reached(scores := game.standing(view.scores, totals, over), view.rules):
            return MATCH if game.sole_leader(scores) == self.side else -MATCH
        if not over:
            return None
        if self.by_marks:
            return game.changes(totals)[self.side]
        if game.has_teams:
            return gains[self.side] - gains[1 - self.side]
        return (gains if game.counts_points else tricks)[self.side]

    def _solver(self) -> Callable[[Hands, str], ResultSpan]:
        """The function that gives a card's span in a deal. It is a closure, since local names are the quickest."""
        view, trump, style, result = self.view, self.view.contract.code, self.view.style, cache(self._result)
        players, me, last = view.players, view.seat, view.game.trick_points((), view.contract.name, True)
        fields = [FIELD * view.game.side(seat) for seat in range(players)]
        hands: Hands = ()

        @cache
        def options(hand: int, led: int, best: int) -> list[tuple[int, int, int, int]]:
            """Each legal card as its bit, the suit led, its strength and its points."""
            cards = cards_in(legal_cards(hand, led, best, trump, style))
            suits = [INDEX[card] >> 4 if led < 0 else led for card in cards]
            return [
                (1 << INDEX[card], suit, strength(INDEX[card], suit, trump, style), self._points(card))
                for card, suit in zip(cards, suits, strict=True)
            ]

        def play(
            hand: int, left: int, seat: int, down: int, led: int, best: int, top: int, pot: int, taken: int
        ) -> ResultSpan:
            """The seat plays from `hand`. So many cards are `down`, and `top` has the best of them."""
            self.work += 1
            worst, most = -MATCH if seat == me else MATCH, -MATCH
            for bit, suit, power, points in options(hand, led, best):
                rest = left ^ bit
                winner, peak = (seat, power) if power > best else (top, best)
                if down < players - 1:
                    after = (seat + 1) % players
                    low, high = play(
                        hands[after] & rest, rest, after, down + 1, suit, peak, winner, pot + points, taken
                    )
                else:
                    now = taken + (A_TRICK + pot + points + (0 if rest else last) << fields[winner])
                    if (end := result(now)) is None:
                        low, high = play(hands[winner] & rest, rest, winner, 0, -1, -1, -1, 0, now)
                    else:
                        low = high = end
                if low > worst if seat == me else low < worst:
                    worst = low
                if high > most:
                    most = high
            return worst, most

        on_table = [card for _, card in view.trick]
        best, top = view.game.best(view.trick, view.contract.name, view.rules) if on_table else (-1, -1)
        led, pot = INDEX[on_table[0]] >> 4 if on_table else -1, sum(map(self._points, on_table))

        def span(deal: Hands, card: str) -> ResultSpan:
            nonlocal hands
            hands = deal
            return play(mask_of([card]), sum(deal), me, len(on_table), led, best, top, pot, 0)

        return span
