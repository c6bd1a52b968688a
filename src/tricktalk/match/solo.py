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
from tricktalk.options import Settings
from tricktalk.storage.store import Saved, Store


def fresh_seed() -> int:
    return draw(os.urandom(16).hex())


def new(store: Store, scheduler: Scheduler, plan: Plan, seed: int | None = None, seat: int = 0) -> Room:
    seed = fresh_seed() if seed is None else seed
    state = first_state(plan.game, plan.players, plan.rules, seed)
    return _room(store.begin(state, seed, plan.level, True, seat, partner_level=plan.partner_level), scheduler)


def rematch(store: Store, scheduler: Scheduler, last: Room, plan: Plan) -> Room:
    """From the same seat, if this plan has it."""
    assert last.referee
    seat = last.roster.host.seat or 0
    return new(store, scheduler, plan, draw(last.referee.seed, "rematch"), seat if seat < plan.players else 0)


def from_position(
    store: Store, scheduler: Scheduler, state: State, settings: Settings, seed: int | None, seat: int = 0
) -> Room:
    """Such a match stays out of the statistics."""
    seed, partner_level = fresh_seed() if seed is None else seed, settings.partner_level_in(state.game)
    return _room(store.begin(state, seed, settings.level, False, seat, partner_level=partner_level), scheduler)


def resumed(store: Store, scheduler: Scheduler, saved: Saved) -> Room:
    if saved.header.kind == "challenge":
        return challenge.ChallengeRoom(challenge.ChallengeReferee(store, saved, "resumed"), scheduler)
    return _room(saved, scheduler, "resumed")


def _room(saved: Saved, scheduler: Scheduler, why: Why = "new") -> Room:
    referee = Referee(saved.state, saved.seed, saved.level, why, saved, saved.seat, saved.partner_level)
    return SoloRoom(referee, scheduler)
