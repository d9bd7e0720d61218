"""How long ago something was or how soon it is, in words. That is the same in every time zone."""

import time

from takujo.text.language import _, ngettext


def time_since(moment: float) -> str:
    return _length(max(0, time.time() - moment))


def time_until(moment: float) -> str:
    """A minute is added, so that a wait of a day that has just begun does not read as 23 hours."""
    return _length(max(0, moment - time.time()) + 59)


def _length(seconds: float) -> str:
    if days := int(seconds // (24 * 3600)):
        return ngettext("{n} day", "{n} days", days).format(n=days)
    if hours := int(seconds // 3600):
        return ngettext("{n} hour", "{n} hours", hours).format(n=hours)
    minutes = max(1, int(seconds // 60))
    return ngettext("{n} minute", "{n} minutes", minutes).format(n=minutes)


def ago(moment: float) -> str:
    if time.time() - moment < 60:
        return _("just now")
    return _("{time} ago").format(time=time_since(moment))
