"""Rooms without a player's side."""

import heapq
from itertools import count

from tricktalk.engine.deals import first_state
from tricktalk.engine.state import setup
from tricktalk.match.referee import Referee
from tricktalk.match.room import Room
from tricktalk.match.roster import Person, Plan, Roster


class Clock:
    """A scheduler whose time passes only in `run`. Its searches take no time."""

    def __init__(self):
        self.now, self.searches, self._due, self._numbers = 0.0, [], [], count()

    def after(self, seconds, action):
        heapq.heappush(self._due, (self.now + seconds, next(self._numbers), action))

    def search(self, name, job, done):
        self.searches.append(job)
        self.after(0, lambda: done(None))

    def drop(self, name):
        pass

    def await_result(self):
        pass

    def run(self):
        while self._due:
            self.now, _, action = heapq.heappop(self._due)
            action()


def dealt(game, players=None, seed=1, **rules):
    return first_state(*setup(game, players, rules), seed)


def room_for(state, seats, level="beginner", seed=1, clock=None):
    """The room, and by seat the messages that each person gets. A person's key is their seat."""
    people = tuple(Person(str(seat), "", seat + 1, seat) for seat in seats)
    room = Room(Roster(Plan(state.game, state.players, state.rules, level), people, match=1), clock or Clock())
    room.set_match(Referee(state, seed, level))
    heard = {seat: [] for seat in seats}
    for seat in seats:
        room.enter(str(seat), heard[seat].append)
    return room, heard
