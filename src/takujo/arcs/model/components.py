"""Resources, pieces and systems."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from takujo.arcs.model.cached import cached_property
from takujo.arcs.model.problems import NameProblem
from takujo.core.errors import TakujoError
from takujo.core.typed import fold


class Resource(StrEnum):
    MATERIAL = "material"
    FUEL = "fuel"
    WEAPON = "weapon"
    RELIC = "relic"
    PSIONIC = "psionic"

    @classmethod
    def parse(cls, text: str) -> "Resource":
        name = fold(text)
        resource = _RESOURCE_SPELLINGS.get(name.removesuffix("s"))
        if resource is None:
            error = TakujoError(NameProblem.UNKNOWN_RESOURCE, name=text)
            raise error.suggest(name, _RESOURCE_SPELLINGS)
        return resource


_RESOURCE_SPELLINGS = {
    **{resource.value: resource for resource in Resource},
    **dict(zip(("資材", "燃料", "武器", "遺物", "サイオニック"), Resource, strict=True)),
}


class Ambition(StrEnum):
    TYCOON = "tycoon"
    TYRANT = "tyrant"
    WARLORD = "warlord"
    KEEPER = "keeper"
    EMPATH = "empath"


class Piece(StrEnum):
    SHIP = "ship"
    CITY = "city"
    STARPORT = "starport"
    AGENT = "agent"


PIECES_OF_A_PLAYER = {Piece.SHIP: 15, Piece.CITY: 5, Piece.STARPORT: 5, Piece.AGENT: 10}
TOKENS_OF_A_RESOURCE = 5
BUILDINGS = (Piece.CITY, Piece.STARPORT)
COLOURS = ("red", "blue", "yellow", "white")
"""By seat."""

_SEATS = {
    name: seat for names in (COLOURS, ("赤", "青", "黄", "白")) for seat, name in enumerate(names)
}

_FIELDS = {Piece.SHIP: "ships", Piece.CITY: "cities", Piece.STARPORT: "starports"}


def majority(counts: Sequence[int]) -> int | None:
    """The seat that has more than each Rival."""
    most = max(counts)
    return counts.index(most) if most and counts.count(most) == 1 else None


def seat_named(colour: str) -> int | None:
    return _SEATS.get(colour)


class Pieces(Struct, frozen=True, omit_defaults=True):
    """Some pieces of one kind. In notation `1f2d` is one fresh and two damaged."""

    fresh: int = 0
    damaged: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        notation = re.sub(r"[\s,+]", "", fold(text))
        for pattern in (r"(?P<f>N)", r"(?:(?P<f>N)f)?(?:(?P<d>N)d)?", r"(?P<d>N)d(?P<f>N)f"):
            if found := re.fullmatch(pattern.replace("N", r"\d{1,9}"), notation):
                counts = found.groupdict("0")
                return cls(int(counts["f"]), int(counts.get("d", "0")))
        raise TakujoError(NameProblem.BAD_PIECES, text=text)

    @property
    def total(self) -> int:
        return self.fresh + self.damaged

    def count(self, damaged: bool) -> int:
        return self.damaged if damaged else self.fresh

    @property
    def conditions(self) -> tuple[bool, ...]:
        """False if any of them is fresh, and True if any is damaged."""
        return tuple(damaged for damaged in (False, True) if self.count(damaged))

    @property
    def hits_to_destroy(self) -> int:
        return 2 * self.fresh + self.damaged

    def hit(self, damaged: bool) -> "Pieces":
        """A hit turns a fresh piece damaged, and destroys a damaged one."""
        if damaged:
            return Pieces(self.fresh, self.damaged - 1)
        return Pieces(self.fresh - 1, self.damaged + 1)

    def repaired(self) -> "Pieces":
        return Pieces(self.fresh + 1, self.damaged - 1)

    def __str__(self) -> str:
        counts = ((self.fresh, "f"), (self.damaged, "d"))
        return "".join(f"{count}{state}" for count, state in counts if count) or "0"


class Forces(Struct, frozen=True, cache_hash=True, dict=True):
    """One player's pieces in one system."""

    ships: Pieces = Pieces()
    cities: Pieces = Pieces()
    starports: Pieces = Pieces()

    @property
    def buildings(self) -> int:
        return self.cities.total + self.starports.total

    @cached_property
    def damaged_kinds(self) -> tuple[Piece, ...]:
        return tuple([piece for piece in _FIELDS if self.of(piece).damaged])

    def of(self, piece: Piece) -> Pieces:
        pieces: Pieces = getattr(self, _FIELDS[piece])
        return pieces

    def with_pieces(self, piece: Piece, pieces: Pieces) -> "Forces":
        return replace(self, **{_FIELDS[piece]: pieces})


NOBODY = Forces()


class CloudCity(Struct, frozen=True):
    """The one city of a planet that fills no slot. It is counted among its owner's forces too."""

    owner: int
    is_damaged: bool


class System(Struct, frozen=True, cache_hash=True, dict=True):
    """A gate or a planet. It seldom changes and is often read, so its properties are cached."""

    forces: tuple[Forces, ...]
    """By seat."""
    is_gate: bool = False
    planet: Resource | None = None
    """None in a gate, and in a lone position that does not say."""
    is_reshaped: bool = False
    """Whether a resource token lies on the planet, and has given it its type."""
    cloud: CloudCity | None = None

    @cached_property
    def present(self) -> tuple[int, ...]:
        """The seats that have a piece here."""
        return tuple([seat for seat, forces in enumerate(self.forces) if forces != NOBODY])

    @cached_property
    def city_owners(self) -> tuple[int, ...]:
        return tuple([seat for seat in self.present if self.forces[seat].cities.total])

    @cached_property
    def buildings(self) -> int:
        return sum([self.forces[seat].buildings for seat in self.present])

    @cached_property
    def starports(self) -> int:
        return sum([self.forces[seat].starports.total for seat in self.present])

    @cached_property
    def controller(self) -> int | None:
        """The seat with more fresh ships here than each Rival."""
        return majority([forces.ships.fresh for forces in self.forces])

    def with_forces(self, seat: int, forces: Forces) -> "System":
        changed = replace(self, forces=(*self.forces[:seat], forces, *self.forces[seat + 1 :]))
        return _the_one(changed)


@lru_cache(maxsize=8192)
def _the_one(system: System) -> System:
    """Equal systems are one object, which has its answers ready and is quick to compare."""
    return system
