"""The base of every value that is sent or stored: frozen, and equal only to one of its own class."""

from collections.abc import Mapping

from msgspec import Struct


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Tagged(Value, frozen=True, tag=True, tag_field="is"):
    """One of several kinds, whose JSON names its class."""


class Notice(Value, frozen=True):
    """News for the player, good or bad, that stops nothing. It is worded as an error is."""

    code: str
    details: Mapping[str, object] = {}
