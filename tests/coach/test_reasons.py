"""Every kind of plan, for legal moves of many positions, against the real hands and the engine's play."""

import random
import re
from collections import Counter
from itertools import islice

import pytest

from tests.rigs.matches import TABLES, laid_out, played, states
from tests.rigs.reasons import is_true
from tests.rigs.schieber import dealt
from tests.rigs.words import say
from tricktalk.coach import hints
from tricktalk.coach.outlook import Outlook
from tricktalk.coach.plans import plans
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
# Those that the hints give where no plan applies.
OTHERS = {
    "only",
    "thumb",
    "twins",
    "tried",
    "close",
    "close-leads",
    "close-losers",
    "close-gamble",
    "close-partner",
    "close-spare",
}


def positions(seeds):
    for seed in seeds:
        swiss = {"trump_jack_free": True, "undertrump": "swiss"} if seed % 2 else {}
        for game, players in TABLES:
            yield from islice(states(game, players, seed, **LIMITS[game], **swiss), 215)


def checked(seeds):
    """How often each message came up. Of a position's cards a few are taken, each against one and against all."""
    seen, chance = Counter(), random.Random(0)
    for state in positions(seeds):
        view = state.view(state.turn or 0)
        look, legal = Outlook(view), view.legal if len(view.legal) > 1 else ()
        for move in legal if view.choosing else chance.sample(legal, min(3, len(legal))):
            rivals = [other for other in legal if other != move]
            for why in {*plans(look, move, rivals), *plans(look, move, [chance.choice(rivals)])}:
                assert is_true(state, move, why), (why, move, view)
                names = [f"reason-{why.code}", *[f"ground-{why.ground}"] * bool(why.ground)]
                for words in map(Words, LANGUAGES) if not all(map(seen.get, names)) else ():
                    named = words.at(view.game, view.trump).move(move)
                    assert advice.reason(words, view, move, why).lower().startswith(f"{named.lower()}: ")
                seen.update(names)
    return seen


@pytest.mark.slow
def test_every_kind_of_plan_comes_up_and_is_always_true():
    worded = {name for name in catalogue("en").sources if re.match("reason-|ground-", name)}
    assert set(checked(range(12))) == worded - {f"reason-{code}" for code in OTHERS}


def test_the_check_notices_a_false_plan_and_a_false_ground():
    state = played(laid_out("jass", "H10 H6 H9", "HA", "H7", "H8", dealer=0), "trump:S HA H7 H8")
    assert is_true(state, "H6", Reason("keeps-points", "H10", 10, ground="lost"))
    assert not is_true(state, "H6", Reason("keeps-points", "H10", 10, ground="partners"))
    assert not is_true(state, "H10", Reason("gives-least", ground="lost"))
    assert not is_true(state, "H10", Reason("takes"))


def said(state, move, other, words=None):
    view = state.view(state.turn)
    why = hints.reason_for(view, move, other)
    return why and advice.reason(words or Words(), view, move, why)


def test_the_last_trump_is_drawn_for_the_sake_of_an_ace():
    hands = "HJ H9 HA HK SA C6 C7 D6 D7", "H6 H7 HQ", "H8 S6", "H10 S7"
    state = played(laid_out("jass", *hands), "trump:H HJ H6 H8 H10 H9 H7 S6 S7")
    assert said(state, "HA", "SA") == "Ace of hearts: draw the last trump, and then nobody can cut your ace of spades."


def test_a_discard_keeps_a_king_guarded():
    state = played(laid_out("jass", "C6 C7 C8 C9 CJ DK D6 S6 S7", "HJ", "H7", "H8", dealer=0), "trump:H HJ H7 H8")
    assert said(state, "C7", "D6") == (
        say("reason-keeps-guard", move="7 of clubs", ground=say("ground-lost"), card="king of diamonds")
    )


def test_a_trick_is_the_partners_only_once_it_is_decided():
    hands = "H10 H6 S6 D6 D7 D8 C6 C7 C8", "H7", "HA", "H8"
    open_trick = played(laid_out("jass", *hands, dealer=1), "trump:S HA H8")
    decided = played(laid_out("jass", *hands, dealer=0), "trump:S H7 HA H8")
    assert said(open_trick, "H10", "H6") == say("reason-gives-likely", move="10 of hearts", card="ace of hearts")
    assert said(decided, "H10", "H6") == say("reason-gives-loser", move="10 of hearts", points="10 points")
    for state, ground in (open_trick, "ground-partner-ahead"), (decided, "ground-partners"):
        assert said(state, "H6", "S6") == say("reason-spares-partner", move="6 of hearts", ground=say(ground))


def test_a_move_that_nothing_speaks_for_gets_no_plan():
    state = played(laid_out("jass", "H10 H6", "HA", "H7", "H8", dealer=0), "trump:S HA H7 H8")
    assert said(state, "H10", "H6") is None


def test_a_plan_that_both_moves_have_sets_neither_apart():
    strong = dealt("H6 H9 HJ HQ S6 S9 SJ SQ C7", "", "", "")
    assert said(strong, "trump:S", "trump:H") == (
        say("reason-counts-more", move="Spades as trump", other="hearts as trump")
    )


def test_schieber_has_its_own_plans_and_words():
    strong = dealt("H6 H9 HJ HQ S6 S9 SJ SQ C7", "", "", "")
    assert said(strong, "trump:S", "pass", Words("de", swiss_deck=True)).startswith(
        "Schilten als Trumpf: Unter deinen 4 Trümpfen sind die höchsten, Puur und Nell"
    )
    low = dealt("C6 C7 D6 D7 H6 H10 S9 SJ SK", "", "", "")
    assert said(low, "trump:undenufe", "pass") == say("reason-sure-tricks", move="Undenufe", count=5)
    assert said(played(low, "trump:undenufe"), "H6", "SK") == say("reason-cashes", move="6 of hearts")
