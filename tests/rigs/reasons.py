"""Checks of the coach's reasons, by what their sentences say. They share no code with the coach."""

from statistics import fmean

from tricktalk.bots import levels, match_value
from tricktalk.bots.profiles import profile, stakes
from tricktalk.engine.cards import INDEX, RANKS, SUITS, cards_in

TRUMP_ORDER = ["6", "7", "8", "10", "Q", "K", "A", "9", "J"]
PLAIN = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}
POINTS = {"obenabe": PLAIN | {"8": 8}, "undenufe": PLAIN | {"8": 8, "A": 0, "6": 11}}


def fault_in(state, move, why):
    """What is wrong with a fact that is given for a move, if anything."""
    if not Truth(state, move, why).holds():
        return "false"
    about_both = why.code in ("twins", "close")
    if why.other and not about_both and Doubt(state, why.other, why._replace(other=move)).holds():
        return "as true of the other move"
    return None


class Truth:
    """One method a reason. It sees every hand."""

    def __init__(self, state, move, why):
        self.state, self.move, self.why, self.other, self.round = state, move, why, why.other, state.round
        self.seat, self.trump, self.nines = state.turn, state.round.trump, state.game.name == "nines"
        self.partner = (self.seat + 2) % 4 if state.game.name in ("jass", "schieber") else None
        self.opponents = [seat for seat in range(state.players) if seat not in (self.seat, self.partner)]
        self.hands = [cards_in(hand) for hand in self.round.hands]
        self.hand, self.trick = self.hands[self.seat], self.round.trick
        self.played = [(seat, card) for seat, card in self.round.moves if card in INDEX]
        self.unseen = set(state.game.deck) - set(self.hand) - {card for _, card in self.played}
        self.others = [card for seat, hand in enumerate(self.hands) if seat != self.seat for card in hand]
        self.legal = [card for card in state.legal() if card in INDEX]

    def holds(self):
        return bool(getattr(self, self.why.code.replace("-", "_"))())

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
        return not self.trick and self.move[0] == self.trump

    def with_partner(self):
        return bool(self.trick) and self.top(self.move)[0] == self.partner

    def undecided(self):
        return self.could_lose(self.move)

    # Any move

    def only(self):
        return self.state.legal() == (self.move,)

    def close(self):
        """In other deals than the coach's, the two end within twice what the review would call a loss."""
        view = self.state.view(self.seat)
        side, least = view.game.side(self.seat), 2 * profile(view.game).least_loss * stakes(view)
        endings = levels.play_out(view, [self.move, self.other], 777, 1000).values()
        ours, theirs = (fmean(end.results[side] for end in ends) for ends in endings)
        return abs(ours - theirs) < least

    def close_weaker(self):
        beaten_by = [len(self.above(card, self.others)) for card in (self.move, self.other)]
        return self.height(self.move) < self.height(self.other) and beaten_by[0] >= beaten_by[1] and self.close()

    def as_strong(self):
        same_now = (self.move in self.beating()) == (self.other in self.beating())
        same_later = self.above(self.move, self.others) == self.above(self.other, self.others)
        return self.move[0] == self.other[0] and same_now and same_later

    def twins(self):
        return self.as_strong() and self.worth(self.move) == self.worth(self.other)

    def more_points(self):
        return self.as_strong() and self.move in self.beating() and self.worth(self.move) > self.worth(self.other)

    def fewer_points(self):
        return self.as_strong() and self.could_lose(self.move) and self.worth(self.move) < self.worth(self.other)

    # A sure trick

    def takes(self):
        return self.move in self.beating() and self.ours(self.move)

    def wins_match(self):
        return self.takes() and all(end.winner == self.seat % 2 for end in self.ends(self.state.play(self.move)[0]))

    def makes_safe(self):
        ends = self.ends(self.state.play(self.move)[0])
        return self.takes() and all(self.round.points[self.seat] < 21 <= end.round.points[self.seat] for end in ends)

    def stops_bonus(self):
        none_yet = all(trick.winner in self.opponents for trick in self.round.tricks)
        return self.takes() and none_yet and self.state.rules.match_bonus

    def takes_cheaply(self):
        weaker = [card for card in self.beating() if self.height(card) < self.height(self.move)]
        return self.takes() and all(map(self.could_lose, weaker))

    def banks(self):
        at_risk = self.move[0] != self.trump or self.above(self.move, self.unseen)
        return self.takes() and at_risk and self.worth(self.move) == self.why.number

    def draws_trumps(self):
        return self.leads_trump() and not self.above(self.move, self.others) and self.count(self.trump, self.unseen)

    # Leading

    def highest(self):
        plain = self.trump in SUITS and self.move[0] != self.trump
        return plain and not self.above(self.move, self.others) and self.move in self.beating()

    def partners_trump(self):
        return self.leads_trump() and (self.partner, f"trump:{self.trump}") in self.round.moves

    def most_trumps(self):
        return self.leads_trump() and self.count(self.trump) > self.count(self.trump, self.others)

    def to_partner(self):
        card, shown = self.why.card, [c for seat, meld in self.round.shown if seat == self.partner for c in meld.cards]
        held = card in shown and card in self.hands[self.partner]
        return not self.trick and held and card in self.above(self.move, self.others)

    def out_of(self, seat, suit):
        return not self.count(suit, self.hands[seat])

    def partner_cuts(self):
        plain = self.move[0] != self.trump and self.count(self.trump, self.unseen)
        return not self.trick and plain and self.out_of(self.partner, self.move[0])

    def cards_with_leads(self, seat):
        return [(card, self.played[n - n % 4]) for n, (player, card) in enumerate(self.played) if player == seat]

    def discards(self, seat):
        return [card for card, (_, led) in self.cards_with_leads(seat) if card[0] not in (led[0], self.trump)]

    def returns(self):
        leads = [c for c, lead in self.cards_with_leads(self.partner) if lead[1] == c and c[0] != self.trump]
        return not self.trick and leads and leads[0][0] == self.move[0] and self.height(leads[0]) <= self.low()

    def low(self):
        return self.height("?J" if self.trump == "undenufe" else "?9")

    def not_wanted(self):
        return not self.trick and [card[0] for card in self.discards(self.partner)[:1]] == [self.other[0]]

    def no_trumps_left(self):
        gone = all(self.out_of(seat, self.trump) for seat in self.opponents)
        return gone and self.other[0] == self.trump != self.move[0]

    def would_be_cut(self):
        void = any(self.out_of(seat, self.other[0]) for seat in self.opponents)
        return not self.trick and void and self.other[0] != self.trump and self.count(self.trump, self.unseen)

    def risks_nothing(self):
        return not self.trick and not self.worth(self.move) and self.worth(self.other) and self.could_lose(self.other)

    def long_suit(self):
        return not self.trick and self.count(self.move[0]) > sorted(map(self.count, SUITS))[-2]

    def empties_suit(self):
        last = self.move[0] != self.trump and self.count(self.move[0]) == 1
        return last and self.count(self.trump) and self.count(self.move[0], self.unseen)

    # Following

    def cuts(self):
        cut = self.move[0] == self.trump != self.trick[0][1][0]
        return cut and self.move in self.beating() and self.why.number == self.on_table()

    def beats(self):
        return self.why.card == self.top()[1] and self.move == min(self.beating(), key=self.height)

    def gives(self):
        return self.with_partner() and self.worth(self.move) == self.why.number > 0 and self.ours(self.move)

    def gives_hoping(self):
        return self.with_partner() and self.worth(self.move) == self.why.number > 0 and self.undecided()

    def leaves(self):
        return self.with_partner() and self.beating() and self.ours(self.move)

    def leaves_hoping(self):
        return self.with_partner() and self.beating() and self.undecided()

    def waits(self):
        return self.with_partner() and not self.worth(self.move) and self.undecided()

    def cannot_beat(self):
        return not self.beating() and self.top()[0] != self.partner and self.why.card == self.top()[1]

    def gives_least(self):
        return self.cannot_beat() and self.worth(self.move) == min(map(self.worth, self.legal))

    def goes_low(self):
        return self.cannot_beat() and self.height(self.move) == min(map(self.height, self.legal))

    def saves_trumps(self):
        trumps = {card[0] for card in self.beating()} == {self.trump}
        return trumps and self.move[0] != self.trump and self.on_table() + self.worth(self.move) <= 4

    def exposed(self):
        return self.could_lose(self.other) and self.worth(self.other) == self.why.number > 4 >= self.worth(self.move)

    def not_needed(self):
        return self.other not in self.beating() or self.ours(self.move)

    def keeps_trump(self):
        return self.other[0] == self.trump != self.move[0] and self.not_needed()

    def keeps_master(self):
        return not self.above(self.other, [*self.others, *self.hand]) and self.not_needed()

    def keeps_guard(self):
        card = self.why.card
        pair = {c for c in self.hand if c[0] == card[0]} == {card, self.other} and self.move[0] != card[0]
        return pair and len(self.above(card, self.others)) <= 1 <= len(self.above(card, self.unseen))

    def keeps_stronger(self):
        return self.other in self.above(self.move, self.hand) and self.not_needed()

    def misleads(self):
        first = not self.discards(self.seat) and self.other[0] not in (self.trick[0][1][0], self.trump)
        return first and self.why.card in self.hand and self.why.card[0] == self.other[0] != self.move[0]

    # Choosing trump

    def tops(self, suit):
        return {card[1:] for card in self.hand if card in (f"{suit}J", f"{suit}9")}

    def holding(self, *ranks):
        suit = self.move.removeprefix("trump:")
        return self.why.number == self.count(suit) and self.tops(suit) == set(ranks)

    def jack_and_nine(self):
        return self.holding("J", "9")

    def jack(self):
        return self.holding("J")

    def nine(self):
        return self.holding("9")

    def longest(self):
        return self.why.number == self.count(self.move[6:]) > sorted(map(self.count, SUITS))[-2]

    def stoeck(self):
        return self.state.rules.stoeck and {self.move[6:] + "K", self.move[6:] + "Q"} <= set(self.hand)

    def aces(self):
        beside = {suit + "A" for suit in SUITS if suit != self.move[6:]}
        return self.move[6:] in SUITS and len(beside & set(self.hand)) == self.why.number

    def high_cards(self):
        ranks = sorted(RANKS[4:], key=lambda rank: self.height("?" + rank, self.move[6:]))[-3:]
        return self.move[6:] in POINTS and sum(card[1:] in ranks for card in self.hand) == self.why.number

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
        return self.move[6:] in POINTS and self.sure_for(self.move[6:]) == self.why.number

    def strong_in(self, contract):
        return self.sure_for(contract) >= 5 if contract in POINTS else self.count(contract) >= 4 and self.tops(contract)

    def no_suit(self):
        return self.move == "pass" and not any(map(self.strong_in, SUITS))

    def no_contract(self):
        return self.no_suit() and not any(map(self.strong_in, POINTS))

    def factor(self, move):
        return self.state.rules.spelled("multipliers")[move[6:]]

    def counts_more(self):
        return self.strong_in(self.move[6:]) and self.factor(self.move) > self.factor(self.other)

    def counts_less(self):
        return not any(map(self.strong_in, (*SUITS, *POINTS))) and self.factor(self.move) < self.factor(self.other)

    def lacks_jack(self):
        return self.move == "pass" and self.why.card == self.other[6:] + "J" and self.why.card not in self.hand

    def counts_once(self):
        return self.move == "pass" and self.factor(self.other) == 1 < max(self.state.rules.multipliers)

    # Swaps

    def six(self):
        if self.move != "six":
            return False
        (new,) = set(self.state.play("six")[0].view(self.seat).hand) - set(self.hand)
        return new == self.why.card and self.height(new) > self.height(f"{self.trump}6")

    def good(self, *ranks):
        return sum(card[0] == self.trump or card[1:] in ranks for card in self.hand)

    def few_trumps(self):
        return self.move == "kitty" and self.good("A") <= 2

    def enough_trumps(self):
        return self.other == "kitty" and self.good("A") >= 4

    def unwanted(self):
        return self.move == "keep" and any(move == "trade" for _, move in self.round.moves)

    def weak(self):
        return self.move == "trade" and self.trump != "none" and self.good("A", "K") < 19 / 4

    def strong(self):
        return self.move == "keep" and self.trump != "none" and self.good("A", "K") > 19 / 4

    def weak_plain(self):
        return self.move == "trade" and self.trump == "none" and self.good("A", "K") < 2

    def strong_plain(self):
        return self.move == "keep" and self.trump == "none" and self.good("A", "K") > 2


class Doubt(Truth):
    """The same reasons, as far as the player could be sure of them: any unseen card may be anywhere.

    But whoever swapped a hand knows of cards that are out of play, so a few reasons look at those that are `held`.
    """

    def __init__(self, state, move, why):
        super().__init__(state, move, why)
        self.held, self.others = self.others, self.unseen

    def ours(self, card):
        return self.top(card)[0] not in self.opponents and not self.could_lose(card)

    def out_of(self, seat, suit):
        return not self.count(suit, self.unseen)

    def banks(self):
        return super().banks() and (self.move[0] != self.trump or self.above(self.move, self.held))

    def empties_suit(self):
        return super().empties_suit() and self.count(self.move[0], self.held)

    def takes_cheaply(self):
        return super().takes_cheaply() and self.height(self.move) <= self.height(self.other)

    def wins_match(self):
        gain = (self.on_table() + self.worth(self.move)) * self.state.rules.multiplier(self.trump)
        return self.takes() and self.round.scores[self.seat % 2] + gain >= self.state.rules.score_limit

    def makes_safe(self):
        return self.takes() and self.round.points[self.seat] + self.on_table() + self.worth(self.move) >= 21


# What the search saw


def recounted(state, move, why, deals=1000):
    """How often the event of a reason happens after each of its two moves, in other deals than the coach's."""
    view, game = state.view(state.turn), state.game
    side = game.side(view.seat)

    def after(end):
        """Who has won the match when the round ends so."""
        changes = end.results if game.unit == "marks" else game.changes(end.results)
        scores = [score + change for score, change in zip(view.scores, changes, strict=True)]
        overtime = game.overtime_lasts and game.limit_reached(view.scores, view.rules)
        over = game.end_due(scores, view.rules, view.number, overtime=overtime)
        return end.first_home if end.first_home is not None else game.sole_leader(scores) if over else None

    def worth(end):
        if match_value.near_the_end(view):
            return match_value.chance_to_win(view, end.results, end.first_home)
        return len(end.results) * end.results[side] - sum(end.results)

    def happened(end):
        won, mine = cards_in(end.won[side]), end.results[side]
        match why.code:
            case "match-won":
                return after(end) == side
            case "match-saved":
                return after(end) in (side, None)
            case "all-tricks":
                return len(won) == len(game.deck)
            case "any-trick":
                return len(won) > 0
            case "trick":
                return view.trick[0][1] in won
            case "home-now" | "wins-now":
                return move in won
            case "own-home" | "own-wins":
                return why.card in view.hand and why.card != move and why.card in won
            case "caught":
                return why.card not in view.hand and why.card in won
            case "ahead":
                return 2 * mine > sum(end.results)
            case "ahead-by":
                return 2 * mine - sum(end.results) >= why.number
        return mine >= {"safe": 0, "mark": 1, "marks": 2, "at-least": why.number}[why.code]

    endings = levels.play_out(view, [move, why.other], 777, deals)
    if why.code == "better":
        gaps = [worth(ours) - worth(theirs) for ours, theirs in zip(*endings.values(), strict=True)]
        return sum(gap > 0 for gap in gaps) / deals, sum(gap < 0 for gap in gaps) / deals
    return tuple(sum(map(happened, ends)) / deals for ends in endings.values())
