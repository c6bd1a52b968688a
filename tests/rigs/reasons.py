"""Checks of the coach's reasons, by what their sentences say. They share no code with the coach."""

from statistics import fmean

from tests.rigs.claims.calls import Calls
from tests.rigs.claims.following import Following
from tests.rigs.claims.leads import Leads
from tricktalk.bots import levels, match_value
from tricktalk.bots.profiles import profile, stakes
from tricktalk.engine.cards import cards_in


def is_true(state, move, why):
    """Whether all that a reason claims is so, and the move does what it says."""
    truth = Truth(state, move, why)
    claims = [why.code, *[f"ground-{why.ground}"] * bool(why.ground)]
    return all(getattr(truth, claim.replace("-", "_"))() for claim in claims)


class Truth(Leads, Following, Calls):
    """One method a reason. It sees every hand."""

    # Where no plan applies

    def only(self):
        return self.state.legal() == (self.move,)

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
        return (self.is_best(self.move) or self.is_best(self.other)) and self.is_close()

    def close_gamble(self):
        return self.still_to_play(self.partner) and self.worth(self.move) > self.worth(self.other) and self.is_close()

    def close_losers(self):
        return self.above(self.move, self.unseen) and self.above(self.other, self.unseen) and self.is_close()

    def close_partner(self):
        return self.partner is not None and self.is_close()

    def close_spare(self):
        return {"trade", "kitty", "six"} & {self.move, self.other} and self.is_close()

    def tried(self):
        ranked = [each.move for each in levels.weigh(self.state.view(self.seat), 0)]
        return ranked.index(self.move) < ranked.index(self.other)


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
