"""The three battle dice, and rolls of them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod

from msgspec import Struct
from msgspec.structs import astuple

from takujo.arcs.model.problems import NameProblem
from takujo.core.errors import IllegalMove

DICE_OF_A_KIND = 6


class Die(StrEnum):
    ASSAULT = "assault"
    SKIRMISH = "skirmish"
    RAID = "raid"


class Symbols(Struct, frozen=True, order=True):
    """What a face shows, or a whole roll."""

    hits: int = 0
    intercepts: int = 0
    keys: int = 0
    building_hits: int = 0
    self_hits: int = 0

    def __str__(self) -> str:
        counts = zip(_SYMBOL_WORDS, astuple(self), strict=True)
        return "+".join(word for word, count in counts for _ in range(count)) or "blank"

    @property
    def letters(self) -> str:
        """The symbols as they are typed in short, such as `hhs`."""
        return "".join(word[0] for word in str(self).split("+")) if any(astuple(self)) else "-"


_SYMBOL_WORDS = ("hit", "intercept", "key", "building", "self")


_JAPANESE = {
    "アサルト": "assault",
    "スカーミッシュ": "skirmish",
    "レイド": "raid",
    "ブランク": "blank",
    "建物ヒット": "building",
    "自軍の被害": "self",
    "自軍被害": "self",
    "ヒット": "hit",
    "迎撃": "intercept",
    "鍵": "key",
}


def _in_english(text: str) -> str:
    return re.sub("|".join(_JAPANESE), lambda word: _JAPANESE[word[0]], text)


class Face(Struct, frozen=True, order=True, cache_hash=True):
    die: Die
    symbols: Symbols

    def __str__(self) -> str:
        return f"{self.die}:{self.symbols}"


def _symbols(letters: str) -> Symbols:
    return Symbols(*(letters.count(word[0]) for word in _SYMBOL_WORDS))


def _die(die: Die, *faces: str) -> tuple[Face, ...]:
    return tuple(Face(die, _symbols(letters)) for letters in faces)


FACES = {
    Die.ASSAULT: _die(Die.ASSAULT, "", "hh", "hhs", "hs", "hs", "hi"),
    Die.SKIRMISH: _die(Die.SKIRMISH, "", "", "", "h", "h", "h"),
    Die.RAID: _die(Die.RAID, "i", "ikk", "ks", "kb", "bs", "bs"),
}
DISTINCT_FACES = tuple(dict.fromkeys(face for faces in FACES.values() for face in faces))

Roll = tuple[Face, ...]
"""Faces in the order of `DISTINCT_FACES`, so that equal rolls compare equal."""


class Pool(Struct, frozen=True, order=True):
    assault: int = 0
    skirmish: int = 0
    raid: int = 0

    @classmethod
    def of(cls, faces: Iterable[Face]) -> "Pool":
        dice = Counter(face.die for face in faces)
        return cls(*(dice[die] for die in Die))

    @property
    def total(self) -> int:
        return self.assault + self.skirmish + self.raid

    def counts(self) -> dict[Die, int]:
        """The kinds of dice in the pool, and how many of each."""
        return {die: count for die, count in zip(Die, astuple(self), strict=True) if count}

    def __str__(self) -> str:
        return " ".join(f"{count} {die}" for die, count in self.counts().items()) or "none"


def read_pool(words: list[str]) -> Pool | None:
    """`2 assault 1 raid`, `2a 1r`, `2 0 1` or `none`."""
    if words in (["none"], ["なし"]):
        return Pool()
    text = re.sub(r"(assault|skirmish|raid)(\d+)個?", r"\2\1", _in_english(" ".join(words)))
    if counts := re.fullmatch(r"(\d{1,3}) (\d{1,3}) (\d{1,3})", text):
        return Pool(*map(int, counts.groups()))
    term = r"(\d{1,3}) ?(a|s|r)(?:(?<=a)ssault|(?<=s)kirmish|(?<=r)aid)? ?"
    if not re.fullmatch(f"(?:{term}){{1,3}}", text):
        return None
    terms = re.findall(term, text)
    return Pool(*(sum(int(n) for n, letter in terms if letter == die[0]) for die in Die))


def in_order(faces: Iterable[Face]) -> Roll:
    return tuple(sorted(faces, key=DISTINCT_FACES.index))


def tally(roll: Roll) -> Symbols:
    return Symbols(*map(sum, zip(*(astuple(face.symbols) for face in roll), strict=True)))


@lru_cache(maxsize=128)
def faces_named(word: str) -> tuple[Face, ...]:
    """The faces that `raid:key+self`, `key+self` or `ks` can mean. Only a blank can mean two."""
    die, _, shown = _in_english(word).rpartition(":")
    parts = ["-"] if shown in ("blank", "miss", "ー") else shown.split("+")
    letters = sorted("".join(part[0] if part in _SYMBOL_WORDS else part for part in parts))
    faces = [
        face
        for face in DISTINCT_FACES
        if face.die.startswith(die) and sorted(face.symbols.letters) == letters
    ]
    if not faces:
        short = list(dict.fromkeys(face.symbols.letters for face in DISTINCT_FACES))
        raise IllegalMove(NameProblem.UNKNOWN_FACE, name=word, faces=short)
    return tuple(faces)


def rolls_of(pool: Pool) -> Iterator[tuple[Roll, Fraction]]:
    """Every different roll of a pool, with its probability."""
    for parts in product(*(_rolls_of_a_kind(die, count) for die, count in pool.counts().items())):
        ways = prod(ways for _, ways in parts)
        yield tuple(face for faces, _ in parts for face in faces), Fraction(ways, 6**pool.total)


def _rolls_of_a_kind(die: Die, count: int) -> Iterator[tuple[Roll, int]]:
    sides = Counter(FACES[die])
    for roll in combinations_with_replacement(sides, count):
        orders = factorial(count) // prod(map(factorial, Counter(roll).values()))
        yield roll, orders * prod(sides[face] for face in roll)
