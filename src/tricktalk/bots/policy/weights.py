"""The learned weights on disk: a deflated file, with a scale for each row and then a byte for each weight.

Each variant, which is a game for so many players, has one for the policy and one for a casual player.
A policy of several networks has them one after another.
"""

import struct
import zlib
from array import array
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tricktalk.bots.policy.blocks import WIDTH

FOLDER = Path(__file__).with_name("learned")
SCALE_BYTES = 4


class Weights(NamedTuple):
    scales: Sequence[float]
    steps: memoryview

    def row(self, number: int) -> list[float]:
        scale = self.scales[number]
        return [scale * step for step in self.steps[number * WIDTH : (number + 1) * WIDTH]]

    def write(self, path: Path) -> None:
        path.write_bytes(zlib.compress(struct.pack(f"<{len(self.scales)}f", *self.scales) + self.steps.tobytes(), 9))


def read(path: Path) -> Weights:
    data = zlib.decompress(path.read_bytes())
    rows = len(data) // (SCALE_BYTES + WIDTH)
    scales = array("f", struct.unpack_from(f"<{rows}f", data))
    return Weights(scales, memoryview(data)[SCALE_BYTES * rows :].cast("b"))


def file_name(variant: str, casual: bool) -> str:
    return f"{variant}-casual.weights" if casual else f"{variant}.weights"


@lru_cache(maxsize=2)  # a variant's policy and its casual player
def shipped(game: str, players: int, casual: bool = False) -> Weights:
    return read(FOLDER / file_name(f"{game}{players}", casual))
