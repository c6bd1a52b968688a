"""What may be set for a match, and the checks on what someone gives for it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tricktalk.engine.cards import SUITS
from tricktalk.engine.errors import BadCall
from tricktalk.engine.tricks import JACK_FREE, SWISS

MOST_ROUNDS = 999
UNDERTRUMP = ("strict", "swiss")
MULTIPLIED = (*SUITS, "obenabe", "undenufe")
HIGHEST_MULTIPLIER = 10


class Rules(NamedTuple):
    score_limit: int
    rounds: int = 0
    loss_limit: int = 0
    trump_jack_free: bool = False
    undertrump: str = "strict"
    multipliers: tuple[int, ...] = (1,) * len(MULTIPLIED)  # in the order of MULTIPLIED
    weis: bool = False
    stoeck: bool = False
    match_bonus: bool = False

    @property
    def house(self) -> int:
        """The house rules as flags of a style of play."""
        return JACK_FREE * self.trump_jack_free | SWISS * (self.undertrump == "swiss")

    def multiplier(self, trump: str | None) -> int:
        return self.multipliers[MULTIPLIED.index(trump)] if trump in MULTIPLIED else 1

    @property
    def mean_multiplier(self) -> float:
        return sum(self.multipliers) / len(self.multipliers)

    def spelled(self, name: str) -> Any:
        """One rule as records give it."""
        return dict(zip(MULTIPLIED, self.multipliers, strict=True)) if name == "multipliers" else getattr(self, name)

    def changed(self, name: str, value: Any, highest_limit: int) -> "Rules":
        """These rules with one of them set as records give it. A bad value raises BadCall."""
        if name == "multipliers":
            value = self._multipliers_with(value)
        elif name == "undertrump":
            if value not in UNDERTRUMP:
                raise BadCall("bad-rule-choice", rule=name, value=shortened(value), first="strict", second="swiss")
        elif isinstance(getattr(self, name), bool):
            if not isinstance(value, bool):
                raise BadCall("bad-rule-choice", rule=name, value=_as_written(value), first="true", second="false")
        elif name == "rounds":
            _check_number(name, value, 0, MOST_ROUNDS)
        else:
            _check_number(name, value, 1, highest_limit)
        return self._replace(**{name: value})

    def _multipliers_with(self, given: object) -> tuple[int, ...]:
        choices = ", ".join(MULTIPLIED)
        if not isinstance(given, Mapping):
            raise BadCall("bad-multipliers", value=shortened(given), choices=choices)
        names, chosen = {name.lower(): name for name in MULTIPLIED}, {}
        for key, value in given.items():
            name = names.get(str(key).strip().lower())
            if name is None:
                raise BadCall("bad-multiplier-name", value=shortened(key), choices=choices)
            if name in chosen:
                raise BadCall("record-key-twice", key=name)
            _check_number(f"multipliers.{name}", value, 1, HIGHEST_MULTIPLIER)
            chosen[name] = value
        return tuple(chosen.get(name, self.multiplier(name)) for name in MULTIPLIED)


def _check_number(rule: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise BadCall("bad-rule-number", rule=rule, value=_as_written(value), least=least, most=most)


def _as_written(value: object) -> str:
    """A bad value for a message. Text keeps its quotes, or "true" and "2" would look like what is asked for."""
    return f'"{shortened(value)}"' if isinstance(value, str) else shortened(value)


def shortened(value: object) -> str:
    """A bad value, as an error quotes it."""
    return "…" if isinstance(value, list | dict) else str(value)[:40]
