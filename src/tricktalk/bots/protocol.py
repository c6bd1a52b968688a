"""The bot protocol: one view a line."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from tricktalk.bots.view_check import LARGEST_NUMBER, completed_by_replay
from tricktalk.engine.cards import mask_of
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.game import Game
from tricktalk.engine.melds import Meld, melds_in
from tricktalk.engine.records import move_code
from tricktalk.engine.rounds import Moves
from tricktalk.engine.state import setup
from tricktalk.engine.views import View

LONGEST_LINE, DEEPEST = 1 << 16, 20


def lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line of the stream. One that is too long is cut just past the limit."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)


def read_object(line: bytes) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise TricktalkError("view-too-long", most=LONGEST_LINE)
    try:
        data = json.loads(line.decode("utf-8-sig", "replace"))
    except RecursionError:
        raise TricktalkError("view-too-deep", most=DEEPEST) from None
    except ValueError:
        raise TricktalkError("view-not-json") from None
    if not isinstance(data, dict):
        raise TricktalkError("view-not-json")
    level: list[Any] = [data]
    for _ in range(DEEPEST):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inside for item in items if isinstance(item, dict | list)]
    if level:
        raise TricktalkError("view-too-deep", most=DEEPEST)
    return data


def read_view(line: bytes) -> tuple[View, tuple[str, ...]]:
    """The view, and the moves to choose from, which may be only some of the legal ones."""
    data = {key: value for key, value in read_object(line).items() if value is not None}
    _require(data, "game", "dealer", "seat", "hand", "moves", "legal")
    _expect(isinstance(data.get("rules", {}), dict), "rules")
    game, players, rules = setup(data["game"], data.get("players"), data.get("rules"))
    for key in ("dealer", "seat"):
        _expect(_whole(data[key], 0, players - 1), key)
    trump, turned = data.get("trump"), _code(data.get("turned")) if game.turns_card else None
    trump = next((name for name in game.contracts if isinstance(trump, str) and name.lower() == trump.lower()), trump)
    _expect(trump in game.contracts or (trump is None and game.choice == "trump"), "trump")
    _expect(not game.turns_card or turned in game.deck, "turned")
    scores = data.get("scores", [game.first_score(rules)] * game.sides(players))
    _expect(isinstance(scores, list) and len(scores) == game.sides(players), "scores")
    _expect(all(_whole(score, -LARGEST_NUMBER, LARGEST_NUMBER) for score in scores), "scores")
    _expect(_whole(data.get("round", 1), 1, LARGEST_NUMBER), "round")
    view = View(
        game=game,
        players=players,
        rules=rules,
        dealer=data["dealer"],
        seat=data["seat"],
        trump=trump,
        hand=_distinct(data, "hand", game.deck),
        discarded=_distinct(data, "discarded", game.deck),
        moves=_moves(data["moves"], game, players),
        legal=_distinct(data, "legal", game.deck + game.declarations),
        turned=turned,
        scores=tuple(scores),
        number=data.get("round", 1),
        turn=data["seat"],
    )
    return completed_by_replay(_with_weis(view, data) if game.has_weis else view), view.legal


def _with_weis(view: View, data: dict[str, Any]) -> View:
    _require(data, "announced", "shown")
    announced, shown, stoeck_seat, last = data["announced"], data["shown"], data.get("stoeck_seat"), view.players - 1
    _expect(isinstance(announced, list) and len(announced) == view.players, "announced")
    _expect(all(points is None or _whole(points, 0, LARGEST_NUMBER) for points in announced), "announced")
    _expect(stoeck_seat is None or _whole(stoeck_seat, 0, last), "stoeck_seat")
    _expect(isinstance(shown, list) and all(_by_seat(each, view.players) for each in shown), "shown")
    melds = tuple((seat, _meld(cards, view.game)) for seat, cards in shown)
    return replace(view, announced=tuple(announced), shown=melds, stoeck_seat=stoeck_seat)


def _meld(given: object, game: Game) -> Meld:
    cards = _distinct({"shown": given}, "shown", game.deck)
    _expect(len(cards) <= game.hand_size(game.player_counts[0]), "shown")
    melds = melds_in(mask_of(cards))
    _expect(len(melds) == 1 and len(melds[0].cards) == len(cards), "shown")
    return melds[0]


def _require(data: dict[str, Any], *keys: str) -> None:
    for key in keys:
        if key not in data:
            raise TricktalkError("view-key-missing", key=key)


def _by_seat(pair: object, players: int) -> bool:
    return isinstance(pair, list) and len(pair) == 2 and _whole(pair[0], 0, players - 1)


def _expect(sound: bool, key: str) -> None:
    if not sound:
        raise TricktalkError("view-key-bad", key=key)


def _whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _code(value: Any) -> Any:
    return move_code(value) if isinstance(value, str) else value


def _distinct(data: dict[str, Any], key: str, allowed: tuple[str, ...]) -> tuple[str, ...]:
    _expect(isinstance(data.get(key, []), list), key)
    items = [_code(item) for item in data.get(key, [])]
    _expect(all(item in allowed for item in items) and len(set(items)) == len(items), key)
    return tuple(sorted(items))


def _moves(moves: Any, game: Game, players: int) -> Moves:
    _expect(isinstance(moves, list), "moves")
    for each in moves:
        _expect(_by_seat(each, players), "moves")
        _expect(_code(each[1]) in game.deck + game.declarations, "moves")
    return tuple((seat, _code(move)) for seat, move in moves)
