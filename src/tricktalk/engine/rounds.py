"""A round as frozen values."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from tricktalk.engine.cards import INDEX
from tricktalk.engine.contracts import Contract, contract_of
from tricktalk.engine.melds import Meld

Scores = tuple[int, ...]
Moves = tuple[tuple[int, str], ...]
Shown = tuple[tuple[int, Meld], ...]  # each meld with its seat

TRICK, WEIS, STOECK, BONUS = AWARD_KINDS = ("trick", "weis", "stoeck", "bonus")


class Deal(NamedTuple):
    dealer: int
    hands: tuple[tuple[str, ...], ...]
    spare: tuple[str, ...]


class PlayedCard(NamedTuple):
    seat: int
    card: str

    @property
    def suit(self) -> str:
        return self.card[0]


PlayedCards = tuple[PlayedCard, ...]  # in the order of play


class Trick(NamedTuple):
    cards: PlayedCards
    winner: int
    points: int  # with the 5 for the last trick, and not multiplied

    @property
    def suit_led(self) -> str:
        return self.cards[0].suit

    @property
    def winning_card(self) -> str:
        return dict(self.cards)[self.winner]


class Award(NamedTuple):
    """Points that a side has scored, and what for."""

    kind: str
    side: int
    points: int
    multiplier: int = 1

    @property
    def worth(self) -> int:
        return self.points * self.multiplier


class Round(NamedTuple):
    """Everything about a round, hidden cards too. Hands are masks; points and scores go by side."""

    number: int
    deal: Deal
    trump: str | None
    turned: str | None
    before: Scores
    scores: Scores
    points: Scores
    hands: tuple[int, ...]
    spare: int
    discarded: tuple[int, ...]
    turn: int | None
    moves: Moves = ()
    trick: PlayedCards = ()
    tricks: tuple[Trick, ...] = ()
    awards: tuple[Award, ...] = ()  # in the order scored
    announced: tuple[int | None, ...] = ()  # by seat, in a game with Weis: None before its first card
    shown: Shown = ()
    stoeck_seat: int | None = None  # once Stöck is scored

    @property
    def contract(self) -> Contract:
        return contract_of(self.trump)

    @property
    def multiplier(self) -> int:
        """The multiplier of the awards so far."""
        return self.awards[0].multiplier if self.awards else 1

    @property
    def complete(self) -> bool:
        """Whether every card was played. The round in which a match ends may be cut short."""
        return not any(self.hands)

    def with_card(self, seat: int, card: str) -> "Round":
        """The card goes from the hand to the table, and the turn to the next seat."""
        move, played = _shared(seat, card)
        hands = with_item(self.hands, seat, self.hands[seat] ^ 1 << INDEX[card])
        # Nearly every move comes here, and `_replace` would take three times as long.
        return Round(
            self.number,
            self.deal,
            self.trump,
            self.turned,
            self.before,
            self.scores,
            self.points,
            hands,
            self.spare,
            self.discarded,
            (seat + 1) % len(hands),
            (*self.moves, move),
            (*self.trick, played),
            self.tricks,
            self.awards,
            self.announced,
            self.shown,
            self.stoeck_seat,
        )

    def made(self, seat: int, move: str) -> bool:
        return (seat, move) in self.moves


@cache
def _shared(seat: int, card: str) -> tuple[tuple[int, str], PlayedCard]:
    """A card as a move and in a trick, shared by all rounds. Copies would be most of a match's memory."""
    return (seat, card), PlayedCard(seat, card)


def awarded(awards: Iterable[Award], side: int, kind: str) -> int:
    """What a side has scored of one kind, before multiplying."""
    return sum(award.points for award in awards if award.side == side and award.kind == kind)


def with_item(items: tuple[int, ...], place: int, item: int) -> tuple[int, ...]:
    changed = list(items)
    changed[place] = item
    return tuple(changed)
