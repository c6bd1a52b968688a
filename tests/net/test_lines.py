"""The JSON form of requests and messages."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs.matches import TABLES, finished
from tricktalk.coach.courses import COURSES
from tricktalk.match.messages import Message, Move, Request
from tricktalk.match.practice import LessonReferee
from tricktalk.match.referee import Referee
from tricktalk.net.lines import VERSION, Malformed, from_line, to_line


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_snapshot_comes_back_as_it_went(game, players):
    snapshot = Referee(finished(game, players, rounds=2), 1, "expert").snapshot(1)
    assert from_line(to_line(snapshot).encode(), Message) == snapshot


def test_so_does_a_lesson():
    snapshot = LessonReferee(COURSES["jass"][5]).snapshot(0)
    assert snapshot.lesson.task and from_line(to_line(snapshot).encode(), Message) == snapshot


def test_a_move_is_plain_to_read():
    assert json.loads(to_line(Move(3, "HA"))) == {"version": VERSION, "is": "Move", "step": 3, "move": "HA"}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "\udcff",
        '{"version": 2, "is": "Update"}',
        '{"version": 2, "is": "Move", "step": 3}',
        '{"version": 2, "is": "Move", "step": "3", "move": "HA"}',
        '{"version": 2, "is": "Move", "step": true, "move": "HA"}',
        '{"version": 2, "is": "Move", "step": 3, "move": "HA", "seat": 2}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_what_is_no_request_is_refused(text):
    with pytest.raises(Malformed):
        from_line(text.encode(errors="surrogateescape"), Request)


@given(st.data())
def test_a_snapshot_with_any_value_changed_is_read_whole_or_refused(data):
    whole = json.loads(to_line(LessonReferee(COURSES["jass"][5]).snapshot(0)))
    part = whole[data.draw(st.sampled_from(["view", "history", "lesson"]))]
    place = data.draw(st.sampled_from(sorted(part) if isinstance(part, dict) else range(len(part))))
    part[place] = data.draw(st.sampled_from([None, 1, 1.5, "x", [], [[1]], {}]))
    try:
        read = from_line(json.dumps(whole).encode(), Message)
    except Malformed:
        return
    assert json.loads(to_line(read)) == whole
