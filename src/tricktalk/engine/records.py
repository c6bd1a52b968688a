"""A match as plain data: the record that holds it, and the report on it."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from types import GeneratorType
from typing import Any

from tricktalk.engine.cards import INDEX
from tricktalk.engine.errors import BadCall, BadRecord, IllegalMove
from tricktalk.engine.events import Dealt, Event
from tricktalk.engine.game import Game
from tricktalk.engine.games import GAMES, game_named
from tricktalk.engine.rounds import STOECK, WEIS, Deal, Round, awarded
from tricktalk.engine.rules import Rules
from tricktalk.engine.state import State

FORMAT = 1
_LONGEST_LIST = 100  # more than any deck has cards, or any round moves
_CODES = {code.upper(): code for game in GAMES.values() for code in (*game.deck, *game.declarations)}

Step = tuple[State, list[Event]]


class Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object as it was written, so that a key given twice can be seen."""

    __slots__ = ()


def to_record(state: State) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": state.game.name,
        "players": state.players,
        "rules": state.game.spelled_out(state.rules),
        "rounds": [round_record(round) for round in state.rounds],
    }


def round_record(round: Round) -> dict[str, Any]:
    return {
        "dealer": round.deal.dealer,
        "hands": [list(hand) for hand in round.deal.hands],
        "spare": list(round.deal.spare),
        "moves": [move for _, move in round.moves],
    }


def from_record(data: object) -> State:
    return deque(replay(data), maxlen=1)[0][0]


def replay(data: object) -> Iterator[Step]:
    """The state and the events after each deal and move of a record. A fault raises BadRecord when it is reached."""
    record = _fields(data, ("format", "game", "players", "rules", "rounds"))
    game, players, rules = _setup(record)
    # The reader hands over the rounds of a very long match one by one.
    rounds = record["rounds"] if isinstance(record.get("rounds"), GeneratorType) else _list(record, "rounds")
    if not rounds:
        raise BadRecord("record-no-rounds")
    state: State | None = None
    for number, round in enumerate(rounds, 1):
        try:
            deal, moves = _round(round, players)
            state = state.deal(deal)[0] if state else State.start(game, players, rules, deal)
        except (BadRecord, IllegalMove) as cause:
            raise BadRecord("record-in-round", round=number, cause=cause) from None
        yield state, [Dealt(number)]
        for place, move in enumerate(moves, 1):
            try:
                step = state.play(move)
            except IllegalMove as cause:
                raise BadRecord("record-at-move", round=number, number=place, value=move[:40], cause=cause) from None
            state = step[0]
            yield step


def report(steps: Iterable[Step]) -> dict[str, Any]:
    """What `replay --json` prints."""
    legal: list[list[tuple[str, ...]]] = []
    for state, _ in steps:
        if not state.round.moves:
            legal.append([])
        legal[-1].append(state.legal())
    return {
        "rounds": [
            {
                "trump": round.trump,
                "legal": list(map(list, open_moves[:-1])),
                "winners": [trick.winner for trick in round.tricks],
                "points": list(round.points),
                **(_weis_shares(round, state.rules) if state.game.has_weis else {}),
                "scores": list(round.scores),
            }
            for round, open_moves in zip(state.rounds, legal, strict=True)
        ],
        "winner": state.winner,
        "to_move": state.turn,
        "legal": list(state.legal()),
    }


def _weis_shares(round: Round, rules: Rules) -> dict[str, list[int]]:
    multiplier, sides = rules.multiplier(round.trump), range(len(round.points))
    return {kind: [awarded(round.awards, side, kind) * multiplier for side in sides] for kind in (WEIS, STOECK)}


def move_code(text: str) -> str:
    """A card or a move as the engine spells it, whatever its letter case and spaces."""
    return _CODES.get("".join(text.split()).upper(), text)


def _setup(record: Mapping[str, Any]) -> tuple[Game, int, Rules]:
    # A later format may differ in anything, so this comes first.
    version = _number(record, "format")
    if version > FORMAT:
        raise BadRecord("record-later-format", found=version, known=FORMAT)
    if version < 1:
        raise BadRecord("record-bad-format", found=version, known=FORMAT)
    try:
        game = game_named(_tidy(_field(record, "game")))
        players = _number(record, "players")
        given = {} if record.get("rules") is None else _fields(record["rules"], game.rule_names, "rules")
        return game, players, game.rules(players, {name: _rule(value) for name, value in given.items()})
    except BadCall as cause:
        raise BadRecord(cause.code, **cause.details) from None


def _rule(value: object) -> object:
    """A single value, or an object of them as the multipliers are."""
    if not isinstance(value, Pairs | Mapping):
        return _tidy(value)
    parts = {}
    for key, part in value if isinstance(value, Pairs) else value.items():
        if key in parts:
            raise BadRecord("record-key-twice", key=str(key)[:40])
        parts[key] = _tidy(part)
    return parts


def _round(data: object, players: int) -> tuple[Deal, tuple[str, ...]]:
    round = _fields(data, ("dealer", "hands", "spare", "moves"))
    hands = _list(round, "hands")
    if len(hands) != players:
        raise BadRecord("deal-hands", count=len(hands), due=players)
    dealt = tuple(_codes(hand, "hands") for hand in hands)
    deal = Deal(_number(round, "dealer"), dealt, _codes(round.get("spare", []), "spare"))
    # A longer list breaks the rules before it gets that far.
    return deal, _codes(_list(round, "moves")[:_LONGEST_LIST], "moves")


def _fields(data: object, names: tuple[str, ...], key: str = "") -> dict[str, Any]:
    if not isinstance(data, Pairs | Mapping):
        raise BadRecord("record-key-not-object", key=key) if key else BadRecord("record-not-object")
    fields = {}
    for given, value in data if isinstance(data, Pairs) else data.items():
        if (name := str(given).strip().lower()) in names:
            if name in fields:
                raise BadRecord("record-key-twice", key=name)
            fields[name] = value
    return fields


def _field(fields: Mapping[str, Any], key: str) -> Any:
    if key not in fields:
        raise BadRecord("record-key-missing", key=key)
    return fields[key]


def _number(fields: Mapping[str, Any], key: str) -> int:
    value = _tidy(_field(fields, key))
    if type(value) is not int:
        raise BadRecord("record-key-not-number", key=key)
    if abs(value) >= 10**9:
        raise BadRecord("record-key-huge", key=key)
    return value


def _list(fields: Mapping[str, Any], key: str) -> list[Any]:
    value = _field(fields, key)
    if type(value) not in (list, tuple):
        raise BadRecord("record-key-not-list", key=key)
    return list(value)


def _codes(items: Any, key: str) -> tuple[str, ...]:
    if type(items) not in (list, tuple):
        raise BadRecord("record-hand-not-list") if key == "hands" else BadRecord("record-key-not-list", key=key)
    if len(items) > _LONGEST_LIST:
        raise BadRecord("record-key-long", key=key)
    for place, item in enumerate(items, 1):
        if not isinstance(item, str):
            raise BadRecord("record-item-not-text", key=key, number=place)
    return tuple([item if item in INDEX else move_code(item) for item in items])


def _tidy(value: object) -> object:
    """A single value without the differences that mean nothing: letter case, spaces, 4.0 for 4."""
    if isinstance(value, str):
        return value.strip().lower()
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return [] if isinstance(value, tuple) else value
