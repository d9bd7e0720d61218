"""What to call players whose seats have no colours."""

from collections.abc import Sequence

from takujo.core.record import Player
from takujo.text.bots import bot_title
from takujo.text.language import _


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
