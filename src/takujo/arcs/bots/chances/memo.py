"""Like `lru_cache`, for answers that are worked out from a state, which cannot be a key."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    def __init__(self, size: int) -> None:
        self._place_for: Callable[[Hashable], list[T]] = lru_cache(size)(lambda _key: [])

    def answer(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if not (place := self._place_for(key)):
            place.append(work_out())
        return place[0]
