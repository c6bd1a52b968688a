"""Values as plain data, for the database and for the link. A game is its name."""

from typing import Any

import msgspec

from tricktalk.engine.games import GAMES


def to_data(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=lambda game: game.name)


def from_data(data: object, kind: Any, strict: bool = True) -> Any:
    """`kind` is a class or a union. Raises msgspec.ValidationError. Unless `strict`, 1 passes for true."""
    return msgspec.convert(data, kind, strict=strict, dec_hook=lambda _, name: GAMES.get(name))
