"""Arithmetic on a whole row of weights at once, for compiled code.

The network's weights are bytes, and it thinks in 16-bit integers. The guess and the training need floats.
"""

from typing import Any

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending

from tricktalk.bots.policy.blocks import WIDTH
from tricktalk.bots.search.jit import intrinsic, types

models: Any = extending.models
_I16, _I32, _I64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)
_WIDE, _BYTES = ir.VectorType(_I32, WIDTH), ir.VectorType(ir.IntType(8), WIDTH)


class Lanes(numba.types.Type):
    """One row as a single value, which stays in the processor's vector registers while it is summed."""

    def __init__(self, name: str, lane: Any) -> None:
        super().__init__(name)
        self.vector = ir.VectorType(lane, WIDTH)


FLOATS, SHORTS = Lanes("Floats", ir.FloatType()), Lanes("Shorts", _I16)
extending.register_model(Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


def _lanes_of(number: Any) -> Lanes:
    return SHORTS if number == types.int16 else FLOATS


def _address(builder: Any, vector: Any, rows: Any, row: Any) -> Any:
    return builder.bitcast(builder.gep(rows, [builder.mul(row, _I64(WIDTH))]), vector.as_pointer())


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_I32, len(lanes))(lanes))


def folded(builder: Any, vector: Any, plus: Any) -> Any:
    """The sum of the lanes."""
    size = vector.type.count
    while size > 1:
        size //= 2
        vector = plus(*(_shuffled(builder, vector, list(range(start, start + size))) for start in (0, size)))
    return builder.extract_element(vector, _I32(0))


def _call(builder: Any, name: str, *vectors: Any) -> Any:
    kind = ir.FunctionType(vectors[0].type, [vector.type for vector in vectors])
    return builder.call(builder.module.globals.get(name) or ir.Function(builder.module, kind, name), vectors)


def _above_zero(builder: Any, vector: Any) -> Any:
    compare = builder.icmp_signed if vector.type == SHORTS.vector else builder.fcmp_ordered
    return compare(">", vector, vector.type(None))


def _products(builder: Any, left: Any, right: Any) -> Any:
    return builder.mul(builder.sext(left, _WIDE), builder.sext(right, _WIDE))


@intrinsic
def load(_: Any, rows: Any, row: Any) -> Any:
    lanes = _lanes_of(rows.dtype)

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(builder, lanes.vector, *args), align=2)

    return lanes(rows, types.int64), build


@intrinsic
def load_bytes(_: Any, rows: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.sext(builder.load(_address(builder, _BYTES, *args), align=1), SHORTS.vector)

    return SHORTS(rows, types.int64), build


@intrinsic
def store_bytes(_: Any, rows: Any, row: Any, lanes: Any) -> Any:
    """The nearest integers. They must fit."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        whole = builder.fptosi(_call(builder, f"llvm.rint.v{WIDTH}f32", args[2]), _WIDE)
        builder.store(builder.trunc(whole, _BYTES), _address(builder, _BYTES, *args[:2]), align=1)

    return types.void(rows, types.int64, FLOATS), build


@intrinsic
def store(_: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(builder, lanes.vector, *args[:2]), align=2)

    return types.void(rows, types.int64, _lanes_of(rows.dtype)), build


@intrinsic
def spread(_: Any, number: Any) -> Any:
    """The number in every lane."""
    lanes = _lanes_of(number)

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _shuffled(builder, builder.insert_element(lanes.vector(None), args[0], _I32(0)), [0] * WIDTH)

    return lanes(types.int16 if lanes == SHORTS else types.float32), build


@intrinsic
def add(_: Any, left: Any, right: Any) -> Any:
    """Integers stop at their limits, so that a unit that is far off never wraps round and comes on."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        if left == FLOATS:
            return builder.fadd(*args, flags=["contract"])
        return _call(builder, f"llvm.sadd.sat.v{WIDTH}i16", *args)

    return left(left, left), build


@intrinsic
def times(_: Any, left: Any, right: Any) -> Any:
    """Of integers, the upper 16 bits of each product."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        if left == FLOATS:
            return builder.fmul(*args, flags=["contract"])
        return builder.trunc(builder.lshr(_products(builder, *args), _WIDE([16] * WIDTH)), SHORTS.vector)

    return left(left, left), build


@intrinsic
def gated(_: Any, lanes: Any, gate: Any) -> Any:
    """The lanes in which the gate is above zero, and zero in the others."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(_above_zero(builder, args[1]), args[0], lanes.vector(None))

    return lanes(lanes, gate), build


@intrinsic
def positive(_: Any, lanes: Any) -> Any:
    """A mask of the lanes that are above zero."""
    return types.int64(lanes), lambda _, builder, __, args: builder.bitcast(_above_zero(builder, args[0]), _I64)


@intrinsic
def dot(_: Any, left: Any, right: Any) -> Any:
    """The sum of the lanes' products."""
    whole = left == SHORTS

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        if whole:
            return folded(builder, _products(builder, *args), builder.add)
        return folded(builder, builder.fmul(*args), builder.fadd)

    return (types.int32 if whole else types.float32)(left, left), build


@intrinsic
def total(_: Any, lanes: Any) -> Any:
    return types.float32(FLOATS), lambda _, builder, __, args: folded(builder, args[0], builder.fadd)


@intrinsic
def divided(_: Any, left: Any, right: Any) -> Any:
    return FLOATS(FLOATS, FLOATS), lambda _, builder, __, args: builder.fdiv(*args)


@intrinsic
def within(_: Any, lanes: Any, mask: Any) -> Any:
    """The lanes whose bits are in the mask, and zero in the others."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        chosen = builder.bitcast(args[1], ir.VectorType(ir.IntType(1), WIDTH))
        return builder.select(chosen, args[0], FLOATS.vector(None))

    return FLOATS(FLOATS, types.int64), build


@intrinsic
def longs_as_floats(_: Any, numbers: Any, first: Any) -> Any:
    """A row of small 64-bit integers."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = builder.bitcast(builder.gep(args[0], [args[1]]), ir.VectorType(_I64, WIDTH).as_pointer())
        return builder.sitofp(builder.trunc(builder.load(address, align=8), _WIDE), FLOATS.vector)

    return FLOATS(numbers, types.int64), build


@intrinsic
def as_floats(_: Any, lanes: Any) -> Any:
    return FLOATS(SHORTS), lambda _, builder, __, args: builder.sitofp(args[0], FLOATS.vector)


@intrinsic
def multiplied(_: Any, lanes: Any, factor: Any) -> Any:
    """Integers, each times the same one. They must fit."""
    return SHORTS(SHORTS, SHORTS), lambda _, builder, __, args: builder.mul(*args)


@intrinsic
def clamped(_: Any, lanes: Any, least: Any, most: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector, compare = args[0], builder.icmp_signed if lanes == SHORTS else builder.fcmp_ordered
        for beyond, edge in (("<", args[1]), (">", args[2])):
            vector = builder.select(compare(beyond, vector, edge), edge, vector)
        return vector

    return lanes(lanes, lanes, lanes), build
