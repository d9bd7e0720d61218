"""Who sits where in each game. It depends only on the seed and the game's number."""

from functools import cache
from itertools import combinations
from random import Random

from msgspec import Struct

Table = tuple[int, ...]
"""The bots at a table, as their places in the list of bots."""


class Schedule(Struct, frozen=True):
    bots: int
    seats: int

    @property
    def is_solo(self) -> bool:
        return self.seats == 1

    @property
    def games_per_deal(self) -> int:
        return self.bots if self.is_solo else self.seats

    @property
    def deals_per_round(self) -> int:
        """In a round, every possible table plays one deal."""
        return 1 if self.is_solo else len(_tables(self.bots, self.seats))

    @property
    def fewest_games(self) -> int:
        """After so many, every bot has played."""
        return self.games_per_deal * (1 if self.is_solo else max(1, self.bots - self.seats + 1))

    def in_whole_deals(self, games: int) -> int:
        return games + -games % self.games_per_deal

    def seating(self, seed: int, number: int) -> Table:
        """The bot in each seat of this game."""
        deal, turn = divmod(number, self.games_per_deal)
        if self.is_solo:
            return (turn,)
        table = _tables(self.bots, self.seats)[deal % self.deals_per_round]
        rng = Random(f"{seed}/seating/{deal}")
        while True:
            # The order is drawn, so that no bot always follows the same other one.
            rotations = _rotations(tuple(sorted(table, key=lambda _bot: rng.random())))
            if len(set(rotations)) == self.seats:  # A, B, A, B would play each game twice.
                return rotations[turn]


def _rotations(table: Table) -> list[Table]:
    return [table[-turn:] + table[:-turn] for turn in range(len(table))]


@cache
def _tables(bots: int, seats: int) -> list[Table]:
    """Every way to share the seats as evenly as can be.

    Each choice of bots is followed by its shifts along the list, after which all have had as many
    seats. So a tournament that ends within a round is still balanced.
    """
    each, left_over = divmod(seats, bots)
    choices = dict.fromkeys(
        tuple(sorted((bot + shift) % bots for bot in chosen))
        for chosen in combinations(range(bots), left_over)
        for shift in range(bots)
    )
    return [tuple(range(bots)) * each + chosen for chosen in choices]
