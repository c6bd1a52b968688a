"""Every kind of fact, for every pair of legal moves of many positions, against the real hands and the engine's play."""

import random
import re
from collections import Counter
from itertools import islice, permutations

import pytest

from tests.rigs.matches import TABLES, laid_out, played, states
from tests.rigs.reasons import fault_in
from tests.rigs.schieber import dealt
from tests.rigs.words import say
from tricktalk.coach.hints import facts_apart, facts_for
from tricktalk.coach.outlook import Outlook
from tricktalk.coach.reasons import Reason
from tricktalk.narration import advice
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.words import Words
from tricktalk.options import LANGUAGES

LIMITS = {
    "jass": {"score_limit": 300},
    "schieber": {"score_limit": 1200},
    "apple": {"rounds": 2},
    "nines": {"score_limit": 50, "rounds": 5},
}
# Those that the hints give where no fact applies.
OTHERS = {"only", "thumb", "twins", "close", "close-weaker", "seen"}


def positions(seeds):
    for seed in seeds:
        swiss = {"trump_jack_free": True, "undertrump": "swiss"} if seed % 2 else {}
        for game, players in TABLES:
            yield from islice(states(game, players, seed, **LIMITS[game], **swiss), 215)


def checked(seeds):
    """How often each kind of fact came up. Of a position's pairs of cards, a few are taken."""
    seen, chance = Counter(), random.Random(0)
    for state in positions(seeds):
        view = state.view(state.turn or 0)
        look, pairs = Outlook(view), list(permutations(view.legal, 2))
        for move, other in pairs if view.choosing else chance.sample(pairs, min(3, len(pairs))):
            for why in {*facts_for(look, move), *facts_apart(look, move, other)}:
                assert not fault_in(state, move, why), (fault_in(state, move, why), why, move, view)
                seen[why.code] += 1
                for words in map(Words, LANGUAGES) if seen[why.code] == 1 else ():
                    named = words.at(view.game, view.trump).move(move)
                    assert advice.reason(words, view, move, why).lower().startswith(named.lower())
    return seen


@pytest.mark.slow
def test_facts_are_true_and_set_the_move_apart():
    assert checked(range(2)).total() > 4000


@pytest.mark.slow
def test_every_kind_of_fact_comes_up_and_is_always_true():
    worded = {found[1] for name in catalogue("en").sources if (found := re.fullmatch("reason-(.+)", name))}
    assert set(checked(range(2, 14))) == worded - OTHERS


def test_the_check_notices_a_false_fact_and_one_that_sets_nothing_apart():
    state = played(laid_out("jass", "H10 H6 H9", "HA", "H7", "H8", dealer=0), "trump:S HA H7 H8")
    assert fault_in(state, "H6", Reason("gives-least", "HA", other="H10")) is None
    assert fault_in(state, "H10", Reason("gives-least", "HA")) == fault_in(state, "H10", Reason("takes")) == "false"
    assert fault_in(state, "H6", Reason("gives-least", "HA", other="H9")) == "as true of the other move"


def said(state, move, other, words=None):
    view = state.view(state.turn)
    why = next(facts_apart(Outlook(view), move, other), None)
    return why and advice.reason(words or Words(), view, move, why)


def test_so_far_is_said_only_of_a_trick_that_is_still_open():
    hands = "H10 H6 S6 D6 D7 D8 C6 C7 C8", "H7", "HA", "H8"
    open_trick = played(laid_out("jass", *hands, dealer=1), "trump:S HA H8")
    decided = played(laid_out("jass", *hands, dealer=0), "trump:S H7 HA H8")
    assert said(open_trick, "H10", "H6") == say("reason-gives-hoping", move="10 of hearts")
    assert said(open_trick, "H6", "S6") == say("reason-leaves-hoping", move="6 of hearts")
    assert said(decided, "H10", "H6") == say("reason-gives", move="10 of hearts")
    assert said(decided, "H6", "S6") == say("reason-leaves", move="6 of hearts")


def test_a_move_that_nothing_speaks_for_gets_no_fact():
    state = played(laid_out("jass", "H10 H6", "HA", "H7", "H8", dealer=0), "trump:S HA H7 H8")
    assert said(state, "H10", "H6") is None


def test_schieber_has_its_own_facts_and_words():
    strong = dealt("H6 H9 HJ HQ S6 S9 SJ SQ C7", "", "", "")
    assert said(strong, "trump:S", "trump:H") == (
        say("reason-counts-more", move="Spades as trump", other="hearts as trump")
    )
    assert said(strong, "trump:S", "pass", Words("de", swiss_deck=True)) == (
        "Schilten als Trumpf: Du hast 4 davon, mit Puur und Nell."
    )
    low = dealt("C6 C7 D6 D7 H6 H10 S9 SJ SK", "", "", "")
    assert said(low, "trump:undenufe", "pass") == say("reason-sure-tricks", move="Undenufe", count=5)
    assert said(played(low, "trump:undenufe"), "H6", "SK") == say("reason-takes", move="6 of hearts")
