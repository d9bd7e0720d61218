"""The visitor's own calendar, which need not be the server's."""

import re
from datetime import date, datetime, timedelta, timezone

from takujo.web.shared.request import AppRequest

ZONE_COOKIE = "takujo_zone"
"""The minutes by which the browser's clock is ahead of UTC. `main.js` sets it."""
EARLIEST_ZONE, LATEST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))


def zone_of(request: AppRequest) -> timezone | None:
    """None is this machine's zone, which in the pocket edition is the visitor's."""
    minutes = request.cookies.get(ZONE_COOKIE, "")
    if not re.fullmatch(r"-?[0-9]{1,3}", minutes):
        return None
    offset = timedelta(minutes=int(minutes))
    is_on_earth = LATEST_ZONE.utcoffset(None) <= offset <= EARLIEST_ZONE.utcoffset(None)
    return timezone(offset) if is_on_earth else None


def today(request: AppRequest) -> date:
    return datetime.now(zone_of(request)).date()


def was_current(day: date, moment: float) -> bool:
    """Whether it was this day somewhere on Earth. The answer stays the same when people travel."""
    first, last = (datetime.fromtimestamp(moment, z).date() for z in (LATEST_ZONE, EARLIEST_ZONE))
    return first <= day <= last
