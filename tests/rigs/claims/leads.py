"""What each reason for a lead claims."""

from tests.rigs.claims.facts import Facts
from tricktalk.engine.cards import SUITS


class Leads(Facts):
    # Leading a trump

    def thins_trumps(self):
        return self.leads_trump() and self.trumps_unseen()

    def draws(self):
        return self.thins_trumps() and self.is_best(self.move)

    def draws_down(self):
        return self.draws() and self.count(self.trump) == len(self.hand)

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
        return not self.trick and sets_up and self.only_under_top(self.move)

    def draws_out(self):
        return not self.trick and self.kept_stronger() and self.only_under_top(self.card)

    def tries_aside(self):
        return not self.trick and self.only_under_top(self.move) and len(self.unseen) > len(self.others)

    def long_suit(self):
        return self.leads_plain() and self.count(self.suit) == max(map(self.count, SUITS)) >= 3

    def empties(self):
        return not self.trick and self.could_trump_after(1)

    def shortens(self):
        return not self.trick and self.could_trump_after(2)

    def may_be_cut(self, suit):
        return suit != self.trump and self.trumps_unseen() and any(self.out_of(seat, suit) for seat in self.opponents)

    def forces(self):
        return not self.trick and self.cheap() and self.may_be_cut(self.suit)

    def shields_master(self):
        return self.forces() and self.kept_stronger() and self.worth(self.card) > self.worth(self.move)

    # Giving up the lead

    def gives_up_lead(self):
        return self.leads_plain() and self.cheap() and self.above(self.move, self.unseen)

    def sheds(self):
        return (
            not self.trick
            and len(self.above(self.move, self.unseen)) > 1
            and min(map(self.worth, self.hand)) < self.worth(self.move)
        )

    def exit_trumps(self):
        return self.gives_up_lead() and self.count(self.trump)

    def exit_to_trumps(self):
        return self.gives_up_lead() and self.count(self.trump) == len(self.hand) - 1

    def exit_lone(self):
        return self.gives_up_lead() and self.count(self.suit) == 1

    def exit_lone_trumps(self):
        return self.exit_trumps() and not self.count(self.trump, self.theirs)

    def exit_keeping_best(self):
        return self.gives_up_lead() and self.kept() and self.is_best(self.card)

    def exit_entry(self):
        no_winner = all(self.above(card, self.unseen) for card in self.hand if card[0] == self.suit)
        return self.exit_keeping_best() and no_winner

    def exit_top_trump(self):
        return self.exit_keeping_best() and self.card[0] == self.trump and not self.nines

    def exit_waits(self):
        return self.gives_up_lead() and self.is_guarded()

    def exit_shields(self):
        at_risk = self.worth(self.card) > self.worth(self.move) and self.above(self.card, self.unseen)
        return self.gives_up_lead() and self.kept() and at_risk

    def exit(self):
        no_winner = all(self.above(card, self.unseen) for card in self.hand)
        return self.gives_up_lead() and no_winner and self.worth(self.move) == min(map(self.worth, self.hand))

    def exit_chance(self):
        return self.gives_up_lead() and self.has_better_chance()

    def avoids_cut(self):
        return not self.trick and self.card[0] != self.suit and self.may_be_cut(self.card[0])
