"""What every game declares, so that nothing else need ask which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, ClassVar, Literal

from tricktalk.engine.cards import FULL_DECK, SHORT_DECK, SUIT_INDEX, SUITS
from tricktalk.engine.contracts import CONTRACTS
from tricktalk.engine.errors import BadCall
from tricktalk.engine.events import Event, Played
from tricktalk.engine.rounds import TRICK, Award, Deal, PlayedCards, Round, Scores, Trick, with_item
from tricktalk.engine.rules import Rules, shortened
from tricktalk.engine.tricks import CUTTING, LAST_TRICK, legal_cards

Holdings = tuple[int, ...]  # masks of cards: one for each seat, and last the spare cards


class Game(ABC):
    """The rules of one game. The defaults are the card play of Jass, with each player alone."""

    name: ClassVar[str]
    player_counts: ClassVar[tuple[int, ...]]
    declarations: ClassVar[tuple[str, ...]]  # the moves that are not cards
    rule_names: ClassVar[tuple[str, ...]]
    unit: ClassVar[Literal["points", "marks", "tricks"]]  # what a round's result is counted in
    choice: ClassVar[Literal["trump", "trade"] | None] = None  # what is decided before any card is played
    deck: ClassVar[tuple[str, ...]] = SHORT_DECK
    contracts: ClassVar[tuple[str, ...]] = SUITS  # what trump may be
    swaps: ClassVar[tuple[str, ...]] = ()  # the declarations that move cards
    hand_swap: ClassVar[str | None] = None  # the one of them that gives a whole hand for the spare cards
    highest_limit: ClassVar[int] = 99
    safe_points: ClassVar[int] = 0  # fewer in a round are punished
    par: ClassVar[int] = 0  # the tricks that break even, where the score goes by them
    lowest_wins: ClassVar[bool] = False
    scores_by_trick: ClassVar[bool] = False
    overtime_lasts: ClassVar[bool] = True  # a limit once reached with a shared lead stays reached
    turns_card: ClassVar[bool] = False  # a card is turned up to make trump
    has_teams: ClassVar[bool] = False
    counts_points: ClassVar[bool] = True  # cards have points, or else only tricks are counted
    gives_marks: ClassVar[bool] = False  # a round's points decide a mark, and the marks are scored
    has_weis: ClassVar[bool] = False  # and with it Stöck
    has_bonus: ClassVar[bool] = False  # for taking every trick
    has_multipliers: ClassVar[bool] = False
    swiss: ClassVar[bool] = False  # it has Swiss words and a slate, and play goes to the right

    def __repr__(self) -> str:
        return self.name

    @property
    def scores_extras(self) -> bool:
        """Whether a round's points are more than those of its tricks, so that their sum needs explaining."""
        return self.has_weis or self.has_bonus or self.has_multipliers

    # Players and rules

    def rules(self, players: int, given: Mapping[str, Any] | None = None) -> Rules:
        """The defaults for so many players, changed by those of `given` that this game has."""
        if type(players) is not int or players not in self.player_counts:
            fewest, most = min(self.player_counts), max(self.player_counts)
            raise BadCall("bad-players", game=self.name, fewest=fewest, most=most, value=shortened(players))
        rules = self.default_rules(players)
        for name, value in (given or {}).items():
            if name in self.rule_names:
                rules = rules.changed(name, value, self.highest_limit)
        return rules

    def spelled_out(self, rules: Rules) -> dict[str, Any]:
        return {name: rules.spelled(name) for name in self.rule_names}

    @abstractmethod
    def default_rules(self, players: int) -> Rules: ...

    def hand_size(self, players: int) -> int:
        return 9

    def side(self, seat: int) -> int:
        """Whose score a seat plays for."""
        return seat % 2 if self.has_teams else seat

    def sides(self, players: int) -> int:
        return 2 if self.has_teams else players

    def first_score(self, rules: Rules) -> int:
        return 0

    # Before the cards

    def turned_card(self, deal: Deal) -> str | None:
        """The first of the spare cards, or else the last of the dealer's."""
        if not self.turns_card:
            return None
        return deal.spare[0] if deal.spare else deal.hands[deal.dealer][-1]

    def has_spare(self, players: int) -> bool:
        return players * self.hand_size(players) < len(self.deck)

    def upcard(self, round: Round) -> str | None:
        """The card that lies face up now, beside the hands."""
        return None

    def first_trump(self, number: int, deal: Deal) -> str | None:
        """Trump as round `number` begins, or None if it is still to be chosen."""
        turned = self.turned_card(deal)
        return turned and turned[0]

    def first_turn(self, deal: Deal) -> int:
        return leader(deal)

    def choosing(self, round: Round) -> bool:
        """Whether something must be decided before any card is played."""
        return False

    @abstractmethod
    def offers(self, round: Round, seat: int) -> tuple[str, ...]:
        """The declarations open to the seat on turn, sorted."""

    def declare(self, round: Round, seat: int, move: str) -> Round:
        """The round after a legal declaration."""
        *hands, spare = self.swapped((*round.hands, round.spare), seat, move, round.turned)
        discarded = with_item(round.discarded, seat, spare) if move == self.hand_swap else round.discarded
        return round._replace(hands=tuple(hands), spare=spare, discarded=discarded)

    def swapped(self, held: Holdings, seat: int, move: str, turned: str | None) -> Holdings:
        """Who holds what after a declaration. The masks may lack cards that are unknown. A second call undoes it."""
        if move != self.hand_swap:
            return held
        return (*with_item(held[:-1], seat, held[-1]), held[seat])

    @abstractmethod
    def objection(self, round: Round, seat: int, move: str) -> str | None:
        """Why one of this game's declarations, or a card while choosing, is barred, whoever's turn it is."""

    # Card play

    def style(self, rules: Rules) -> int:
        """The rules of card play, as a sum of the flags in tricks.py."""
        return CUTTING | rules.house

    def announce(self, round: Round, rules: Rules, played: Played) -> tuple[Round, Played]:
        """Adds what a player says with the card just played."""
        return round, played

    def trick_points(self, cards: PlayedCards, trump: str, last: bool) -> int:
        points = _points(trump)
        return sum([points[card] for _, card in cards]) + LAST_TRICK * last

    def best(self, cards: PlayedCards, trump: str, rules: Rules) -> tuple[int, int]:
        """The strength of the strongest card on the table, and who played it."""
        return _strongest(cards, trump, self.style(rules))

    def judge(self, cards: PlayedCards, trump: str, rules: Rules, last: bool) -> Trick:
        _, winner = _strongest(cards, trump, self.style(rules))
        return Trick(cards, winner, self.trick_points(cards, trump, last))

    # Scores

    def take_trick(self, round: Round, rules: Rules, trick: Trick) -> tuple[Round, list[Event]]:
        """Clears a full trick from the table, and scores it with whatever else falls due."""
        award = Award(TRICK, self.side(trick.winner), trick.points)
        return self.award(round, award, trick=(), tricks=(*round.tricks, trick), turn=trick.winner), []

    def award(self, round: Round, award: Award, **changes: Any) -> Round:
        """The round with these points scored, and with any other changes that go with them."""
        points = with_item(round.points, award.side, round.points[award.side] + award.worth)
        scores = self.standing(round.before, points, round.complete)
        return round._replace(awards=(*round.awards, award), points=points, scores=scores, **changes)

    @abstractmethod
    def changes(self, points: Scores) -> Scores:
        """What a round's points do to the scores."""

    def results(self, points: Scores) -> Scores:
        """What each side made of a round: its marks, or else its points or tricks."""
        return self.changes(points) if self.gives_marks else points

    def standing(self, before: Scores, points: Scores, finished: bool) -> Scores:
        if finished or self.scores_by_trick:
            return tuple([score + change for score, change in zip(before, self.changes(points), strict=True)])
        return before

    def robbed_by_tie(self, points: Scores) -> list[int]:
        """The seats that missed a mark only because they were tied."""
        return []

    # The end of a match

    @abstractmethod
    def limit_reached(self, scores: Scores, rules: Rules) -> bool: ...

    def end_due(self, scores: Scores, rules: Rules, number: int, complete: bool = True, overtime: bool = False) -> bool:
        """Whether these scores, in round `number`, end the match unless the lead is shared."""
        if complete and (overtime or 0 < rules.rounds <= number):
            return True
        return (complete or self.scores_by_trick) and self.limit_reached(scores, rules)

    def leads(self, scores: Scores) -> list[int]:
        """Each side's lead over the best of the others: below zero when it is behind."""
        good = [-score if self.lowest_wins else score for score in scores]
        return [score - max(good[:side] + good[side + 1 :]) for side, score in enumerate(good)]

    def sole_leader(self, scores: Scores) -> int | None:
        best = min(scores) if self.lowest_wins else max(scores)
        return scores.index(best) if scores.count(best) == 1 else None

    # Statistics

    def round_won(self, points: Scores, side: int) -> bool:
        """Whether a side took more in a round than any other, for the statistics."""
        return points[side] == max(points) and points.count(points[side]) == 1

    @abstractmethod
    def tallies(self, round: Round, seat: int, rules: Rules) -> dict[str, int]:
        """This game's own counts of a round that is over, for the statistics."""


def leader(deal: Deal) -> int:
    return (deal.dealer + 1) % len(deal.hands)


@lru_cache(maxsize=1)  # a move is usually checked straight after the legal moves were listed
def playable(hand: int, cards: PlayedCards, trump: str, style: int) -> int:
    """The cards of a hand that may follow those on the table."""
    best = _strongest(cards, trump, style)[0] if style & CUTTING else -1  # it matters only for undertrumping
    return legal_cards(hand, SUIT_INDEX[cards[0].suit], best, CONTRACTS[trump].code, style)


def _strongest(cards: PlayedCards, trump: str, style: int) -> tuple[int, int]:
    strengths = _strengths(cards[0].suit, trump, style)
    best = winner = -1
    for seat, card in cards:
        if strengths[card] > best:
            best, winner = strengths[card], seat
    return best, winner


@cache
def _strengths(led: str, trump: str, style: int) -> dict[str, int]:
    return {card: CONTRACTS[trump].strength(card, led, style) for card in FULL_DECK}


@cache
def _points(trump: str) -> dict[str, int]:
    return {card: CONTRACTS[trump].points(card) for card in FULL_DECK}
