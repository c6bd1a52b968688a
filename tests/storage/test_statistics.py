"""The statistics against counts made from the records and their reports."""

import re
from itertools import groupby
from statistics import mean

import pytest

from tests.rigs.matches import TABLES, finished, laid_out, played, stored
from tests.rigs.schieber import dealt, first_legal
from tests.rigs.words import pattern, say
from tricktalk.engine.records import replay, report, to_record
from tricktalk.narration.statistics import form_sentence, lines
from tricktalk.narration.words import Words

TEAM_GAMES = ("jass", "schieber")


def counted(game, records, seat):
    side = seat % 2 if game in TEAM_GAMES else seat
    reports = [report(replay(record)) for record in records]
    rounds = []
    for record, found in zip(records, reports, strict=True):
        score = start = 9 if game == "nines" else 0
        for deal, round in zip(record["rounds"], found["rounds"], strict=True):
            change, score = round["scores"][side] - score, round["scores"][side]
            made = {move for move in deal["moves"] if mover(game, deal, move) == seat}
            if game == "nines":
                made = {deal["moves"][(seat - deal["dealer"]) % 3]}
            complete = len(round["winners"]) == len(deal["hands"][0])
            rounds.append(round | {"change": change, "above": score - start, "made": made, "complete": complete})
    whole = [round for round in rounds if round["complete"]]
    winners = [winner % 2 if game in TEAM_GAMES else winner for round in rounds for winner in round["winners"]]
    won = [found["winner"] == side for found in reports]
    lengths = [len(record["rounds"]) for record in records]
    runs = [(result, len(list(run))) for result, run in groupby(won)]
    best = [sorted(round["points"])[-2] < round["points"][side] for round in rounds]
    figures = {
        "games_played": len(won),
        "games_won": sum(won),
        "games_won_share": mean(won),
        "rounds_played": len(rounds),
        "rounds_complete": len(whole),
        "rounds_won": sum(best),
        "rounds_won_share": mean(best),
        "mean_rounds": mean(lengths),
        "fewest_rounds": min(lengths),
        "most_rounds": max(lengths),
        "score_change": sum(round["change"] for round in whole),
        "mean_score": mean(round["change"] for round in whole),
        "tricks_played": len(winners),
        "tricks_won": winners.count(side),
        "tricks_won_share": winners.count(side) / len(winners),
        "winning_streak": [*won[::-1], False].index(False),
        "losing_streak": [*won[::-1], True].index(True),
        "longest_winning_streak": max(length * result for result, length in runs),
        "longest_losing_streak": max(length * (not result) for result, length in runs),
    }

    def when(move, among=rounds):
        return [round["points"][side] for round in among if any(made.startswith(move) for made in round["made"])]

    if game == "nines":
        return figures | {
            "rounds_traded": len(when("trade")),
            "rounds_traded_share": len(when("trade")) / len(rounds),
            "most_above_start": max(0, *(round["above"] for round in rounds)),
        }
    points = [round["points"][side] for round in whole]
    figures |= {"points": sum(points), "mean_points": mean(points)}
    if game == "apple":
        return figures | {
            "apples": sum(mine < 21 for mine in points),
            "putzes": sum(round["change"] for round in rounds if round["change"] > 0),
            "kitties_taken": len(when("kitty")),
            "sixes_swapped": len(when("six")),
        }
    for name, move in (("chosen", "trump"), ("passed", "pass")):
        figures |= {f"rounds_{name}": len(when(move)), f"points_{name}": sum(when(move, whole))}
        figures |= {f"mean_points_{name}": mean(when(move, whole))}
    if game == "jass":
        return figures | {"rounds_all_points": points.count(157)}
    multipliers = records[0]["rules"]["multipliers"]
    takers = [{winner % 2 for winner in round["winners"]} for round in whole]
    return figures | {
        "rounds_obenabe": len(when("trump:obenabe")),
        "rounds_undenufe": len(when("trump:undenufe")),
        "rounds_weis": sum(round["weis"][side] > 0 for round in rounds),
        "most_weis": max(round["weis"][side] / multipliers[round["trump"]] for round in rounds),
        "rounds_stoeck": sum(round["stoeck"][side] > 0 for round in rounds),
        "rounds_all_tricks": takers.count({side}),
        "rounds_no_tricks": takers.count({1 - side}),
    }


def mover(game, deal, move):
    """Who made a declaration of Jass, Schieber or Apple."""
    before = deal["moves"][: deal["moves"].index(move)]
    turns = 2 * len(before) if game in TEAM_GAMES else sum(earlier[0].isupper() for earlier in before)
    return (deal["dealer"] + 1 + turns) % len(deal["hands"])


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.parametrize("seat", [0, 1])
def test_every_figure_agrees_with_the_records(store, game, players, seat):
    records = {"beginner": [], "expert": []}
    for seed in range(20):
        level = "expert" if seed % 3 else "beginner"
        saved = stored(store, [finished(game, players, seed)], level, seat=seat)
        records[level].append(to_record(store.load(saved.id).state))
    expected = {level: pytest.approx(counted(game, found, seat), abs=1e-4) for level, found in records.items()}
    assert store.statistics() == {game: expected}


def test_a_jass_round_with_every_point_is_counted(store):
    suits = [" ".join(suit + rank for rank in ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]) for suit in "HSDC"]
    state = played(laid_out("jass", *suits, rounds=1), "trump:H")
    while state.turn is not None:
        state = played(state, state.legal()[0])
    stored(store, [state])
    assert lines(Words(), "jass", store.statistics()["jass"]["expert"]) == [
        say("stats-games", count=1, total=1, percent=100),
        say("stats-winning-streak", count=1),
        say("stats-longest-winning-streak", count=1),
        say("stats-longest-losing-streak", count=0),
        say("stats-rounds", count=1, total=1, percent=100),
        say("stats-length", mean=1, fewest=1, most=1),
        say("stats-team-tricks", count=9, total=9, percent=100),
        say("stats-mean-points", mean=157),
        say("stats-chosen", count=1, mean=157),
        say("stats-count-rounds-all-points", count=1),
    ]


def test_a_jass_match_that_ends_in_its_first_round_has_no_means(store):
    stored(store, [finished("jass", score_limit=1)])
    figures = store.statistics()["jass"]["expert"]
    assert (figures["rounds_played"], figures["rounds_complete"], "mean_points" in figures) == (1, 0, False)
    assert not any(re.search(pattern("stats-mean-points"), line) for line in lines(Words(), "jass", figures))


def test_the_contract_and_the_weis_of_the_round_that_ends_the_match_count(store):
    state = played(dealt("S9 S10 SJ SQ SK", "", "", "", score_limit=200), "trump:obenabe")
    stored(store, [first_legal(state, 4)])
    figures = store.statistics()["schieber"]["expert"]
    due = {"rounds_chosen": 1, "rounds_obenabe": 1, "rounds_weis": 1, "most_weis": 100, "rounds_complete": 0}
    assert figures.items() >= due.items() and not any(name.startswith("mean_points") for name in figures)


def test_the_nines_figures_in_words():
    figures = {"games_played": 300, "games_won": 1, "losing_streak": 2, "mean_score": -0.26, "mean_rounds": 7.25001}
    said = lines(Words(), "nines", figures | {"rounds_played": 8, "rounds_traded": 1, "most_above_start": 4})
    assert set(said) >= {
        "Matches won: 1 of 300, or 1%.",
        "Current streak: 2 losses.",
        "Rounds a match: 7.3 on average, fewest 0, most 0.",
        "Score a round: down 0.3 on average.",
        "Rounds traded: 1 of 8, or 13%.",
        "Most points above the start: 4.",
    }


def test_form_is_the_lead_at_the_end_of_the_last_twenty_matches(store):
    ends = [finished("nines", seed=seed, rounds=1) for seed in range(23)]
    for state in ends:
        stored(store, [state])
    stored(store, [ends[0]], "beginner")
    assert store.form("nines", "expert") == [min(end.round.scores[1:]) - end.round.scores[0] for end in ends[3:]]


@pytest.mark.parametrize(
    ("margins", "sentence"),
    [
        ([], "no finished match yet."),
        ([-3], "you lost your only match."),
        ([5, 5, -1, 2, -7, -2, 9], "you won 4 of the last 7. Latest first: won, lost, lost, won, lost."),
    ],
)
def test_form_in_a_sentence(margins, sentence):
    assert form_sentence(Words(), margins) == f"Recent form: {sentence}"
