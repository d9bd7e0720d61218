"""The deal of the day: starting it, the streak, and a result to share."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta

from litestar import post
from litestar.response import Redirect
from msgspec import Struct

from takujo import robo
from takujo.hosting.store.saved import Settings
from takujo.robo.coach.results import CLEAR_MARGIN
from takujo.robo.scoring import rate
from takujo.text.language import _, ngettext
from takujo.text.robo.game import points
from takujo.text.words import name
from takujo.web.robo.practice.assessments import Assessment
from takujo.web.robo.practice.own_games import OwnGame, cards_of, own_games
from takujo.web.shared import clock
from takujo.web.shared.addresses import at, link, table_address
from takujo.web.shared.request import AppRequest, redirect

_A_DAY = timedelta(days=1)
_DAYS_SHOWN = 7
_COSTLY_ROUND = 3.0


class Standing(Struct, frozen=True):
    today: date
    results: Mapping[date, OwnGame]
    """For each day, the first game of its deal that was finished in time."""
    is_begun: bool
    """Whether today's deal waits half played."""

    @property
    def result(self) -> OwnGame | None:
        return self.results.get(self.today)

    @property
    def streak(self) -> int:
        """It stands until the end of today, although today's deal is still to be played."""
        return self.streak_to(self.today) or self.streak_to(self.today - _A_DAY)

    @property
    def longest(self) -> int:
        last_days = (day for day in self.results if day + _A_DAY not in self.results)
        return max(map(self.streak_to, last_days), default=0)

    @property
    def week(self) -> list[tuple[date, OwnGame | None]]:
        days = (self.today - back * _A_DAY for back in reversed(range(_DAYS_SHOWN)))
        return [(day, self.results.get(day)) for day in days]

    @property
    def note(self) -> str:
        """A few words for the button that starts it."""
        state = _("Go on") if self.is_begun else ""
        state = points(self.result.points) if self.result else state
        streak = days_in_a_row(self.streak) if self.streak > 1 else ""
        return " · ".join(filter(None, [state, streak]))

    def streak_to(self, day: date) -> int:
        length = 0
        while day - length * _A_DAY in self.results:
            length += 1
        return length


@post("/robo/daily")
async def play_daily(request: AppRequest) -> Redirect:
    """Go to today's result if there is one, or else to the game in play, or else to a new one."""
    games, days = await own_games(request), request.services.store.days
    now = standing(request, games)
    begun = [game for game in games if day_of(game) == now.today and not game.is_over]
    if game := now.result or next(reversed(begun), None):
        return redirect(table_address(game.saved.id))
    settings = Settings(was_begun_before=await days.was_begun(request.owner, now.today))
    match = robo.new_match(seed=_seed_of(now.today))
    table = await request.start_table(match, settings, identity=("daily", str(now.today)))
    await days.note_begun(request.owner, now.today)
    return table


def standing(request: AppRequest, games: Sequence[OwnGame]) -> Standing:
    today, results = clock.today(request), dict[date, OwnGame]()
    for game in games:
        day = day_of(game)
        if day and game.score is not None and clock.was_current(day, game.saved.updated):
            results.setdefault(day, game)
    return Standing(today, results, any(day_of(g) == today and not g.is_over for g in games))


def day_of(game: OwnGame) -> date | None:
    """The day whose deal this is, however the game was started."""
    setup, digits = game.setup, str(game.setup.seed)
    is_plain = setup.players == 1 and not (setup.advanced or game.was_uploaded)
    if is_plain and len(digits) == len("YYYYMMDD") and setup.cards == cards_of(None):
        with suppress(ValueError):
            return date.fromisoformat(digits)
    return None


def result_to_share(
    request: AppRequest, now: Standing, game: OwnGame, assessment: Assessment | None
) -> list[str]:
    """Its lines, or none unless this game is a day's result.

    They name no card, and no round's score either, which would tell when the good cards come.
    """
    if not ((day := day_of(game)) and now.results.get(day) == game):
        return []
    notes = [points(game.points), name(rate(game.points))]
    notes += [_("helped by the coach")] * game.was_hinted + [_("deal seen before")] * game.is_repeat
    lines = [" · ".join([_("Robo Rescue: Origins"), str(day)]), " · ".join(notes)]
    if assessment and assessment.loss is not None:
        lost = _("Points lost to the coach: {points:.1f}").format(points=assessment.loss)
        lines.append(f"{''.join(map(_mark, assessment.costs))} {lost}")
    if (streak := now.streak_to(day)) > 1:
        lines.append(days_in_a_row(streak))
    return [*lines, request.public_origin + link(at("/robo/deal"), seed=_seed_of(day))]


def days_in_a_row(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days).format(n=days)


def _mark(cost: float) -> str:
    return "◎" if cost < CLEAR_MARGIN else "○" if cost < _COSTLY_ROUND else "△"


def _seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")
