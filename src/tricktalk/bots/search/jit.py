"""What numba needs to be told: which plain functions it may compile, and how."""

import gc
import shutil
from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending

from tricktalk.bots.policy import (
    bid_features,
    bits,
    blocks,
    customs,
    features,
    guess,
    guess_features,
    notes,
    position,
    sight,
)
from tricktalk.bots.search import cache
from tricktalk.engine import tricks, weis

Function = TypeVar("Function", bound=Callable[..., Any])

# numba's annotations do not fit its extension interface: an intrinsic is called without its first parameter.
types: Any = numba.types
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic

# Compiled code allocates nothing, so it can do without reference counts, which would cost more than its work.
OPTIONS: Any = {"_nrt": False, "error_model": "numpy"}


def entry(function: Function) -> Function:
    """Compile a function that Python calls. Other threads run meanwhile, so the child hears of urgent work at once."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(cache.CACHE)
    try:
        compiled = numba.njit(cache=cache.check(function.__name__), nogil=True, **OPTIONS)(function)
    finally:
        config.CACHE_DIR = usual

    sealed = 0

    def call(*args: Any) -> Any:
        nonlocal compiled, sealed
        try:
            result = compiled(*args)
        except Exception:  # compiled code raises nothing, so the cache could not be read or written
            shutil.rmtree(cache.CACHE, ignore_errors=True)
            compiled = numba.njit(nogil=True, **OPTIONS)(function)
            return compiled(*args)
        if len(compiled.overloads) > sealed:
            sealed = len(compiled.overloads)
            if compiled.stats.cache_misses:
                cache.seal(function.__name__)
            # numba's own objects stay for good, and going through them again would hold up a choice by 150 ms.
            gc.collect()
            gc.freeze()
        return result

    return cast(Function, call)


def inner(function: Function) -> Function:
    """Let compiled code call a function."""
    extending.register_jitable(**OPTIONS, no_cfunc_wrapper=True)(function)
    return function


def inlined(function: Function) -> Function:
    """The same, with no code of its own. That would hold a copy of all that it calls, and take time and memory."""
    return cast(Function, numba.njit(inline="always", **OPTIONS)(function))


def instead_of(plain: Function) -> Callable[[Function], Function]:
    """Let compiled code call a function in place of a plain one."""

    def replace(function: Function) -> Function:
        extending.overload(plain, jit_options=OPTIONS, strict=False)(lambda *_: function)
        return function

    return replace


def _instruction(plain: Callable[[int], int], build: Callable[[Any, Any], Any]) -> None:
    @intrinsic
    def instruction(_: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, args: build(builder, args[0])

    extending.overload(plain, jit_options=OPTIONS)(lambda mask: lambda mask: instruction(mask))


_NO, _I64 = ir.Constant(ir.IntType(1), 0), ir.IntType(64)
_instruction(bits.count, lambda builder, mask: builder.ctpop(mask))
_instruction(bits.lowest, lambda builder, mask: builder.cttz(mask, _NO))
_instruction(bits.highest, lambda builder, mask: builder.sub(_I64(63), builder.ctlz(mask, _NO)))

_REPLACED = (guess.add_hint, guess.weigh_up, guess.expected)  # by guessing.py
for _module in (tricks, weis, position, sight, customs, guess, blocks, notes, guess_features, bid_features, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__ and _function not in _REPLACED:
            inner(_function)


@intrinsic
def raw(_: Any, array: Any) -> Any:
    """An array as a bare pointer, which is cheaper to pass and to index."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.make_array(array)(context, builder, args[0]).data

    return types.CPointer(array.dtype)(array), build
