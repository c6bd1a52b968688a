"""Everything that numba needs to be told: the plain functions that it may compile, its cache, and wide registers."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from inspect import getmembers, isfunction
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending

from tricktalk.bots import bits, features, position
from tricktalk.bots.features import WIDTH
from tricktalk.engine import tricks

Function = TypeVar("Function", bound=Callable[..., Any])

# numba's annotations do not fit its extension interface: an intrinsic is called without its first parameter.
types: Any = numba.types
models: Any = extending.models
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic

# Compiled code allocates nothing, so it can do without reference counts, which would cost more than its work.
OPTIONS: Any = {"_nrt": False, "error_model": "numpy"}
# The rest are inlined. These are large and wanted in many places, and would only slow the compiler.
CALLED = (
    "think",
    "make",
    "options",
    "play_out",
    "deal",
    "begin",
    "note_bid",
    "note_holding",
    "distinct_cards",
    "stand_in",
)
COMPILED = ("bits", "position", "features", "jit", "network", "worlds", "learning")


def cache_folder() -> Path:
    """Named after the sources, because numba's own check misses an edit in another file."""
    sources = [Path(tricks.__file__), *(Path(__file__).with_name(f"{name}.py") for name in COMPILED)]
    digest = hashlib.sha256(f"{sys.version} {numba.__version__}".encode())
    for source in sources:
        digest.update(source.read_bytes())
    home = os.environ.get("TRICKTALK_HOME")
    usual = Path(home, "cache") if home else platformdirs.user_cache_path("tricktalk", appauthor=False)
    return Path(os.environ.get("TRICKTALK_CACHE") or usual, f"search-{digest.hexdigest()[:16]}")


def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


CACHE = cache_folder()
CACHING = _writable(CACHE)


def entry(function: Function) -> Function:
    """Compile a function that Python calls."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(CACHE)
    try:
        compiled = numba.njit(cache=CACHING, **OPTIONS)(function)
    finally:
        config.CACHE_DIR = usual

    def call(*args: Any) -> Any:
        nonlocal compiled
        try:
            return compiled(*args)
        except Exception:  # compiled code raises nothing, so the cache is damaged or the disk is full
            shutil.rmtree(CACHE, ignore_errors=True)
            compiled = numba.njit(**OPTIONS)(function)
            return compiled(*args)

    return cast(Function, call)


def inner(function: Function) -> Function:
    """Let compiled code call a function."""
    extending.register_jitable(**OPTIONS, no_cfunc_wrapper=True, forceinline=function.__name__ not in CALLED)(function)
    return function


def _instruction(plain: Callable[[int], int], build: Callable[[Any, Any], Any]) -> None:
    @intrinsic
    def instruction(_: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, args: build(builder, args[0])

    extending.overload(plain, jit_options=OPTIONS)(lambda mask: lambda mask: instruction(mask))


_NO, _I32, _I64 = ir.Constant(ir.IntType(1), 0), ir.IntType(32), ir.IntType(64)
_instruction(bits.count, lambda builder, mask: builder.ctpop(mask))
_instruction(bits.lowest, lambda builder, mask: builder.cttz(mask, _NO))
_instruction(bits.highest, lambda builder, mask: builder.sub(_I64(63), builder.ctlz(mask, _NO)))

for _module in (tricks, position, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            inner(_function)


@intrinsic
def raw(_: Any, array: Any) -> Any:
    """An array as a bare pointer, which is cheaper to pass and to index."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.make_array(array)(context, builder, args[0]).data

    return types.CPointer(array.dtype)(array), build


class Lanes(numba.types.Type):
    """One row of weights as a single value, which stays in the processor's vector registers while it is summed."""


LANES, _VECTOR = Lanes("Lanes"), ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = _VECTOR([0.0] * WIDTH)
extending.register_model(Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _address(builder: Any, table: Any, row: Any) -> Any:
    return builder.bitcast(builder.gep(table, [builder.mul(row, _I64(WIDTH))]), _VECTOR.as_pointer())


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_I32, len(lanes))(lanes))


@intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(builder, *args), align=4)

    return LANES(table, types.int64), build


@intrinsic
def store(_: Any, table: Any, row: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(builder, *args[:2]), align=4)

    return types.void(table, types.int64, LANES), build


@intrinsic
def spread(_: Any, number: Any) -> Any:
    """The number in every lane."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _shuffled(builder, builder.insert_element(_ZEROS, args[0], _I32(0)), [0] * WIDTH)

    return LANES(types.float32), build


@intrinsic
def add(_: Any, left: Any, right: Any) -> Any:
    return LANES(LANES, LANES), lambda _, builder, __, args: builder.fadd(*args, flags=["contract"])


@intrinsic
def times(_: Any, left: Any, right: Any) -> Any:
    return LANES(LANES, LANES), lambda _, builder, __, args: builder.fmul(*args, flags=["contract"])


@intrinsic
def gated(_: Any, lanes: Any, gate: Any) -> Any:
    """The lanes in which the gate is above zero, and zero in the others."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[1], _ZEROS), args[0], _ZEROS)

    return LANES(LANES, LANES), build


@intrinsic
def positive(_: Any, lanes: Any) -> Any:
    """A mask of the lanes that are above zero."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", args[0], _ZEROS), _I64)

    return types.int64(LANES), build


@intrinsic
def total(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector, size = args[0], WIDTH
        while size > 1:
            size //= 2
            halves = (_shuffled(builder, vector, list(range(start, start + size))) for start in (0, size))
            vector = builder.fadd(*halves)
        return builder.extract_element(vector, _I32(0))

    return types.float32(LANES), build
