"""The first try at each day's challenge: one small JSON file a day and game."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tricktalk.engine.games import GAMES
from tricktalk.storage.folders import replace_file, set_aside, trouble
from tricktalk.storage.notices import Notices

FORMAT = 1
LARGEST = 4096
MOST_POINTS = 100_000  # far above any deal's


class Try(NamedTuple):
    day: date
    game: str
    match: int  # its id in the store
    own: tuple[int, ...] = ()  # by deal
    expert: tuple[int, ...] = ()


class Challenges:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder, self._notices = folder, notices

    def find(self, day: date, game: str) -> Try | None:
        return self._read(self._path(day, game))

    def latest(self, count: int) -> list[Try]:
        """The newest first."""
        paths = sorted(self._folder.glob("????-??-??-*.json"), reverse=True)
        return [found for path in paths[:count] if "damaged" not in path.name and (found := self._read(path))]

    def keep(self, one: Try) -> None:
        path = self._path(one.day, one.game)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            replace_file(path, json.dumps({"format": FORMAT, **one._asdict(), "day": one.day.isoformat()}))
        except OSError as error:
            self._notices.add("challenge-not-saved", path=path, reason=trouble(error)["reason"])

    def _path(self, day: date, game: str) -> Path:
        return self._folder / f"{day.isoformat()}-{game}.json"

    def _read(self, path: Path) -> Try | None:
        try:
            with path.open("rb") as file:
                found = _checked(json.loads(file.read(LARGEST)))
            if path != self._path(found.day, found.game):
                raise ValueError
            return found
        except OSError:
            return None
        except (ValueError, LookupError, TypeError, RecursionError):
            with suppress(OSError):
                self._notices.add("challenge-damaged", path=set_aside(path))
            return None


def _checked(data: dict[str, object]) -> Try:
    game, match, own, expert = data["game"], data["match"], data["own"], data["expert"]
    if not (isinstance(game, str) and game in GAMES and type(match) is int and 0 <= match < 2**63):
        raise ValueError
    if not (isinstance(own, list) and isinstance(expert, list) and len(own) == len(expert)):
        raise ValueError
    if any(type(number) is not int or abs(number) > MOST_POINTS for number in own + expert):
        raise ValueError
    return Try(date.fromisoformat(str(data["day"])), game, match, tuple(own), tuple(expert))
