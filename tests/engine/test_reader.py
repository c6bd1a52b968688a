import json
from itertools import chain, islice, repeat
from unicodedata import category

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs.matches import states
from tests.rigs.words import say
from tricktalk.engine import reader
from tricktalk.engine.errors import BadRecord
from tricktalk.engine.reader import CHUNK, LARGEST, read
from tricktalk.engine.records import from_record, to_record
from tricktalk.narration.words import Words

STATES = [states(game, rounds=2)[45] for game in ("jass", "apple", "nines")]
LINES = [json.dumps(to_record(state)) for state in STATES]
CLEAN = "".join(f"{line}\n" for line in LINES)
PRETTY = "\n".join(json.dumps(to_record(state), indent=2) for state in STATES)


def found(data, size=CHUNK):
    data = data.encode() if isinstance(data, str) else data
    chunks = (data[at : at + size] for at in range(0, len(data), size)) if isinstance(data, bytes) else data
    return list(read(chunks, from_record))


def complaint(data, size=CHUNK):
    with pytest.raises(BadRecord) as fault:
        found(data, size)
    return Words().problem(fault.value)


FORMS = {
    "clean": CLEAN,
    "laid out": PRETTY,
    "no last line end": CLEAN.rstrip(),
    "no line ends": "".join(LINES),
    "CRLF": PRETTY.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank lines and spaces": "\n \n" + CLEAN.replace("\n", " \t\n\n  "),
    "unbreakable spaces": PRETTY.replace(" ", "\xa0"),
    "spaces in text": CLEAN.replace('["', '[" ').replace('":', ' ":'),
    "capitals": CLEAN.upper().replace("FALSE", "false"),
    "Python's False": CLEAN.replace("false", "False"),
    "all capitals": CLEAN.upper(),
    "small letters": CLEAN.lower(),
    "joined files": "".join(f"\ufeff{line}\r\n" for line in LINES) + "\x1a",
    "a name in a code page": CLEAN.replace('{"format"', '{"by": "José", "format"').encode("cp1252"),
    **{name: PRETTY.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("size", [CHUNK, 37])
def test_a_file_reads_the_same_however_it_was_saved_and_however_it_arrives(form, size):
    assert found(FORMS[form], size) == STATES


def test_a_record_may_arrive_a_byte_at_a_time():
    assert found(LINES[0], 1) == STATES[:1]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("", say("record-none")),
        (" \r\n\n", say("record-none")),
        (b"\xef\xbb\xbf", say("record-none")),
        ("hello", say("record-no-brace", line=1)),
        (b"\x1f\x8b\x08\x00\xff", say("record-no-brace", line=1)),
        (f"[{LINES[0]}]", say("record-list", line=1)),
        (CLEAN + "\nthe end", say("record-no-brace", line=5)),
        (CLEAN[:-30], say("record-cut-short", line=3)),
        (CLEAN[:-2], say("record-cut-short", line=3)),
        ('\n{"format": 1,\n "game": jass}\n\n', say("record-not-json", line=3, column=10, value="jass}")),
        (
            CLEAN + '{"format": 1, "format": 1}',
            say("record-at-line", number=4, line=4, cause=say("record-key-twice", key="format")),
        ),
        ('{"a":' * 100_000, say("record-too-deep", line=1)),
        ('{"a":' + "[" * 100_000, say("record-too-deep", line=1)),
        ('{"format":' + "9" * 100_000 + "}", say("record-long-number", line=1)),
    ],
    ids=lambda value: repr(value[-12:]),
)
@pytest.mark.parametrize("size", [CHUNK, 101])
def test_what_is_no_record_is_named_with_its_line(text, sentence, size):
    assert sentence in complaint(text, size)


def test_a_record_may_have_four_megabytes_and_no_more():
    def padded(size, letter="x"):
        return f'{{"note": "{letter * (size - len(LINES[0]) - 12)}", {LINES[0][1:]}'

    assert len(padded(LARGEST)) == 4 * 2**20
    assert found(f"{CLEAN}{padded(LARGEST)}\n{CLEAN}") == [*STATES, STATES[0], *STATES]
    assert complaint(padded(LARGEST + 1)) == say("record-too-large", line=1, megabytes=4)
    assert complaint(padded(LARGEST * 3 // 4, "ع")) == say("record-too-large", line=1, megabytes=4)


def endless_match(rounds):
    """An export of Apple in which one round goes round the table, so that nobody gets anywhere."""
    ended = (states("apple", seed=seed, score_limit=99, loss_limit=99, rounds=1)[-1] for seed in range(100))
    record = to_record(next(state for state in ended if not state.past and sum(state.round.scores) == 0))
    (first,) = record["rounds"]
    turned = [
        first | {"dealer": (first["dealer"] + n) % 3, "hands": first["hands"][-n:] + first["hands"][:-n]}
        for n in range(3)
    ]
    return json.dumps(record | {"rules": record["rules"] | {"rounds": 0}, "rounds": (turned * rounds)[:rounds]}) + "\n"


@pytest.mark.slow
def test_an_export_is_read_whatever_its_rounds_and_size(monkeypatch):
    monkeypatch.setattr(reader, "LARGEST", 5 * CHUNK)
    text = endless_match(1501)
    before, long, *after = found(f"{LINES[0]}\n{text}{CLEAN}")
    assert (len(text) > 2 * reader.LARGEST, json.dumps(to_record(long)) + "\n") == (True, text)
    assert [before, *after] == [STATES[0], *STATES]
    assert complaint(f"{text}?") == say("record-no-brace", line=2)
    assert say("record-too-large", line=1, megabytes=4) in complaint(text[:-9])


@pytest.mark.parametrize(
    ("start", "filler", "message"),
    [
        ('{"a": "', "x", "record-too-large"),
        ('{"a": [', "0,", "record-too-large"),
        ("{", "\n", "record-too-large"),
        ("", " ", "record-endless-gap"),
        ("", "\n", "record-endless-gap"),
    ],
)
def test_endless_input_is_refused_at_the_limit(start, filler, message):
    chunks = chain([start.encode()], repeat((filler * CHUNK)[:CHUNK].encode(), 1000))
    assert complaint(chunks) == say(message, line=1, megabytes=4)
    assert len(list(chunks)) > 1000 - LARGEST // CHUNK - 10


def test_each_record_is_given_before_the_next_is_read():
    def lines():
        yield from (f"{line}\n".encode() for line in LINES)
        raise AssertionError("read too far")

    assert list(islice(read(lines(), from_record), 3)) == STATES


def outcome(data):
    """Anything but a match or a sentence escapes as an exception."""
    try:
        return [from_record(to_record(state)) == state for state in found(data, 500)]
    except BadRecord as fault:
        sentence = Words().problem(fault)
        return [not {"Cc", "Cf", "Cs"} & set(map(category, sentence)) and len(sentence.encode()) < 600]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(["HA", "six", 3]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["rounds", "game", ""]), inner),
    max_leaves=6,
)


@pytest.mark.slow
@settings(max_examples=400)
@given(st.sampled_from(LINES), st.lists(st.integers(0, 100), min_size=1, max_size=5), JSON)
def test_any_value_in_any_place_gives_a_match_or_a_sentence(line, way, value):
    inner = record = json.loads(line)
    for step in way:
        if isinstance(inner, dict | list) and inner:
            holder, key = inner, (list(inner) if isinstance(inner, dict) else range(len(inner)))[step % len(inner)]
            inner = holder[key]
    holder[key] = value
    assert outcome(json.dumps(record)) == [True]


@settings(max_examples=400)
@given(
    st.sampled_from(["utf-8", "utf-16"]),
    st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 9), st.binary(max_size=4)), min_size=1, max_size=3),
)
@pytest.mark.slow
def test_any_damage_to_the_bytes_gives_matches_or_a_sentence(encoding, edits):
    data = bytearray(CLEAN.encode(encoding))
    for place, length, new in edits:
        data[place : place + length] = new
    assert all(outcome(bytes(data)))
