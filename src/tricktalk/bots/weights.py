"""The learned weights on disk: one deflated file a table, with a scale for each row and then a byte for each weight."""

import struct
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tricktalk.bots.features import ROWS, WIDTH

FOLDER = Path(__file__).with_name("learned")
# The gain that a score of 1 stands for: points, marks and tricks.
UNITS = {"jass": 20.0, "apple": 0.7, "nines": 1.0}
_SCALES = struct.Struct(f"<{ROWS}f")


class Weights(NamedTuple):
    scales: Sequence[float]
    steps: memoryview

    def row(self, number: int) -> list[float]:
        scale = self.scales[number]
        return [scale * step for step in self.steps[number * WIDTH : (number + 1) * WIDTH]]

    def write(self, path: Path) -> None:
        path.write_bytes(zlib.compress(_SCALES.pack(*self.scales) + self.steps.tobytes(), 9))


def read(path: Path) -> Weights:
    data = zlib.decompress(path.read_bytes())
    return Weights(_SCALES.unpack_from(data), memoryview(data)[_SCALES.size :].cast("b"))


@cache
def shipped(game: str, players: int) -> Weights:
    return read(FOLDER / f"{game}{players}.weights")
