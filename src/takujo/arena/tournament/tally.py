"""What a tournament's games add up to, deal by deal."""

from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from takujo.arena.tournament.games import Played, Thinking
from takujo.arena.tournament.schedule import Schedule

Array = NDArray[np.float64]

_MOST_GROUPS = 1009
"""Further deals are added to earlier ones, so that memory does not grow. Sums of whole deals are
still independent. It is prime, so that every group gets every table."""


class BotTally:
    def __init__(self) -> None:
        self.games = self.failures = self.finished_seats = self.points = 0
        self.first_failure: int | None = None
        """The number of that game, from 1."""
        self.thinking = Thinking()


class Tally:
    """A deal counts once it is complete, and weighs 1 however many games it has."""

    def __init__(self, schedule: Schedule) -> None:
        self.schedule, self.deals = schedule, 0
        self.bots = [BotTally() for _bot in range(schedule.bots)]
        self.meetings = np.zeros((schedule.bots, schedule.bots), int)
        """For each two bots, the number of games in which they were compared."""
        self._ahead = np.zeros((_MOST_GROUPS, schedule.bots, schedule.bots))
        self._wins = np.zeros((_MOST_GROUPS, schedule.bots, 2))
        self._deal: list[Played] = []

    @property
    def games(self) -> int:
        return self.deals * self.schedule.games_per_deal

    @property
    def ahead(self) -> Array:
        """By deal and two bots: the share of the games that the first finished ahead in."""
        return self._ahead[: self.deals]

    @property
    def wins(self) -> Array:
        """By deal and bot: the share of its seats that won, and the share that did not."""
        return self._wins[: self.deals]

    def add(self, game: Played) -> Array | None:
        """If the game completes a deal, this returns that deal's part of `ahead`."""
        self._deal.append(game)
        if len(self._deal) < self.schedule.games_per_deal:
            return None
        games, self._deal = self._deal, []
        for number, each in enumerate(games, start=self.games + 1):
            self._count(each, number)
        # Solo games on one deal are compared as if they had been played at one table.
        contests = [games] if self.schedule.is_solo else [[each] for each in games]
        ahead, group = np.zeros(self.meetings.shape), self.deals % _MOST_GROUPS
        for contest in contests:
            standings = _standings(contest)
            for pair in permutations(standings, 2):
                first, second = (standings[bot] for bot in pair)
                if (share := _share_ahead(first, second)) is not None:
                    ahead[pair] += share / len(contests)
                    self.meetings[pair] += 1
            for bot, won in _wins(contest, standings).items():
                self._wins[group, bot] += won / len(contests), (1 - won) / len(contests)
        self._ahead[group] += ahead
        self.deals += 1
        return ahead

    def _count(self, game: Played, number: int) -> None:
        for bot in set(game.seating):
            self.bots[bot].games += 1
        for bot, thinking in zip(game.seating, game.thinking, strict=True):
            self.bots[bot].thinking += thinking
        for bot, score in zip(game.seating, game.scores, strict=False):
            self.bots[bot].finished_seats += 1
            self.bots[bot].points += score
        if game.failed_bot is not None:
            failed = self.bots[game.failed_bot]
            failed.failures += 1
            failed.first_failure = failed.first_failure or number


_Standing = tuple[float, ...]
"""How well a seat did, where more is better."""
_FAILED: _Standing = (0,)
_CUT_SHORT: _Standing = (1,)
"""Another bot failed, so this seat has no result of its own."""


def _standings(contest: Sequence[Played]) -> dict[int, list[_Standing]]:
    """By bot, for each of its seats. Winners come first, and then the score decides."""
    standings: dict[int, list[_Standing]] = {}
    for game in contest:
        for seat, bot in enumerate(game.seating):
            standing = _FAILED if bot == game.failed_bot else _CUT_SHORT
            if game.scores:
                standing = (
                    (2, 1, 0)
                    if _is_a_winner_among_rivals(game, seat)
                    else (2, 0, game.scores[seat])
                )
            standings.setdefault(bot, []).append(standing)
    return standings


def _is_a_winner_among_rivals(game: Played, seat: int) -> bool:
    return len(game.seating) > 1 and game.shares[seat] > 0


def _share_ahead(ours: list[_Standing], theirs: list[_Standing]) -> float | None:
    """A tie counts as half. Two bots whose game a third cut short are not compared."""
    if ours[0] == theirs[0] == _CUT_SHORT:
        return None
    return fmean(0.5 if one == other else one > other for one in ours for other in theirs)


def _wins(contest: Sequence[Played], standings: dict[int, list[_Standing]]) -> dict[int, float]:
    """By bot, the mean share of the win of its seats. Of solo games, the best score wins."""
    if len(contest) == 1:
        seats = list(zip(contest[0].seating, contest[0].shares, strict=True))
        return {bot: fmean(share for who, share in seats if who == bot) for bot in standings}
    best = max(standings.values())
    winners = [bot for bot, standing in standings.items() if standing == best != [_FAILED]]
    return {bot: 1 / len(winners) if bot in winners else 0.0 for bot in standings}
