import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import force_setattr, replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.net.invites import PREFIX, Address, Invite, find_invite

INVITE = Invite(Address("ab" * 32, 40123, ("192.168.1.20",)), "0f" * 16)
WORD = INVITE.word

around = st.text("az27 1:\n\u200f\x00İßم٣😀")

invites = st.builds(
    Invite,
    st.builds(
        Address,
        st.binary(min_size=32, max_size=32).map(bytes.hex),
        st.integers(0, 65535),
        st.sampled_from([4, 6]).flatmap(lambda v: st.lists(st.ip_addresses(v=v).map(str), max_size=4)).map(tuple),
        st.sampled_from(["", "https://relay.example", "http://10.0.0.1:3340/"]),
        st.booleans(),
    ),
    st.binary(min_size=16, max_size=16).map(bytes.hex),
)


def fault(text):
    with pytest.raises(TricktalkError) as caught:
        find_invite(text)
    return caught.value.code


def test_an_invite_is_one_short_word():
    assert re.fullmatch("tricktalk1[a-z0-9]{93}", WORD)


@settings(max_examples=60)
@given(invites, around, around)
def test_an_invite_is_found_in_any_text(invite, before, after):
    assert find_invite(before + " " + invite.word + after) == invite


@pytest.mark.parametrize(
    "text",
    [
        WORD.upper(),
        f"Come and play: {WORD} see you at 8",
        f"\u200fتعال والعب \u202a{WORD[:30]}\u200e{WORD[30:]}\u202c الآن",
        "\r\n> ".join(textwrap.wrap(WORD, 7)),
        "-\n".join(textwrap.wrap(WORD, 40)),
        WORD.translate(str.maketrans("1234567", "١٢٣٤٥٦٧")),
        f"{replace(INVITE, secret='11' * 16).word} is old, take {WORD}",
        f"{WORD} (it starts with tricktalk1)",
    ],
)
def test_an_invite_survives_a_chat_program(text):
    assert find_invite(text) == INVITE


def test_an_invite_cut_off_anywhere_is_called_so():
    assert {fault(WORD[:end] + "…") for end in range(len(PREFIX), len(WORD))} == {"invite-cut-off"}


def test_a_changed_letter_is_noticed():
    for place in range(len(PREFIX), len(WORD) - 1):
        changed = WORD[:place] + ("a" if WORD[place] != "a" else "b") + WORD[place + 1 :]
        assert fault(changed) in ("invite-damaged", "invite-cut-off")


def test_other_text_is_no_invite_and_a_later_kind_is_told_apart():
    assert fault("") == fault("tricktalk is fun") == "invite-none"
    assert fault(WORD.replace("tricktalk1", "tricktalk2")) == "invite-newer"


@pytest.mark.parametrize("relay", ["file:///\x1b[2J", "http://[1234]", "https://relay.example:70000"])
def test_a_relay_that_is_no_web_address_is_refused(relay):
    force_setattr(address := replace(INVITE.address), "relay", relay)
    assert fault(replace(INVITE, address=address).word) == "invite-damaged"


@settings(max_examples=200)
@given(around | st.text("abcdefghijklmnopqrstuvwxyz234567", min_size=80, max_size=400))
def test_noise_after_the_prefix_is_refused_with_a_cause(noise):
    assert fault(PREFIX + noise).startswith("invite-")
