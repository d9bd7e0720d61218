"""An observation is one flat array, made of named fields."""

from collections.abc import Hashable, Iterable
from math import prod
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space
from msgspec import Struct
from numpy.typing import NDArray

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


class Field(Struct, frozen=True):
    name: str
    shape: tuple[int, ...] = ()
    most: int = 1


class Layout:
    def __init__(self, fields: Iterable[Field]) -> None:
        self.fields = tuple(fields)

    def space(self) -> Space[Any]:
        most = [np.full(prod(field.shape), field.most, np.float32) for field in self.fields]
        return Box(0, np.concatenate(most), dtype=np.float32)

    def unpack(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        parts, start = {}, 0
        for field in self.fields:
            end = start + prod(field.shape)
            shape = observation.shape[:-1] + field.shape
            parts[field.name], start = observation[..., start:end].reshape(shape), end
        return parts


class Axis:
    """Things in a fixed order, with a byte for each."""

    def __init__(self, things: Iterable[Hashable]) -> None:
        self.places = {thing: place for place, thing in enumerate(things)}
        self.size = len(self.places)
        self.zeros = bytes(self.size)
        self.only = {None: self.zeros} | {thing: self.count([thing]) for thing in self.places}
        """Each thing marked alone, and nothing marked for None."""

    def count(self, things: Iterable[Hashable]) -> bytes:
        counts = bytearray(self.zeros)
        for thing in things:
            counts[self.places[thing]] += 1
        return bytes(counts)


def mask_of(actions: Iterable[int], size: int) -> Mask:
    mask = bytearray(size)
    for action in actions:
        mask[action] = 1
    return np.frombuffer(mask, np.int8)
