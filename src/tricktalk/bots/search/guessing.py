"""The arithmetic of policy/guess.py on whole vectors, which takes its place in compiled code."""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]

from tricktalk.bots.policy import guess
from tricktalk.bots.policy.guess import BALANCINGS, FAINTEST, RANKS, STEPS, TINY, Floats, holder_at, hunches_of, room_at
from tricktalk.bots.policy.position import PLAYERS, Ints
from tricktalk.bots.search.jit import instead_of, intrinsic, types
from tricktalk.bots.search.vectors import (
    add,
    divided,
    folded,
    gated,
    load,
    longs_as_floats,
    spread,
    store,
    times,
    total,
    within,
)


@intrinsic
def _add_bytes(_: Any, s: Any, hunches: Any, hints: Any, hint: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        longs, small = ir.VectorType(ir.IntType(64), RANKS), ir.VectorType(ir.IntType(8), RANKS)
        target = builder.bitcast(builder.gep(args[0], [args[1]]), longs.as_pointer())
        source = builder.bitcast(builder.gep(args[2], [args[3]]), small.as_pointer())
        more = builder.sext(builder.load(source, align=1), longs)
        builder.store(builder.add(builder.load(target, align=8), more), target, align=8)

    return types.void(s, types.int64, hints, types.int64), build


@intrinsic
def _sum_of_ranks(_: Any, odds: Any, suit: Any, ranks: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        floats, flags = ir.VectorType(ir.FloatType(), RANKS), ir.VectorType(ir.IntType(1), RANKS)
        each = builder.load(builder.gep(builder.bitcast(args[0], floats.as_pointer()), [args[1]]), align=4)
        chosen = builder.bitcast(builder.trunc(args[2], ir.IntType(RANKS)), flags)
        return folded(builder, builder.select(chosen, each, floats(None)), builder.fadd)

    return types.float32(odds, types.int64, types.int64), build


@instead_of(guess.add_hint)
def add_hint(s: Ints, hunches: int, hints: Ints, hint: int) -> None:
    _add_bytes(s, hunches, hints, hint)


@instead_of(guess.weigh_up)
def weigh_up(s: Ints, out: int, notes: Ints, possible: int, odds: Floats) -> None:
    # At three seats the features also ask about the cards out of play.
    holders = s[PLAYERS] - (s[PLAYERS] > 3 and not room_at(s, s[PLAYERS], out))
    for place in range(holders):
        hunches = longs_as_floats(s, hunches_of(s, holder_at(s, place + 1)))
        row = add(spread(1 - FAINTEST), times(hunches, spread(1 / (16 * STEPS))))
        row = add(gated(row, row), spread(FAINTEST))
        for _ in range(4):
            row = times(row, row)
        store(odds, place, within(row, notes[possible + place + 1]))
    share = spread(1.0)
    for _ in range(BALANCINGS):
        whole = spread(TINY)
        for place in range(holders):
            row = times(load(odds, place), share)
            row = times(row, spread(room_at(s, place + 1, out) / (total(row) + TINY)))
            store(odds, place, row)
            whole = add(whole, row)
        share = divided(spread(1.0), whole)
    for place in range(holders):
        store(odds, place, times(load(odds, place), share))


@instead_of(guess.expected)
def expected(odds: Floats, steps: int, suit: int, ranks: int) -> float:
    return float(_sum_of_ranks(odds, 4 * (steps - 1) + suit, ranks))
