import pickle
import random
import re
from itertools import count, islice, permutations, product

import pytest

from tests.rigs.bots import need_search, think_less
from tests.rigs.coaching import hinted, ten_to_give, trump_to_choose
from tests.rigs.matches import TABLES, laid_out, played, states
from tests.rigs.reasons import fault_in, recounted
from tests.rigs.words import say
from tricktalk.bots import levels
from tricktalk.bots.levels import Playout, Weighed
from tricktalk.coach import hints, playouts
from tricktalk.coach.hints import facts_apart, facts_for
from tricktalk.coach.outlook import Outlook
from tricktalk.coach.reasons import Reason
from tricktalk.coach.taught import taught
from tricktalk.engine.cards import cards_in, mask_of
from tricktalk.narration import advice
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.words import Words, capital
from tricktalk.options import LANGUAGES


def said(view, hint):
    return advice.hint(Words(), view, *hint)


def weighed(values):
    return [Weighed(move, value, 0.2 * (place > 0)) for place, (move, value) in enumerate(values.items())]


def explained(state, **values):
    """The expert's order and values are given. Moves that are left out are far behind."""
    view = state.view(state.turn)
    values = {move.replace("_", ":"): value for move, value in values.items()}
    return said(view, hints.explain(view, weighed(values | {move: 0 for move in view.legal if move not in values})))


@pytest.fixture
def nothing_seen(monkeypatch):
    monkeypatch.setattr(playouts, "seen", lambda *_: None)


def under_an_ace(hand):
    return played(laid_out("jass", hand, "HA", "H7", "H8", dealer=0), "trump:S HA H7 H8")


def test_a_move_is_about_as_good_only_if_the_reason_holds_for_it_too(nothing_seen):
    state = under_an_ace("H6 H9 H10 HK C6 C7 C8 D6 D7")
    assert explained(state, H6=80, H10=80, H9=80, HK=70) == (
        " ".join(
            [
                say("reason-gives-least", move="6 of hearts", card="ace of hearts"),
                say("hint-equal", moves="9 of hearts"),
            ]
        )
    )


def test_no_card_is_as_good_as_swapping_the_six():
    state = laid_out("apple", "S6 S9 SA SK CA DA HA", "", "", "", "", spare="SJ")
    assert explained(state, six=1, CA=1, DA=1, S6=1) == capital(
        say("reason-six", move=say("move-six"), card="jack of spades")
    )
    assert explained(state, CA=1, six=1) == capital(say("reason-six", move=say("move-six"), card="jack of spades"))


def test_a_lessons_move_is_given_where_the_experts_is_no_better(nothing_seen):
    assert explained(under_an_ace("H6 H10 HK C6 C7 C8 D6 D7 D8"), H10=80, H6=79.9).startswith(
        say("reason-gives-least", move="6 of hearts", card="ace of hearts")
    )


def test_a_hint_against_a_lesson_says_so_and_why():
    state = laid_out("jass", "C6 C7 C8 C9 D6 D8 H7 S7 S10", "", "", "")
    assert explained(state, **{"pass": 90, "trump_D": 80, "trump_C": 70}) == (
        capital(say("reason-lacks-jack", move=say("hint-exception", move="pass"), jack="jack", other="clubs as trump"))
    )


def test_a_choice_that_is_short_of_the_lessons_says_what_makes_up_for_it():
    state = laid_out("jass", "C6 CA D7 DA H7 HJ HK S7 SA", "", "", "")
    assert explained(state, **{"trump_H": 90, "pass": 80}) == (
        capital(say("reason-aces", move=say("hint-exception", move="hearts as trump"), count=3))
    )


def test_of_equal_cards_the_one_with_a_reason_is_given(nothing_seen):
    state = played(
        laid_out("nines", "H9 H8 " + " ".join(f"D{n}" for n in range(2, 11)) + " DJ DQ", "", "H2", dealer=1),
        "keep keep keep H2",
    )
    assert explained(state, H9=4, H8=4) == say("reason-beats", move="8 of hearts", card="2 of hearts")


def test_equal_cards_are_called_so(nothing_seen):
    def twins(state):
        view = state.view(state.turn or 0)
        return len(view.legal) == 2 and not view.choosing and Outlook(view).are_twins(*view.legal) and unexplained(view)

    state = next(filter(twins, nines_positions()))
    first, second = state.legal()
    assert explained(state, **{first: 4, second: 4}).lower() == (
        say("reason-twins", move=Words().card(first), other=Words().card(second))
    )


def nines_positions():
    """Far from the end of a match, where a hint would play for that."""
    return (state for seed in count() for state in states("nines", 3, seed, rounds=9)[:42] if state.turn is not None)


def unexplained(view):
    look = Outlook(view)
    return not any([*facts_for(look, a), *facts_apart(look, a, b)] for a, b in permutations(view.legal))


def is_a_toss_up(state):
    """A lead from two cards of different suits and ranks, neither a trump, for which no plain fact speaks."""
    view = state.view(state.turn or 0)
    suits, ranks = {card[0] for card in view.legal} - {view.trump}, {card[1:] for card in view.legal}
    if view.trick or not len(suits) == len(ranks) == len(view.legal) == len(view.hand) == 2:
        return False
    look = Outlook(view)
    return unexplained(view) and look.is_plainly_weaker(*sorted(view.hand, key=look.strength))


def test_in_a_close_call_the_stronger_card_is_kept(nothing_seen):
    state = next(filter(is_a_toss_up, nines_positions()))
    view = state.view(state.turn)
    low, high = sorted(view.hand, key=Outlook(view).strength)
    assert explained(state, **{high: 4, low: 4}).lower() == (
        say("reason-close-weaker", move=Words().card(low), other=Words().card(high))
    )


def test_a_close_call_never_advises_the_card_that_the_expert_finds_worse(nothing_seen):
    state = next(filter(is_a_toss_up, nines_positions()))
    view = state.view(state.turn)
    low, high = sorted(view.hand, key=Outlook(view).strength)
    assert hints.explain(view, weighed({high: 4, low: 3}))[:2] == (high, Reason("close", other=low))


def test_a_master_is_not_called_weaker_than_a_higher_card_of_another_suit():
    state = laid_out("jass", "C9 C10 CJ CQ CK CA DQ D6 H6", "", "", "", dealer=3)
    look = Outlook(played(state, "trump:S").view(0))
    assert look.is_plainly_weaker("D6", "DQ") and not look.is_plainly_weaker("C9", "DQ")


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
    assert said(view, hints.advise(view)) == say("reason-twins", move="6 of clubs", other="7 of clubs")


def test_with_top_trumps_the_six_is_still_swapped_and_no_card_is_named():
    need_search()
    deal = laid_out("apple", "S9 SJ S7 H6 S6 S8 HA", "", "", "C6", "C10", spare="SK", dealer=2)
    view = played(deal, "C6 C10").view(0)
    assert said(view, hints.advise(view)) == capital(say("reason-six", move=say("move-six"), card="king of spades"))


def test_where_no_fact_applies_it_tells_what_happened_more_often(monkeypatch):
    def play_out(view, moves, seed, deals):
        """The 10 of clubs falls to the opponents seldom after one lead, and mostly after the others."""
        kept = {move: [deal % 20 < (14 if move == "DQ" else 4) for deal in range(deals)] for move in moves}
        ends = {True: Playout((80, 77), (mask_of(["C10"]), 0), None), False: Playout((70, 87), (0, 0), None)}
        return {move: [ends[each] for each in kept[move]] for move in moves}

    monkeypatch.setattr(levels, "play_out", play_out)
    state = played(laid_out("jass", "C10 CQ D10 DQ H10 HQ CJ DJ HJ", "", "", "", dealer=3), "trump:S")
    assert explained(state, DQ=80, CQ=75) == (
        " ".join(
            [
                capital(
                    say(
                        "reason-seen",
                        move="queen of diamonds",
                        event=say("seen-own-home", card="10 of clubs"),
                        count=7,
                        deals=10,
                    )
                ),
                capital(say("seen-instead", other="queen of clubs", count=2, deals=10)),
            ]
        )
    )


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_every_hint_has_a_true_reason_in_every_language(monkeypatch, game, players):
    """tests/benchmarks/reasons.py does the same for thousands."""
    need_search()
    think_less(monkeypatch)
    for state, hint, *_ in islice(hinted(game, players, 1), 0, 24, 2):
        view, why = state.view(state.turn), hint.reason
        if why.odds:
            told = [often / why.odds[2] for often in why.odds[:2]]
            assert recounted(state, hint.move, why, deals=400) == pytest.approx(told, abs=0.25)
        else:
            assert not any(fault_in(state, move, why) for move in (hint.move, *hint.equals))
        assert all(": " in advice.hint(Words(language), view, *hint) for language in LANGUAGES)


def test_every_event_is_told_in_every_language():
    view = ten_to_give().view(0)
    codes = {name.removeprefix("seen-") for name in catalogue("en").sources if name.startswith("seen-")} - {"instead"}
    for language, code in product(LANGUAGES, codes):
        told = advice.reason(Words(language), view, "D10", Reason(code, "CJ", 60, "C6", (57, 43, 100)))
        assert re.search("57.*100.*43", told)


def test_plain_positions_get_their_plain_hints():
    need_search()
    view = ten_to_give().view(0)
    assert said(view, hints.advise(view)) == say("reason-gives", move="10 of diamonds")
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
