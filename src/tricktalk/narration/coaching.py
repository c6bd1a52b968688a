"""The coach's findings in words. It is given codes and cards, since the coach is a layer above this one."""

from collections.abc import Sequence

from tricktalk.engine.cards import INDEX, cards_in
from tricktalk.engine.game import Game
from tricktalk.engine.rounds import Round
from tricktalk.engine.views import View
from tricktalk.narration.answers import Answers
from tricktalk.narration.hands import rising
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.words import Words


def amount(words: Words, game: Game, count: float) -> str:
    return words(f"amount-{game.name}", count=count)


def overview(words: Words, weighed: int, found: int) -> str:
    if not weighed:
        return words("review-no-choices")
    return words("review-found" if found else "review-clean", count=weighed, found=found)


def finding(words: Words, view: View, played: str, better: str, loss: float) -> str:
    words = words.at(view.game, view.trump)
    return words(
        "review-at-start" if view.choosing else "review-at-trick",
        round=view.number,
        trick=len(view.tricks) + 1,
        amount=amount(words, view.game, loss),
        played=words.move(played),
        better=words.move(better),
    )


def habit(words: Words, game: Game, name: str, times: int, loss: float, lesson: str) -> str:
    words = words.at(game)
    what, title = words(f"habit-{name}"), words(f"lesson-{lesson}")
    return words("review-habit", habit=what, amount=amount(words, game, loss), count=times, lesson=title)


def position(narrator: Narrator, view: View) -> list[str]:
    """What the player had before them."""
    narrator = narrator.at(view.game, view.trump)
    words, answers = narrator.words, Answers(narrator, view)
    hand = rising(view.hand, view.trump, view.style)
    return [
        *([answers.trump()] if view.trump else []),
        *(narrator.declared(seat, move, view.turned) for seat, move in view.moves if move == "pass" and not view.trump),
        *([answers.weis()] if view.shown else []),
        *([words("table-is", cards=narrator.cards_down(view.trick))] if view.trick else []),
        words("hand-is", cards=narrator.by_suit(hand)),
    ]


class OpenHands:
    """A finished round, told with every card in sight."""

    def __init__(self, narrator: Narrator, game: Game, round: Round, style: int) -> None:
        narrator = narrator.at(game, round.trump)
        self.narrator, self.words, self.game, self.round, self._style = narrator, narrator.words, game, round, style

    def opening(self) -> str:
        narrator, round = self.narrator, self.round
        parts = [narrator.about("dealt", round.deal.dealer, number=round.number)]
        if trump := self.game.first_trump(round.number, round.deal):
            parts.append(narrator.trump(trump, round.turned))
        for seat, move in round.moves:
            if move not in INDEX:
                parts.append(narrator.declared(seat, move, round.turned, round.multiplier))
        if round.shown:
            parts.append(narrator.weis(self.game, round.shown, round.multiplier))
        return " ".join(parts)

    def trick(self, number: int) -> str:
        title = self.words("sentence", text=self.words("step-trick-title", number=number + 1))
        return f"{title} {self.cards_of(number)}"

    def cards_of(self, trick: int) -> str:
        return self.narrator.past_trick(self.game, self.round.tricks[trick])

    def dealt(self) -> list[str]:
        deal = self.round.deal
        spare = [self.words("step-spare", cards=self._cards(deal.spare))] if deal.spare else []
        return [*self._hands(deal.hands), *spare]

    def before(self, number: int) -> list[str]:
        """The hands from which that trick was played."""
        later = [dict(trick.cards) for trick in self.round.tricks[number:]]
        return self._hands(
            [[*cards_in(left), *(cards[seat] for cards in later)] for seat, left in enumerate(self.round.hands)]
        )

    def _hands(self, hands: Sequence[Sequence[str]]) -> list[str]:
        seats = [((self.narrator.seat or 0) + step) % len(hands) for step in range(len(hands))]
        return [self.narrator.about("step-hand", seat, cards=self._cards(hands[seat])) for seat in seats]

    def _cards(self, cards: Sequence[str]) -> str:
        return self.narrator.by_suit(rising(cards, self.round.trump, self._style))
