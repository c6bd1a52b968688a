"""Rooms for one player among bots, whose match is stored move by move."""

import os

from tricktalk.engine.deals import draw, first_state
from tricktalk.engine.state import State
from tricktalk.match import challenge
from tricktalk.match.driver import Scheduler
from tricktalk.match.messages import Why
from tricktalk.match.referee import Referee
from tricktalk.match.room import Room, SoloRoom
from tricktalk.match.roster import Plan
from tricktalk.storage.store import Saved, Store


def fresh_seed() -> int:
    return draw(os.urandom(16).hex())


def new(store: Store, scheduler: Scheduler, plan: Plan, seed: int | None = None, seat: int = 0) -> Room:
    seed = fresh_seed() if seed is None else seed
    state = first_state(plan.game, plan.players, plan.rules, seed)
    return _room(store.begin(state, seed, plan.level, True, seat), scheduler)


def rematch(store: Store, scheduler: Scheduler, last: Room, plan: Plan) -> Room:
    """From the same seat, if this plan has it."""
    assert last.referee
    seat = last.roster.host.seat or 0
    return new(store, scheduler, plan, draw(last.referee.seed, "rematch"), seat if seat < plan.players else 0)


def from_position(
    store: Store, scheduler: Scheduler, state: State, level: str, seed: int | None, seat: int = 0
) -> Room:
    """Such a match stays out of the statistics."""
    return _room(store.begin(state, fresh_seed() if seed is None else seed, level, False, seat), scheduler)


def resumed(store: Store, scheduler: Scheduler, saved: Saved) -> Room:
    if saved.header.kind == "challenge":
        return challenge.ChallengeRoom(challenge.ChallengeReferee(store, saved, "resumed"), scheduler)
    return _room(saved, scheduler, "resumed")


def _room(saved: Saved, scheduler: Scheduler, why: Why = "new") -> Room:
    return SoloRoom(Referee(saved.state, saved.seed, saved.level, why, saved), scheduler, saved.seat)
