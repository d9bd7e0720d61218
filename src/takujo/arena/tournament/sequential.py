"""A test between two bots that may be looked at after every round, and stopped at any look.

It is a test by betting. To refute "the first bot's share is at most m", a gambler stakes a fixed
part of their wealth on each deal, at odds that are fair if the share is m. If the claim is true,
the chance that their wealth ever grows fortyfold is at most 1 in 40, by Ville's inequality. That
holds however the games within a deal depend on each other.
"""

from math import log
from typing import Literal

import numpy as np

ERROR_RATE = 0.05
_PARTS = 0.95 * 0.65 ** np.arange(10)
"""The wealth is divided among gamblers who stake these parts, as the best one is not known."""
_ENOUGH = log(len(_PARTS) * 2 / ERROR_RATE)
"""Whatever the truth, there are only two ways to a wrong finding. Each gets half of the errors."""

Finding = Literal["first", "second", "level"]


class SequentialTest:
    """Finds that one bot is the stronger, or that they are level: less than `margin` Elo apart."""

    def __init__(self, margin: int, deals_per_round: int) -> None:
        self.margin, self._deals_per_round = margin, deals_per_round
        self.finding: Finding | None = None
        self.deals = 0
        """It stops counting at the finding."""
        # There are two claims about each bot: that it is no better, and that it is far behind.
        far_behind = 1 / (1 + 10 ** (margin / 400))
        self._most = np.array([0.5, far_behind])[:, None, None]
        self._log_wealth = np.zeros((2, 2, len(_PARTS)))
        """By claim, bot and gambler."""
        self._is_refuted = np.zeros((2, 2), bool)

    def add(self, share: float) -> None:
        """Take the first bot's share of the next deal."""
        if self.finding:
            return
        self.deals += 1
        shares = np.array([[share], [1 - share]])
        self._log_wealth += np.log1p(_PARTS * (shares / self._most - 1))
        # With an odd number of seats, one table may favour a bot. Only a whole round is fair.
        if self.deals % self._deals_per_round == 0:
            self._look()

    def _look(self) -> None:
        self._is_refuted |= np.logaddexp.reduce(self._log_wealth, axis=2) >= _ENOUGH
        (is_first_better, is_second_better), are_not_far_behind = self._is_refuted.tolist()
        if is_first_better or is_second_better:
            self.finding = "first" if is_first_better else "second"
        elif all(are_not_far_behind):
            self.finding = "level"
