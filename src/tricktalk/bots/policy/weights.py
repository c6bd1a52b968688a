"""The learned weights on disk: deflated files with a byte for each weight.

Each variant, which is a game for so many players, has three parts: the policy, the club player and the guess.
"""

import mmap
import zlib
from functools import lru_cache
from pathlib import Path

from tricktalk.bots.profiles import profile
from tricktalk.engine.game import Game

FOLDER = Path(__file__).with_name("learned")
POLICY, CLUB, GUESS = PARTS = "policy", "club", "guess"


def variant_of(game: Game, players: int) -> str:
    return f"{profile(game).family}{players}"


def file_of(variant: str, part: str, folder: Path = FOLDER) -> Path:
    return folder / f"{variant}-{part}.weights"


def read(path: Path) -> memoryview:
    """In pages of their own, so that each row is one line of the processor's cache."""
    data = zlib.decompress(path.read_bytes())
    pages = mmap.mmap(-1, len(data))
    pages.write(data)
    return memoryview(pages).cast("b")


def write(path: Path, data: bytes) -> None:
    path.write_bytes(zlib.compress(data, 9))


@lru_cache(maxsize=len(PARTS))  # one game is played at a time
def shipped(variant: str, part: str) -> memoryview:
    return read(file_of(variant, part))
