import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

import tricktalk
from tests.rigs.bots import need_search, random_round, random_views, think_less
from tests.rigs.limits import linux_only
from tests.rigs.matches import TABLES, laid_out, played
from tricktalk.bots import levels, match_value
from tricktalk.bots.policy import guess, rating, weights
from tricktalk.bots.policy import position as p
from tricktalk.bots.policy.features import describe
from tricktalk.bots.policy.from_view import retell
from tricktalk.bots.policy.notes import NOTES
from tricktalk.engine.cards import INDEX, cards_in, mask_of
from tricktalk.engine.deals import first_state
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.state import setup

every_table = pytest.mark.parametrize(("game", "players"), TABLES)


@pytest.fixture(autouse=True)
def searching():
    need_search()


def company_with(**habits):
    from tricktalk.bots.search.company import COMPANY

    return np.array([kind._replace(**habits) for kind in COMPANY])


def worlds(view, count, **habits):
    from tricktalk.bots.search.race import Race

    race = Race(view, 1)
    race.company = company_with(**habits)
    for _ in range(count):
        race.explore([], 1, 20)
        yield tuple(race.chain.world.tolist())


@every_table
@pytest.mark.sweep
def test_weighing_gives_every_legal_move_with_the_experts_choice_first(game, players, monkeypatch):
    think_less(monkeypatch)
    most = {"jass": 157 / 2, "schieber": 1500, "apple": 4, "nines": 13 - 13 / 3}[game]
    for view in random_views(game, players, 2)[::9]:
        first, *others = weighed = levels.weigh(view, 3)
        assert sorted(each.move for each in weighed) == sorted(view.legal)
        assert (first.move, first.error) == (levels.choose(view, "expert", 3), 0)
        assert abs(first.lead) <= most
        assert [each.lead for each in others] == sorted((each.lead for each in others), reverse=True)


@every_table
def test_the_last_card_is_worth_exactly_the_lead_that_the_round_brings(game, players):
    state = random_round(game, players, 2)[-1]
    points = state.play(state.legal()[0])[0].round.points
    results = state.game.changes(points) if game == "apple" else points
    lead = results[state.game.side(state.turn)] - sum(results) / len(results)
    assert levels.weigh(state.view(state.turn), 1) == [(state.legal()[0], pytest.approx(lead), 0, 0)]


def test_equal_cards_weigh_the_same():
    view = played(laid_out("jass", "SA", "SQ", "SJ", "S6 S7 S8 S10 H6 H9 HQ C6 C7"), "trump:D SA SQ SJ").view(3)
    weighed = levels.weigh(view, 1)
    assert weighed[:3] == [(card, weighed[0].lead, 0, 0) for card in ("S6", "S7", "S8")]
    assert weighed[3].lead < weighed[0].lead - 2 * weighed[3].error


@every_table
def test_every_sampled_world_is_possible(game, players):
    for view in random_views(game, players, 3)[::5]:
        known = knowledge(view)
        for world in worlds(view, 5):
            assert sum(world) == known.unseen
            assert [(world[n] | known.known[n]).bit_count() for n in range(players)] == [
                *map(view.held, range(players))
            ]
            assert not any(cards & missing for cards, missing in zip(world, known.missing, strict=False))


def test_each_possible_world_comes_up_as_often_as_it_explains_the_moves():
    view = next(view for view in random_views("jass", 4, 40) if len(view.played) == 28 and sum(knowledge(view).missing))
    known, others = knowledge(view), [seat for seat in range(4) if seat != view.seat]
    possible = set()
    for order in permutations(1 << INDEX[card] for card in cards_in(known.unseen)):
        world = dict(zip(others, (sum(order[at : at + 2]) for at in (0, 2, 4)), strict=True))
        if not any(cards & known.missing[seat] for seat, cards in world.items()):
            possible.add(tuple(world.get(holder, 0) for holder in range(5)))
    seen = Counter(worlds(view, 6000, whims=1.0, breach=0.0))
    assert set(seen) == possible

    def odds(world):
        """Of these very moves, from someone who plays any legal card."""
        chance = 1.0
        for *s, move in retell(view).clues:
            s[s[p.SEAT]] |= world[s[p.SEAT]]
            chance /= p.playable(s).bit_count() if move & 15 < p.NAME_TRUMP else 1
        return chance

    whole = sum(map(odds, possible))
    assert sum(abs(seen[world] / 6000 - odds(world) / whole) for world in possible) < 0.15


def test_it_expects_the_jack_with_whoever_named_trump_and_not_with_whoever_passed():
    state = laid_out("jass", "SA", "H6 S6 S7 D6 D7 D8 C6 C7 C8", "", "")

    def share_of_jacks(moves, seat):
        return np.mean([world[seat] >> INDEX["HJ"] & 1 for world in worlds(played(state, moves).view(1), 400)])

    assert share_of_jacks("pass trump:H SA", 2) > 0.45
    assert share_of_jacks("pass trump:H SA", 0) < 0.25


def share_with(view, seat, cards):
    return np.mean([bool(world[seat] & mask_of(cards.split())) for world in worlds(view, 400)])


def test_a_partners_lead_after_a_pass_tells_of_its_trumps():
    def chooser_sees(lead, second):
        state = laid_out("jass", lead, second, "HJ H8 H7 H6 SA S7 D8 C9 C7", "")
        return played(state, f"pass trump:H {lead} {second}").view(2)

    assert share_with(chooser_sees("HQ", "H10"), 0, "H9 HA HK") < 0.35
    assert share_with(chooser_sees("DK", "D6"), 0, "H9 HA HK HQ H10") < 0.35


def test_it_expects_the_lower_of_two_equal_cards_to_be_played_first():
    hands = "C2", "CK", "C3 C4 H2 H3 H4 H5 S2 S3 S4 D2 D3 D4 D5"
    view = played(laid_out("nines", *hands), "keep keep keep C2 CK").view(2)
    assert 3 * share_with(view, 1, "CQ") < share_with(view, 1, "C5")


@pytest.mark.parametrize(("game", "players"), [("jass", 4), ("nines", 3)])
@pytest.mark.slow
def test_it_tells_who_plays_by_the_policy_from_who_plays_by_rules_of_thumb(game, players):
    from tricktalk.bots.search.race import Race

    def taken_for_a_club_player(level, seed):
        state = first_state(*setup(game, players), seed)
        while len(state.round.tricks) < 6 or state.turn != 0:
            state, _ = state.play(levels.choose_without_search(state.view(state.turn), level, seed))
        race = Race(state.view(0), 1)
        for _ in range(30):
            race.explore([], 1, 40)
            assert not race.chain.styles.club[0]
            yield race.chain.styles.club[1]

    def share(level):
        return np.mean([[*taken_for_a_club_player(level, seed)] for seed in range(12)])

    assert share("intermediate") > share("expert") + 0.15


def test_a_unit_that_is_far_on_stays_on():
    from tricktalk.bots.policy.blocks import ROWS, WIDTH
    from tricktalk.bots.search.race import Race

    rows = np.full(ROWS * WIDTH, 127, np.int8)
    race = Race(played(laid_out("jass", "", "", "", ""), "trump:H").view(0), 1)
    race.mind = race.mind._replace(policy=np.tile(rows, 9), club=np.tile(rows, 5))
    race.explore([race.leader], 1, 1)
    assert race.mind.work[0] and (race.mind.layers[:4] > 32000).all()


def test_it_expects_few_trumps_in_a_hand_that_was_traded_away():
    view = played(laid_out("nines", "S2 S3 S4 S5 S6 S7 D2 D3 D4 D5 D6 D7 D8", "", ""), "trade").view(0)
    trumps = np.mean([[(cards >> 32 & 0xFFFF).bit_count() for cards in world] for world in worlds(view, 300)], axis=0)
    assert trumps[3] < trumps[1] - 1


@pytest.mark.parametrize(
    ("game", "players", "scores", "results", "home", "chance"),
    [
        ("jass", 4, (990, 990), (20, 137), 0, 1),  # first to the limit, though behind in the end
        ("jass", 4, (990, 990), (137, 20), 1, 0),
        ("apple", 3, (6, 6, 0), (1, 0, 1), None, 1),
        ("apple", 3, (1, 2, -2), (1, 1, -1), None, 0),  # another player's apple ends the match
        ("apple", 3, (7, 7, 0), (0, -1, 2), None, 1),
        ("apple", 3, (6, 6, 0), (1, 1, 0), None, 0.5),
        ("nines", 3, (2, 2, 9), (7, 6, 0), None, 1),
        ("nines", 3, (2, 2, 9), (6, 7, 0), None, 0),
    ],
)
def test_it_knows_which_results_win_the_match(game, players, scores, results, home, chance):
    view = laid_out(game, *[""] * players).view(0)
    assert not match_value.near_the_end(view)
    view = replace(view, scores=scores)
    assert match_value.near_the_end(view)
    assert match_value.chance_to_win(view, results, home) == pytest.approx(chance, abs=0.01)


def test_in_the_last_round_to_play_the_lead_wins():
    view = replace(laid_out("jass", "", "", "", "", rounds=2).view(0), number=2, scores=(100, 57))
    assert match_value.near_the_end(view)
    assert [match_value.chance_to_win(view, (points, 157 - points), None) for points in (56, 58)] == [0, 1]


@cache
def compiled_rating():
    from tricktalk.bots.search.jit import entry, raw
    from tricktalk.bots.search.network import BY_POLICY, bare, rate

    def rated(position, mind):
        s, m = raw(position), bare(mind)
        rate(s, describe(s, p.options(s), m.notes, m.odds), BY_POLICY, m)

    return entry(rated)


@pytest.mark.slow
def test_the_compiled_guess_and_policy_are_the_plain_ones():
    from tricktalk.bots.search.race import Race

    for view in (view for table in TABLES for view in random_views(*table, 2)):
        s, mind, odds = retell(view).now, Race(view, 1).mind, [0.0] * guess.ODDS
        compiled_rating()(np.array(s), mind)
        describe(s, p.options(s), [0] * NOTES, odds)
        others = slice(64 * (view.players - 1))
        assert mind.odds[others].tolist() == pytest.approx(odds[others], abs=1e-4)
        scores = rating.scores(weights.variant_of(view.game, view.players), s, p.options(s))
        assert mind.scores[: len(scores)].tolist() == pytest.approx(list(scores.values()), abs=0.01)


@every_table
def test_a_compiled_playout_leaves_the_hunches_that_plain_code_does(game, players):
    from tricktalk.bots.search.race import Race

    *_, state = (state for state in random_round(game, players, 1) if len(state.view(state.turn).hand) == 2)
    view = state.view(state.turn)
    race, after = Race(view, 1), state.play(view.legal[0])[0].view(view.seat)
    race.explore([view.legal[0]], 1, 1)
    assert race.chain.board[p.HUNCHES :].tolist() == retell(after).now[p.HUNCHES :] != retell(view).now[p.HUNCHES :]


def test_the_weights_are_small():
    assert sum(path.stat().st_size for path in weights.FOLDER.iterdir()) < 10_000_000


def python(script, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=True).stdout


@pytest.mark.slow
def test_collecting_garbage_passes_over_the_compilers_objects():
    script = "import gc; from tricktalk.bots import levels; levels.warm_up(); print(len(gc.get_objects()))"
    assert int(python(script)) < 5000


@pytest.mark.slow
def test_a_change_to_the_rules_changes_the_cache(tmp_path, monkeypatch, home):
    monkeypatch.delenv("TRICKTALK_CACHE")
    copy = shutil.copytree(Path(tricktalk.__file__).parent, tmp_path / "copy" / "tricktalk")
    script = "from tricktalk.bots.search import cache; print(cache.CACHE)"
    before = python(script, PYTHONPATH=str(copy.parent))
    with (copy / "engine" / "tricks.py").open("a") as rules:
        rules.write("LAST_TRICK = 6\n")
    assert before.startswith(str(home))
    assert python(script, PYTHONPATH=str(copy.parent)) != before


def test_every_module_with_compiled_code_is_part_of_the_caches_name():
    from tricktalk.bots.search.cache import BOTS, COMPILED

    marked = {
        path for path in BOTS.rglob("*.py") if re.search("\n@(inner|inlined|instead_of)", path.read_text("utf-8"))
    }
    assert marked and marked <= {BOTS / f"{name}.py" for name in COMPILED}


SMALL_ENTRY = """
from tricktalk.bots.search import jit
from tricktalk.engine.tricks import card_points
print(jit.entry(card_points)(9, 0))
"""


@pytest.mark.slow
def test_a_cache_that_is_damaged_or_cannot_be_written_does_no_harm(tmp_path):
    assert python(SMALL_ENTRY, TRICKTALK_CACHE=str(tmp_path)) == "20\n"
    kept = list(tmp_path.rglob("*.nb?"))
    assert kept
    for path in kept:
        path.write_bytes(path.read_bytes()[:40])
    assert python(SMALL_ENTRY, TRICKTALK_CACHE=str(tmp_path)) == "20\n"
    (tmp_path / "file").touch()
    assert python(SMALL_ENTRY, TRICKTALK_CACHE=str(tmp_path / "file" / "cache")) == "20\n"


@pytest.mark.slow
@linux_only
def test_a_first_compilation_and_every_table_take_under_300_megabytes_and_play_as_here(tmp_path):
    script = f"""
import re
from tricktalk.bots import levels, match_value
from tricktalk.engine.deals import first_state
from tricktalk.engine.state import setup
levels.warm_up()
states = [first_state(*setup(*each), 0) for each in {TABLES}]
print([levels.weigh(state.view(state.turn), 1) for state in states])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""
    weighed, kilobytes = python(script, TRICKTALK_CACHE=str(tmp_path)).splitlines()
    states = [first_state(*setup(*each), 0) for each in TABLES]
    assert weighed == str([levels.weigh(state.view(state.turn), 1) for state in states])
    assert int(kilobytes) * 1024 < 300_000_000
