import json
import os
import random
import subprocess
from dataclasses import replace

import pytest

from tests.rigs.bots import need_search, random_views
from tests.rigs.command import tricktalk
from tests.rigs.matches import TABLES, laid_out, played
from tests.rigs.terminal import COMMAND
from tests.rigs.words import say
from tricktalk.bots import levels
from tricktalk.bots.protocol import read_view
from tricktalk.engine.errors import TricktalkError
from tricktalk.narration.words import Words

VIEW = played(laid_out("jass", "HA", "H6 HQ S6 S7 S8 D6 D7 D8 C6", "", ""), "pass trump:H HA").view(1)
DATA = VIEW.as_data()


def line(data):
    return json.dumps(data).encode() + b"\n"


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_every_view_of_the_engine_is_read_back_as_it_was(game, players):
    for view in random_views(game, players, 8):
        assert read_view(line(view.as_data())) == (view, view.legal)


def test_what_is_optional_may_be_left_out_and_order_does_not_matter():
    data = {key: value for key, value in DATA.items() if key not in ("scores", "round")}
    assert read_view(b"\xef\xbb\xbf" + line(data | {"rules": {}, "hand": DATA["hand"][::-1], "other": 1}))[0] == VIEW
    assert read_view(line(DATA | {"scores": [990, 3]}))[0] == replace(VIEW, scores=(990, 3))


@pytest.mark.parametrize(
    ("bad", "sentence"),
    [
        (b"\n", say("view-not-json")),
        (b"[]", say("view-not-json")),
        (b"\xff\xfe{", say("view-not-json")),
        (b'{"seat": ' + b"9" * 5000 + b"}", say("view-not-json")),
        (b"[" * 50_000, say("view-too-deep", most=20)),
        (b'{"a":' * 21 + b"1" + b"}" * 21, say("view-too-deep", most=20)),
        (b" " * 70_000, say("view-too-long", most=65536)),
        (b"{}", say("view-key-missing", key="game")),
        ({"game": "skat"}, say("bad-game", value="skat")),
        ({"players": 3}, say("bad-players", game="Jass", fewest=4, value=3)),
        (
            {"rules": {"undertrump": 1}},
            say("bad-rule-choice", rule="undertrump", first="strict", second="swiss", value=1),
        ),
        ({"seat": True}, say("view-key-bad", key="seat")),
        ({"trump": "none"}, say("view-key-bad", key="trump")),
        ({"hand": ["H2"]}, say("view-key-bad", key="hand")),
        ({"moves": [[0, "kitty"]]}, say("view-key-bad", key="moves")),
        ({"scores": [0]}, say("view-key-bad", key="scores")),
        ({"legal": []}, say("view-no-turn")),
        ({"legal": ["S6"]}, say("view-key-unfit", key="legal")),
        ({"trump": "S"}, say("view-key-unfit", key="trump")),
        ({"moves": [[0, "pass"], [1, "trump:H"], [0, "HA"]]}, say("view-out-of-turn", seat=1, value="trump:H")),
        ({"moves": [[0, "trump:H"], [0, "pass"]]}, say("view-impossible")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_line_that_is_no_view_gets_a_sentence(bad, sentence):
    with pytest.raises(TricktalkError) as caught:
        read_view(bad if isinstance(bad, bytes) else line(DATA | bad))
    assert Words().problem(caught.value) == sentence


ODD = [None, True, -1, 0, 1, 3, 4, 5, 2**70, 0.5, float("nan"), "", "H", "none", "\ud800", [], {}, [[]], [[0]], ["H6"]]
MOVES = ["HA", "H6", "S6", "C6", "D6", "C2", "pass", "trump:S", "six", "kitty", "keep", "trade"]


def spoiled(value, chance):
    if isinstance(value, dict) and value and chance.random() < 0.95:
        key = chance.choice([*value, *value.keys() & {"moves"}])
        return value | {key: spoiled(value[key], chance)}
    if isinstance(value, list) and value and chance.random() < 0.9:
        at = chance.randrange(len(value))
        more = [
            [],
            [value[at]] * 2,
            [spoiled(value[at], chance)],
            [value[at], [chance.randrange(3), chance.choice(MOVES)]],
        ]
        return value[:at] + chance.choice(more) + value[at + 1 :]
    return chance.choice(MOVES if isinstance(value, str) and chance.random() < 0.7 else ODD)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_spoiled_view_gets_a_sentence_or_a_legal_move(game, players):
    need_search()
    chance, views, words, refused, answered = random.Random(1), random_views(game, players, 6), Words(), 0, 0
    for _ in range(int(os.environ.get("FUZZ", "600"))):
        data = spoiled(chance.choice(views).as_data(), chance)
        try:
            view, _ = read_view(line(data if chance.random() < 0.7 else spoiled(data, chance)))
        except TricktalkError as fault:
            refused += bool(words.problem(fault))
        else:
            answered += 1
            assert (
                levels.choose_without_search(view, chance.choice(["beginner", "intermediate", "advanced"]), 1)
                in view.legal
            )
            assert levels.weigh(view, 1, effort=0)[0].move in view.legal
    assert refused > answered > 0


def test_the_bot_answers_each_line_at_once_and_goes_on_after_a_bad_one():
    command = [*COMMAND, "bot", "--level", "advanced", "--seed", "4"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:

        def ask(question):
            bot.stdin.write(question)
            bot.stdin.flush()
            return json.loads(bot.stdout.readline())

        assert ask(b"x" * 100_000) == {"error": say("view-too-long", most=65536)}
        assert ask(b"and its end\n" + line(DATA)) == {"move": levels.choose(VIEW, "advanced", 4)}
        for move in VIEW.legal:
            assert ask(line(DATA | {"legal": [move]}).lower()) == {"move": move}
        bot.stdin.close()
        assert (bot.stdout.read(), bot.wait()) == (b"", 0)


@pytest.mark.slow
def test_the_expert_on_the_protocol_is_the_expert_of_the_game():
    need_search()
    views = random_views("nines", 3, 1)[:6]
    expected = "".join(json.dumps({"move": levels.choose(view, "expert", 2)}) + "\n" for view in views)
    lines = b"".join(line(view.as_data()) for view in views)
    assert tricktalk("bot", "--level", "expert", "--seed", 2, input=lines) == (0, expected, "")


def test_without_numba_the_expert_says_so_once_and_plays_by_its_policy(tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    done = tricktalk("bot", "--level", "expert", input=line(DATA) * 2, env=os.environ)
    assert done[:2] == (0, (json.dumps({"move": levels.rank_without_search(VIEW)[0]}) + "\n") * 2)
    assert done[2] == say("bot-no-search") + "\n"


def test_without_a_level_the_bot_is_the_intermediate():
    answer = json.dumps({"move": levels.choose(VIEW, "intermediate", 0)})
    assert tricktalk("bot", input=line(DATA)) == (0, answer + "\n", "")
