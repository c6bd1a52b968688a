"""What each reason for a trump, a pass or a swap claims."""

from tests.rigs.claims.facts import PLAIN, POINTS, Facts
from tricktalk.engine.cards import SUITS


class Calls(Facts):
    # Choosing trump

    def tops(self, suit):
        return {card[1:] for card in self.hand if card in (f"{suit}J", f"{suit}9")}

    def holding(self, least):
        return self.why.number == self.count(self.suit) >= least

    def jack_and_nine(self):
        return self.holding(3) and self.tops(self.suit) == {"J", "9"}

    def jack_and_ace(self):
        ace = self.card in self.hand and self.card[1:] == "A" and self.card[0] != self.suit
        return self.holding(4) and self.sure_jack() and ace

    def jack(self):
        return self.holding(4) and self.sure_jack()

    def sure_jack(self):
        return "J" in self.tops(self.suit)

    def nine(self):
        return self.holding(4) and self.tops(self.suit) == {"9"}

    def guarded_nine(self):
        return self.count(self.suit) >= 3 and "9" in self.tops(self.suit)

    def length(self):
        return self.holding(5) and not self.tops(self.suit)

    def longest(self):
        return self.holding(sorted(map(self.count, SUITS))[-2] + 1)

    def longer(self):
        return self.count(self.suit) > self.count(self.other[6:])

    def ace_beside(self):
        return self.suit in SUITS and self.card in self.hand and self.card[1:] == "A" and self.card[0] != self.suit

    def stronger(self):
        ours, theirs = (
            sum((PLAIN | {"J": 20, "9": 14}).get(card[1:], 0) for card in self.hand if card[0] == suit)
            for suit in (self.suit, self.other[6:])
        )
        return ours > theirs

    def stoeck(self):
        return self.state.rules.stoeck and {self.suit + "K", self.suit + "Q"} <= set(self.hand)

    def ranks(self, *ranks):
        return sum(card[1:] in ranks for card in self.hand)

    def high_cards(self):
        return self.suit == "obenabe" and self.ranks("A", "K", "Q") == self.why.number

    def low_cards(self):
        return self.suit == "undenufe" and self.ranks("6", "7", "8") == self.why.number

    def sure_for(self, contract):
        """By playing each suit from the top against one opponent who holds all the rest of it."""
        tricks = 0
        for suit in SUITS:
            mine, theirs = (
                sorted((self.height(card, contract) for card in cards if card[0] == suit), reverse=True)
                for cards in (self.hand, self.unseen)
            )
            while mine and (not theirs or mine[0] > theirs[0]):
                tricks, mine, theirs = tricks + 1, mine[1:], theirs[:-1]
        return tricks

    def sure_tricks(self):
        return self.suit in POINTS and self.sure_for(self.suit) == self.why.number

    def strong_in(self, contract):
        return self.sure_for(contract) >= 5 if contract in POINTS else self.count(contract) >= 4 and self.tops(contract)

    def factor(self, move):
        return self.state.rules.spelled("multipliers")[move[6:]]

    def low_stakes(self):
        weak = not any(map(self.strong_in, (*SUITS, *POINTS)))
        return weak and "pass" not in self.state.legal() and self.factor(self.move) == 1

    def counts_more(self):
        return self.strong_in(self.suit) and self.factor(self.move) > self.factor(self.other)

    def counts_less(self):
        return not self.strong_in(self.other[6:]) and self.factor(self.move) < self.factor(self.other)

    # Passing

    def no_suit(self):
        return self.move == "pass" and not any(map(self.strong_in, SUITS))

    def no_contract(self):
        return self.no_suit() and not any(map(self.strong_in, POINTS))

    def counts_once(self):
        return self.move == "pass" and self.factor(self.other) == 1 < max(self.state.rules.multipliers)

    def lacks_jack(self):
        return self.move == "pass" and self.card[1:] == "J" and self.card not in self.hand

    def too_short(self):
        return self.move == "pass" and self.count(self.card[0]) < 4

    def too_few_tricks(self):
        return self.move == "pass" and self.other[6:] in POINTS and not self.strong_in(self.other[6:])

    # Swaps

    def gained(self):
        return set(self.state.play(self.move)[0].view(self.seat).hand) - set(self.hand)

    def six(self):
        return self.move == "six" and self.gained() == {self.card} and self.card[0] == self.trump

    def good(self, *ranks):
        return sum(card[0] == self.trump or card[1:] in ranks for card in self.hand)

    def gets_a_trump(self):
        return self.move == "kitty" and self.count(self.trump, self.gained())

    def few_trumps(self):
        return self.gets_a_trump() and self.good("A") <= 2

    def kitty_top(self):
        none_higher = self.gets_a_trump() and f"{self.trump}J" not in self.hand
        return none_higher and self.card in self.gained() and self.card in (self.trump + "J", self.trump + "9")

    def no_top_trump(self):
        return self.gets_a_trump() and self.count(self.trump) <= 2

    def enough_trumps(self):
        return self.move in self.hand and self.why.number == self.good("A") >= 3

    def jack_is_enough(self):
        return self.card == f"{self.trump}J" and self.card in self.hand

    def strong(self):
        return self.move == "keep" and self.trump != "none" and self.why.number == self.good("A", "K") > 19 / 4

    def strong_plain(self):
        return self.move == "keep" and self.trump == "none" and self.why.number == self.good("A", "K") > 2

    def long_plain(self):
        return self.move == "keep" and self.trump == "none" and self.count(self.card[0]) >= 6

    def unwanted(self):
        return self.move == "keep" and any(move == "trade" for _, move in self.round.moves)

    def aces(self):
        return self.move == "keep" and self.why.number == self.ranks("A") > 1

    def honours(self):
        return self.move == "keep" and self.why.number == self.ranks("A", "K", "Q", "J") > 4

    def weak(self):
        return self.move == "trade" and self.trump != "none" and self.why.number == self.good("A", "K") < 19 / 4

    def weak_plain(self):
        return self.move == "trade" and self.trump == "none" and self.good("A", "K") < 2

    def sees_more(self):
        return self.move == "trade" and self.good("A", "K") <= (3 if self.trump == "none" else 19 / 4 + 1)

    def few_tops(self):
        return self.move == "trade" and self.ranks("A", "K") < 2

    def no_aces(self):
        return self.move == "trade" and not self.ranks("A") and self.ranks("K")

    def short_of_trumps(self):
        return self.move == "trade" and self.trump != "none" and self.count(self.trump) < 13 / 4
