"""What every game declares, so that nothing else need ask which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

from tricktalk.engine.cards import INDEX, SHORT_DECK, SUIT_INDEX
from tricktalk.engine.errors import BadCall
from tricktalk.engine.rounds import Deal, Moves, Round, Scores, Trick, with_item
from tricktalk.engine.rules import MOST_ROUNDS, UNDERTRUMP, Rules
from tricktalk.engine.tricks import CUTTING, LAST_TRICK, card_points, strength


class Game(ABC):
    """The defaults are the card play of Jass, with each player alone."""

    name: ClassVar[str]
    tables: ClassVar[tuple[int, ...]]
    declarations: ClassVar[tuple[str, ...]]
    rule_names: ClassVar[tuple[str, ...]]
    deck: ClassVar[tuple[str, ...]] = SHORT_DECK
    highest_limit: ClassVar[int] = 99
    lowest_wins: ClassVar[bool] = False
    scores_by_trick: ClassVar[bool] = False

    def __repr__(self) -> str:
        return self.name

    def rules(self, players: int, given: Mapping[str, Any] | None = None) -> Rules:
        """The defaults for this table, changed by those of `given` that this game has."""
        if type(players) is not int or players not in self.tables:
            fewest, most = min(self.tables), max(self.tables)
            raise BadCall("bad-players", game=self.name, fewest=fewest, most=most, value=_short(players))
        chosen = {name: value for name, value in (given or {}).items() if name in self.rule_names}
        for name, value in chosen.items():
            self._check_rule(name, value)
        return self.default_rules(players)._replace(**chosen)

    def _check_rule(self, name: str, value: object) -> None:
        if name == "trump_jack_free":
            if not isinstance(value, bool):
                raise BadCall("bad-rule-choice", rule=name, value=_short(value), first="true", second="false")
        elif name == "undertrump":
            if value not in UNDERTRUMP:
                raise BadCall("bad-rule-choice", rule=name, value=_short(value), first="strict", second="swiss")
        else:
            least, most = (0, MOST_ROUNDS) if name == "rounds" else (1, self.highest_limit)
            if type(value) is not int or not least <= value <= most:
                raise BadCall("bad-rule-number", rule=name, value=_short(value), least=least, most=most)

    def spelled_out(self, rules: Rules) -> dict[str, int | bool | str]:
        return {name: getattr(rules, name) for name in self.rule_names}

    @abstractmethod
    def default_rules(self, players: int) -> Rules: ...

    def hand_size(self, players: int) -> int:
        return 9

    def side(self, seat: int) -> int:
        """Whose score a seat plays for."""
        return seat

    def sides(self, players: int) -> int:
        return len({self.side(seat) for seat in range(players)})

    def first_score(self, rules: Rules) -> int:
        return 0

    def style(self, rules: Rules) -> int:
        return CUTTING | rules.house

    def turned_card(self, deal: Deal) -> str | None:
        return None

    @abstractmethod
    def first_trump(self, number: int, deal: Deal) -> str | None:
        """Trump as round `number` begins, or None if it is still to be chosen."""

    def first_turn(self, deal: Deal) -> int:
        return leader(deal)

    def choosing(self, round: Round) -> bool:
        """Whether something must be decided before any card is played."""
        return False

    @abstractmethod
    def offers(self, round: Round, seat: int) -> tuple[str, ...]:
        """The declarations open to the seat on turn, sorted."""

    @abstractmethod
    def declare(self, round: Round, seat: int, move: str) -> Round:
        """The round after a legal declaration."""

    @abstractmethod
    def objection(self, round: Round, seat: int, move: str) -> str | None:
        """Why one of this game's declarations, or a card while choosing, is barred, whoever's turn it is."""

    def trick_points(self, cards: Moves, trump: int, last: bool) -> int:
        return sum([card_points(INDEX[card], trump) for _, card in cards]) + LAST_TRICK * last

    def best(self, cards: Moves, trump: str, rules: Rules) -> tuple[int, int]:
        """The strength of the strongest card on the table, and who played it."""
        strengths = _strengths(cards[0][1][0], trump, self.style(rules))
        best = winner = -1
        for seat, card in cards:
            if strengths[card] > best:
                best, winner = strengths[card], seat
        return best, winner

    def judge(self, cards: Moves, trump: str, rules: Rules, last: bool) -> Trick:
        return Trick(cards, self.best(cards, trump, rules)[1], self.trick_points(cards, SUIT_INDEX[trump], last))

    @abstractmethod
    def changes(self, points: Scores) -> Scores:
        """What a round's points do to the scores."""

    def standing(self, before: Scores, points: Scores, finished: bool) -> Scores:
        if finished or self.scores_by_trick:
            return tuple([score + change for score, change in zip(before, self.changes(points), strict=True)])
        return before

    @abstractmethod
    def limit_reached(self, scores: Scores, rules: Rules) -> bool: ...

    def overtime_lasts(self) -> bool:
        """Whether a limit once reached with a shared lead stays reached."""
        return True

    def sole_leader(self, scores: Scores) -> int | None:
        best = min(scores) if self.lowest_wins else max(scores)
        return scores.index(best) if scores.count(best) == 1 else None

    def round_won(self, points: Scores, side: int) -> bool:
        """Whether a side took more in a round than any other, for the statistics."""
        return points[side] == max(points) and points.count(points[side]) == 1

    @abstractmethod
    def tallies(self, round: Round, seat: int, rules: Rules) -> dict[str, int]:
        """This game's own counts of a round that is over, for the statistics."""


def leader(deal: Deal) -> int:
    return (deal.dealer + 1) % len(deal.hands)


def exchange_hand(round: Round, seat: int) -> Round:
    """The seat takes the spare cards and leaves its own in their place."""
    hand = round.hands[seat]
    return round._replace(
        hands=with_item(round.hands, seat, round.spare), spare=hand, discarded=with_item(round.discarded, seat, hand)
    )


@cache
def _strengths(led: str, trump: str, style: int) -> dict[str, int]:
    return {card: strength(index, SUIT_INDEX[led], SUIT_INDEX[trump], style) for card, index in INDEX.items()}


def _short(value: object) -> str:
    return "…" if isinstance(value, list | dict) else str(value)[:40]
