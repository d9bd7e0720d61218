"""Stored tables, as a list of games shows them."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from takujo.core.match import AnyMatch
from takujo.hosting import sharing
from takujo.hosting.hosted_game import replay_saved
from takujo.hosting.store.saved import Captions, SavedGame, Summary
from takujo.lessons.lesson import all_lessons
from takujo.text.durations import time_since
from takujo.text.language import LANGUAGES, _, current_language, speaking
from takujo.text.words import name
from takujo.web.shared.game_pages import all_pages, pages_of
from takujo.workers import in_thread

if TYPE_CHECKING:
    from takujo.web.shared.services import Services

_MOST_RECENT, _MOST_WAITING = 3, 30
_SECONDS_UNTIL_ABANDONED = 3600


class Listed(Struct, frozen=True):
    saved: SavedGame
    icon: str
    title: str
    standing: str
    call: str = ""
    """Why it needs its player now, if it does."""
    expires: float | None = None
    is_damaged: bool = False
    gives_record: bool = False


def captions(match: AnyMatch, is_shared: bool) -> Captions:
    """They are stored with every move, so that a list replays no game."""
    by_language = {}
    for language in LANGUAGES:
        with speaking(language):
            by_language[language] = pages_of(match).caption(match, is_shared)
    return by_language


async def listed(services: "Services", owner: str, tables: Sequence[SavedGame]) -> list[Listed]:
    summaries = await services.store.summaries(tables)
    for saved in tables:
        # Each is replayed in a job of its own, so that a long list lets other work in between.
        if saved.id not in summaries and (match := await in_thread(replay_saved, saved)):
            summaries[saved.id] = await services.store.sum_up(saved, match)
    deadlines = await services.expiry.deadlines([saved.id for saved in tables])
    return [_listed(s, summaries.get(s.id), owner, deadlines.get(s.id)) for s in tables]


async def to_go_on(services: "Services", owner: str) -> list[Listed]:
    """The games that the home page offers: all that need their player, the latest, and any that
    will soon be deleted.

    Of calculators, such as a lone battle, only the latest counts, and only for an hour.
    """
    store = services.store
    own = await store.tables(owner, are_over=False, are_calculators=False, most=_MOST_WAITING)
    waiting = [saved for saved in own if _waiting_since(saved, owner)]
    others = own[len(waiting) :][:_MOST_RECENT]
    latest = await store.tables(owner, are_calculators=True, most=1)
    if latest and time.time() - latest[0].updated < _SECONDS_UNTIL_ABANDONED:
        unfinished = await store.tables(owner, are_over=False, are_calculators=True, most=1)
        others += latest if latest == unfinished else []
    others = sorted(others, key=lambda saved: -saved.updated)[:_MOST_RECENT]
    warned = await services.expiry.deadlines([saved.id for saved in own])
    others += [saved for saved in own if saved.id in warned and saved not in waiting + others]
    wished = await listed(services, owner, await store.wished_for(owner))
    return [each for each in wished if each.call] + await listed(services, owner, waiting + others)


def _listed(saved: SavedGame, summary: Summary | None, owner: str, expires: float | None) -> Listed:
    if summary is None:
        advice = _("It can be downloaded or deleted, but not opened.")
        return Listed(saved, "warning", _("A damaged record"), advice, is_damaged=True)
    pages, settings = all_pages()[summary.game], saved.settings
    title, standing = summary.captions[current_language()]
    if lesson := all_lessons().get(settings.lesson):
        place = _("Step {number} of {steps}")
        title = name(lesson.file.title)
        standing = place.format(number=settings.lesson_step + 1, steps=len(lesson.steps))
    is_over = summary.has_result or settings.company.is_ended
    if since := _waiting_since(saved, owner):
        call = _("Your move, for {time}").format(time=time_since(since))
    else:
        has_room = settings.is_shared and summary.has_free_seat and not is_over
        call = _("A seat is free") if has_room else ""
    return Listed(
        saved,
        pages.icon,
        title,
        _("Ended with no result") if settings.company.is_ended else standing,
        call,
        expires,
        gives_record=not sharing.is_record_secret(is_over, settings, pages.keeps_record_secret),
    )


def _waiting_since(saved: SavedGame, owner: str) -> float | None:
    return next((holder.waiting_since for holder in saved.holders if holder.owner == owner), None)
