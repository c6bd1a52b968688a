"""The real hands and the engine's own play, against which a reason is held."""

from tricktalk.engine.cards import INDEX, RANKS, cards_in

TRUMP_ORDER = ["6", "7", "8", "10", "Q", "K", "A", "9", "J"]
PLAIN = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}
POINTS = {"obenabe": PLAIN | {"8": 8}, "undenufe": PLAIN | {"8": 8, "A": 0, "6": 11}}


class Facts:
    def __init__(self, state, move, why):
        self.state, self.move, self.why, self.round = state, move, why, state.round
        self.card, self.other, self.suit = why.card, why.other, move.removeprefix("trump:") if ":" in move else move[0]
        self.seat, self.trump, self.nines = state.turn, state.round.trump, state.game.name == "nines"
        self.partner = (self.seat + 2) % 4 if state.game.name in ("jass", "schieber") else None
        self.opponents = [seat for seat in range(state.players) if seat not in (self.seat, self.partner)]
        self.hands = [cards_in(hand) for hand in self.round.hands]
        self.hand, self.trick = self.hands[self.seat], self.round.trick
        self.played = [(seat, card) for seat, card in self.round.moves if card in INDEX]
        self.unseen = set(state.game.deck) - set(self.hand) - {card for _, card in self.played}
        self.others = [card for seat, hand in enumerate(self.hands) if seat != self.seat for card in hand]
        self.theirs = [card for seat in self.opponents for card in self.hands[seat]]
        self.legal = [card for card in state.legal() if card in INDEX]

    def worth(self, card):
        points = PLAIN | {"J": 20, "9": 14} if card[0] == self.trump else POINTS.get(self.trump, PLAIN)
        return 0 if self.nines else points.get(card[1:], 0)

    def height(self, card, contract=None):
        trump = card[0] == (contract or self.trump)
        order = TRUMP_ORDER if trump and not self.nines else RANKS
        return trump, order.index(card[1:]) * (-1 if (contract or self.trump) == "undenufe" else 1)

    def top(self, *more):
        trick = [*self.trick, *((self.seat, card) for card in more)]
        able = [(seat, card) for seat, card in trick if card[0] in (trick[0][1][0], self.trump)]
        return max(able, key=lambda play: self.height(play[1]))

    def ends(self, state):
        """Every way in which the trick can end, but for cards that change nothing."""
        if len(state.round.tricks) > len(self.round.tricks):
            return [state]
        cards = [card for card in state.legal() if card in INDEX]
        tops = {max((c for c in cards if c[0] == suit), key=self.height) for suit in {c[0] for c in cards}}
        return [end for card in {*tops, min(cards, key=self.worth)} for end in self.ends(state.play(card)[0])]

    def ours(self, card):
        return all(end.round.tricks[-1].winner not in self.opponents for end in self.ends(self.state.play(card)[0]))

    def could_lose(self, card):
        """For all that the player knows."""
        best, led = self.top(card)[1], (self.trick[0][1] if self.trick else card)[0]
        stronger = (c for c in self.unseen if c[0] in (led, self.trump) and self.height(c) > self.height(best))
        return len(self.trick) < self.state.players - 1 and any(stronger)

    def count(self, suit, cards=None):
        return sum(card[0] == suit for card in (self.hand if cards is None else cards))

    def beating(self):
        return [card for card in self.legal if self.top(card)[0] == self.seat]

    def on_table(self):
        return sum(self.worth(card) for _, card in self.trick)

    def above(self, card, cards):
        return [other for other in cards if other[0] == card[0] and self.height(other) > self.height(card)]

    def leads_trump(self):
        return not self.trick and self.suit == self.trump

    def leads_plain(self):
        return not self.trick and self.suit != self.trump

    def is_best(self, card):
        return not self.above(card, self.others)

    def only_under_top(self, card):
        top = self.why.top
        return top in self.above(card, self.unseen) and set(self.above(card, self.others)) <= {top}

    def kept(self):
        return self.card in self.hand and self.card != self.move

    def kept_in_suit(self):
        return self.kept() and self.card[0] == self.suit

    def kept_stronger(self):
        return self.card in self.above(self.move, self.hand)

    def cheap(self):
        return self.worth(self.move) <= 4

    def out_of(self, seat, suit):
        return not self.count(suit, self.hands[seat])

    def trumps_unseen(self):
        return self.count(self.trump, self.unseen)

    def called(self, seat):
        return (seat, f"trump:{self.trump}") in self.round.moves

    def still_to_play(self, seat):
        return seat is not None and seat not in dict(self.trick)

    def takes(self):
        return self.move in self.beating() and self.ours(self.move)

    def discards(self, seat):
        return [card for card, (_, led) in self.cards_with_leads(seat) if card[0] not in (led[0], self.trump)]

    def cards_with_leads(self, seat):
        return [(card, self.played[n - n % 4]) for n, (player, card) in enumerate(self.played) if player == seat]

    def is_guarded(self):
        second = len(self.above(self.card, self.others)) <= 1 <= len(self.above(self.card, self.unseen))
        return self.kept() and self.card[0] != self.suit and self.count(self.card[0]) > 1 and second

    def has_better_chance(self):
        return self.kept() and len(self.above(self.card, self.others)) < len(self.above(self.move, self.unseen))

    def could_trump_after(self, cards):
        live = self.count(self.trump) and self.count(self.suit, self.unseen)
        return self.nines and live and self.suit != self.trump and self.count(self.suit) == cards

    def twins(self):
        same_now = (self.move in self.beating()) == (self.other in self.beating())
        same_later = self.above(self.move, self.others) == self.above(self.other, self.others)
        return (
            self.suit == self.other[0] and same_now and same_later and self.worth(self.move) == self.worth(self.other)
        )
