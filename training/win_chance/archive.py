"""Games kept as records. They can be learnt from again after the features have changed."""

import lzma
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct, json

import takujo
from training.win_chance.games import PlayedGame


class KeptGame(Struct, frozen=True, array_like=True):
    record: str
    strays: list[int]

    def replayed(self) -> PlayedGame:
        return PlayedGame(takujo.replay(self.record), self.strays)


Lot = list[KeptGame]
"""Games with one number of players."""


def read(path: Path) -> list[Lot]:
    return json.Decoder(Lot).decode_lines(lzma.decompress(path.read_bytes()))


def packed(lots: Iterable[Lot]) -> bytes:
    """JSON Lines with a lot on each line, compressed."""
    return lzma.compress(json.Encoder().encode_lines(lots), preset=9)
