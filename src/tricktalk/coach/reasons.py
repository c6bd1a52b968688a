"""What speaks for a move: a fact that the player could check from their own view. It is never a guess at a motive."""

from collections.abc import Iterator
from typing import NamedTuple

from tricktalk.engine.cards import INDEX, NO_TRUMP, SUIT_INDEX, SUITS, cards_in
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.tricks import CUTTING, SAFE, TEN, card_points, strength
from tricktalk.engine.views import View

LONG = 4  # cards of a suit
LITTLE = 4  # points in a trick: a king at most


class Reason(NamedTuple):
    code: str
    card: str = ""
    number: int = 0


def reason(view: View, move: str) -> Reason | None:
    """The most telling fact, if there is one."""
    if len(view.legal) == 1:
        return Reason("only")
    if move not in INDEX:
        return _for_declaration(view, move)
    return next(Play(view).reasons(move), None)


class Play:
    """The cards of a seat on turn, measured against the trick and against what the others may hold."""

    def __init__(self, view: View) -> None:
        self.view, self.style, known = view, view.game.style(view.rules), knowledge(view)
        self.counts_points = bool(self.style & CUTTING)
        self.legal = [move for move in view.legal if move in INDEX]
        self.winner, self.best = view.winning or (view.seat, "")
        self.on_table = sum(self.points(card) for _, card in view.trick)
        self._may_hold = {
            seat: cards_in(known.known[seat] | known.unseen & ~known.missing[seat])
            for seat in ((view.seat + step) % view.players for step in range(1, view.players))
        }
        self._to_play = list(self._may_hold)[: view.players - 1 - len(view.trick)]
        self.out = {card for cards in self._may_hold.values() for card in cards}

    def points(self, card: str) -> int:
        return card_points(INDEX[card], SUIT_INDEX[self.view.trump or NO_TRUMP]) * self.counts_points

    def _strength(self, card: str, led: str) -> int:
        return strength(INDEX[card], SUIT_INDEX[led], SUIT_INDEX[self.view.trump or NO_TRUMP], self.style)

    def height(self, card: str) -> int:
        """Trumps are above all other cards."""
        return self._strength(card, card[0])

    def beats(self, card: str, other: str) -> bool:
        led = (self.view.trick[0][1] if self.view.trick else other)[0]
        return self._strength(card, led) > self._strength(other, led)

    def leads(self, card: str) -> bool:
        """Whether it would be the best card on the table."""
        return not self.best or self.beats(card, self.best)

    def holds(self, card: str) -> bool:
        """Whether nobody who is still to play can beat it."""
        return not any(self.beats(other, card) for seat in self._to_play for other in self._may_hold[seat])

    def _lowest(self, card: str, among: list[str]) -> bool:
        return self.height(card) == min(map(self.height, among))

    def reasons(self, card: str) -> Iterator[Reason]:
        view = self.view
        if self.leads(card) and self.holds(card):
            yield from self._for_sure_trick(card)
        elif not view.trick:
            yield from self._for_lead(card)
        elif self.leads(card):
            yield from self._for_beating(card)
        elif self.winner == view.partner:
            yield from self._for_partner(card)
        else:
            yield from self._for_losing(card)

    def _for_sure_trick(self, card: str) -> Iterator[Reason]:
        view, side = self.view, self.view.game.side(self.view.seat)
        gain = self.on_table + self.points(card)
        if view.game.scores_by_trick and view.standing[side] + gain >= view.rules.score_limit:
            yield Reason("wins-match")
        if view.game.name == "apple" and view.points[side] < SAFE <= view.points[side] + gain:
            yield Reason("makes-safe")
        if not view.trick and card[0] == view.trump and self._opponents_may_trump():
            yield Reason("draws-trumps")
        if view.trick and self.winner == view.partner and self.holds(self.best):
            return  # The trick was theirs already.
        sure = [other for other in self.legal if self.leads(other) and self.holds(other)]
        yield Reason("takes-cheaply" if view.trick and len(sure) > 1 and self._lowest(card, sure) else "takes")

    def _opponents_may_trump(self) -> bool:
        opponents = (cards for seat, cards in self._may_hold.items() if seat != self.view.partner)
        return any(card[0] == self.view.trump for cards in opponents for card in cards)

    def _is_highest(self, card: str) -> bool:
        higher = (other for other in self.out if other[0] == card[0] and self.height(other) > self.height(card))
        return card[0] != self.view.trump and not any(higher)

    def _for_lead(self, card: str) -> Iterator[Reason]:
        view, length = self.view, _length(self.view, card[0])
        if card[0] == view.trump:
            if self._opponents_may_trump():
                if view.partner in view.who(f"trump:{view.trump}"):
                    yield Reason("partners-trump")
                if length > sum(other[0] == view.trump for other in self.out):
                    yield Reason("most-trumps")
        elif self._is_highest(card):
            yield Reason("highest")
        elif self.counts_points:
            if not self.points(card):
                yield Reason("risks-nothing")
        else:
            yield from self._for_emptying(card)
            if length == max(_length(view, suit) for suit in SUITS) >= LONG:
                yield Reason("long-suit")

    def _for_beating(self, card: str) -> Iterator[Reason]:
        if self._is_highest(card):
            yield Reason("highest")
        if self.winner != self.view.partner:
            if card[0] == self.view.trump != self.view.trick[0][1][0] and self.on_table > LITTLE:
                yield Reason("cuts", number=self.on_table)
            if self._lowest(card, list(filter(self.leads, self.legal))):
                yield Reason("beats", self.best)

    def _for_partner(self, card: str) -> Iterator[Reason]:
        if self.points(card) > max(min(map(self.points, self.legal)), 2):
            yield Reason("gives" if self.holds(self.best) else "gives-hoping")
        if not self.points(card) and any(self.points(other) or self.leads(other) for other in self.legal):
            yield Reason("leaves")

    def _for_losing(self, card: str) -> Iterator[Reason]:
        view, winners = self.view, list(filter(self.leads, self.legal))
        if winners:
            only_trumps = all(other[0] == view.trump for other in winners) and card[0] != view.trump
            if self.counts_points and only_trumps and self.on_table + self.points(card) <= LITTLE:
                yield Reason("saves-trumps")
        elif self.counts_points:
            if self.points(card) == min(map(self.points, self.legal)):
                yield Reason("gives-least", self.best)
        else:
            if card[0] != view.trick[0][1][0]:
                yield from self._for_emptying(card)
            low = self.height(card) < TEN and self._lowest(card, [c for c in self.legal if c[0] == card[0]])
            if low or self._lowest(card, self.legal):
                yield Reason("goes-low", self.best)

    def _for_emptying(self, card: str) -> Iterator[Reason]:
        view = self.view
        may_come_again = sum(other[0] == card[0] for other in self.out) >= view.players
        if card[0] != view.trump and _length(view, card[0]) == 1 and _length(view, view.trump) and may_come_again:
            yield Reason("empties-suit")


def _length(view: View, suit: str | None) -> int:
    return sum(card[0] == suit for card in view.hand)


def _for_declaration(view: View, move: str) -> Reason | None:
    if move == "six":
        return Reason("six", view.turned or "")
    if move == "pass":
        good = any(_length(view, suit) >= LONG and {f"{suit}J", f"{suit}9"} & set(view.hand) for suit in SUITS)
        return None if good else Reason("no-suit")
    if move == "kitty":
        return Reason("few-trumps") if _against_average(view, ("A",)) < 0 else None
    if move in ("keep", "trade"):
        lead, plain = _against_average(view, ("A", "K")), "-plain" * (view.trump == NO_TRUMP)
        if move == "keep":
            return Reason(f"strong{plain}") if lead > 0 else None
        return Reason(f"weak{plain}") if lead < 0 else None
    return _for_trump(view, move[-1])


def _against_average(view: View, ranks: tuple[str, ...]) -> float:
    """How many more trumps and cards of these ranks the hand has than its share of the deck."""
    good = {card for card in view.game.deck if card[0] == view.trump or card[1:] in ranks}
    return len(good.intersection(view.hand)) - len(good) * len(view.hand) / len(view.game.deck)


def _for_trump(view: View, suit: str) -> Reason | None:
    length = _length(view, suit)
    tops = "-and-".join(name for rank, name in (("J", "jack"), ("9", "nine")) if suit + rank in view.hand)
    longest = all(length > _length(view, other) for other in SUITS if other != suit)
    return Reason(tops or "longest", number=length) if length >= 3 and (tops or longest) else None
