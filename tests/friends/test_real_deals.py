"""Deals that a host's program cannot stack, and that no one disk opens."""

import json
import os
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from functools import partial

import pytest

from tests.rigs.network import side_by_side
from tests.rigs.tables import finish, homes, until
from tests.rigs.terminal import piped
from tests.rigs.words import pattern, say
from tricktalk.engine.deals import shuffled
from tricktalk.engine.games import GAMES
from tricktalk.engine.records import from_record
from tricktalk.match.messages import Dealing
from tricktalk.match.shuffle import seed_of
from tricktalk.storage.plain import from_data

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("idle_search")]
THREE = "jass", "--people", 3, "--rounds", 2

# The real game, with one of the changes below.
CHEAT = """
import runpy
from msgspec.structs import replace
from tricktalk.engine import deals
from tricktalk.match import shuffle
from tricktalk.match.messages import Share
honest, gathered, begun = deals.shuffled, shuffle.Shuffle.dealing, shuffle.Shuffle.__init__

def one_card_from_the_bot(game, players, seed, number, dealer=None):
    deal = honest(game, players, seed, number, dealer)
    (own, *mine), second, third, (other, *its) = deal.hands
    return deal._replace(hands=((other, *mine), second, third, (own, *its))) if number == 2 else deal

def another_secret(self, *facts):
    begun(self, *facts)
    self.secret = shuffle.fresh()

def other_shares(self):
    dealing = gathered(self)
    shares = {key: Share("00" * 32, one.signature) if one.signature else one for key, one in dealing.shares.items()}
    return replace(dealing, shares=shares)

%s
runpy.run_module("tricktalk", run_name="__main__")
"""
# Each with the rounds that it spoils.
CHANGES = {
    "": set(),
    "shuffle.seed_of = lambda secret, dealing: 7": {1, 2},
    "deals.shuffled = one_card_from_the_bot": {2},
    "shuffle.Shuffle.__init__ = another_secret": {1, 2},
    "shuffle.Shuffle.dealing = other_shares": {1, 2},
}


def dealt_by(change, spoilt, folder):
    omar, *others = homes(folder, "Omar", "Lena", "Sam")
    omar.command = [sys.executable, "-c", CHEAT % change]
    host = omar.host(*THREE)
    guests = [home.join(host.invite) for home in others]
    for script in (host, *guests):
        script.play_on()
    for guest in guests:
        assert guest.status() == 0, guest.tail
        told = {number for number in (1, 2) if say("deal-failed", number=number) in "\n".join(guest.lines)}
        assert told == spoilt, (change, guest.tail)
        assert not any(re.search(pattern("deal-unchecked"), line) for line in guest.lines)


def test_every_guest_finds_out_a_host_that_deals_other_cards_than_were_shuffled(tmp_path):
    side_by_side(*(partial(dealt_by, *case, tmp_path / str(n)) for n, case in enumerate(CHANGES.items())))


class Disk:
    """All that a home's files hold: their bytes, with the log's old pages, and the database's rows, which pages cut."""

    def __init__(self, home, spare):
        shutil.copytree(home.path, spare, ignore=shutil.ignore_patterns("trace"))  # That one is the test's.
        assert (spare / "matches.db-wal").stat().st_size
        self.data = b"\n".join(path.read_bytes() for path in spare.rglob("*") if path.is_file())
        with closing(sqlite3.connect(spare / "matches.db")) as database:
            for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                for row in database.execute(f"SELECT * FROM {table}"):
                    self.data += b"\n".join(one if isinstance(one, bytes) else str(one).encode() for one in row)
        self.text = self.data.decode("latin-1")
        self.secrets = set(re.findall(r"(?=([0-9a-f]{64}))", self.text))
        self.numbers = {*map(int, re.findall(r"\d{1,80}", self.text)), *(int(one, 16) for one in self.secrets)}
        self.dealings = []
        for found in re.finditer(r'\{("is":"Dealing",)?"promises"', self.text):
            try:
                self.dealings.append(from_data(json.JSONDecoder().raw_decode(self.text, found.start())[0], Dealing))
            except ValueError:
                continue

    def holds(self, secret):
        return secret in self.text or bytes.fromhex(secret) in self.data

    def lists(self, hand):
        """Whether these cards stand together anywhere, in any order."""
        card = "(?:" + "|".join(hand) + ")"
        return bool(re.search(rf"{card}(?:\W{{1,4}}{card}){{{len(hand) - 1}}}", self.text))


def keys_to(hand, number, *disks):
    """The secrets, dealings and seeds on those disks that deal this hand to anyone."""
    secrets, dealings = {one for disk in disks for one in disk.secrets}, [d for disk in disks for d in disk.dealings]
    seeds = {number: None for disk in disks for number in disk.numbers}
    seeds |= {seed_of(secret, dealing): (secret, dealing) for secret in secrets for dealing in dealings}
    deals = ((seed, shuffled(GAMES["jass"], 4, seed, number)) for seed in seeds)
    return [(seed, seeds[seed], deal) for seed, deal in deals if set(hand) in map(set, deal.hands)]


def read_off_the_disks(number, folder):
    omar, lena, sam = everyone = homes(folder, "Omar", "Lena", "Sam")
    host = omar.host(*THREE)
    scripts = [host.play_on(), lena.join(host.invite).play_on(), sam.join(host.invite)]

    def is_under_way():
        view = (sam.views or [None])[-1]
        if view and view["legal"] and (view["number"], len(view["moves"])) < (number, 8):
            if view != typed[-1]:
                scripts[-1].type(view["legal"][0])  # Any more would be played later, past where we stop.
            typed.append(view)
            return False
        return view and view["legal"]

    typed = [None]
    until(is_under_way, explain=lambda: scripts[-1].tail)
    for script in scripts:
        script.kill()
    hand = next(view["hand"] for view in lena.views if view["number"] == number)
    of_host, *of_guests = disks = [Disk(home, folder / "copies" / home.name) for home in everyone]
    for of_guest in of_guests:
        ((seed, (secret, dealing), deal),) = keys_to(hand, number, of_host, of_guest)
        assert not of_guest.holds(secret)
        assert not any(of_host.holds(one.share) for one in dealing.shares.values())
    for home, disk in zip(everyone, disks, strict=True):
        assert not keys_to(hand, number, disk) and not disk.holds(f"{seed:064x}")
        assert not any(map(disk.lists, deal.hands))
        export = piped("export", env=os.environ | home.env)
        shown = from_record(json.loads(export.stdout)).rounds if export.returncode == 0 else ()
        assert len(shown) == number - 1 and all(disk.lists(hand) for round in shown for hand in round.deal.hands)
    # One guest's shares are enough for the round to go on, as it was dealt.
    again = [omar.run("resume"), lena.run("resume"), sam.run("resume")]
    assert from_record(finish(*again)).rounds[number - 1].deal.hands == deal.hands


def test_no_one_home_opens_the_round_under_way_but_the_hosts_and_a_guests_do(tmp_path):
    side_by_side(*(partial(read_off_the_disks, number, tmp_path / str(number)) for number in (1, 2)))
