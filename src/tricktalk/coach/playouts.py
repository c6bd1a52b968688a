"""The odds of a hint: what happens more often after its move than after another, in the same likely deals."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import hypot
from typing import NamedTuple

from tricktalk.bots import levels
from tricktalk.bots.levels import Playout
from tricktalk.bots.match_value import chance_to_win, near_the_end
from tricktalk.coach.outlook import MUCH, Outlook
from tricktalk.coach.reasons import Reason
from tricktalk.engine.cards import INDEX

SEED, DEALS = 2, 400
CLEAR = 3.2  # standard errors, since the best of some twenty events is taken
BLOCK = 10  # neighbouring deals are alike, so errors are judged from blocks of them
STRIKING = 0.15  # such a difference is told in tenths, and a smaller one in hundredths
STEP, WIDE_STEP = 10, 50  # between the totals of points that are looked at, and between the margins
A_TRICK, ALL_TRICKS = 5, 100  # what they weigh against a card's points
MATCH, CAUSE, RESULT = range(3)  # kinds of event, the most telling first


class Observation(NamedTuple):
    """Something good for the player's side, and deal by deal whether it happened after each of the two moves."""

    kind: int
    weight: float
    reason: Reason
    ours: list[bool]
    theirs: list[bool]

    @property
    def gain(self) -> int:
        return sum(self.ours) - sum(self.theirs)

    @property
    def odds(self) -> tuple[int, int, int]:
        deals = len(self.ours)
        out_of = 10 if self.gain >= STRIKING * deals else 100
        return round(sum(self.ours) * out_of / deals), round(sum(self.theirs) * out_of / deals), out_of

    @property
    def is_clear(self) -> bool:
        gains = [
            sum(self.ours[at : at + BLOCK]) - sum(self.theirs[at : at + BLOCK])
            for at in range(0, len(self.ours), BLOCK)
        ]
        return self.odds[0] > self.odds[1] and self.gain > CLEAR * hypot(*gains)


def seen(look: Outlook, move: str, other: str) -> Reason:
    """What clearly happens more often after `move` than after `other`, or else how often each is the better one.

    It searches, so it belongs in the child process.
    """
    comparison = _Comparison(look, move, other)
    clear = [event for event in comparison.events() if event.is_clear]
    best = min(clear, key=lambda each: (each.odds[2], each.kind, -each.gain * each.weight), default=None)
    best = best or comparison.outcome()
    return best.reason._replace(other=other, odds=best.odds)


class _Comparison:
    def __init__(self, look: Outlook, move: str, other: str) -> None:
        self.look, self.view, self.move, self.other = look, look.view, move, other
        self.side = self.view.game.side(self.view.seat)
        self.ours, self.theirs = levels.play_out(self.view, [move, other], SEED, DEALS).values()
        self.chance = cache(partial(chance_to_win, self.view))

    def event(self, kind: int, weight: float, reason: Reason, happened: Callable[[Playout], bool]) -> Observation:
        return Observation(kind, weight, reason, list(map(happened, self.ours)), list(map(happened, self.theirs)))

    def events(self) -> Iterator[Observation]:
        view, side, chance = self.view, self.side, self.chance
        if near_the_end(view):
            yield self.event(MATCH, 1, Reason("match-won"), lambda end: chance(end.results, end.first_home) == 1)
            yield self.event(MATCH, 1, Reason("match-saved"), lambda end: chance(end.results, end.first_home) > 0)
        if view.rules.match_bonus:
            yield self.event(CAUSE, ALL_TRICKS, Reason("all-tricks"), lambda end: not end.won[1 - side])
            yield self.event(CAUSE, ALL_TRICKS, Reason("any-trick"), lambda end: bool(end.won[side]))
        if self.move in INDEX and self.other in INDEX:
            yield from self._for_cards()
        yield from self._for_results()

    def outcome(self) -> Observation:
        for_match = near_the_end(self.view)

        def worth(end: Playout) -> tuple[float, float]:
            lead = len(end.results) * end.results[self.side] - sum(end.results)
            return self.chance(end.results, end.first_home) if for_match else 0, lead

        pairs = list(zip(map(worth, self.ours), map(worth, self.theirs), strict=True))
        return Observation(RESULT, 1, Reason("better"), [a > b for a, b in pairs], [a < b for a, b in pairs])

    def _winning(self, card: str, weight: float, reason: Reason) -> Observation:
        side, bit = self.side, 1 << INDEX[card]
        return self.event(CAUSE, weight, reason, lambda end: bool(end.won[side] & bit))

    def _for_cards(self) -> Iterator[Observation]:
        look = self.look
        if look.best:
            yield self._winning(look.best, look.on_table + A_TRICK if look.counts_points else 1, Reason("trick"))
        for card in self.view.hand:
            if not look.counts_points and (card == self.move or len(look.above(card)) < 2):
                yield self._winning(card, 1, Reason("wins-now" if card == self.move else "own-wins", card))
            elif look.points(card) >= MUCH:
                reason = Reason("home-now" if card == self.move else "own-home", card)
                yield self._winning(card, look.points(card), reason)

    def _reaching(self, least: int, reason: Reason) -> Observation:
        return self.event(RESULT, 1, reason, lambda end: end.results[self.side] >= least)

    def _margin(self, end: Playout) -> int:
        return self.view.game.leads(end.results)[self.side]

    def _ahead_by(self, least: int) -> Observation:
        return self.event(RESULT, 1, Reason("ahead-by", number=least), lambda end: self._margin(end) >= least)

    def _for_results(self) -> Iterator[Observation]:
        view, side = self.view, self.side
        if view.game.gives_marks:
            yield from (self._reaching(least, Reason(code)) for least, code in enumerate(("safe", "mark", "marks")))
            return
        if view.game.has_teams:
            yield self.event(RESULT, 2, Reason("ahead"), lambda end: end.results[side] > end.results[1 - side])
        if view.choosing and view.game.has_multipliers:
            # A side's own points say nothing here: a higher multiplier raises those of the opponents too.
            for least in sorted({self._margin(end) // WIDE_STEP * WIDE_STEP for end in self.ours}):
                if least > 0:
                    yield self._ahead_by(least)
            return
        step = STEP * view.multiplier if self.look.counts_points else 1
        for least in sorted({end.results[side] // step * step for end in self.ours} - {0}):
            yield self._reaching(least, Reason("at-least", number=least))
