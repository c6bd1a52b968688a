"""The bot protocol: one view a line. A view is believed only if the engine can reach it from some deal."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from tricktalk.bots.retelling import as_dealt, place_unseen
from tricktalk.engine.cards import NO_TRUMP, SUITS, cards_in
from tricktalk.engine.errors import BadRecord, IllegalMove, TricktalkError
from tricktalk.engine.game import Game
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.records import move_code
from tricktalk.engine.rounds import Deal, Moves
from tricktalk.engine.state import State, table
from tricktalk.engine.views import View

LONGEST_LINE, DEEPEST, LARGEST_NUMBER = 1 << 16, 20, 1_000_000


def lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Of a line that is too long, just enough to show it."""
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
    for key in ("game", "dealer", "seat", "hand", "moves", "legal"):
        if key not in data:
            raise TricktalkError("view-key-missing", key=key)
    _expect(isinstance(data.get("rules", {}), dict), "rules")
    game, players, rules = table(data["game"], data.get("players"), data.get("rules"))
    for key in ("dealer", "seat"):
        _expect(_whole(data[key], 0, players - 1), key)
    trump, turned = data.get("trump"), _code(data.get("turned")) if game.name == "apple" else None
    trump = trump.upper() if trump in ("c", "d", "h", "s") else trump
    _expect(trump in SUITS or (game.name, trump) in (("jass", None), ("nines", NO_TRUMP)), "trump")
    _expect(game.name != "apple" or turned in game.deck, "turned")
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
    return replace(view, legal=_legal_by_replay(view)), view.legal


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
        _expect(isinstance(each, list) and len(each) == 2 and _whole(each[0], 0, players - 1), "moves")
        _expect(_code(each[1]) in game.deck + game.declarations, "moves")
    return tuple((seat, _code(move)) for seat, move in moves)


def _legal_by_replay(view: View) -> tuple[str, ...]:
    if not view.legal:
        raise TricktalkError("view-no-turn")
    try:
        state = _first_state(view)
        for seat, move in view.moves:
            if seat != state.turn:
                raise TricktalkError("view-out-of-turn", seat=seat, value=move)
            state, _ = state.play(move)
    except (BadRecord, IllegalMove):
        raise TricktalkError("view-impossible") from None
    if state.turn != view.seat:
        raise TricktalkError("view-no-turn")
    found = state.view(view.seat)
    for key in ("trump", "turned", "hand", "discarded"):
        if getattr(found, key) != getattr(view, key):
            raise TricktalkError("view-key-unfit", key=key)
    if not set(view.legal) <= set(found.legal):
        raise TricktalkError("view-key-unfit", key="legal")
    return found.legal


def _first_state(view: View) -> State:
    """The start of a round that could have led to the view."""
    known = knowledge(view).known
    if sum(cards.bit_count() for cards in known) != sum(known).bit_count():
        raise TricktalkError("view-impossible")
    held = tuple(seen | unseen for seen, unseen in zip(known, place_unseen(view), strict=True))
    *hands, spare = (cards_in(cards) for cards in as_dealt(view, held))
    # The turned card is the last of the dealer's, or the first of the spare cards.
    deal = Deal(
        view.dealer,
        tuple(tuple(sorted(hand, key=lambda card: card == view.turned)) for hand in hands),
        tuple(sorted(spare, key=lambda card: card != view.turned)),
    )
    state = State.start(view.game, view.players, view.rules._replace(score_limit=LARGEST_NUMBER), deal)
    return state._replace(round=state.round._replace(trump=view.trump)) if view.game.name == "nines" else state
