import pickle
import random
import re
from itertools import islice, product

import pytest

from tests.rigs.bots import need_search, think_less
from tests.rigs.coaching import hinted, ten_to_give, trump_to_choose
from tests.rigs.matches import TABLES, laid_out, played, states
from tests.rigs.reasons import is_true, recounted
from tests.rigs.words import say
from tricktalk.bots import levels
from tricktalk.bots.levels import Playout, Weighed
from tricktalk.coach import hints
from tricktalk.coach.hints import Hint
from tricktalk.coach.outlook import Outlook
from tricktalk.coach.reasons import Reason
from tricktalk.coach.taught import taught
from tricktalk.engine.cards import cards_in, mask_of
from tricktalk.narration import advice
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.words import Words, capital
from tricktalk.options import LANGUAGES


def said(view, hint, language="en"):
    return advice.reason(Words(language), view, hint.move, hint.reason)


def odds_said(view, hint, language="en"):
    return advice.odds(Words(language), view, hint.move, hints.odds(view, hint), hint.equals)


def hint_for(state, **values):
    """The expert's order and values are given. Moves that are left out are far behind."""
    view = state.view(state.turn)
    values = {move.replace("_", ":"): value for move, value in values.items()}
    values |= {move: 0 for move in view.legal if move not in values}
    return hints.explain(view, [Weighed(*each, 0.2 * (place > 0)) for place, each in enumerate(values.items())])


def explained(state, **values):
    return said(state.view(state.turn), hint_for(state, **values))


def under_an_ace(hand):
    return played(laid_out("jass", hand, "HA", "H7", "H8", dealer=0), "trump:S HA H7 H8")


def test_a_hint_is_one_sentence_and_keeps_its_equals_and_its_rival_for_the_odds():
    state, values = under_an_ace("H6 H9 HK C6 C7 C8 D6 D7 D8"), {"H6": 80, "H9": 80, "HK": 70}
    assert explained(state, **values) == (
        "6 of hearts: you cannot win here, so give no points and keep your king of hearts, its suit's best."
    )
    assert hint_for(state, **values)[2:] == (("H9",), "HK", False)


def test_no_card_is_as_good_as_swapping_the_six():
    state = laid_out("apple", "S6 S9 SA SK CA DA HA", "", "", "", "", spare="SJ")
    assert explained(state, six=1, CA=1, DA=1, S6=1) == capital(
        say("reason-six", move=say("move-six"), card="jack of spades")
    )
    assert explained(state, CA=1, six=1) == capital(say("reason-six", move=say("move-six"), card="jack of spades"))


def test_a_lessons_move_is_given_where_the_experts_is_no_better():
    assert hint_for(under_an_ace("H6 H10 HK C6 C7 C8 D6 D7 D8"), H10=80, H6=79.9).move == "H6"


def test_of_equal_gifts_to_the_partner_the_dearest_is_given():
    state = played(laid_out("jass", "C6 C7 C8 C9 CJ CQ D6 DQ D10", "H7", "HA", "H8", dealer=0), "trump:S H7 HA H8")
    assert hint_for(state, DQ=80, D10=80).move == "D10"


def test_a_hint_against_a_lesson_gives_its_own_plan():
    state = laid_out("jass", "C6 C7 C8 C9 D6 D8 H7 S7 S10", "", "", "")
    assert explained(state, **{"pass": 90, "trump_D": 80, "trump_C": 70}) == (
        capital(say("reason-lacks-jack", move="pass", card="jack of clubs"))
    )
    state = laid_out("jass", "C6 CA D7 D8 H7 HJ HK S7 S8", "", "", "")
    assert explained(state, **{"trump_H": 90, "pass": 80}) == (
        capital(say("reason-sure-jack", move="hearts as trump", jack="jack"))
    )


def test_without_a_plan_a_choice_is_called_close_only_if_it_is():
    state = played(laid_out("jass", "H10 HJ", "HQ", "H7", "HA", dealer=0), "trump:S HQ H7 HA")
    view = state.view(0)
    others = [Weighed(move, 0, 0.1) for move in view.legal if move not in ("H10", "HJ")]
    close, clear = (
        hints.explain(view, [Weighed("H10", 80, 0), Weighed("HJ", lead, 0.1), *others]) for lead in (78, 70)
    )
    assert close.reason == Reason("close-losers", other="HJ") and clear.reason == Reason("tried", other="HJ")


def test_two_blank_cards_under_the_partners_trump_get_more_than_the_bare_card():
    need_search()
    hands = (
        "C6 S8 DK S6 SQ D8 C7 DA D6",
        "H8 D9 CA CQ HA CJ H6 H7 H9",
        "D10 HQ S10 C10 C8 HJ S7 CK HK",
        "S9 D7 SK DQ SJ DJ SA C9 H10",
    )
    moves = "pass trump:H S6 D9 S7 SA SK S8 CJ S10 D7 DK CQ D10 D6 H6 C8 DJ CA HQ C9"
    view = played(laid_out("jass", *hands, rounds=1), moves).view(0)
    assert said(view, hints.advise(view)) == say(
        "reason-gives-weaker", move="6 of clubs", ground=say("ground-partners")
    )


def test_with_top_trumps_the_six_is_still_swapped_and_no_card_is_named():
    need_search()
    deal = laid_out("apple", "S9 SJ S7 H6 S6 S8 HA", "", "", "C6", "C10", spare="SK", dealer=2)
    view = played(deal, "C6 C10").view(0)
    assert said(view, hints.advise(view)) == capital(say("reason-six", move=say("move-six"), card="king of spades"))


def test_the_odds_tell_what_happened_more_often(monkeypatch):
    def play_out(view, moves, seed, deals):
        """The 10 of clubs falls to the opponents seldom after one lead, and mostly after the others."""
        kept = {move: [deal % 20 < (14 if move == "DQ" else 4) for deal in range(deals)] for move in moves}
        ends = {True: Playout((80, 77), (mask_of(["C10"]), 0), None), False: Playout((70, 87), (0, 0), None)}
        return {move: [ends[each] for each in kept[move]] for move in moves}

    monkeypatch.setattr(levels, "play_out", play_out)
    state = played(laid_out("jass", "C10 CQ D10 DQ H10 HQ CJ DJ HJ", "", "", "", dealer=3), "trump:S")
    assert odds_said(state.view(0), Hint("DQ", Reason(""), ("HQ",), "CQ")) == (
        "Queen of diamonds: your 10 of clubs comes home in 7 of 10 deals. Queen of clubs instead: in 2 of 10. "
        + say("hint-equal", moves="queen of hearts")
    )
    assert odds_said(state.view(0), Hint("HQ", Reason(""), ("CQ",), "CQ")) == (
        capital(say("odds-same", move="queen of hearts", other="queen of clubs"))
    )


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_every_hint_has_a_true_reason_and_true_odds_in_every_language(monkeypatch, game, players):
    """tests/benchmarks/reasons.py does the same for hundreds."""
    need_search()
    think_less(monkeypatch)
    for state, hint, *_ in islice(hinted(game, players, 1), 0, 24, 3):
        view = state.view(state.turn)
        seen = hints.odds(view, hint)
        told = [often / seen.odds[2] for often in seen.odds[:2]]
        assert is_true(state, hint.move, hint.reason)
        assert recounted(state, hint.move, seen, deals=400) == pytest.approx(told, abs=0.25)
        for language in LANGUAGES:
            assert ": " in said(view, hint, language)
            assert ": " in advice.odds(Words(language), view, hint.move, seen, hint.equals)


def test_every_event_is_told_in_every_language():
    view = ten_to_give().view(0)
    codes = {name.removeprefix("seen-") for name in catalogue("en").sources if name.startswith("seen-")}
    for language, code in product(LANGUAGES, {*codes, "better"}):
        told = advice.odds(Words(language), view, "D10", Reason(code, "CJ", 60, "C6", (57, 43, 100)), ())
        assert re.search("57.*100.*43", told)


def test_plain_positions_get_their_plain_hints():
    need_search()
    view = ten_to_give().view(0)
    assert said(view, hints.advise(view)) == say("reason-gives-loser", move="10 of diamonds", points="10 points")
    view = trump_to_choose().view(0)
    assert said(view, hints.advise(view)) == capital(
        say("reason-jack-and-nine", move="hearts as trump", jack="jack", nine="9", count=6)
    )


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_a_hint_is_the_same_whatever_the_hidden_cards(game, players):
    need_search()
    for state in states(game, players, rounds=1)[:20:9]:
        seat, hands = state.turn, list(state.round.hands)
        left, right = (seat + 1) % players, (seat - 1) % players
        cards, size = list(cards_in(hands[left] | hands[right])), hands[left].bit_count()
        random.Random(1).shuffle(cards)
        hands[left], hands[right] = mask_of(cards[:size]), mask_of(cards[size:])
        other = state._replace(round=state.round._replace(hands=tuple(hands)))
        hint = hints.advise(state.view(seat))
        assert other != state and hint == hints.advise(pickle.loads(pickle.dumps(other.view(seat))))
        assert hint.move in (levels.choose(state.view(seat), "expert", hints.SEED), *taught(Outlook(state.view(seat))))
        assert said(state.view(seat), hint)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_without_the_search_there_is_still_a_hint_for_every_choice(game, players):
    for state in states(game, players, rounds=1)[:20]:
        view = state.view(state.turn)
        hint = hints.guess(view)
        assert hint.move in view.legal and said(view, hint).lower().startswith(Words().move(hint.move))
