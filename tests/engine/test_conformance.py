"""Games that the engines of JassTheRipper and of maltaisn's Nines judged."""

import gzip
import json

import pytest

from tricktalk.engine.records import replay, report


@pytest.mark.parametrize(("name", "count"), [("jass-rounds", 400), ("nines-matches", 60)])
def test_every_report_agrees_with_the_other_engine(shared, name, count):
    with gzip.open(shared / "conformance" / f"{name}.jsonl.gz") as file:
        games = [json.loads(line) for line in file]
    assert len(games) == count
    for number, game in enumerate(games, 1):
        assert report(replay(game["record"])) == game["expected"], f"line {number}"
