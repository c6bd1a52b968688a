"""The public face of the engine: moves are strings, and everything that comes back is plain data."""

from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO

from tricktalk.engine import reader, records
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.errors import BadCall
from tricktalk.engine.state import State, setup


class Match:
    """A match of "jass", "schieber", "apple" or "nines". It deals each round by itself, from the seed alone."""

    def __init__(
        self, game: str, players: int | None = None, *, seed: int = 0, **rules: int | bool | str | Mapping[str, int]
    ) -> None:
        chosen, players, checked = setup(game, players, rules)
        for name in rules:
            if name not in chosen.rule_names:
                raise BadCall("bad-rule-unknown", game=chosen.name, rule=name)
        self._seed = seed
        self._reach(first_state(chosen, players, checked, seed))

    @classmethod
    def from_record(cls, record: Mapping[str, Any], *, seed: int = 0) -> "Match":
        """The match at the end of a record. The seed deals the rounds that follow."""
        return cls._at(records.from_record(record), seed)

    @classmethod
    def _at(cls, state: State, seed: int) -> "Match":
        match = cls.__new__(cls)
        match._seed = seed
        match._reach(state)
        return match

    def _reach(self, state: State) -> None:
        # A new deal joins the record with its first move, so a record that is read and written stays the same.
        self._recorded = self._state = state
        if state.turn is None and state.winner is None:
            self._state, _ = state.deal(next_deal(state, self._seed))

    @property
    def to_move(self) -> int | None:
        """The seat on turn, or None when the match is over."""
        return self._state.turn

    @property
    def legal(self) -> list[str]:
        return list(self._state.legal())

    @property
    def scores(self) -> list[int]:
        """By seat, or in Jass and Schieber by team."""
        return list(self._state.round.scores)

    @property
    def winner(self) -> int | None:
        """A seat, or in Jass and Schieber a team; None until the match is over."""
        return self._state.winner

    def play(self, move: str) -> None:
        """The seat on turn makes a move. An IllegalMove changes nothing."""
        self._reach(self._state.play(records.move_code(str(move)))[0])

    def view(self, seat: int) -> dict[str, Any]:
        """What that seat can know, as in the bot protocol."""
        if type(seat) is not int or not 0 <= seat < self._state.players:
            raise BadCall("match-no-seat", value=str(seat)[:40], most=self._state.players - 1)
        return self._state.view(seat).as_data()

    def record(self) -> dict[str, Any]:
        return records.to_record(self._recorded)

    def report(self) -> dict[str, Any]:
        """What `tricktalk replay --json` prints for the record."""
        return records.report(records.replay(self.record()))

    def __repr__(self) -> str:
        return f"<Match of {self._state.game.name}, round {self._state.round.number}, scores {self.scores}>"


def read_matches(file: BinaryIO, *, seed: int = 0) -> Iterator[Match]:
    """The match of each record in a file that is open for reading bytes."""
    if not hasattr(file, "read") or not isinstance(file.read(0), bytes):
        raise BadCall("match-text-file")
    chunks = iter(lambda: file.read(reader.CHUNK), b"")
    return reader.read(chunks, lambda data: Match._at(records.from_record(data), seed))
