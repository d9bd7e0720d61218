"""A browser's solo scores, parted into plots whose games can be compared."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from takujo import robo
from takujo.robo.scoring import Rating
from takujo.text.language import _
from takujo.web.robo.kept_decks import playable_decks
from takujo.web.robo.practice.own_games import Cards, OwnGame, cards_of
from takujo.web.shared.charts import Axis, centres
from takujo.web.shared.request import AppRequest
from takujo.workers import in_thread

GAMES_PLOTTED = 40
_MARGIN_IN_POINTS = 8


class Conditions(Struct, frozen=True):
    """All that bears on a score, besides the deal and the player."""

    cards: Cards
    advanced: bool
    was_hinted: bool
    was_uploaded: bool
    is_repeat: bool


class ScorePlot(Struct, frozen=True):
    marks: list[tuple[float, float, OwnGame]]
    ratings: list[tuple[float, Rating]]
    """Each rating, with the height of the line above which it is earned."""
    games: int
    best: int
    mean: float


class Series(Struct, frozen=True):
    title: str
    plot: ScorePlot
    games: list[OwnGame]


async def solo_series(request: AppRequest, games: Sequence[OwnGame]) -> list[Series]:
    """The browser's plots, the latest first, but uploaded records after the games played here."""
    if not (scored := [game for game in games if game.score is not None]):
        return []
    decks = await playable_decks(request.services.store, request.owner)
    return await in_thread(_series_of, scored, decks)


def _series_of(games: Sequence[OwnGame], decks: Mapping[str, robo.Deck]) -> list[Series]:
    alike: dict[Conditions, list[OwnGame]] = defaultdict(list)
    for game in games:
        alike[_conditions(game)].append(game)
    names = {cards_of(deck): name for name, deck in decks.items()}
    names[cards_of(None)] = _("The stand-in deck")
    order = sorted(alike, key=lambda each: (each.was_uploaded, -alike[each][-1].saved.updated))
    return [Series(_title(each, names), _plot(alike[each]), alike[each]) for each in order]


def _conditions(game: OwnGame) -> Conditions:
    setup, is_repeat = game.setup, game.is_repeat and not game.was_uploaded
    return Conditions(setup.cards, setup.advanced, game.was_hinted, game.was_uploaded, is_repeat)


def _title(conditions: Conditions, names: Mapping[Cards, str]) -> str:
    unnamed = _("Another deck, of {count} cards").format(count=len(conditions.cards))
    parts = [
        names.get(conditions.cards, unnamed),
        _("advanced rule") if conditions.advanced else _("basic rule"),
        _("uploaded records") if conditions.was_uploaded else _("played here"),
    ]
    parts += [_("helped by the coach")] * conditions.was_hinted
    return " · ".join(parts + [_("deal seen before")] * conditions.is_repeat)


def _plot(scores: Sequence[OwnGame]) -> ScorePlot:
    every, shown = [score.points for score in scores], scores[-GAMES_PLOTTED:]
    span = [*(score.points for score in shown), Rating.AMAZING.value, Rating.LEGENDARY.value]
    axis = Axis(min(span) - _MARGIN_IN_POINTS, max(span) + 2 * _MARGIN_IN_POINTS)
    return ScorePlot(
        [(x, axis.y(s.points), s) for x, s in zip(centres(len(shown)), shown, strict=True)],
        [(axis.y(r.value), r) for r in Rating if r.value and axis.low < r.value],
        len(every),
        max(every),
        sum(every) / len(every),
    )
