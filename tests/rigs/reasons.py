"""Checks of the coach's reasons, by what their sentences say. They share no code with the coach."""

from statistics import fmean

from tricktalk.bots import levels, match_value
from tricktalk.bots.profiles import profile, stakes
from tricktalk.engine.cards import INDEX, RANKS, SUITS, cards_in

TRUMP_ORDER = ["6", "7", "8", "10", "Q", "K", "A", "9", "J"]
PLAIN = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}
POINTS = {"obenabe": PLAIN | {"8": 8}, "undenufe": PLAIN | {"8": 8, "A": 0, "6": 11}}


def is_true(state, move, why):
    """Whether all that a reason claims is so, and the move does what it says."""
    truth = Truth(state, move, why)
    claims = [why.code, *[f"ground-{why.ground}"] * bool(why.ground)]
    return all(getattr(truth, claim.replace("-", "_"))() for claim in claims)


class Truth:
    """One method a reason. It sees every hand."""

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

    # Where no plan applies

    def only(self):
        return self.state.legal() == (self.move,)

    def twins(self):
        same_now = (self.move in self.beating()) == (self.other in self.beating())
        same_later = self.above(self.move, self.others) == self.above(self.other, self.others)
        return (
            self.suit == self.other[0] and same_now and same_later and self.worth(self.move) == self.worth(self.other)
        )

    def is_close(self):
        """In other deals than the coach's, the two end within twice what the review would call a loss."""
        view = self.state.view(self.seat)
        side, least = view.game.side(self.seat), 2 * profile(view.game).least_loss * stakes(view)
        endings = levels.play_out(view, [self.move, self.other], 777, 1000).values()
        ours, theirs = (fmean(end.results[side] - fmean(end.results) for end in ends) for ends in endings)
        return abs(ours - theirs) < least

    def close(self):
        over = [*self.above(self.move, self.unseen), *self.above(self.other, self.unseen)]
        return self.why.top in over and self.is_close()

    def close_leads(self):
        return self.is_best(self.move) and self.is_best(self.other) and self.is_close()

    def close_partner(self):
        return self.partner is not None and self.is_close()

    def close_spare(self):
        return {"trade", "kitty", "six"} & {self.move, self.other} and self.is_close()

    def tried(self):
        ranked = [each.move for each in levels.weigh(self.state.view(self.seat), 0)]
        return ranked.index(self.move) < ranked.index(self.other)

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

    def banks(self):
        return self.takes() and self.above(self.move, self.unseen) and self.worth(self.move) == self.why.number

    def banks_early(self):
        at_risk = self.suit != self.trump and self.trumps_unseen()
        return self.takes() and at_risk and self.worth(self.move) == self.why.number

    def secures(self):
        return self.takes() and self.top() == (self.partner, self.card) and len(self.trick) == 2

    def takes_without_trump(self):
        return self.takes() and self.suit != self.trump and self.count(self.trump)

    def takes_cheaply(self):
        return self.takes() and self.kept_stronger()

    def takes_high(self):
        return self.takes() and self.card in self.beating() and self.could_lose(self.card)

    def equal_and_cheaper(self):
        equal = [c for c in self.hand if self.above(c, self.others) == self.above(self.move, self.others)]
        return [card for card in equal if card[0] == self.suit and self.worth(card) < self.worth(self.move)]

    def takes_dearer(self):
        return self.takes() and self.equal_and_cheaper()

    def takes_points(self):
        return self.takes() and self.on_table() == self.why.number

    def can_cash(self):
        return self.kept() and self.is_best(self.card) and not self.count(self.trump, self.theirs)

    def takes_lead(self):
        return self.takes() and self.can_cash()

    def takes_last(self):
        return self.takes() and len(self.trick) == self.state.players - 1 and self.above(self.move, self.unseen)

    # Leading a trump

    def thins_trumps(self):
        return self.leads_trump() and self.trumps_unseen()

    def draws(self):
        return self.thins_trumps() and self.is_best(self.move)

    def clears_for(self):
        return self.thins_trumps() and self.kept() and self.card[0] != self.trump and self.is_best(self.card)

    def draws_for(self):
        return self.draws() and self.clears_for()

    def draws_last(self):
        return self.draws_for() and self.count(self.trump, self.others) <= 1

    def catches(self):
        prey = self.why.top
        return self.draws() and prey in self.unseen and prey[0] == self.trump and self.worth(prey) >= 10

    def partners_trump(self):
        return self.thins_trumps() and self.called(self.partner)

    def partners_trump_high(self):
        return self.partners_trump() and not self.above(self.move, self.hand)

    def draws_low(self):
        return self.thins_trumps() and self.kept_stronger() and self.is_best(self.card)

    def outlasts(self):
        share = self.count(self.trump, self.others) / (self.state.players - 1)
        return self.thins_trumps() and self.why.number == self.count(self.trump) > share

    # Leading a winner

    def cashes(self):
        return not self.trick and self.takes() and not self.above(self.move, self.theirs)

    def all_winners(self):
        return self.cashes() and all(map(self.ours, self.hand))

    def cashes_safe(self):
        return self.cashes() and self.trump in SUITS and not self.count(self.trump, self.theirs)

    def runs_trumps(self):
        return self.cashes_safe() and self.leads_trump()

    def cashes_run(self):
        return self.cashes() and self.kept_in_suit() and self.ours(self.card)

    def wins_or_forces(self):
        return self.leads_plain() and self.is_best(self.move) and self.trumps_unseen()

    def cashes_early(self):
        tricks = [trick.cards for trick in self.round.tricks if trick.cards[0][1][0] == self.suit]
        failed = {seat for cards in tricks for seat, card in cards if card[0] not in (self.suit, self.trump)}
        enough = self.count(self.suit, self.unseen) >= len(self.opponents)
        return self.wins_or_forces() and enough and not failed & set(self.opponents)

    # Leading for the partner

    def offers(self):
        return not self.trick and self.partner is not None and self.why.top in self.above(self.move, self.unseen)

    def to_partner(self):
        shown = [card for seat, meld in self.round.shown if seat == self.partner for card in meld.cards]
        return self.offers() and self.why.top in shown and self.why.top in self.hands[self.partner]

    def seeks_partner(self):
        return self.offers() and self.called(self.partner)

    def tries_partner(self):
        return self.offers() and self.only_under_top(self.move)

    def partner_cuts(self):
        return self.leads_plain() and self.trumps_unseen() and self.out_of(self.partner, self.suit)

    def cards_with_leads(self, seat):
        return [(card, self.played[n - n % 4]) for n, (player, card) in enumerate(self.played) if player == seat]

    def discards(self, seat):
        return [card for card, (_, led) in self.cards_with_leads(seat) if card[0] not in (led[0], self.trump)]

    def plain_leads(self, seat):
        return [card for card, lead in self.cards_with_leads(seat) if lead[1] == card and card[0] != self.trump]

    def is_low(self, card):
        return self.height(card) <= self.height("?J" if self.trump == "undenufe" else "?9")

    def returns(self):
        leads = self.plain_leads(self.partner)
        return not self.trick and leads and leads[0][0] == self.suit and self.is_low(leads[0])

    def calls(self):
        first = self.partner is not None and not self.plain_leads(self.seat)
        return self.leads_plain() and first and self.is_low(self.move) and self.kept_stronger()

    def avoids_unwanted(self):
        thrown = [card[0] for card in self.discards(self.partner)[:1]]
        return not self.trick and thrown == [self.card[0]] != [self.suit]

    # Leading to gain tricks later

    def drives_out(self):
        sets_up = self.kept_in_suit() and self.only_under_top(self.card)
        return not self.trick and sets_up and self.why.top in self.above(self.move, self.unseen)

    def draws_out(self):
        return self.drives_out() and self.kept_stronger()

    def tries_aside(self):
        return not self.trick and self.only_under_top(self.move) and len(self.unseen) > len(self.others)

    def leads_strong(self):
        return not self.trick and not self.above(self.move, self.hand) and self.count(self.suit) > 1

    def long_suit(self):
        return self.leads_plain() and self.count(self.suit) == max(map(self.count, SUITS)) >= 4

    def could_trump_after(self, cards):
        live = self.count(self.trump) and self.count(self.suit, self.unseen)
        return self.nines and live and self.suit != self.trump and self.count(self.suit) == cards

    def empties(self):
        return not self.trick and self.could_trump_after(1)

    def shortens(self):
        return not self.trick and self.could_trump_after(2)

    def may_be_cut(self, suit):
        return suit != self.trump and self.trumps_unseen() and any(self.out_of(seat, suit) for seat in self.opponents)

    def forces(self):
        return not self.trick and self.cheap() and self.may_be_cut(self.suit)

    # Giving up the lead

    def gives_up_lead(self):
        return self.leads_plain() and self.cheap() and self.above(self.move, self.unseen)

    def sheds(self):
        return not self.trick and len(self.above(self.move, self.unseen)) > 1 and self.kept()

    def exit_trumps(self):
        return self.gives_up_lead() and self.count(self.trump)

    def exit_lone_trumps(self):
        return self.exit_trumps() and not self.count(self.trump, self.theirs)

    def exit_entry(self):
        return self.gives_up_lead() and self.kept() and self.is_best(self.card)

    def exit_top_trump(self):
        return self.exit_entry() and self.card[0] == self.trump and not self.nines

    def exit_last(self):
        return self.exit_top_trump() and len(self.hand) <= 3

    def is_guarded(self):
        second = len(self.above(self.card, self.others)) <= 1 <= len(self.above(self.card, self.unseen))
        return self.kept() and self.card[0] != self.suit and self.count(self.card[0]) > 1 and second

    def exit_waits(self):
        return self.gives_up_lead() and self.is_guarded()

    def exit_shields(self):
        at_risk = self.worth(self.card) > self.worth(self.move) and self.above(self.card, self.unseen)
        return self.gives_up_lead() and self.kept() and at_risk

    def exit(self):
        no_winner = all(self.above(card, self.unseen) for card in self.hand)
        return self.gives_up_lead() and no_winner and self.worth(self.move) == min(map(self.worth, self.hand))

    def has_better_chance(self):
        return self.kept() and len(self.above(self.card, self.others)) < len(self.above(self.move, self.unseen))

    def exit_chance(self):
        return self.gives_up_lead() and self.has_better_chance()

    def avoids_cut(self):
        return not self.trick and self.card[0] != self.suit and self.may_be_cut(self.card[0])

    # Cutting, and trying for a trick

    def is_cut(self):
        return self.suit == self.trump != self.trick[0][1][0] and self.move in self.beating()

    def cuts(self):
        return self.is_cut() and self.why.number == self.on_table()

    def cuts_home(self):
        return self.is_cut() and self.why.number == self.worth(self.move) and self.above(self.move, self.unseen)

    def cuts_high(self):
        return self.is_cut() and self.move in self.above(self.card, self.hand) and self.could_lose(self.card)

    def cuts_small(self):
        return self.is_cut() and self.cheap() and self.above(self.move, self.unseen)

    def ruffs(self):
        return self.is_cut() and not self.count(self.trick[0][1][0])

    def ruffs_low(self):
        lowest = self.move == min(self.beating(), key=self.height)
        return self.ruffs() and lowest and self.above(self.move, self.hand)

    def tries(self):
        return self.move in self.beating() and self.could_lose(self.move)

    def plays_master(self):
        return self.tries() and self.suit != self.trump and self.trump in SUITS and self.is_best(self.move)

    def plays_dearer(self):
        return self.plays_master() and self.equal_and_cheaper()

    def beats_cheaply(self):
        return self.tries() and self.kept_stronger()

    def finesses(self):
        return self.beats_cheaply() and self.is_best(self.card)

    def promotes(self):
        return self.beats_cheaply() and self.only_under_top(self.card)

    def plays_second(self):
        return self.tries() and self.only_under_top(self.move)

    def risks_less(self):
        same = self.above(self.move, self.others) == self.above(self.card, self.others) and self.kept_in_suit()
        return self.tries() and same and self.worth(self.card) > self.worth(self.move)

    def beats_high(self):
        return self.tries() and any(self.move in self.above(card, self.hand) for card in self.beating())

    def tries_without_trump(self):
        return self.tries() and self.suit == self.trick[0][1][0] != self.trump and self.count(self.trump)

    def contests(self):
        return self.tries() and self.card == self.top()[1]

    def covers(self):
        return self.contests() and self.top()[0] == self.partner

    # Adding points

    def overtakes(self):
        return self.ground_partners() and self.move in self.beating() and self.can_cash()

    def gives(self):
        return self.ground_partners() and self.worth(self.move) > 0

    def gives_but_keeps(self):
        return self.gives() and self.kept() and self.is_best(self.card)

    def gives_loser(self):
        return self.gives() and self.why.number == self.worth(self.move) and self.above(self.move, self.unseen)

    def gives_hoping(self):
        return self.ground_partner_unsafe() and self.worth(self.move) and self.above(self.move, self.unseen)

    def gives_likely(self):
        beaten_by_trump_only = self.top()[1] == self.card and self.is_best(self.card)
        return self.ground_partner_unsafe() and self.worth(self.move) and beaten_by_trump_only

    def gives_ahead(self):
        return self.ground_partner_behind() and self.worth(self.move)

    def feeds_leader(self):
        points = list(self.round.points)
        points[self.top(self.move)[0]] += self.on_table() + self.worth(self.move)
        return self.stays_under() and self.worth(self.move) and points[self.top()[0]] == max(points)

    def spoils(self):
        points, winner = self.round.points, self.top(self.move)[0]
        alone = sum(each >= 21 for each in points) == 1 and max(points[winner], points[self.seat]) < 21
        helped = [21 if seat == winner else each for seat, each in enumerate(points)]
        marks = [self.state.game.changes(each)[points.index(max(points))] for each in (points, helped)]
        return self.stays_under() and self.worth(self.move) and alone and marks[1] < marks[0]

    # Why a trick is left

    def stays_under(self):
        return self.move not in self.beating()

    def ground_lost(self):
        return not self.beating() and self.top()[0] != self.partner

    def ground_partner_ahead(self):
        return self.top()[0] == self.partner

    def ground_partners(self):
        return self.ground_partner_ahead() and self.ours(self.move)

    def ground_partner_unsafe(self):
        return self.ground_partner_ahead() and self.could_lose(self.move)

    def ground_partner_behind(self):
        return self.stays_under() and self.still_to_play(self.partner) and self.could_lose(self.move)

    def ground_poor(self):
        return not self.nines and self.on_table() <= 4

    def ground_takes_trump(self):
        return {card[0] for card in self.beating()} == {self.trump}

    def ground_too_dear(self):
        return self.stays_under() and any(map(self.ours, self.beating()))

    def ground_unsure(self):
        return self.beating() and all(map(self.could_lose, self.beating()))

    # What is kept

    def ducks(self):
        could_fall = self.why.top in self.above(self.card, self.unseen) and self.could_lose(self.card)
        return self.stays_under() and self.card in self.beating() and could_fall

    def stays_off_lead(self):
        return self.stays_under() and self.beating()

    def keeps_master(self):
        return self.kept() and self.is_best(self.card)

    def holds_up(self):
        return self.stays_under() and self.keeps_master() and self.card in self.beating()

    def trump_can_wait(self):
        return self.holds_up() and self.card[0] == self.trump != self.suit

    def loser_on_loser(self):
        return self.trump_can_wait() and self.is_discard()

    def keeps_long_trump(self):
        return self.suit != self.trump and self.count(self.trump)

    def keeps_trump(self):
        return self.keeps_long_trump() and not self.nines

    def spares_partner(self):
        return self.keeps_trump() and self.top(self.move)[0] == self.partner

    def keeps_last(self):
        return self.kept() and len(self.hand) == 2 and self.card[0] == self.trump and not self.nines

    def keeps_second(self):
        return self.kept() and len(self.above(self.card, self.others)) <= 1 <= len(self.above(self.card, self.unseen))

    def keeps_chance(self):
        return self.has_better_chance()

    def keeps_points(self):
        return self.kept() and self.why.number == self.worth(self.card) > self.worth(self.move)

    def gives_least(self):
        return self.stays_under() and self.worth(self.move) == min(map(self.worth, self.legal))

    def gives_nothing(self):
        return self.stays_under() and not self.worth(self.move)

    def goes_low(self):
        return self.height(self.move) == min(map(self.height, self.legal))

    def is_discard(self):
        return self.suit not in (self.trick[0][1][0], self.trump)

    def gives_weaker(self):
        twins = (Truth(self.state, self.move, self.why._replace(other=card)).twins() for card in self.legal)
        return self.goes_low() and all(twins)

    def throws_instead(self):
        return self.is_discard() and self.ground_takes_trump() and self.above(self.move, self.unseen)

    def throws_dead(self):
        return self.is_discard() and not self.count(self.suit, self.others) and self.kept()

    def keeps_guard(self):
        return self.is_discard() and self.is_guarded() and min(self.suit_of(self.card), key=self.height) != self.card

    def suit_of(self, card):
        return [other for other in self.hand if other[0] == card[0]]

    def throws_last(self):
        return self.is_discard() and self.could_trump_after(1)

    def is_first_discard(self):
        return self.partner is not None and self.is_discard() and not self.discards(self.seat) and len(self.hand) > 3

    def warns(self):
        return self.is_first_discard() and all(len(self.above(c, self.unseen)) > 1 for c in self.suit_of(self.move))

    def keeps_signal(self):
        good = any(len(self.above(card, self.others)) < 2 for card in self.suit_of(self.card))
        return self.is_first_discard() and good and self.card[0] not in (self.suit, self.trump)

    def keeps_length(self):
        return self.is_discard() and self.count(self.card[0]) >= 4 > self.count(self.suit)

    # Choosing trump

    def tops(self, suit):
        return {card[1:] for card in self.hand if card in (f"{suit}J", f"{suit}9")}

    def holding(self, least):
        return self.why.number == self.count(self.suit) >= least

    def jack_and_nine(self):
        return self.holding(3) and self.tops(self.suit) == {"J", "9"}

    def jack_and_ace(self):
        ace = self.card in self.hand and self.card[1:] == "A" and self.card[0] != self.suit
        return self.holding(3) and self.sure_jack() and ace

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

    def no_top_trump(self):
        return self.gets_a_trump() and f"{self.trump}J" not in self.hand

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

    def few_tops(self):
        return self.move == "trade" and self.ranks("A", "K") < 2

    def no_aces(self):
        return self.move == "trade" and not self.ranks("A") and self.ranks("K")

    def short_of_trumps(self):
        return self.move == "trade" and self.trump != "none" and self.count(self.trump) < 13 / 4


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
        chance = match_value.near_the_end(view) and match_value.chance_to_win(view, end.results, end.first_home)
        return chance, len(end.results) * end.results[side] - sum(end.results)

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
            case "ahead":
                return 2 * mine > sum(end.results)
            case "ahead-by":
                return 2 * mine - sum(end.results) >= why.number
        return mine >= {"safe": 0, "mark": 1, "marks": 2, "at-least": why.number}[why.code]

    endings = levels.play_out(view, [move, why.other], 777, deals)
    if why.code == "better":
        pairs = [(worth(ours), worth(theirs)) for ours, theirs in zip(*endings.values(), strict=True)]
        return sum(a > b for a, b in pairs) / deals, sum(a < b for a, b in pairs) / deals
    return tuple(sum(map(happened, ends)) / deals for ends in endings.values())
