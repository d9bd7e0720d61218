"""A review as the database keeps it, whole or in part.

A move can be read only in the state that offers it, and a plan may go on past a roll of the dice.
So a mistake is kept as words, in every language, with the places that it names.
"""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from takujo.arcs.advisor.results import Outlook
from takujo.arcs.analysis.results import Chart, Mistake, Review, TurnStudy, costliest
from takujo.arcs.model.view import View
from takujo.core.protocol import Move
from takujo.text.arcs import analysis as words
from takujo.text.language import LANGUAGES, speaking
from takujo.text.words import label
from takujo.web.arcs.game.plans import Place, places

Words = dict[str, str]
"""By language."""


class Finding(Struct, frozen=True):
    """What the page tells of a `Mistake`."""

    entry: int
    win: float
    better_win: float
    played: list[Words]
    better: list[Words]
    places: list[Place]
    """Those of the better line."""
    why: Words
    odds: Outlook | None = None
    better_odds: Outlook | None = None

    @classmethod
    def of(cls, mistake: Mistake, view: View) -> "Finding":
        better = words.telling((mistake.better.move, *mistake.better.plan))
        return cls(
            mistake.entry,
            mistake.win,
            mistake.better.win,
            _labels(words.telling(mistake.played)),
            _labels(better),
            places(better, view),
            _in_each_language(partial(words.why_better, mistake)),
            mistake.odds,
            mistake.better_odds,
        )

    @property
    def cost(self) -> float:
        return self.better_win - self.win


class Figures(Struct, frozen=True, array_like=True):
    """A `TurnStudy` without its mistake."""

    cost: float
    dice_luck: tuple[float, ...]
    card_luck: tuple[float, ...]


class Report(Struct):
    chart: Chart
    figures: dict[int, Figures] = {}
    """By the index of each turn that has been studied."""
    findings: dict[int, Finding] = {}

    @property
    def turns_left(self) -> list[int]:
        return [index for index in range(len(self.chart.turns)) if index not in self.figures]

    def review(self) -> Review:
        """For the totals of a whole report."""
        every = (self.figures[index] for index in range(len(self.chart.turns)))
        studies = [TurnStudy(each.cost, None, each.dice_luck, each.card_luck) for each in every]
        return Review.of(self.chart, studies)

    def turning_points(self, seat: int | None) -> list[int]:
        """The indices of the turns with this seat's largest mistakes, or with anyone's."""
        own = [index for index in self.findings if seat in (None, self.chart.turns[index].seat)]
        return costliest({index: self.findings[index].cost for index in own})


def _labels(moves: Sequence[Move]) -> list[Words]:
    return [_in_each_language(partial(label, move)) for move in moves]


def _in_each_language(say: Callable[[], str]) -> Words:
    said = {}
    for language in LANGUAGES:
        with speaking(language):
            said[language] = say()
    return said
