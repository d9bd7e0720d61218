"""What people call the bots. Their ids are for the command line, records and the API."""

from takujo.core.errors import N_
from takujo.text.language import _

_TITLES = {
    "random": N_("random bot"),
    "greedy": N_("greedy bot"),
    "expert": N_("expert bot"),
    "normal": N_("normal bot"),
    "hard": N_("hard bot"),
}


def bot_title(bot_id: str) -> str:
    """A built-in bot's title in the reader's language. A user's own bot keeps its name."""
    return _(_TITLES[bot_id]) if bot_id in _TITLES else bot_id
