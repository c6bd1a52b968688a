"""Answers to the keys that ask, from the player's view alone."""

from collections.abc import Sequence

from tricktalk.engine.cards import INDEX, NO_TRUMP, cards_in
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.rounds import Trick
from tricktalk.engine.views import View
from tricktalk.narration.narrator import Narrator, rising
from tricktalk.narration.words import capital


class Answers:
    """`taken` is a full trick that still lies on the table."""

    def __init__(self, narrator: Narrator, view: View, taken: Trick | None = None) -> None:
        self.narrator, self.words, self.view = narrator, narrator.words, view
        self.trick = taken.cards if taken else view.trick

    def table(self) -> str:
        if not self.trick:
            return self.words("table-empty")
        return capital(self.words("sentence", text=self.narrator.cards_down(self.trick)))

    def table_card(self, number: int) -> str:
        if number > len(self.trick):
            return self.words("table-short", count=len(self.trick)) if self.trick else self.words("table-empty")
        return capital(self.words("sentence", text=self.narrator.cards_down(self.trick[number - 1 : number])))

    def trump(self) -> str:
        view, narrator = self.view, self.narrator
        if view.trump is None:
            return f"{self.words('trump-unchosen')} {self.turn()}"
        swaps = [narrator.about(f"did-{move}", seat) for seat, move in view.moves if move in ("six", "kitty", "trade")]
        return " ".join([narrator.trump(view.trump, view.turned), *swaps])

    def led(self) -> str:
        if not self.trick:
            return self.words("led-none")
        suit = self.trick[0][1][0]
        return capital(self.words("led-trump" if suit == self.view.trump else "led-suit", suit=self.words.suit(suit)))

    def score(self) -> str:
        view, narrator = self.view, self.narrator
        return " ".join(
            (
                self.words("score-is", scores=narrator.scores(view.game, view.standing)),
                self.words("score-round", points=narrator.points(view.game, view.points)),
                self.limit(),
            )
        )

    def limit(self) -> str:
        rules = self.view.rules
        limit = self.words(f"limit-{self.view.game.name}", limit=rules.score_limit, losses=rules.loss_limit)
        return f"{limit} {self.words('limit-rounds', count=rules.rounds)}" if rules.rounds else limit

    def seating(self) -> str:
        view = self.view
        left, *others = (self.narrator.names[(view.seat + step) % view.players] for step in range(1, view.players))
        if view.partner is not None:
            return self.words("teams", partner=others[0], left=left, right=others[1])
        return self.words("seating", names=self.words.join([left, *others]))

    def teams(self) -> str:
        return f"{self.seating()} {self.narrator.about('dealer-is', self.view.dealer, number=self.view.number)}"

    def turn(self) -> str:
        view = self.view
        if view.turn is None:
            return self.words("illegal-round-over")
        if view.trump is None:
            return self.narrator.about("turn-trump", view.turn)
        if "trade" in view.game.declarations and len(view.moves) < view.players:
            return self.narrator.about("turn-trade", view.turn)
        return self.narrator.about("turn-play" if view.trick else "turn-lead", view.turn)

    def card(self, card: str) -> str:
        """A card of the hand, as the selection comes to it."""
        view, parts = self.view, [self.words.card(card)]
        if card[0] == view.trump:
            parts.append(self.words("card-is-trump"))
        if view.legal and not view.choosing and card not in view.legal:
            parts.append(self.words("card-is-barred"))
        return capital(self.words.listing(parts))

    def hand(self, cards: Sequence[str]) -> str:
        return self.narrator.by_suit(cards) if cards else self.words("hand-empty")

    def playable(self, hand: Sequence[str]) -> str:
        view = self.view
        if not view.legal or view.choosing:
            return f"{self.words('playable-none')} {self.turn()}"
        cards = [card for card in hand if card in view.legal]
        return self.words("playable-all") if len(cards) == len(hand) > 1 else self.narrator.by_suit(cards)

    def last_trick(self) -> str:
        if not self.view.tricks:
            return self.words("last-none")
        trick = self.view.tricks[-1]
        message = "last-trick" if self.view.game.lowest_wins else "last-points"
        return self.narrator.about(
            message, trick.winner, count=trick.points, cards=self.narrator.cards_down(trick.cards)
        )

    def unseen(self, selected: str | None) -> str:
        view, words, known = self.view, self.words, knowledge(self.view)
        suits = [suit for suit in dict.fromkeys((selected and selected[0], view.trump)) if suit and suit != NO_TRUMP]
        if not suits:
            return words("hand-empty")
        unseen, lines = self._falling(known.unseen), []
        for suit in suits:
            ranks = words.listing(words.rank(card) for card in unseen if card[0] == suit)
            kind = "trumps" if suit == view.trump else "suit"
            lines.append(words(f"unseen-{kind}" if ranks else f"unseen-no-{kind}", suit=words.suit(suit), ranks=ranks))
        # Seen once, in a swap or a trade, but still to come.
        for seat, held in enumerate(known.known[: view.players]):
            if seat != view.seat and (cards := [card for card in self._falling(held) if card[0] in suits]):
                name = self.narrator.names[seat]
                lines.append(words("unseen-held", name=name, cards=words.listing(map(words.card, cards))))
        return " ".join(map(capital, lines))

    def _falling(self, mask: int) -> list[str]:
        return rising(cards_in(mask), self.view.trump, self.view.game.style(self.view.rules))[::-1]

    def offers(self) -> list[str]:
        """The swaps that are open beside the cards."""
        return [move for move in self.view.legal if move not in INDEX] if not self.view.choosing else []
