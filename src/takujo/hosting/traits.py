"""What hosting must know of each game, beyond its rules."""

from msgspec import Struct

from takujo import arcs, robo


class Traits(Struct, frozen=True):
    is_calculator: bool = False
    """It works something out beside a real table, and has no secret to keep or score to guard."""
    has_solo_score: bool = False
    """One person can play it alone, for a score that is worth comparing."""
    has_odds: bool = False
    """It has battles, whose odds a table may give."""


_TRAITS = {
    robo.GAME.name: Traits(has_solo_score=True),
    arcs.GAME.name: Traits(has_odds=True),
    arcs.BATTLE.name: Traits(is_calculator=True, has_odds=True),
}
CALCULATORS = tuple(game for game, traits in _TRAITS.items() if traits.is_calculator)


def traits_of(game: str) -> Traits:
    return _TRAITS.get(game, Traits())
