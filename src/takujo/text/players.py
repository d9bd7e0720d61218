"""What to call bots, and players whose seats have no colours."""

from collections.abc import Sequence

from takujo.core.errors import N_
from takujo.core.record import Player
from takujo.text.language import _

_BOT_TITLES = {
    "random": N_("random bot"),
    "greedy": N_("greedy bot"),
    "expert": N_("expert bot"),
    "easy": N_("easy bot"),
    "normal": N_("normal bot"),
    "hard": N_("hard bot"),
}
"""What people call the bots. Their ids are for the command line, records and the API."""


def bot_title(bot_id: str) -> str:
    """A built-in bot's title in the reader's language. A user's own bot keeps its name."""
    return _(_BOT_TITLES[bot_id]) if bot_id in _BOT_TITLES else bot_id


def player_names(players: Sequence[Player], is_shared: bool = False) -> list[str]:
    """What to call each seat. A lone person without a name is "You", unless others may look."""
    people = sum(not player.bot for player in players)
    unnamed = _("You") if people == 1 and not is_shared else _("Player {number}")

    def called(number: int, player: Player) -> str:
        if not player.bot:
            return player.name or unnamed.format(number=number)
        wording = _("{player} ({bot})") if player.name else _("{bot} {number}")
        return wording.format(player=player.name, bot=bot_title(player.bot), number=number)

    return [called(number, player) for number, player in enumerate(players, start=1)]
